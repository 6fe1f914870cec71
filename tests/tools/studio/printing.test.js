// The list of cards is what prints, under a name that says whose they are.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";

import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

import { CATALOG, openSmallGame } from "./small-game.js";

/** @param {string} path */
async function textOf(path) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 }).promise;
  const { items } = await (await pdf.getPage(1)).getTextContent();
  await pdf.destroy();
  return items.map((item) => ("str" in item ? item.str : "")).join(" ");
}

test("printing", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  const box = (/** @type {string} */ name) => page.getByLabel(`Imprimer ${name}`);
  const secrets = page.getByLabel("Version du MJ");
  /** The download's name, then the names and the secrets that it prints. */
  const printed = async () => {
    const path = await studio.download();
    const found = (await textOf(path)).toLowerCase().match(/amulette|corde|lampe|pelle|tente|coffre|bourse|volée|maudite/g);
    return [basename(path).replace(/\d+/, "N"), ...new Set(found)].join(" ");
  };

  await context.test("a player's list has her cards alone, her own among them", async () => {
    await studio.go("essai/cards/objets/print");
    await box("Lampe").uncheck();
    assert.equal(await printed(), "essai-objets.pdf corde pelle tente");
    await page.getByLabel("Pour quel personnage").selectOption("Ada");
    await page.getByText("2 / 3").waitFor();
    await secrets.check();
    assert.equal(await printed(), "essai-objets-ada-mj.pdf amulette volée corde");
    await secrets.uncheck();
    await box("Amulette").uncheck();
    assert.equal(await printed(), "essai-objets-ada.pdf corde");
  });

  await context.test("ticks, settings and the open card are kept from one view to the next", async () => {
    await page.getByLabel("Letter").check();
    await page.getByRole("link", { name: "Modifier" }).click();
    await page.getByRole("button", { name: "Pelle" }).click();
    await page.getByRole("link", { name: "Imprimer" }).click();
    await page.getByText("1 / 3").waitFor();
    assert(await page.getByLabel("Letter").isChecked());
    await page.getByRole("link", { name: "Modifier" }).click();
    await page.getByRole("heading", { name: "Pelle" }).waitFor();
  });

  await context.test("a draw is the players' card unless the GM's is asked for, and waits to be kept", async () => {
    await studio.go("essai/table");
    await page.getByRole("button", { name: "butin" }).click();
    assert.equal(await printed(), "butin-N.pdf bourse");
    await studio.go("essai/characters");
    await page.getByText("Après la séance").waitFor();
    await studio.go("essai/table");
    await secrets.check();
    assert.equal(await printed(), "butin-N-mj.pdf bourse maudite");
    await page.getByRole("button", { name: "Préciser" }).click();
    await page.getByRole("textbox", { name: "Nom", exact: true }).fill("Coffre");
    await page.keyboard.press("Enter");
    await page.waitForURL(/Coffre/);
    await page.reload();
    assert.equal(await printed(), "butin-N-mj.pdf coffre maudite");
  });

  await context.test("of the cards that changed, the list ticks no other", async () => {
    await studio.go("essai/cards/objets/print");
    await page.getByLabel("Pour quel personnage").selectOption("");
    await page.getByLabel("Toutes les cartes").check();
    assert.equal(await printed(), "essai-objets.pdf corde lampe pelle tente");
    await page.getByRole("radio", { name: "Nouvelles ou modifiées" }).check();
    await page.getByText("0 / 4").waitFor();
    studio.write(CATALOG, studio.read(CATALOG).replace('"Pelle"\npoids = 1', '"Pelle"\npoids = 2'));
    await page.locator(".index:has-text('1 / 4') li:has(:checked)", { hasText: "Pelle" }).waitFor();
    assert.equal(await printed(), "essai-objets-changed.pdf pelle");
    await page.locator(".index li:has(input:not(:checked))", { hasText: /Pelle\s*inchangée/ }).waitFor();
    await page.getByRole("radio", { name: "Toutes", exact: true }).check();
    await page.getByText("4 / 4").waitFor();
  });

  await context.test("bad cards are flagged, and the others print", async () => {
    const bad = ['nom = "Hache"', 'nom = "Scie"\npoids = 1\nimage = "scie.png"', 'nom = "Rune \u{10a0}\u{13000}"\npoids = 1'];
    studio.write(CATALOG, [studio.read(CATALOG), ...bad].join("\n[[objets]]\n"));
    await page.getByText("3 cartes à corriger ne sont pas imprimées").waitFor();
    assert.equal(await page.locator(".index li:has(.flag) input:not(:checked)").count(), 3);
    assert.equal(await printed(), "essai-objets.pdf corde lampe pelle tente");
  });
});
