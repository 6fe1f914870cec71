// A game night's pack, and documents with their options.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";

import { CHARACTER, openSmallGame } from "./small-game.js";

test("a night is prepared across a restart, a reload and a second tab, and options stay in the address", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  const saved = () => page.getByText("Enregistré", { exact: true }).waitFor();
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });

  await studio.go("essai/tonight");
  await page.getByLabel("Nom de la soirée").fill("Le phare");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: "Pelle" }).check();
  await button("Tirer\u00a0: Butin").click();
  await page.getByText("Bourse").waitFor();
  await button("Préciser (Butin)").click();
  await page.getByRole("textbox", { name: "Nom", exact: true }).fill("Coffre");
  await page.keyboard.press("Enter");
  await page.locator(".brought strong", { hasText: "Coffre" }).waitFor();
  await page.getByRole("combobox", { name: "Autre précision" }).selectOption("Poids");
  await page.getByRole("button", { name: /Autre précision/ }).click();
  await page.getByRole("textbox", { name: "Poids" }).fill("12");
  await page.keyboard.press("Enter");
  await page.getByRole("checkbox", { name: "Écran" }).uncheck();
  await page.getByRole("checkbox", { name: "Aide-mémoire" }).uncheck();
  await page.getByLabel("Nouveau document", { exact: true }).fill("Avis");
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Avis" }).and(page.locator(":focus")).fill("# Avis\n\nOn recherche un gardien.");
  await saved();
  await studio.whileStopped(async () => {
    await page.getByRole("textbox", { name: "Notes du MJ" }).fill("Le gardien ment.");
    await page.getByText("Pas encore enregistré").waitFor();
  });
  await saved();
  await studio.assertLabelled();
  await page.getByRole("radio", { name: "MJ" }).check();
  const pack = `data/essai/packs/${/tonight\/([^?]+)/.exec(page.url())?.[1]}.toml`;
  assert.match(studio.read(pack), /nom = "Le phare".*objets = \["Pelle"\].*quoi = "butin", graine = \d+.*"avis.md".*Le gardien ment/s);
  assert.match(studio.read(pack), /nom = "Coffre", poids = 12\b/);
  assert.match(studio.read("data/essai/packs/avis.md"), /un gardien/);

  await page.reload();
  await page.getByRole("textbox", { name: "Avis" }).waitFor();
  await page.getByRole("radio", { name: "MJ", checked: true }).waitFor();
  const tab = await studio.secondTab();
  await tab.getByRole("checkbox", { name: "Ada" }).uncheck();
  await tab.getByText("Enregistré", { exact: true }).waitFor();
  await tab.close();
  await page.getByRole("checkbox", { name: "Ada", checked: false }).waitFor();
  const names = readFileSync(await studio.download("Tout télécharger"), "latin1").match(/(players|handouts|gm)\.pdf/g);
  assert.deepEqual([...new Set(names)], ["gm.pdf", "handouts.pdf"]);

  await studio.go("essai/start/sheets%2Fada.pdf");
  await page.getByRole("radio", { name: "Page web" }).check();
  await button("Télécharger la page web").waitFor();
  assert.equal(await page.getByRole("radio", { name: "Letter" }).count(), 0);
  await page.reload();
  const sheet = await studio.download("Télécharger la page web");
  assert.equal(basename(sheet), "essai-sheets-ada.html");
  assert.match(readFileSync(sheet, "utf8"), /^<!doctype html>.*Amulette/is);
  await studio.assertLabelled();

  await studio.go("essai/start/cards%2Fobjets.pdf");
  await page.getByRole("radio", { name: "Nouvelles ou modifiées" }).check();
  assert.equal(basename(await studio.download()), "essai-cards-objets-changed.pdf");
  await page.getByText("Aucune carte n’a changé").waitFor();

  await studio.go("essai/start/file");
  await studio.drop("Trouvailles.toml", "", Buffer.from('objets = [{ nom = "Fiole", poids = 1 }]'));
  await studio.preview();
  assert.equal(basename(await studio.download()), "Trouvailles.pdf");
  await studio.assertLabelled();

  await studio.write(CHARACTER, 'jeu = "essai"\nnom = "Ada"\nobjets = ["Enclume"]\n');
  await studio.go("essai/start/sheets%2Fada.pdf");
  await page.getByRole("link", { name: /^Ouvrir le personnage\s: Ada$/ }).first().click();
  await page.getByRole("heading", { name: "Ada", level: 1 }).waitFor();

  // An entry that leaves the list doesn't move the choice that waits to be added.
  const list = page.locator(".adder select", { hasText: "Tente" });
  await list.selectOption({ label: "Lampe" });
  await studio.write(CHARACTER, 'jeu = "essai"\nnom = "Ada"\nobjets = ["Corde"]\n');
  await list.locator("option", { hasText: "Corde" }).waitFor({ state: "detached" });
  assert.equal(await list.locator("option:checked").textContent(), "Lampe");
});
