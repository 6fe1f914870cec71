// What a value is typed or chosen in, for each type of field.

import { h, isRepeat } from "../dom.js";
import { rove } from "../focus.js";
import { redraw, words } from "../state.js";
import { PICTURES } from "./dropped.js";
import { removeButton } from "./elements.js";
import { fileButton } from "./file-button.js";
import { formula } from "./formula-field.js";
import { fileName, framing } from "./framing.js";
import { chooseIcon } from "./icon-picker.js";
import { icon } from "./icon.js";
import { readNumber, writeNumber } from "./numbers.js";
import { matches, searchBox } from "./search.js";

/** @import { Control, Option, Path, Store } from "../types.js" */

/**
 * @typedef {object} Binding
 * @property {Control} control
 * @property {Store} store
 * @property {Path} path
 * @property {any} value
 * @property {(value: unknown, isTyping?: boolean) => void} set
 * @property {(text: string | null) => void} draft
 * @property {(file: File) => void} [setPicture]
 * @property {Record<string, unknown>} common The attributes that tie it to its label and its errors.
 *
 * @typedef {{ target: HTMLInputElement }} Typed
 */

/**
 * @param {Control} control
 * @returns {[string, (binding: Binding) => import("../dom.js").Child]}
 */
export function widgetOf({ type, list, options }) {
  if (list) return options ? ["several", several] : ["prose", lines];
  if (options) return ["choice", choice];
  if (type === "integer" || type === "number") return ["number", number];
  if (type === "boolean") return ["tick", tick];
  if (type === "track") return ["track", track];
  if (type === "prose") return ["prose", prose];
  if (type === "date") return ["date", date];
  if (type === "image") return ["image", image];
  if (type === "icon") return ["emblem-choice", iconChoice];
  if (type === "picture") return ["picture-choice", picture];
  if (type === "color") return ["color", color];
  if (type === "formula") return ["formula", formula];
  if (type === "dice") return ["dice", name];
  return ["text", type === "name" ? name : text];
}

/** @param {Binding} binding */
function text({ control, common, value, set }, extra = {}) {
  const oninput = (/** @type {Typed} */ { target }) => set(target.value || null, true);
  const usual = { type: "text", autocomplete: "off", placeholder: control.initial, value, oninput };
  return h("input", { ...common, ...usual, ...extra });
}

/**
 * A name, or dice: half of one would only make errors, so it is saved once it is whole.
 * @param {Binding} binding
 */
function name(binding) {
  const { set, draft } = binding;
  const oninput = (/** @type {Typed} */ { target }) => draft(target.value);
  const onchange = (/** @type {Typed} */ { target }) => set(target.value.trim() || null);
  return text(binding, { oninput, onchange, onblur: () => draft(null), spellcheck: "false" });
}

/** @param {Binding} binding */
const date = (binding) => text(binding, { type: "date", required: true });

/** @param {Binding} binding */
function image(binding) {
  const { control, value, set, setPicture } = binding;
  const onclick = async () => {
    const chosen = await chooseIcon(value);
    if (chosen) set(chosen);
  };
  return [
    name(binding),
    h("button", { type: "button", onclick }, words().icon),
    setPicture && fileButton(words().picture, PICTURES.join(), setPicture),
    framing(value, control.label, set),
  ];
}

/** @param {Binding} binding */
function iconChoice({ control, common, value, set }) {
  const onclick = async () => {
    const chosen = await chooseIcon(value);
    if (chosen) set(chosen);
  };
  const button = h("button", { ...common, type: "button", title: value, onclick }, icon(value) ?? words().choose);
  return h("div.chosen", null, button, value && removeButton(control.label, () => set(null)));
}

/** @param {Binding} binding */
function picture({ control, common, path, value, set, setPicture }) {
  const button = fileButton(words().picture, PICTURES.join(), (file) => setPicture?.(file), common);
  const given = value && [h("small", null, fileName(String(value))), removeButton(control.label, () => set(null))];
  // A card's own pictures. Those of the rules are fitted in the Look.
  return [h("div.chosen", null, button, given), path.length === 1 && framing(value, control.label, set)];
}

