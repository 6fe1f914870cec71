// The rules that the GM lifts for one character, each with its reason.

import { h } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { words } from "../state.js";
import { field, idOf } from "./controls.js";
import { removeButton, section } from "./elements.js";
import { faults } from "./faults.js";
import { adder } from "./widgets.js";

/** @import { Option } from "../types.js" */
/** @import { Editor } from "./editor.js" */

/**
 * @param {Editor} editor
 * @param {Option[]} waivable
 */
export function waivers(editor, waivable) {
  const KEY = "derogations";
  const waived = waivable.filter(({ value }) => editor.get([KEY, value]) !== null);
  const reason = (/** @type {Option} */ { value, label }) =>
    h(
      "li",
      { key: value },
      h(
        "div.line",
        null,
        field(editor, { key: value, label, type: "name" }, [KEY, value]),
        removeButton(label, () => editor.discard([KEY, value], label)),
      ),
    );
  return section(
    words().waivers,
    words().waiversNote,
    h("ul.held", null, waived.map(reason)),
    adder(
      words().ruleToWaive,
      { id: idOf([KEY]) },
      waivable.filter((rule) => !waived.includes(rule)),
      (key) => {
        focusOnceDrawn(idOf([KEY, key]));
        editor.set([KEY, key], words().usualReason);
      },
    ),
    faults(editor.faultsAt([KEY]), { isPlaced: true }),
  );
}
