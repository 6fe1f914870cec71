// Errors and warnings, on the page and for those who listen to it.

import { h } from "../dom.js";
import { address, currentSteps, state } from "../state.js";
import { fileWords } from "../words/files.js";

/** @import { Diagnostic } from "../types.js" */

/**
 * A link to the form of the character whose file this is, unless that form is open.
 * @param {string} path
 */
function characterLink(path) {
  const { party = [], npcs = [] } = state.game ?? {};
  const member = [...party, ...npcs].find(({ stem }) => path === `data/${state.key}/characters/${stem}.toml`);
  if (!member) return null;
  const href = address(state.key, "characters", member.stem);
  return href !== address(...currentSteps()) && h("a.place", { href }, fileWords().openCharacter(member.name));
}

/**
 * Where it is: a cell of a spreadsheet, or links to its character and to its line in the Files view.
 * @param {Diagnostic} diagnostic
 */
function placeOf({ file, source, line, cell }) {
  if (!file || !source) return null;
  if (cell) return h("code", null, `${file.split(/[/\\]/).at(-1)}, ${cell}`);
  const isOwn = source.startsWith(state.root);
  // A file that was dropped on the page is neither the project's nor Massicot's.
  if (!isOwn && !(state.key && file.startsWith("<"))) return null;
  const path = (isOwn ? source.slice(state.root.length) : file).replaceAll("\\", "/").replace(/^\//, "");
  if (path.startsWith(".dropped/")) return h("code", null, [path.split("/").slice(3).join("/"), line].filter(Boolean).join(", "));
  return [characterLink(path), h("a.place", { href: `${address(state.key, "files", path)}?line=${line}`, title: path }, fileWords().openText)];
}

/**
 * Errors and warnings. Beside its field, one needs no link to its file. With `goToLine` she is editing their text, and they
 * keep the words of the command line.
 * @param {Diagnostic[]} diagnostics
 * @param {{ id?: string, isPlaced?: boolean, goToLine?: (line: number) => void }} [options]
 */
export function faults(diagnostics, { id, isPlaced, goToLine } = {}) {
  if (diagnostics.length === 0) return null;
  const item = (/** @type {Diagnostic} */ diagnostic) => {
    const { severity, code, line, plain } = diagnostic;
    const { message, hint } = (!goToLine && plain) || diagnostic;
    const toLine = line && goToLine && h("button.place", { onclick: () => goToLine(line) }, fileWords().line(line));
    return h(
      `li.${severity}`,
      { "data-code": code },
      h("strong", null, message),
      (severity === "error" || !isPlaced) && hint && h("span.hint", null, hint),
      toLine || (!isPlaced && placeOf(diagnostic)),
    );
  };
  return h("ul.faults", { id }, diagnostics.map(item));
}

/** @param {Diagnostic[]} diagnostics */
export const errorsAmong = (diagnostics) => diagnostics.filter((found) => found.severity === "error");

/**
 * Warnings that stay folded under their count.
 * @param {Diagnostic[]} diagnostics
 * @param {(count: number) => string} summary
 * @param {{ isPlaced?: boolean }} [options]
 */
export const folded = (diagnostics, summary, options) =>
  diagnostics.length > 0 &&
  h("details.warnings", null, h("summary", null, summary(diagnostics.length)), faults(diagnostics, options));

/** @type {Set<string | null>} */
let announced = new Set();

/** Has each new error of the view read out, once: a screen reader only watches a region that was already there. */
export function announceErrors() {
  const shown = new Set([...document.querySelectorAll("main .error > strong")].map((error) => error.textContent));
  const news = [...shown].filter((error) => !announced.has(error));
  const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  if (news.length > 0 || shown.size === 0) region.textContent = news.join(". ");
  announced = shown;
}
