// What depends on a card or a character that is about to be removed.

import { h } from "../dom.js";
import { words } from "../state.js";

/** @typedef {{ characters: string[], entries: string[], packs: string[], rules: string[] }} Dependents */

/**
 * A paragraph for each kind of them that there is.
 * @param {Dependents} dependents
 */
export function dependentsList(dependents) {
  const kinds = /** @type {const} */ (["characters", "entries", "packs", "rules"]);
  /** A file goes by its bare name, with no line. */
  const bare = (/** @type {string} */ place) => place.replace(/^.*[/\\]|\.\w+(:\d+)?$/g, "");
  const listed = (/** @type {(typeof kinds)[number]} */ kind) =>
    kind === "packs" || kind === "rules" ? [...new Set(dependents[kind].map(bare))] : dependents[kind];
  return kinds
    .filter((kind) => dependents[kind].length > 0)
    .map((kind) => h("p", null, words().dependents[kind], " ", h("strong", null, listed(kind).join(", "))));
}
