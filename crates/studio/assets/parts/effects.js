// What an entry does to the computed values of whoever holds it.

import { h } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { redraw, words } from "../state.js";
import { fields, idOf } from "./controls.js";
import { removeButton, section } from "./elements.js";
import { faults } from "./faults.js";
import { adder } from "./widgets.js";

/** @import { Option } from "../types.js" */
/** @import { Editor } from "./editor.js" */

/**
 * @param {Editor} editor
 * @param {{ key: string, targets: Option[] }} control
 * @param {Set<string>} shown The effects that keep their place even with no formula, as a new one has none.
 */
export function effects(editor, { key, targets }, shown) {
  const written = Object.keys(editor.form?.values[key] ?? {});
  const parts = Object.entries(words().effectParts).map(([part, label]) => ({ key: part, label, type: "formula" }));
  const effect = (/** @type {string} */ target) => {
    const label = targets.find(({ value }) => value === target)?.label ?? target;
    const remove = () => {
      shown.delete(target);
      focusOnceDrawn(idOf([key]));
      editor.discard([key, target], label);
    };
    const heading = h("div.line", null, h("strong", null, label), removeButton(label, remove));
    return h(
      "li",
      { key: target, oninput: () => shown.add(target) },
      h("div.effect", { role: "group", "aria-label": label }, heading, fields(editor, parts, [key, target])),
    );
  };
  // In the game's order, so that none moves while it is being edited.
  const known = targets.map(({ value }) => value);
  const all = [...new Set([...known, ...written])].filter((target) => written.includes(target) || shown.has(target));
  const add = (/** @type {string} */ target) => {
    shown.add(target);
    focusOnceDrawn(idOf([key, target, parts[0].key]));
    redraw();
  };
  const free = targets.filter(({ value }) => !all.includes(value));
  return section(
    words().effects,
    words().effectsNote,
    h("ul.held", null, all.map(effect)),
    adder(words().effectOn, { id: idOf([key]) }, free, add),
    faults(editor.faultsAt([key]), { isPlaced: true }),
  );
}
