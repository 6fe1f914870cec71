// What a change would do to each of the party.

import { h } from "../dom.js";
import { ruleWords } from "../words/rules.js";
import { errorsAmong, faults } from "./faults.js";

/** @import { Answer, Diagnostic, Trial } from "../types.js" */
/** @import { FormulaWords } from "./formula-words.js" */

const MOST_CHANGES = 4;

/**
 * @param {Diagnostic[]} diagnostics
 * @param {FormulaWords} words
 */
export const reworded = (diagnostics, words) =>
  diagnostics.map((found) => {
    const { message, hint } = found.plain ?? found;
    return { ...found, plain: { message: words.reword(message), hint: hint && words.reword(hint) } };
  });

/**
 * @param {Answer<Trial>} answer
 * @param {FormulaWords} words
 */
export function trialReport({ result, diagnostics }, words) {
  const said = (/** @type {Diagnostic[]} */ found) => faults(reworded(found, words), { isPlaced: true });
  const errors = errorsAmong(result?.faults ?? diagnostics);
  if (!result || errors.length > 0) return said(errors);
  const change = (/** @type {Trial["party"][0]["changes"][0]} */ { was, figure: { label, text, trace } }, /** @type {number} */ at) =>
    h(
      "p",
      null,
      `${label} `,
      was !== text && [h("s", null, was || "—"), " → "],
      h("b", null, text || "—"),
      at === 0 && trace && trace !== text && h("small", null, ` ${trace}`),
    );
  const member = (/** @type {Trial["party"][0]} */ { name, changes, faults: broken, mended }) => {
    const lines = [
      ...changes.slice(0, MOST_CHANGES).map(change),
      changes.length > MOST_CHANGES && h("p", null, ruleWords().moreChanges(changes.length - MOST_CHANGES)),
      said(broken),
      ...mended.map(({ message }) => h("p.mended", null, `${ruleWords().mended} ${message}`)),
    ].filter(Boolean);
    return h("div", null, h("dt", null, name), h("dd", null, lines.length > 0 ? lines : h("small", null, ruleWords().noChange)));
  };
  return [said(result.faults), result.party.length > 0 ? h("dl", null, result.party.map(member)) : h("p.aside", null, ruleWords().noParty)];
}
