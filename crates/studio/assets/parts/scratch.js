// Values that belong to no file, such as a roll's arguments.

/** @import { Path, Store } from "../types.js" */

/**
 * @param {() => void} changed
 * @param {Record<string, any>} values Those that it starts with, by the last key of their path.
 * @returns {Store & { values: Record<string, any> }}
 */
export function scratch(changed, values = {}) {
  const keyOf = (/** @type {Path} */ path) => path[path.length - 1];
  return {
    values,
    get: (path) => values[keyOf(path)] ?? null,
    set: (path, value) => {
      if (value === null) delete values[keyOf(path)];
      else values[keyOf(path)] = value;
      changed();
    },
    draft: (path, typed) => typed !== null && (values[keyOf(path)] = typed),
    faultsAt: () => [],
  };
}
