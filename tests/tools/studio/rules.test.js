// The Rules view, and formulas in words.

import assert from "node:assert/strict";
import { test } from "node:test";

import { catalogAt, stepName, termsAt } from "../../../crates/studio/assets/parts/formula-scope.js";
import { FormulaWords } from "../../../crates/studio/assets/parts/formula-words.js";
import { CATALOG, openSmallGame } from "./small-game.js";

const TERMS = [
  { words: "Dextérité", paths: ["talents.dex"] },
  { words: "Or", paths: ["bourse"] },
  { words: "Vitesse", paths: ["vitesse"] },
  { words: "Mod. Force", paths: ["mod.force", "mod_force"] },
  { words: "L'égalité réussit", paths: ["options.egalite"] },
  { words: "Vitesse", paths: ["espece.vitesse"], owner: "Espèce" },
  { words: "E", paths: ["energie"] },
  { words: "Sac", paths: ["objets"] },
];

test("a formula reads in words, and those words read back as the formula", () => {
  const words = new FormulaWords(TERMS, "fr");
  const same = {
    "2 + Dextérité": "2 + talents.dex",
    "Vitesse (Espèce) − Vitesse": "espece.vitesse - vitesse",
    "si L'égalité réussit ou Or ≥ 2 alors 'Or et Sac' sinon 1d6": "if options.egalite or bourse >= 2 then 'Or et Sac' else 1d6",
    "Mod. Force ÷ 2, arrondi à l’inférieur, sans descendre sous 1": "max(1, floor(mod.force / 2))",
    "arrondi inférieur(Or) + arrondi inférieur(E)": "floor(bourse) + floor(energie)",
    "somme(e.vitesse pour e dans Sac)": "sum(e.vitesse for e in objets)",
    "max(Or, arrondi inférieur(E))": "max(bourse, floor(energie))",
  };
  for (const [said, written] of Object.entries(same)) assert.deepEqual([words.print(written), words.read(said)], [said, written]);
  const typed = {
    "1,5 * dexterite + max(1,5)": "1.5 * talents.dex + max(1,5)",
    "2 + (Or / 2, arrondi au supérieur)": "2 + (ceil(bourse / 2))",
    "3 si l’égalité réussit, sinon min(Or ; 2)": "if options.egalite then 3 else min(bourse, 2)",
    "mod_force + Inconnue": "mod.force + Inconnue",
  };
  for (const [said, written] of Object.entries(typed)) assert.equal(words.read(said), written);
  assert.deepEqual(words.complete("2 + for"), { start: 4, names: ["Mod. Force"], isWhole: false });
  assert.deepEqual(words.complete("Or + mod. f"), { start: 5, names: ["Mod. Force"], isWhole: false });
  assert.deepEqual(words.complete("Or, arrondi au"), { start: 4, names: ["arrondi au supérieur"], isWhole: false });
  assert.equal(words.complete("Or, arrondi au supérieur").isWhole, true);
});

test("what a loop finds in a slot, and the formulas of a text, read in words too", () => {
  const weight = { words: "Poids", paths: ["entry.kg"], catalog: "choses", is_number: true };
  const words = new FormulaWords([{ words: "Sac", paths: ["objets"], holds: "choses" }, weight, ...TERMS], "fr");
  assert.equal(words.print("sum(o.kg for o in objets) + 1"), "somme(Poids dans Sac) + 1");
  assert.equal(words.read("somme(poids dans sac)"), "sum(x.kg for x in objets)");
  const [said, written] = ["nombre(o pour o dans Sac si Poids (o) > 2)", "count(o for o in objets if o.kg > 2)"];
  assert.deepEqual([words.print(written), words.read(said)], [said, written]);
  const english = new FormulaWords([{ words: "In armor", paths: ["is_armored"] }, { words: "Armor", paths: ["armor"] }], "en");
  assert.equal(english.read("In armor and 'Mail' in Armor"), "is_armored and 'Mail' in armor");
  const text = "Or : {{bourse*2}}, {{ or_pur }} {{ table: vitesse }}";
  assert.equal(words.printText(text), "Or : {{Or×2}}, {{ or_pur }} {{ table: vitesse }}");
  assert.equal(words.readText(`${words.printText(text)} {{ Dextérité }}`, text), `${text} {{ talents.dex }}`);
});

