// Shows what a dropped file would change, and writes it only if that is accepted.

import { h } from "../dom.js";
import { ask, demand, upload } from "../server.js";
import { game, notify, words } from "../state.js";
import { dialog, isConfirmed } from "./dialog.js";
import { tableHead } from "./elements.js";
import { errorsAmong, faults } from "./faults.js";
import { askPastAwards } from "./newcomer.js";

/** @import { Diagnostic } from "../types.js" */
/** @typedef {{ label: string, before: string, after: string, values?: Change[] }} Change A new card has `values`. */
/** @typedef {{ file: string, is_new: boolean, character: string | null, changes: Change[], version: string }} Proposal */

/**
 * @param {File} file
 * @param {{ character?: string, catalog?: string }} into With neither, the character that it was issued for, or a new one.
 * @param {File[]} [more] For a catalog, the other files of a folder.
 * @returns {Promise<string | null>} The stem of the file that was written.
 */
export async function review(file, into, more = []) {
  const [sent, ...others] = await Promise.all([file, ...more].map((one) => upload(one)));
  if (!sent || others.includes(null)) return null;
  const request = { what: "import", game: game().key, ...into, file: sent, others };
  const { result, diagnostics } = await ask("read", request);
  if (!result) notify({ diagnostics: errorsAmong(diagnostics) });
  const name = file.name.split("/")[0] + (more.length > 0 ? "…" : "");
  if (!result || !(await isAccepted(name, result, diagnostics))) return null;
  const since = result.is_new ? await askPastAwards(result.character ?? words().thisCharacter) : {};
  const stem = since && (await demand("write", { ...request, version: result.version, ...since }));
  if (stem) notify({ text: words().imported(result.character ?? game().decks[into.catalog ?? ""]) });
  return stem;
}

/**
 * @param {string} name
 * @param {Proposal} proposal
 * @param {Diagnostic[]} diagnostics
 * @returns {Promise<boolean>}
 */
async function isAccepted(name, { is_new, character, changes }, diagnostics) {
  const row = (/** @type {Change} */ { label, before, after }, selector = "tr") =>
    h(
      selector,
      null,
      h("th", { scope: "row" }, label),
      h("td", null, h("del", null, before)),
      h("td", null, h("ins", null, after)),
    );
  const rows = (/** @type {Change} */ change) => {
    if (!change.values) return row(change);
    const heading = h("th", { scope: "row", colspan: 3 }, change.after, " ", h("small", null, words().newCardRow));
    return [h("tr", null, heading), change.values.map((value) => row(value, "tr.value"))];
  };
  const content = [
    character && !is_new && h("p", null, words().mergedInto, " ", h("strong", null, character)),
    h("p", null, is_new ? words().willCreate : words().willChange(changes.length)),
    changes.length > 0 &&
      h(
        "div.scroller",
        { tabindex: 0, role: "group", "aria-label": words().changes },
        h("table", null, tableHead(words().changeColumns), h("tbody", null, changes.map(rows))),
      ),
    // Apart from the changes, so that neither hides the other.
    diagnostics.length > 0 &&
      h("div.scroller.remarks", { tabindex: 0, role: "group", "aria-label": words().warnings(diagnostics.length) }, faults(diagnostics)),
  ];
  if (is_new || changes.length > 0) return isConfirmed(name, content, words().accept);
  await dialog(name, content, h("button", { autofocus: true }, words().close));
  return false;
}
