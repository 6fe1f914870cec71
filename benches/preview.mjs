// How long the studio takes from a file being saved to the new picture being in the page's hands.
//
//     node benches/preview.mjs target/release/massicot

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

const SAVES = 15;
const GOAL = 200;
const [GAME, CHARACTER] = ["bench", "data/bench/characters/selene.toml"];

const shipped = (/** @type {string} */ path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const selene = shipped("data/aubaine/characters/selene.toml").replace('"aubaine"', `"${GAME}"`);
const theme = `#import "/generic/theme.typ" as usual\n${shipped("templates/games/aubaine/theme.typ")}`;

/** The widths are those that the page asks for. */
const SHEET = { document: { kind: "sheet", character: "selene" }, width: 1100, target: { character: "selene" } };
const CARD = {
  document: { kind: "card", catalog: "equipement", entry: "Gourde" },
  width: 750,
  target: { catalog: "equipement", entry: "Gourde" },
};

const CHAPTER = { document: { kind: "chapter", chapter: "book/06-combat", gm: false }, width: 1100, target: { chapter: "book/06-combat" } };
const combat = shipped("data/aubaine/book/06-combat.md");

const card = (/** @type {number} */ save) =>
  `[[equipement]]\nnom = "Gourde"\nemplacement = "main"\ndescription = "Contient ${save} gorgées."\n`;
/** Titles change their size, so that all that is drawn with the theme is laid out again. */
const restyled = (/** @type {number} */ save) =>
  `${theme}\n#let title(body, size: 10pt, ..others) = usual.title(body, size: size * ${1 - save / 200}, ..others)\n`;

/** @type {[string, typeof SHEET | typeof CARD | typeof CHAPTER, string, (save: number) => string][]} */
const CASES = [
  ["sheet, its character saved", SHEET, CHARACTER, (save) => selene.replace("Éclaireuse", `Éclaireuse ${save}`)],
  ["sheet, a template saved", SHEET, "templates/games/aubaine/theme.typ", restyled],
  ["card, its catalog saved", CARD, "data/bench/equipement.toml", card],
  ["card, a template saved", CARD, "templates/games/aubaine/theme.typ", (save) => restyled(save + SAVES)],
  ["chapter, its text saved", CHAPTER, "data/bench/book/06-combat.md", (save) => combat.replace("\n## ", `\n## ${save} `)],
];

const folder = mkdtempSync(join(tmpdir(), "massicot-bench-"));

/**
 * @param {string} path
 * @param {string} text
 */
function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

write("data/bench/game.toml", 'extends = "aubaine"\n');
write("data/bench/equipement.toml", card(0));
write("templates/games/aubaine/theme.typ", theme);
write(CHARACTER, selene);
const server = spawn(resolve(process.argv[2] ?? "target/release/massicot"), ["serve", "--port", "0"], {
  cwd: folder,
  stdio: ["ignore", "pipe", "ignore"],
});
process.on("exit", () => {
  server.kill();
  rmSync(folder, { recursive: true });
});
const address = String(await once(server.stdout, "data")).trim();

const revision = async (after = "") => (await fetch(`${address}api/changes?after=${after}`)).text();

/**
 * @param {string} route
 * @param {object} request
 */
async function ask(route, request) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  /** @type {any} */
  const answer = await (await fetch(`${address}api/${route}`, options)).json();
  assert(answer.result, JSON.stringify(answer.diagnostics));
  return answer.result;
}

for (const [name, { document, width, target }, path, text] of CASES) {
  const picture = async () => (await ask("paper", { game: GAME, document, picture: { page: 0, width } })).data;
  const times = [];
  let shown = await picture();
  for (let save = 1; save <= SAVES; save += 1) {
    const changed = revision(await revision());
    await pause(50);
    const start = performance.now();
    write(path, text(save));
    await changed;
    // The page asks for these at the same time, and they compete for the processor.
    const others = [
      ask("read", { what: "form", target: { game: GAME, ...target } }),
      ask("read", { what: "project", game: GAME }),
    ];
    const next = await picture();
    times.push(performance.now() - start);
    assert(next !== shown, `${name}: the picture did not change`);
    shown = next;
    await Promise.all(others);
  }
  times.sort((left, right) => left - right);
  const [median, worst] = [times[Math.floor(SAVES / 2)], times[SAVES - 1]].map(Math.round);
  console.log(`${name.padEnd(28)} median ${median} ms, worst ${worst} ms${median > GOAL ? `, over ${GOAL} ms` : ""}`);
}
process.exit();