test("a generator's steps, and the members of what is drawn or looked up, read in words", () => {
  const rules = {
    tables: { metaux: { columns: { kg: { label: "Densité" } } } },
    catalogs: { choses: { fields: { px: { label: "Prix" } } } },
    slots: { objets: { catalog: "choses" } },
    generators: { butin: { catalog: "choses", steps: { metal: { from: "tables.metaux" }, px: { value: "1" } } } },
  };
  const get = (/** @type {(string | number)[]} */ path) => path.reduce((/** @type {any} */ within, step) => within?.[step], rules);
  const terms = termsAt(get, ["generators", "butin", "steps", "metal"], [{ words: "Métaux", paths: ["tables.metaux"] }], { drawn: "le tirage", row: "la ligne" });
  const words = new FormulaWords(terms, "fr");
  const [said, written] = ["le tirage › Densité + Metal › Densité × Prix + Métaux[1].autre", "entry.kg + metal.kg * px + tables.metaux[1].autre"];
  assert.deepEqual([words.print(written), words.read(said)], [said, written]);
  assert.equal(words.read("Métaux[2] › Densité"), "tables.metaux[2].kg");
  assert.equal(stepName(get, ["generators", "butin", "steps", "px"]), "Prix");
  assert.equal(catalogAt(get, ["sheet", "sections", "objets", "details", 0, "when"]), "choses");
});

test("a house rule is tried on the party, kept through a restart, and taken back from another tab", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  const [rules, bran, start] = ["data/nord/game.toml", "data/nord/characters/bran.toml", 'extends = "essai"\nname = "Nord"\n'];
  const saved = () => page.getByText("Enregistré", { exact: true }).waitFor();
  studio.write(bran, 'jeu = "nord"\nnom = "Bran"\n');
  studio.write(rules, start);
  await page.getByRole("option", { name: "Nord" }).waitFor({ state: "attached" });
  await studio.go("nord/rules/scores");
  await page.getByLabel("Scores : nom du nouvel élément").fill("Dextérité");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Dextérité" }).waitFor();
  await page.getByRole("spinbutton", { name: "Valeur de départ" }).fill("3");
  await saved();
  await page.reload();
  await page.getByRole("heading", { name: "Dextérité" }).waitFor();

  await page.getByLabel("Scores : nom du nouvel élément").fill("Force");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Monter Force" }).click();
  await page.locator(".index li:last-child", { hasText: "Dextérité" }).waitFor();
  assert.match(studio.read(rules), /force[^]*dexterite/);

  await page.getByRole("link", { name: "Valeurs calculées" }).click();
  const formula = page.getByRole("textbox", { name: "Formule" });
  await formula.fill("2 + dex");
  await page.getByRole("option", { name: "Dextérité", selected: true }).waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Garde 10 → 5").waitFor();
  assert.doesNotMatch(studio.read(rules), /garde/);
  await studio.assertLabelled();
  await studio.whileStopped(() => page.keyboard.press("Enter"));
  await saved();
  assert.match(studio.read(rules), /garde\.formula = "2 \+ dexterite"/);
  assert.equal(await formula.inputValue(), "2 + Dextérité");

  await page.getByRole("link", { name: "Règles maison" }).click();
  await page.getByText("10 → 2 + Dextérité").waitFor();
  const tab = await studio.secondTab();
  await tab.getByRole("button", { name: "Rétablir la règle du jeu : Garde" }).click();
  await page.bringToFront();
  await page.getByText("10 → 2 + Dextérité").waitFor({ state: "detached" });
  assert.doesNotMatch(studio.read(rules), /garde/);

  await studio.go("essai/cards/objets/edit");
  await page.getByRole("combobox", { name: /Effet sur/ }).selectOption("garde");
  await page.getByRole("button", { name: /Effet sur/ }).click();
  await page.keyboard.insertText("2 × Poids");
  await page.getByText("Garde 11 → 13").waitFor();
  await page.keyboard.press("Enter");
  await saved();
  assert.match(studio.read(CATALOG), /"2 \* entry\.poids"/);
});