/** @param {Binding} binding */
function color(binding) {
  const { control, value, set } = binding;
  const shown = [value, control.initial, "#ffffff"].find((one) => /^#[\da-f]{6}$/i.test(one));
  const oninput = (/** @type {Typed} */ { target }) => set(target.value.toUpperCase(), true);
  const swatch = h("input", { type: "color", "aria-label": words().palette(control.label), value: shown.toLowerCase(), oninput });
  return h("div.chosen", null, swatch, name(binding));
}

/** @param {Binding} binding */
function prose({ control, common, value, set }) {
  const oninput = (/** @type {Typed} */ { target }) => set(target.value || null, true);
  return h("textarea", { ...common, rows: 2, placeholder: control.initial, value, oninput });
}

/** @param {Binding} binding */
function lines({ control, common, value, set }) {
  const oninput = (/** @type {Typed} */ { target }) => {
    const items = target.value.split("\n").map((line) => line.trim());
    set(target.value.trim() ? items.filter(Boolean) : null, true);
  };
  return h("textarea", {
    ...common,
    rows: 2,
    placeholder: [control.initial ?? words().oneALine].flat().join("\n"),
    value: [value ?? []].flat().join("\n"),
    oninput,
  });
}

/** @param {Binding} binding */
function number({ control, common, value, set, draft }) {
  const oninput = (/** @type {Typed} */ { target }) => {
    const read = readNumber(target.value);
    if (read === undefined) draft(target.value);
    else set(read, true);
  };
  // What is no number is saved as it was typed, and gets its error.
  const onchange = (/** @type {Typed} */ { target }) =>
    void (readNumber(target.value) === undefined && set(target.value.trim()));
  // Rounded, or 1.1 + 1 would get a tail of digits.
  const add = (/** @type {number} */ by) => set(Number(((Number(value ?? control.initial) || 0) + by).toFixed(9)));
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    add(event.key === "ArrowUp" ? 1 : -1);
  };
  // The arrow keys do the same in the field, so the buttons need no stop of their own.
  const step = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ label) =>
    h("button", { type: "button", tabindex: -1, "aria-label": label, onclick: () => add(by) }, sign);
  // What is being typed stays as long as it means the same: `1,0` is on its way to `1,05`.
  const focused = /** @type {HTMLInputElement | null} */ (document.activeElement);
  const isAsTyped = focused && focused.id === common.id && readNumber(focused.value) === value;
  return h(
    "div.stepper",
    null,
    step(-1, "−", words().less(control.label)),
    h("input", {
      ...common,
      ...{ type: "text", role: "spinbutton", autocomplete: "off", oninput, onchange, onkeydown },
      "aria-valuenow": typeof value === "number" && String(value),
      placeholder: writeNumber(control.initial),
      value: isAsTyped ? focused.value : writeNumber(value),
      onblur: () => draft(null),
    }),
    step(1, "+", words().more(control.label)),
  );
}

/** @param {Binding} binding */
function tick({ control, common, value, set }) {
  const onchange = (/** @type {Typed} */ { target }) => set(target.checked);
  return h("input", { ...common, type: "checkbox", checked: value ?? control.initial, onchange });
}

/** @param {Binding} binding */
function track({ control, common, value, set }) {
  const ticked = Number(value ?? control.initial) || 0;
  const box = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("input", {
      type: "checkbox",
      "aria-label": `${control.label} ${at + 1}`,
      checked: at < ticked,
      tabindex: at === 0 ? 0 : -1,
      onchange: () => set(at + 1 === ticked ? at : at + 1),
    });
  const MOST_BOXES = 100;
  const length = Math.min(MOST_BOXES, Math.max(control.boxes ?? 0, ticked));
  return h(
    "div.boxes",
    { ...common, role: "group", "aria-label": control.label, onkeydown: rove },
    length > 0 ? Array.from({ length }, box) : "—",
  );
}

/** @param {Option[]} options */
export const optionsOf = (options) => options.map(({ value, label }) => h("option", { value }, label));

/** @param {Binding} binding */
function choice({ control, common, value, set }) {
  const options = control.options ?? [];
  const isListed = value === null || options.some((option) => option.value === value);
  const usual = options.find((option) => option.value === control.initial);
  return h(
    "select",
    { ...common, value, onchange: (/** @type {Typed} */ { target }) => set(target.value || null) },
    h("option", { value: "" }, usual ? `(${usual.label})` : (control.blank ?? "—")),
    optionsOf(isListed ? options : [...options, { value, label: String(value) }]),
  );
}

/** @param {Binding} binding */
function several({ control, common, value, set }) {
  /** @type {string[]} */
  const chosen = [value ?? control.initial ?? []].flat();
  const options = control.options ?? [];
  const chip = (/** @type {string} */ held, /** @type {number} */ at) => {
    const label = options.find((option) => option.value === held)?.label ?? String(held);
    const others = chosen.filter((_, other) => other !== at);
    const onclick = (/** @type {Event} */ event) =>
      void (isRepeat(event, "removal") || set(others.length > 0 ? others : null));
    return h("button.chip", { type: "button", "aria-label": words().remove(label), onclick }, label, " ×");
  };
  return h(
    "div.chips",
    null,
    chosen.map(chip),
    adder(control.label, common, options, (added) => set([...chosen, added])),
  );
}

/** A list of more options gets a search box. */
const LONG_LIST = 30;
/** What is typed in each of these, by the list's label. @type {Map<string, string>} */
const sought = new Map();

/**
 * A list and its button: the arrow keys go through the list without adding anything.
 * @param {string} label What it adds.
 * @param {Record<string, unknown>} attributes Those of the list.
 * @param {Option[]} options
 * @param {(value: string) => void} add
 */
export function adder(label, attributes, options, add) {
  const onclick = (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget }) => {
    const list = /** @type {HTMLSelectElement} */ (currentTarget.previousElementSibling);
    const chosen = list.value;
    list.value = "";
    sought.delete(label);
    if (chosen) add(chosen);
    else list.focus();
  };
  const typed = options.length > LONG_LIST ? (sought.get(label) ?? "") : "";
  const found = typed ? options.filter((option) => matches(option.label, typed)) : options;
  const seek = (/** @type {string} */ text) => {
    sought.set(label, text);
    redraw();
  };
  // While she searches, the first that is found is ready to be added.
  const blank = (!typed || found.length === 0) && h("option", { key: "", value: "" }, typed ? "—" : words().choose);
  // With keys, her choice stays the same when an answer that comes late changes the list.
  const offered = found.map((option) => h("option", { key: option.value, value: option.value }, option.label));
  return h(
    "div.adder",
    null,
    options.length > LONG_LIST && searchBox(words().searchIn(label), typed, seek),
    h("select", { key: typed, "aria-label": label, ...attributes }, blank, offered),
    h("button", { type: "button", "aria-label": words().addTo(label), onclick }, words().add),
  );
}
