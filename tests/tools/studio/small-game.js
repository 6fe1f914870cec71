// A studio on a game made for the tests, which is quick to lay out.

import { openStudio } from "./session.js";

const GAME = `name = "Essai"
scores.gains = { label = "Gains", default = 0, items = { px = "PX" } }
fields = { metier = "Métier", devise = "Devise", allure = { label = "Allure", type = "number" } }
derived.garde = { label = "Garde", formula = "10" }
catalogs.objets = { label = "Objets", fields.poids = { label = "Poids", type = "integer", required = true } }
catalogs.peuples = { label = "Peuples", fields.coutume = { label = "Coutume", required = true } }
slots.objets = { label = "Sac", catalog = "objets" }
slots.peuple = { label = "Peuple", catalog = "peuples", single = true }
rolls.test = { label = "Test", formula = "des", args.des = { label = "Dés", type = "dice", default = "d4" } }
rolls.duel.label = "Duel"
rolls.duel.formula = "d4 - d2"
rolls.duel.outcomes.victoire = { label = "Victoire", when = "total > 0" }
rolls.duel.outcomes.egalite = { label = "Égalité", when = "total == 0" }
rolls.duel.outcomes.defaite = "Défaite"
generators.butin = { catalog = "objets", steps = { nom = "Bourse", poids = { value = "1" }, secret = "Maudite." } }
`;
const ADA = `jeu = "essai"
nom = "Ada"
objets = [
  { nom = "Amulette", poids = 0, secret = "Volée.", effets.garde.add = 1 },  # de sa mère
  "Corde",
  "Lampe",
]
peuple = { nom = "Sylvains", coutume = "Ils dorment debout." }
`;

export const [CHARACTER, CATALOG] = ["data/essai/characters/ada.toml", "data/essai/objets.toml"];

/** @param {import("node:test").TestContext} context */
export async function openSmallGame(context) {
  const studio = await openStudio(context);
  const entries = ["Corde", "Lampe", "Pelle", "Tente"].map((name) => `[[objets]]\nnom = "${name}"\npoids = 1\n`);
  studio.write(CATALOG, entries.join("\n"));
  studio.write("data/essai/peuples.toml", '[[peuples]]\nnom = "Humains"\ncoutume = "Ils commercent."\n');
  studio.write(CHARACTER, ADA);
  studio.write("data/essai/game.toml", GAME);
  await studio.page.getByRole("heading", { name: "Essai" }).waitFor();
  return studio;
}
