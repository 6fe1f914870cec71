// The studio with no mouse: these tests only press keys.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { openStudio } from "./session.js";

/** @import { Locator, Page } from "playwright-core" */

const MOST_STOPS = 150;

/** Whether the focused control is ringed, and neither off the screen nor under anything. */
function isFocusInSight() {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const shown = focused.closest("label.button") ?? focused;
  const { left, top, width, height } = shown.getClientRects()[0];
  const over = document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 10));
  const isBare = shown.contains(over) || Boolean(shown.closest("label")?.contains(over));
  return (getComputedStyle(shown).outlineStyle !== "none" && isBare) || focused.outerHTML;
}

/** @param {Page} page */
function keysOf(page) {
  const hasFocus = (/** @type {Locator} */ control) => control.evaluate((it) => it === document.activeElement);
  /** Tabs forwards or backwards to a control. Every stop on the way must show its focus. */
  const reach = async (/** @type {Locator} */ control) => {
    const isAhead = await control.evaluate(
      (it) => Number(document.activeElement?.compareDocumentPosition(it)) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    for (let stops = 0; !(await hasFocus(control)); stops += 1) {
      assert(stops < MOST_STOPS, `Tab does not reach ${control}`);
      await page.keyboard.press(isAhead ? "Tab" : "Shift+Tab");
      assert.equal(await page.evaluate(isFocusInSight), true);
    }
  };
  const press = async (/** @type {string[]} */ ...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return {
    reach,
    press,
    focusGoesTo: (/** @type {Locator} */ control) => control.and(page.locator(":focus")).waitFor(),
    async use(/** @type {"button" | "link"} */ role, /** @type {string} */ name) {
      await reach(page.getByRole(role, { name, exact: true }));
      await press("Enter");
    },
    async type(/** @type {Locator} */ control, /** @type {string} */ text, /** @type {string[]} */ ...keys) {
      await reach(control);
      await page.keyboard.type(text);
      await press(...keys);
    },
  };
}

/** @param {import("node:test").TestContext} context */
async function startAubaine(context) {
  const studio = await openStudio(context);
  const [{ page }, keys] = [studio, keysOf(studio.page)];
  await keys.reach(page.getByRole("radio", { name: "Aubaine" }));
  await keys.press("Space");
  await keys.type(page.getByLabel("Nom de la campagne"), "Brumes", "Enter");
  await page.getByRole("heading", { name: "Brumes" }).waitFor();
  await keys.focusGoesTo(page.getByRole("main"));
  return { studio, page, keys };
}

test("a character is made, mended, printed and rewarded", async (context) => {
  const { studio, page, keys } = await startAubaine(context);
  const [file, journal] = ["data/brumes/characters/ada.toml", "data/brumes/journal.toml"];
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  await keys.use("link", "Personnages");
  await keys.type(page.getByLabel("Nouveau personnage"), "Ada", "Enter");

  const strength = page.getByRole("spinbutton", { name: "Force", exact: true });
  await keys.type(strength, "4");
  await page.getByRole("alert").filter({ hasText: "Force" }).waitFor({ state: "attached" });
  await keys.focusGoesTo(strength.and(page.locator("[aria-invalid=true]")));
  await page.locator(".panel .error", { hasText: "cochez" }).waitFor();
  await keys.press("ArrowDown");
  await page.locator("main .error").first().waitFor({ state: "detached" });
  await keys.focusGoesTo(strength);
  assert.match(studio.read(file), /^force = 3/m);

  const skills = page.getByRole("combobox", { name: "Compétence", exact: true });
  await keys.type(skills, "Tir aj", "Tab", "Enter");
  await keys.use("button", "Retirer Tir ajusté");
  await button("Retirer Tir ajusté").waitFor({ state: "detached" });
  await keys.focusGoesTo(skills);
  const download = page.waitForEvent("download");
  await keys.use("button", "Télécharger le PDF");
  assert.equal((await download).suggestedFilename(), "ada.pdf");

  // The dialog keeps the focus, Escape declines, and the focus goes back.
  const importer = page.getByLabel("Importer…");
  studio.write("retour.toml", studio.read(file).replace("force = 3", "force = 2"));
  page.on("filechooser", (chooser) => chooser.setFiles(join(studio.folder, "retour.toml")));
  await keys.reach(importer);
  await keys.press("Space");
  await keys.focusGoesTo(button("Annuler"));
  for (const key of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"]) {
    await keys.press(key);
    assert.equal(await page.locator("dialog :focus").count(), 1);
  }
  await keys.press("Escape");
  await keys.focusGoesTo(importer);
  assert.match(studio.read(file), /^force = 3/m);
  await keys.press("Space");
  await keys.use("button", "Accepter");
  await page.getByText("est à jour").waitFor();
  assert.match(studio.read(file), /^force = 2/m);

  await keys.use("link", "Personnages");
  await keys.type(page.getByLabel("Titre"), "Le gué");
  await keys.type(page.getByLabel("PM gagnés", { exact: true }), "30", "Enter");
  await keys.use("button", "Corriger Le gué");
  await keys.focusGoesTo(page.locator("li").getByLabel("Date"));
  await keys.press("Escape");
  await keys.focusGoesTo(button("Corriger Le gué"));
  await keys.press("Enter");
  await keys.type(page.locator("li").getByLabel("PM gagnés", { exact: true }), "3", "Enter");
  await keys.focusGoesTo(button("Corriger Le gué"));
  assert.match(studio.read(journal), /^gains = \{ pm = 3 \}$/m);
  await keys.use("button", "Retirer Le gué");
  await keys.use("button", "Supprimer");
  await page.getByText("Aucune séance").waitFor();
  await keys.focusGoesTo(button("Attribuer les points"));
  assert.doesNotMatch(studio.read(journal), /Le gué/);
});

test("a card gets an effect, a spreadsheet is taken over, and one card is printed", async (context) => {
  const { studio, page, keys } = await startAubaine(context);
  const file = "data/brumes/equipement.toml";
  studio.write("data/brumes/equipement.csv", "Nom;Emplacement\nGourde;main\n");
  await keys.use("link", "Cartes");
  await keys.use("link", "Équipement");
  await page.getByRole("heading", { name: "Équipement" }).waitFor();
  await keys.focusGoesTo(page.getByRole("link", { name: "Équipement" }));
  await keys.reach(page.locator(".index [aria-current]"));
  await keys.press("End", "Enter");
  await keys.use("button", "Reprendre dans le studio…");
  await keys.use("button", "Reprendre dans le studio");
  await keys.focusGoesTo(page.getByLabel("Nom", { exact: true }));

  await keys.type(page.getByRole("combobox", { name: "Effet sur une valeur" }), "PdV", "Tab", "Enter");
  const amount = page.getByRole("group", { name: "PdV" }).getByLabel("Ajoute");
  await keys.focusGoesTo(amount);
  await keys.type(amount, "pdv + 1", "Enter");
  await page.getByRole("alert").filter({ hasText: "PdV → PdV" }).waitFor({ state: "attached" });
  assert.equal(await amount.inputValue(), "PdV + 1");
  await keys.press("Control+a");
  await keys.type(amount, "2", "Enter");
  await page.getByText("Enregistré", { exact: true }).waitFor();
  await keys.focusGoesTo(amount);
  assert.match(studio.read(file), /^effets\.pdv\.add = 2$/m);
  await studio.assertLabelled();

  await keys.use("link", "Imprimer");
  await keys.reach(page.getByLabel("Toutes les cartes"));
  await keys.press("Space");
  await keys.reach(page.getByRole("checkbox", { name: "Imprimer" }).first());
  await keys.press("End", "Space");
  await keys.reach(page.getByLabel("Recto seul"));
  await keys.press("ArrowRight");
  await page.locator(".pager", { hasText: "/ 2" }).waitFor();
  await keys.focusGoesTo(page.getByLabel("Recto verso"));
  const download = page.waitForEvent("download");
  await keys.use("button", "Télécharger le PDF");
  assert.equal((await download).suggestedFilename(), "brumes-equipement.pdf");
});
