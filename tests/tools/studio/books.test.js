// Chapters and the screen's panels, in a campaign of the small game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openSmallGame } from "./small-game.js";

const [RULES, COMBAT] = ["data/nord/game.toml", "data/nord/book/02-combat.md"];
const ORIGINAL = "# Combat\n\nOn frappe.\n";
const MAP = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><rect width="4" height="2"/></svg>';

/** @param {import("node:test").TestContext} context */
async function openCampaign(context) {
  const studio = await openSmallGame(context);
  studio.write("data/essai/book/01-monde.md", "# Le monde\n\nVoir [le combat](#combat).\n");
  studio.write("data/essai/book/02-combat.md", ORIGINAL);
  studio.write(RULES, 'extends = "essai"\nname = "Nord"\n');
  await studio.page.getByRole("option", { name: "Nord" }).waitFor({ state: "attached" });
  const button = (/** @type {string} */ name) => studio.page.getByRole("button", { name, exact: true });
  const saved = () => studio.page.locator("main .status", { hasText: /^Enregistré$/ }).waitFor();
  return { studio, page: studio.page, button, saved };
}

test("a chapter is written beside its pages, moved, dropped in and put back", async (context) => {
  const { studio, page, button, saved } = await openCampaign(context);
  await studio.go("nord/books/book%2F02-combat");
  const [text, first] = [page.getByLabel("Texte du chapitre", { exact: true }), await studio.preview()];
  await button("Insérer une valeur").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Garde/ }).first().click();
  await button("Insérer un profil").click();
  await page.getByRole("dialog").getByRole("button", { name: "Corde" }).click();
  await button("Insérer un encadré").click();
  await button("Secret du MJ").click();
  await page.getByLabel("Avec les secrets").waitFor();
  await saved();
  await studio.whileStopped(async () => {
    await page.keyboard.insertText("Un piège.");
    await page.getByText("Pas encore enregistré").waitFor();
  });
  await saved();
  await studio.drop("carte.svg", "image/svg+xml", Buffer.from(MAP));
  await page.waitForFunction(() => document.querySelector("textarea")?.value.includes("carte.svg"));
  await saved();
  const written = `${ORIGINAL}{{ formula: garde }}\n\n{{ entry: objets Corde }}\n\n> [!MJ]\n> Un piège.\n\n> [!MJ]\n> ![](../images/carte.svg)`;
  assert.equal(studio.read(COMBAT).trimEnd(), written);
  await studio.preview(first);
  await studio.assertLabelled();

  const tab = await studio.secondTab();
  await tab.getByLabel("Texte du chapitre", { exact: true }).fill("# Combat\n\n{{ table: absente }}\n");
  await page.bringToFront();
  await page.getByRole("button", { name: /ligne 3/i }).click();
  assert.equal(await text.evaluate((/** @type {HTMLTextAreaElement} */ area) => area.value.slice(area.selectionStart, area.selectionEnd)), "{{ table: absente }}");
  await tab.close();

  await page.getByRole("link", { name: "Tous les chapitres" }).click();
  await button("Monter Combat").click();
  await page.locator(".contents li:first-child", { hasText: "Combat" }).waitFor();
  await button("Rétablir le chapitre du jeu : Combat").click();
  await page.getByText("est de nouveau celui du jeu").waitFor();
  await studio.drop("00-complot.md", "text/markdown", Buffer.from("# Le complot\n\nChut.\n"));
  await page.getByRole("dialog").getByRole("button", { name: "Pour le MJ seul" }).click();
  await page.getByRole("link", { name: "Le complot" }).waitFor();
  await page.reload();
  await page.getByRole("link", { name: "Le complot" }).waitFor();
  assert.deepEqual(await page.locator(".contents a").allTextContents(), ["Combat", "Le monde", "Le complot"]);
  assert.match(studio.read(RULES), /order = \["02-combat", "01-monde", "00-complot.gm"\]/);
  await page.getByRole("checkbox", { name: "MJ seul : Le complot" }).click();
  await page.getByText("Les joueurs liront").waitFor();
  assert.equal(studio.read("data/nord/book/00-complot.md"), "# Le complot\n\nChut.\n");
  await studio.assertLabelled();
});

test("a panel's blocks are written, chosen and ordered beside its page", async (context) => {
  const { studio, page, button, saved } = await openCampaign(context);
  const add = async (/** @type {string} */ among, /** @type {string} */ name) => {
    await page.getByRole("textbox", { name: among }).fill(name);
    await page.keyboard.press("Enter");
  };
  await studio.go("nord/screen");
  await add("Un volet côté MJ", "La route");
  await page.waitForURL(/panels\/la_route/);
  const empty = await studio.preview();
  for (const name of ["Météo", "Pièges"]) {
    await add("Un bloc à écrire", name);
    await page.getByLabel(`Texte de ${name}`, { exact: true }).waitFor();
    await saved();
  }
  await studio.whileStopped(async () => {
    await page.getByLabel("Texte de Pièges", { exact: true }).fill("Une fosse.");
    await button("Monter Pièges").click();
    await page.getByText("Pas encore enregistré").waitFor();
  });
  await saved();
  await studio.preview(empty);
  await page.reload();
  assert.equal(await page.getByLabel("Texte de Pièges", { exact: true }).inputValue(), "Une fosse.");
  await studio.assertLabelled();

  const tab = await studio.secondTab();
  await tab.getByLabel("Disposition").selectOption("2");
  await page.bringToFront();
  await page.getByRole("group", { name: "Colonne 2" }).getByRole("button", { name: "Météo", exact: true }).waitFor();
  await tab.close();
  await add("Un volet côté joueurs", "Rappels");
  await page.getByRole("heading", { name: "Rappels" }).waitFor();
  await button("Retirer de l’écran").click();
  await page.getByRole("heading", { name: "La route" }).waitFor();
  await button("Remettre Rappels (côté joueurs) sur l’écran").waitFor();
  assert.match(studio.read(RULES), /players_order = \[\]/);
  await page.getByRole("link", { name: "Aide-mémoire" }).click();
  await page.getByText("Cette page est tirée des règles").waitFor();
  await page.getByRole("combobox", { name: "Un bloc ou une table" }).selectOption("meteo");
  await page.getByRole("button", { name: /Ajouter.*Un bloc ou une table/ }).click();
  await button("Monter Météo").waitFor();
  await saved();
  assert.match(studio.read(RULES), /blocks = \[\["pieges"\], \["meteo"\]\][^]*blocks = \["meteo"\]|blocks = \["meteo"\][^]*blocks = \[\["pieges"\], \["meteo"\]\]/);
});
