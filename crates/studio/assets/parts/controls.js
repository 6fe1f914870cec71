// A field with its label and its errors, and fields side by side.

import { h } from "../dom.js";
import { words } from "../state.js";
import { errorsAmong, faults } from "./faults.js";
import { wordsAt } from "./formula-field.js";
import { icon } from "./icon.js";
import { reworded } from "./trial.js";
import { widgetOf } from "./widgets.js";
import { inWords } from "./worded-text.js";

/** @import { Control, Path, Store } from "../types.js" */
/** @import { Binding } from "./widgets.js" */

/** @param {Path} path */
export const idOf = (path) => `field-${encodeURIComponent(path.join("."))}`;

/**
 * @param {Store} store
 * @param {Control} control
 * @param {Path} path
 */
export function field(store, control, path) {
  const [id, said] = [idOf(path), store.faultsAt(path)];
  const found = (control.type === "formula" || control.formulas) && said.length > 0 ? reworded(said, wordsAt(store, path)) : said;
  const isWrong = errorsAmong(found).length > 0;
  const common = {
    id,
    "aria-description": control.description,
    "aria-invalid": isWrong && "true",
    "aria-describedby": found.length > 0 && `${id}-faults`,
  };
  /** @type {Binding} */
  const binding = {
    control,
    common,
    store,
    path,
    value: store.get(path),
    draft: (typed) => store.draft(path, typed),
    set: (value, isTyping) => store.set(path, value, isTyping),
    setPicture: store.setPicture && ((file) => store.setPicture?.(file, path)),
  };
  const [kind, draw] = widgetOf(control);
  const name = [icon(control.icon), control.label, control.unit && h("small", null, ` (${control.unit})`)];
  const isMissing = control.required && binding.value === null;
  const box = h(
    `div.field.${kind}`,
    { key: id, title: control.description, "data-given": binding.value !== null && binding.value !== control.initial },
    kind === "track"
      ? h("span.label", null, name)
      : h("label", { for: id, "data-missing": isMissing && words().required }, name),
    draw(control.formulas && !control.list && ["text", "prose"].includes(kind) ? inWords(binding) : binding),
  );
  return [box, faults(found, { id: `${id}-faults`, isPlaced: true })];
}

/**
 * A choice whose options all show. Its `initial` one is no value.
 * @param {Store} store
 * @param {Control} control
 * @param {Path} path
 */
export function radios(store, { label, options = [], initial }, path) {
  const [name, usual] = [idOf(path), initial ?? ""];
  const radio = (/** @type {import("../types.js").Option} */ { value, label: text }) => {
    const onchange = () => store.set(path, value === usual ? null : value);
    return h("label.chip", { key: value }, h("input", { type: "radio", name, checked: value === (store.get(path) ?? usual), onchange }), text);
  };
  const said = faults(store.faultsAt(path), { isPlaced: true });
  return h("fieldset", { key: name }, h("legend", null, label), h("div.chips", null, options.map(radio)), said);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(isTicked: boolean) => unknown} set
 */
export const tickChip = (label, checked, set) =>
  h("label.chip", null, h("input", { type: "checkbox", checked, onchange: () => void set(!checked) }), label);

/**
 * Fields side by side, under the headings that the game sorts them by.
 * @param {Store} store
 * @param {Control[]} controls
 * @param {Path} path That of their table.
 * @returns {HTMLElement}
 */
export function fields(store, controls, path) {
  const draw = (/** @type {Control} */ control) => field(store, control, [...path, control.key]);
  const groups = [...new Set(controls.map((control) => control.group))];
  if (groups.length < 2 || !groups.every(Boolean))
    return h(isScoreList(controls) ? "div.columns.flat" : "div.fields", null, controls.map(draw));
  const column = (/** @type {string | null | undefined} */ group) =>
    h("fieldset", null, h("legend", null, group), controls.filter((control) => control.group === group).map(draw));
  return h("div.columns", null, groups.map(column));
}

/**
 * Whether they are many, and all short enough to stand beside their labels.
 * @param {Control[]} controls
 */
function isScoreList(controls) {
  const [MANY, SHORT] = [9, 4];
  const isShort = (/** @type {Control} */ { type, list, options }) =>
    !list && (options?.every(({ label }) => label.length <= SHORT) ?? type === "integer");
  return controls.length >= MANY && controls.every(isShort);
}
