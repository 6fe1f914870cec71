// The heading of the Tonight tab, with the way between its two views.

import { h } from "../dom.js";
import { address, game, words } from "../state.js";
import { nightWords } from "../words/tonight.js";
import { pills } from "./elements.js";

/** @param {"tonight" | "table"} current */
export function tonightHeading(current) {
  const link = (/** @type {string} */ tab, /** @type {string} */ label) => ({ href: address(game().key, tab), label, isCurrent: tab === current });
  return h(
    "header.byline",
    null,
    h("h1", null, words().tabs[current]),
    pills(words().tabs.tonight, [link("tonight", nightWords().prepare), link("table", words().tabs.table)]),
  );
}
