// The studio as a GM uses it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openStudio } from "./session.js";

const SELENE = new URL("../../fixtures/cases/selene.toml", import.meta.url);
const SCORES = {
  Caractéristiques: { Force: -1, Dextérité: 3, Constitution: 2, Intelligence: 1, Esprit: 2 },
  Aptitudes: { Visée: 2, Discrétion: 2, Réflexes: 2, Perception: 1, Survie: 1, Spécialité: 2 },
  Voies: { Vitalité: 1, Mémoire: 1, Énergie: 1 },
};

test("Sélène is made through the form, and is the same in her file and her PDF", async (context) => {
  const studio = await openStudio(context);
  const { page } = studio;
  const section = (/** @type {string} */ name) =>
    page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
  const run = (/** @type {string[]} */ ...words) =>
    execFileSync(studio.program, words, { cwd: studio.folder, encoding: "utf8", stdio: "pipe" });
  await studio.assertLabelled();
  await studio.startCampaign("Aubaine", "Les Brumes");
  await page.getByRole("img", { name: "Fiche vierge" }).waitFor();
  await page.getByRole("link", { name: "Personnages" }).click();
  await page.getByLabel("Nouveau personnage").fill("Sélène");
  await page.keyboard.press("Enter");
  const blank = await studio.preview();

  await page.getByLabel("Concept").pressSequentially("Éclaireuse des Marches", { delay: 40 });
  for (const [group, scores] of Object.entries(SCORES)) {
    for (const [name, score] of Object.entries(scores))
      await section(group).getByRole("spinbutton", { name }).fill(String(score));
  }
  await page.getByText("20 + 2 × Constitution 2 + 5 × Vitalité 1 = 29").waitFor();
  await page.getByText("Enregistré", { exact: true }).waitFor();
  await page.locator(".budget", { hasText: /PM 0.*22/ }).waitFor();
  await studio.preview(blank);
  await studio.assertLabelled();

  await page.getByRole("spinbutton", { name: "Charisme" }).press("ArrowUp");
  await section("Caractéristiques")
    .locator(".error", { hasText: /23.*22/ })
    .waitFor();
  await page.locator(".preview .sheet:has(img) .overlay", { hasText: /23.*22/ }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.locator(".overlay").waitFor({ state: "detached" });

  const pdf = await studio.download();
  const file = "data/les-brumes/characters/selene.toml";
  studio.write("case.toml", readFileSync(SELENE, "utf8"));
  studio.write("from-pdf.toml", run("import", pdf));
  const [made, printed, expected] = [file, "from-pdf.toml", "case.toml"].map((path) =>
    JSON.parse(run("show", path, "--json")),
  );
  assert.equal(made.values.pdv, 29);
  assert.deepEqual({ ...made, game: "aubaine" }, expected);
  assert.deepEqual(printed, made);
  assert.match(studio.read(file), /^concept = "Éclaireuse des Marches" +# Concept$/m);

  await page.getByLabel("Concept").fill("Chasseuse");
  await page.getByText("Enregistré", { exact: true }).waitFor();
  await studio.drop("retour.toml", "", Buffer.from(studio.read("from-pdf.toml")));
  await page.getByRole("row", { name: "Concept Chasseuse Éclaireuse des Marches" }).waitFor();
  await page.getByRole("button", { name: "Accepter" }).click();
  await page.getByText("est à jour").waitFor();
  assert.match(studio.read(file), /Éclaireuse des Marches/);

  // An editor changes the very value that is being typed: neither version is lost.
  await page.getByLabel("Nom", { exact: true }).fill("Sélène la Grise");
  studio.write(file, studio.read(file).replace('"Sélène"', '"Sélène la Rousse"'));
  await page.getByRole("heading", { name: "Sélène la Rousse" }).waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("a changé entre-temps").waitFor();
  assert.match(studio.read(file), /la Rousse/);
  await page.getByRole("button", { name: "Enregistrer quand même" }).click();
  await page.getByRole("heading", { name: "Sélène la Grise" }).waitFor();

  await studio.write("data/les-brumes/icons/Blason.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7z"/></svg>');
  await page.getByRole("link", { name: "Tout le groupe" }).click();
  // Her own form has a box of that name too, until the party is shown.
  await page.getByRole("button", { name: "Attribuer les points" }).waitFor();
  await page.getByRole("spinbutton", { name: "PM gagnés" }).fill("3");
  await page.getByRole("button", { name: "Attribuer les points" }).click();
  await page.getByRole("link", { name: /Sélène.*PM 3/ }).waitFor();
  await studio.assertLabelled();

  // She leaves the party, and comes back from her PDF.
  await page.getByRole("link", { name: /Sélène/ }).click();
  await page.getByRole("button", { name: "Icône…" }).click();
  await page.locator('[value=blason] .icon[style*="data:image/svg"]').waitFor();
  await page.getByRole("button", { name: "oak", exact: true }).click();
  await page.locator(".pills [aria-current] .icon").waitFor();
  await page.getByRole("button", { name: "Retirer du groupe" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Retirer du groupe" }).click();
  await page.getByText("Personne pour l’instant").waitFor();
  assert.match(studio.read("data/les-brumes/archives/selene.toml"), /^image = "oak"/m);
  await studio.drop("selene.pdf", "application/pdf", readFileSync(pdf));
  await page.getByRole("button", { name: "Accepter" }).click();
  await page.getByRole("button", { name: "Non, partir de zéro" }).click();
  await page.getByText("5 × Vitalité 1 = 29").waitFor();
});

test("a card follows its form, then its file, and users' text stays text", async (context) => {
  const studio = await openStudio(context);
  const { page } = studio;
  const [file, markup] = ["data/nord/capacites.toml", '<img src="x"> & <b>gras</b>'];
  await studio.startCampaign("Totem", "Nord");
  await page.getByRole("link", { name: "Cartes", exact: true }).click();
  await page.getByLabel("Chercher une carte").fill("INSPIRÁNT");
  await page.getByRole("button", { name: "Soin", exact: true }).waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Chant inspirant" }).click();
  await page.getByLabel("Chercher une carte").clear();
  await page.getByRole("heading", { name: "Chant inspirant" }).waitFor();
  const inherited = await studio.preview();
  await page.getByLabel("Description").fill("Un premier texte.");
  const edited = await studio.preview(inherited);
  assert.match(studio.read(file), /Un premier texte\./);
  await studio.assertLabelled();

  const changed = studio.read(file).replace("Un premier texte.", "Changé sur le disque.");
  studio.write(file, changed);
  const followed = await studio.preview(edited);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("textarea")].some(({ value }) => value === "Changé sur le disque."),
  );
  studio.write(file, `${changed}\ncout = = 3\n`);
  await page.locator('.overlay a[href*="capacites.toml?line="]').waitFor();
  assert.equal(await studio.preview(), followed);
  studio.write(file, changed);
  await page.locator(".overlay").waitFor({ state: "detached" });

  await studio.drop(
    "Mon dessin.svg",
    "image/svg+xml",
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>'),
  );
  await studio.preview(followed);
  assert.match(studio.read(file), /image = "images\/mon-dessin.svg"/);
  await page.getByLabel("Nom", { exact: true }).fill("Soin");
  await page.keyboard.press("Enter");
  await page.locator(".panel .error", { hasText: "s’appelle déjà" }).waitFor();
  await page.getByLabel("Nom", { exact: true }).fill(markup);
  await page.keyboard.press("Tab");
  await page.locator(".index").getByRole("button", { name: markup }).waitFor();

  await studio.drop(
    "cartes.csv",
    "text/csv",
    Buffer.from("Nom;Coût global;Couleur;Caractéristique;Description\nMot qui blesse;11;Cœur;Social;Aïe.\n"),
  );
  await page.getByRole("button", { name: "Accepter" }).click();
  await page.getByText("est à jour").waitFor();
  assert.match(studio.read(file), /Mot qui blesse[^[]*cout = 11/);

  await page.getByRole("link", { name: "Imprimer" }).click();
  await page.getByLabel("Toutes les cartes").uncheck();
  await page.getByLabel("Imprimer Mot qui blesse").check();
  await page.getByLabel("Recto verso").check();
  await page.getByText("autour de son grand côté").waitFor();
  await page.locator(".pager", { hasText: "/ 2" }).waitFor();
  await studio.assertLabelled();
  assert.equal(readFileSync(await studio.download(), "latin1").slice(0, 5), "%PDF-");
});

test("at the table, a rival is one click away and the odds follow the dice, in English too", async (context) => {
  const studio = await openStudio(context);
  const { page } = studio;
  await studio.startCampaign("Cortex", "Sud");
  await page.getByRole("link", { name: "Ce soir" }).click();
  await page.getByLabel("Nom de la soirée").waitFor();
  await page.getByRole("link", { name: "À la table" }).click();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "rival" }).click();
  await studio.preview();
  await page.getByRole("button", { name: "Keep" }).click();
  await page.getByText("Kept in Cards").waitFor();
  assert.equal(studio.read("data/sud/rivaux.toml").match(/\[\[rivaux\]\]/g)?.length, 1);

  await page.getByLabel("Roll", { exact: true }).selectOption("Doom pool");
  await page.getByLabel("Dés du doom pool").fill("2d4");
  await page.keyboard.press("Enter");
  await page.getByRole("row", { name: /^8 6\.3\s% 6\.3\s%/ }).waitFor();
  await studio.assertLabelled();
});
