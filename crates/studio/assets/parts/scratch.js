// Values that belong to no file, such as a roll's arguments.

import { redraw } from "../state.js";

/** @import { Path, Store } from "../types.js" */

/**
 * @param {(isTyping?: boolean) => void} changed
 * @param {Record<string, any>} values Those that it starts with, by the last key of their path.
 * @returns {Store & { values: Record<string, any> }}
 */
export function scratch(changed, values = {}) {
  const keyOf = (/** @type {Path} */ path) => path[path.length - 1];
  /** @type {Store["set"]} */
  const set = (path, value, isTyping) => {
    if (value === null) delete values[keyOf(path)];
    else values[keyOf(path)] = value;
    changed(isTyping);
  };
  return {
    values,
    get: (path) => values[keyOf(path)] ?? null,
    set,
    draft: (path, typed) => (typed === null ? redraw() : set(path, typed || null, true)),
    faultsAt: () => [],
  };
}
