// What the page says is saved is in the file, and nothing is lost by a slip of the hand.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { CATALOG, CHARACTER, openSmallGame } from "./small-game.js";

/**
 * Two clicks at the same place, as the page gets them from a slow double click.
 * @param {import("playwright-core").Locator} button
 */
async function clickTwice(button) {
  await button.scrollIntoViewIfNeeded();
  const [box, client] = [await button.boundingBox(), await button.page().context().newCDPSession(button.page())];
  assert(box);
  const click = { x: box.x + box.width / 2, y: box.y + box.height / 2, clickCount: 1 };
  const start = Date.now() / 1000;
  // The events carry their own times, so that a busy machine changes nothing.
  return async (/** @type {() => Promise<unknown>} */ between) => {
    for (const timestamp of [start, start + 0.25]) {
      for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"]))
        await client.send("Input.dispatchMouseEvent", { ...click, type, button: "left", timestamp });
      if (timestamp === start) await between();
    }
  };
}

test("saving", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  page.on("dialog", (prompt) => prompt.accept());
  const field = (/** @type {string} */ name) => page.getByLabel(name, { exact: true });
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  const status = (/** @type {string | RegExp} */ text) => page.locator(".status").getByText(text, { exact: true }).waitFor();
  await studio.go("essai/characters/ada");
  await status("Enregistré");

  await context.test("what is typed while the server is stopped is all written once it is back", async () => {
    await studio.whileStopped(async () => {
      await field("Métier").fill("Cordière");
      await field("Devise").fill("Tenir bon");
      await field("Allure").fill("9");
      await status(/^Pas encore enregistré/);
    });
    await status("Enregistré");
    for (const line of ['metier = "Cordière"', 'devise = "Tenir bon"', "allure = 9"])
      assert(studio.read(CHARACTER).includes(line), line);
  });

  await context.test("each value that an editor changed meanwhile gets its own question", async () => {
    await studio.whileStopped(async () => {
      await field("Métier").fill("Vannière");
      await field("Devise").fill("Plier");
      studio.write(CHARACTER, studio.read(CHARACTER).replace("Cordière", "Meunière").replace("Tenir bon", "Moudre"));
    });
    await button("Enregistrer quand même").nth(1).click();
    await status("Une saisie reste à corriger");
    await button("Enregistrer quand même").click();
    await status("Enregistré");
    assert.match(studio.read(CHARACTER), /Vannière[^]*Plier/);
  });

  await context.test("a name that is still being typed survives a reload, and is in the download", async () => {
    await field("Nom").fill("Ada Rousse");
    await status("Entrée pour enregistrer");
    await page.reload();
    await page.getByRole("heading", { name: "Ada Rousse" }).waitFor();
    await field("Nom").fill("Ada Brune");
    const pdf = await studio.download();
    assert.match(execFileSync(studio.program, ["import", pdf], { cwd: studio.folder, encoding: "utf8" }), /Ada Brune/);
  });

  await context.test("a number is read as it is written, and what is none gets an error", async () => {
    for (const [typed, written] of [["2,5", "2.5"], ["1.05", "1.05"], ["−1", "-1"], ["1 200", "1200"], ["1/3", '"1/3"']]) {
      await field("Allure").clear();
      await field("Allure").pressSequentially(typed);
      await status("Enregistré");
      assert.equal(await field("Allure").inputValue(), typed);
      assert(studio.read(CHARACTER).includes(`allure = ${written}\n`), studio.read(CHARACTER));
    }
    await field("Allure").fill("2x5");
    await field("Allure").press("Tab");
    await page.locator(".panel .error", { hasText: "2x5" }).waitFor();
    await field("Allure").fill("9");
    await status("Enregistré");
  });

  await context.test("a double click removes one row, which comes back whole", async () => {
    const before = studio.read(CHARACTER);
    await (await clickTwice(button("Retirer Amulette")))(() => button("Revenir en arrière").waitFor());
    await status("Enregistré");
    assert.deepEqual(studio.read(CHARACTER).match(/Amulette|Corde\b|Lampe/g), ["Corde", "Lampe"]);
    await button("Revenir en arrière").click();
    await button("Retirer Amulette").waitFor();
    assert.equal(studio.read(CHARACTER), before);
  });

  await context.test("an invented entry starts with no error", async () => {
    await field("Peuple").selectOption({ label: "Autre, à inventer…" });
    await button("Personnaliser Peuple 1").waitFor();
    assert.equal(await page.locator(".field.single ~ .faults .error").count(), 0);
    assert.match(studio.read(CHARACTER), /Peuple 1.*\s*.*coutume = "…"/);
    await button("Revenir en arrière").click();
    await button("Personnaliser Sylvains").click();
  });

  await context.test("an invented entry that other choices replaced comes back", async () => {
    const before = studio.read(CHARACTER);
    for (const choice of ["Humains", ""]) {
      await field("Peuple").selectOption(choice);
      await status("Enregistré");
    }
    assert.doesNotMatch(studio.read(CHARACTER), /debout/);
    await page.keyboard.press("Tab");
    await button("Revenir en arrière").focus();
    await page.keyboard.press("Control+z");
    await button("Personnaliser Sylvains").waitFor();
    assert.equal(studio.read(CHARACTER), before);
  });

  await context.test("a night is recorded once, can be undone, and takes no slip", async () => {
    const nights = () => studio.read("data/essai/journal.toml").match(/^gains.*/gm);
    await studio.go("essai/characters");
    await field("PX").fill("1.5");
    await button("Attribuer les points").click();
    await page.locator(".error", { hasText: "n’est pas un nombre entier" }).waitFor();
    await field("PX").fill("-5");
    await button("Attribuer les points").click();
    await page.getByRole("dialog", { name: /Retirer des points/ }).getByRole("button", { name: "Annuler" }).click();
    await field("PX").fill("5");
    await (await clickTwice(button("Attribuer les points")))(() => button("Revenir en arrière").waitFor());
    assert.equal(await page.getByRole("dialog").count(), 0);
    assert.deepEqual(nights(), ["gains = { px = 5 }"]);
    await button("Revenir en arrière").click();
    await page.getByText("Aucune séance").waitFor();
    assert.throws(nights, { code: "ENOENT" });
  });

  await context.test("a picture that cannot be read replaces nothing", async () => {
    await studio.go("essai/cards/objets/edit");
    await status("Enregistré");
    const before = studio.read(CATALOG);
    await studio.drop("corde.png", "image/png", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"));
    await page.locator(".notice .error", { hasText: "corde.png" }).waitFor();
    assert.equal(studio.read(CATALOG), before);
    assert.throws(() => studio.read("data/essai/images/corde.png"));
  });

  await context.test("the odds follow what is typed, and an opposed roll is won, tied or lost", async () => {
    await studio.go("essai/table");
    await field("Dés").fill("d12");
    await page.getByRole("row", { name: /^12 8,3/ }).waitFor();
    await field("Jet").selectOption("Duel");
    await page.getByText(/Victoire 62,5\s%\s*Égalité 25(,0)?\s%\s*Défaite 12,5\s%/).waitFor();
    assert.equal(await field("Difficulté").count(), 0);
  });
});
