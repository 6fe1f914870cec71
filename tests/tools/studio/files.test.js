// A game of her own, from its first questions to its removal, and its files as text.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

import { openStudio } from "./session.js";

const RULES = "data/orage/game.toml";

/** @param {string} path */
async function textOf(path) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)), verbosity: 0 }).promise;
  const { items } = await (await pdf.getPage(1)).getTextContent();
  await pdf.destroy();
  return items.map((item) => ("str" in item ? item.str : "")).join(" ");
}

test("files", async (context) => {
  const studio = await openStudio(context);
  const { page } = studio;
  const saved = () => page.getByText("Enregistré", { exact: true }).waitFor();

  await context.test("a few answers, which a reload keeps, give a sheet and a deck in English", async () => {
    await page.getByRole("link", { name: "Créer mon propre jeu" }).click();
    await page.getByLabel("Nom du jeu").fill("Orage");
    await page.getByRole("radio", { name: "English" }).check();
    await page.getByLabel("Caractéristiques").fill("Grit\nCunning");
    await page.getByLabel("Autres sortes de cartes").fill("Spells");
    await page.reload();
    await page.getByRole("radio", { name: "d20" }).check();
    await studio.assertLabelled();
    await page.getByRole("button", { name: "Créer le jeu" }).click();
    await page.getByRole("heading", { name: "Orage", level: 1 }).waitFor();
    assert.match(await textOf(await studio.download("Télécharger le PDF : Fiche vierge")), /grit.*cunning/is);
    assert.match(studio.read(RULES), /catalogs\.spells[^]*d20 \+ bonus/);
  });

  await context.test("the search, the ticks and the paper are in the address", async () => {
    await studio.write("data/orage/items.toml", `${studio.read("data/orage/items.toml")}[[items]]\nname = "Œil-de-bœuf"\n`);
    await studio.go("orage/cards/items/print?search=boeuf+oeil");
    await page.getByLabel("Imprimer Œil-de-bœuf").waitFor();
    await page.getByLabel("Les cartes trouvées").uncheck();
    await page.getByLabel("Letter").check();
    await page.reload();
    await page.getByText("2 / 3").waitFor();
    assert(await page.getByLabel("Letter").isChecked());
    const deck = await textOf(await studio.download());
    assert(/shield/i.test(deck) && !/bœuf/i.test(deck), deck);
  });

  await context.test("a text typed while the host is stopped breaks the game, and a second tab mends it", async () => {
    await page.getByRole("link", { name: "Fichiers" }).click();
    await page.getByRole("button", { name: "game.toml" }).click();
    const sound = await page.getByRole("textbox", { name: RULES }).inputValue();
    await studio.whileStopped(() => page.getByRole("textbox", { name: RULES }).fill(`oups\n${sound}`));
    await page.getByRole("button", { name: "Ligne 1" }).waitFor();
    await studio.assertLabelled();

    const tab = await studio.secondTab();
    await tab.getByRole("link", { name: "Massicot" }).click();
    await tab.getByRole("heading", { name: "Cette campagne ne s’ouvre pas" }).waitFor();
    assert.doesNotMatch(await tab.locator("body").innerText(), /toml|clé/i);
    await tab.getByRole("link", { name: "Ouvrir le texte" }).first().click();
    await tab.getByRole("textbox", { name: RULES }).fill(sound);
    await tab.getByRole("link", { name: "Cartes" }).waitFor();
    await tab.close();
    await page.getByText("Aucune erreur.").waitFor();
  });

  await context.test("a template's error is shown at its line", async () => {
    await page.getByLabel("Nouveau fichier").fill("sheet.typ");
    await page.keyboard.press("Enter");
    const text = page.getByRole("textbox", { name: "templates/games/orage/sheet.typ" });
    const sound = await text.inputValue();
    await text.fill(`${sound}#oups()\n`);
    await page.getByRole("button", { name: "Ligne 2" }).waitFor();
    await text.fill(sound);
    await page.getByText("Aucune erreur.").waitFor();
  });

  await context.test("settings that an editor broke are mended on a page that has just opened", async () => {
    await studio.write("massicot.toml", "paper = 'b12'\n");
    await page.reload();
    await page.getByRole("link", { name: "Ouvrir le texte" }).first().click();
    await page.getByRole("textbox", { name: "massicot.toml" }).fill("paper = 'a4'\n");
    await page.getByRole("link", { name: "Cartes" }).waitFor();
  });

  await context.test("it is renamed, copied, zipped, removed and brought back", async () => {
    await page.getByRole("link", { name: "Tous les fichiers" }).click();
    await page.getByLabel("Nom", { exact: true }).fill("Tempête");
    await page.keyboard.press("Enter");
    await saved();
    assert.match(studio.read(RULES), /^name = "Tempête"$/m);
    assert.match(await studio.download("Télécharger cette campagne"), /orage-.*\.zip$/);
    await page.getByRole("button", { name: "Faire une copie" }).click();
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Tempête (copie)", level: 1 }).waitFor();
    await page.getByRole("link", { name: "Fichiers" }).click();
    await page.getByRole("button", { name: "Supprimer" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Supprimer" }).click();
    await page.getByRole("heading", { name: "Tempête", exact: true }).waitFor();
    assert.throws(() => studio.read("data/tempete-copie/game.toml"));
    await page.getByRole("button", { name: "Revenir en arrière" }).click();
    await page.getByRole("button", { name: "characters/alix.toml", exact: true }).waitFor();
    assert.match(studio.read("data/tempete-copie/characters/alix.toml"), /^game = "tempete-copie"$/m);
  });
});
