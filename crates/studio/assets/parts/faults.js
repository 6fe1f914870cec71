// Errors and warnings, on the page and for those who listen to it.

import { h } from "../dom.js";
import { words } from "../state.js";

/** @import { Diagnostic } from "../types.js" */

/**
 * A hint that tells what to write in TOML, reworded where the page has a control for it.
 * @param {Diagnostic} diagnostic
 */
function hintOf({ code, hint, cell }) {
  if (code === "missing-field" && !cell) return words().howToFill;
  return hint
    ?.replace(/^.*\[(derogations|waivers)\].*$/m, words().howToWaive)
    .replace(/(mettez |set )?(en_jeu|in_play) = true/, words().howToEndCreation);
}

/**
 * Errors and warnings. Beside its field, one needs no file and line.
 * @param {Diagnostic[]} diagnostics
 * @param {{ id?: string, isPlaced?: boolean }} [options]
 */
export function faults(diagnostics, { id, isPlaced } = {}) {
  if (diagnostics.length === 0) return null;
  const item = (/** @type {Diagnostic} */ diagnostic) => {
    const { severity, message, file, line, cell } = diagnostic;
    const hint = (severity === "error" || !isPlaced) && hintOf(diagnostic);
    return h(
      `li.${severity}`,
      null,
      h("strong", null, message),
      hint && h("span.hint", null, hint),
      file && !isPlaced && h("code", null, [file, cell ?? line].filter(Boolean).join(":")),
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
