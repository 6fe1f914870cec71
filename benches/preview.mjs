// How long the studio takes from a file being saved to the new picture being in the page's hands. It prints
// rows of the table of docs/performance.md, for the cases whose name has a word, or for all.
//
//     node benches/preview.mjs target/release/massicot [--only WORD]

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({ options: { only: { type: "string", default: "" } }, allowPositionals: true });
const program = resolve(positionals[0] ?? "target/release/massicot");

const SAVES = 15;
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

/** Copies of one of Aubaine's chapters make its book long. */
const LONG = { game: "long", copies: 40, pages: 200 };

const card = (/** @type {number} */ save) =>
  `[[equipement]]\nnom = "Gourde"\nemplacement = "main"\ndescription = "Contient ${save} gorgées."\n`;
const retitled = (/** @type {number} */ save) => combat.replace("\n## ", `\n## ${save} `);
/** Titles change their size, so that all that is drawn with the theme is laid out again. */
const restyled = (/** @type {number} */ save) =>
  `${theme}\n#let title(body, size: 10pt, ..others) = usual.title(body, size: size * ${1 - save / 200}, ..others)\n`;

/** @type {[string, typeof SHEET | typeof CARD | typeof CHAPTER, string, (save: number) => string, number][]} */
const CASES = [
  ["a chapter of a book of over 200 pages", CHAPTER, `data/${LONG.game}/book/06-combat.md`, retitled, 500],
  ["a sheet's character", SHEET, CHARACTER, (save) => selene.replace("Éclaireuse", `Éclaireuse ${save}`), 200],
  ["a sheet's theme", SHEET, "templates/games/aubaine/theme.typ", restyled, 200],
  ["a card's catalog", CARD, "data/bench/equipement.toml", card, 200],
  ["a card's theme", CARD, "templates/games/aubaine/theme.typ", (save) => restyled(save + SAVES), 200],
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
write(`data/${LONG.game}/game.toml`, 'extends = "aubaine"\n');
for (let copy = 0; copy < LONG.copies; copy += 1) {
  write(`data/${LONG.game}/book/${50 + copy}.md`, combat.replaceAll(/^(#+ .*?)( \{.*\})?$/gm, `$1 ${copy}`));
}
const server = spawn(program, ["serve", "--port", "0"], {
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

function countPagesOfLongBook() {
  execFileSync(program, ["book", LONG.game, "-o", "long.pdf"], { cwd: folder, stdio: "ignore" });
  return readFileSync(join(folder, "long.pdf"), "latin1").match(/\/Type ?\/Page\b/g)?.length ?? 0;
}

for (const [name, { document, width, target }, path, text, goal] of CASES.filter(([name]) => name.includes(values.only))) {
  const game = path.startsWith(`data/${LONG.game}/`) ? LONG.game : GAME;
  if (game === LONG.game) {
    const pages = countPagesOfLongBook();
    assert(pages > LONG.pages, `the long book has only ${pages} pages`);
  }
  const picture = async () => (await ask("paper", { game, document, picture: { page: 0, width } })).data;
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
      ask("read", { what: "form", target: { game, ...target } }),
      ask("read", { what: "project", game }),
    ];
    const next = await picture();
    times.push(performance.now() - start);
    assert(next !== shown, `${name}: the picture did not change`);
    shown = next;
    await Promise.all(others);
  }
  times.sort((left, right) => left - right);
  const [median, worst] = [times[Math.floor(SAVES / 2)], times[SAVES - 1]].map(Math.round);
  const verdict = median <= goal ? "yes" : "**no**";
  console.log(`| From an edit in ${name} to its preview | ${median} ms; at worst ${worst} ms | ${goal} ms | ${verdict} |`);
}
process.exit();
