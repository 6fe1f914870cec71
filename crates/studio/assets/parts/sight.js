// Work that is only done for what can be seen, such as thumbnails.

import { coalesced } from "../server.js";
import { visit } from "../state.js";

/** How far past the window's edges things count as seen, in pixels. */
const MARGIN = 120;

/** @param {string} id */
function isInSight(id) {
  const box = document.getElementById(id)?.getBoundingClientRect();
  return Boolean(box && box.bottom > -MARGIN && box.top < innerHeight + MARGIN);
}

/** What the open view does when more of it may show. */
let look = () => {};
for (const type of ["scroll", "resize"]) addEventListener(type, () => look(), { passive: true });

/**
 * Gives the function that outdates all the items. Each is made again once the element of its id is in sight, and one at a time,
 * so that what she asks for next never waits behind them all.
 * @param {() => string[]} items In the order in which to make them.
 * @param {(item: string) => Promise<unknown>} make
 */
export function whenSeen(items, make) {
  const opened = visit();
  /** @type {Set<string>} */
  const made = new Set();
  const next = () => (visit() === opened ? items().find((item) => !made.has(item) && isInSight(item)) : undefined);
  look = coalesced(async () => {
    // The view is drawn first.
    await Promise.resolve();
    for (let item = next(); item !== undefined; item = next()) {
      made.add(item);
      await make(item);
    }
  });
  return () => {
    made.clear();
    look();
  };
}
