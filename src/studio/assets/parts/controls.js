// The labelled control of a field, whatever its type.

import { h } from "../dom.js";
import { game, words } from "../state.js";
import { errorsAmong, faults, fileButton, icon } from "./ornaments.js";

/** @import { Control, Diagnostic, Option, Path } from "../types.js" */

/**
 * Where controls read and write.
 * @typedef {object} Store
 * @property {(path: Path) => any} get
 * @property {(path: Path, value: unknown, isTyping?: boolean) => void} set
 * @property {(path: Path) => Diagnostic[]} faultsAt
 * @property {(path: Path, text: string | null) => void} draft Holds what is being typed; `null` lets it go.
 * @property {(file: File, path: Path) => void} [setPicture]
 *
 * @typedef {object} Binding
 * @property {Control} control
 * @property {any} value
 * @property {(value: unknown, isTyping?: boolean) => void} set
 * @property {(text: string | null) => void} draft
 * @property {Record<string, unknown>} common The attributes that tie it to its label and its errors.
 *
 * @typedef {{ target: HTMLInputElement }} Typed
 */

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg";

/** @param {Path} path */
export const idOf = (path) => `field-${encodeURIComponent(path.join("."))}`;

/**
 * @param {Store} store
 * @param {Control} control
 * @param {Path} path
 */
export function field(store, control, path) {
  const [id, found] = [idOf(path), store.faultsAt(path)];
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
    value: store.get(path),
    draft: (typed) => store.draft(path, typed),
    set: (value, isTyping) => store.set(path, value, isTyping),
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
    draw(binding),
    kind === "image" &&
      store.setPicture &&
      fileButton(words().choosePicture, PICTURES, (file) => store.setPicture?.(file, path)),
  );
  return [box, faults(found, { id: `${id}-faults`, isPlaced: true })];
}

/**
 * @param {Control} control
 * @returns {[string, (binding: Binding) => import("../dom.js").Child]}
 */
function widgetOf({ type, list, options }) {
  if (list) return options ? ["several", several] : ["prose", lines];
  if (options) return ["choice", choice];
  if (type === "integer" || type === "number") return ["number", number];
  if (type === "boolean") return ["tick", tick];
  if (type === "track") return ["track", track];
  if (type === "prose") return ["prose", prose];
  if (type === "image") return ["image", image];
  return ["text", ["name", "dice", "formula"].includes(type) ? name : text];
}

/** @param {Binding} binding */
function text({ control, common, value, set }, extra = {}) {
  const oninput = (/** @type {Typed} */ { target }) => set(target.value || null, true);
  return h("input", {
    ...common,
    type: "text",
    autocomplete: "off",
    placeholder: control.initial,
    value,
    oninput,
    ...extra,
  });
}

/**
 * A name, or a formula: half of one would only make errors, so it is saved once it is whole.
 * @param {Binding} binding
 */
function name({ control, common, value, set, draft }, extra = {}) {
  const oninput = (/** @type {Typed} */ { target }) => draft(target.value);
  const onchange = (/** @type {Typed} */ { target }) => set(target.value.trim() || null);
  const events = { oninput, onchange, onblur: () => draft(null) };
  return h("input", {
    ...common,
    ...events,
    type: "text",
    autocomplete: "off",
    placeholder: control.initial,
    value,
    ...extra,
  });
}

/** @param {Binding} binding */
function image(binding) {
  const names = game().icons.map((known) => h("option", { value: known }));
  return [name(binding, { list: "icons", placeholder: words().iconName }), h("datalist", { id: "icons" }, names)];
}

/** @param {Binding} binding */
function prose({ common, value, set }) {
  const oninput = (/** @type {Typed} */ { target }) => set(target.value || null, true);
  return h("textarea", { ...common, rows: 2, value, oninput });
}

/** @param {Binding} binding */
function lines({ common, value, set }) {
  const oninput = (/** @type {Typed} */ { target }) => {
    const items = target.value.split("\n").map((line) => line.trim());
    set(target.value.trim() ? items.filter(Boolean) : null, true);
  };
  return h("textarea", {
    ...common,
    rows: 2,
    placeholder: words().oneALine,
    value: [value ?? []].flat().join("\n"),
    oninput,
  });
}

/** @param {Binding} binding */
function number({ control, common, value, set }) {
  const oninput = (/** @type {Typed} */ { target }) => {
    if (!target.validity.badInput) set(target.value === "" ? null : Number(target.value), true);
  };
  const step = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ label) => {
    const onclick = () => set((Number(value ?? control.initial) || 0) + by);
    // The arrow keys do the same in the field, so the buttons need no stop of their own.
    return h("button", { type: "button", tabindex: -1, "aria-label": label, onclick }, sign);
  };
  return h(
    "div.stepper",
    null,
    step(-1, "−", words().less(control.label)),
    h("input", { ...common, type: "number", step: "any", placeholder: String(control.initial ?? ""), value, oninput }),
    step(1, "+", words().more(control.label)),
  );
}

/** @param {Binding} binding */
function tick({ control, common, value, set }) {
  const onchange = (/** @type {Typed} */ { target }) => set(target.checked);
  return h("input", { ...common, type: "checkbox", checked: value ?? control.initial, onchange });
}

/** @param {Binding} binding */
function track({ control, value, set }) {
  const ticked = Number(value ?? control.initial) || 0;
  const box = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("input", {
      type: "checkbox",
      "aria-label": `${control.label} ${at + 1}`,
      checked: at < ticked,
      onchange: () => set(at + 1 === ticked ? at : at + 1),
    });
  const MOST_BOXES = 100;
  const length = Math.min(MOST_BOXES, Math.max(control.boxes ?? 0, ticked));
  return h("div.boxes", null, length > 0 ? Array.from({ length }, box) : "—");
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
    h("option", { value: "" }, usual ? `(${usual.label})` : "—"),
    optionsOf(isListed ? options : [...options, { value, label: String(value) }]),
  );
}

/** @param {Binding} binding */
function several({ control, common, value, set }) {
  /** @type {string[]} */
  const chosen = [value ?? []].flat();
  const options = control.options ?? [];
  const chip = (/** @type {string} */ held, /** @type {number} */ at) => {
    const label = options.find((option) => option.value === held)?.label ?? String(held);
    const onclick = () => set(chosen.length > 1 ? chosen.filter((_, other) => other !== at) : null);
    return h("button.chip", { type: "button", "aria-label": words().remove(label), onclick }, label, " ×");
  };
  return h(
    "div.chips",
    null,
    chosen.map(chip),
    adder(common, options, (added) => set([...chosen, added])),
  );
}

/**
 * A list and its button: the arrow keys go through the list without adding anything.
 * @param {Record<string, unknown>} attributes Those of the list.
 * @param {Option[]} options
 * @param {(value: string) => void} add
 */
export function adder(attributes, options, add) {
  const onclick = (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget }) => {
    const list = /** @type {HTMLSelectElement} */ (currentTarget.previousElementSibling);
    const chosen = list.value;
    list.value = "";
    if (chosen) add(chosen);
    else list.focus();
  };
  return h(
    "div.adder",
    null,
    h("select", attributes, h("option", { value: "" }, words().choose), optionsOf(options)),
    h("button", { type: "button", onclick }, words().add),
  );
}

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
  if (groups.length < 2 || !groups.every(Boolean)) return h("div.fields", null, controls.map(draw));
  const column = (/** @type {string | null | undefined} */ group) =>
    h("fieldset", null, h("legend", null, group), controls.filter((control) => control.group === group).map(draw));
  return h("div.columns", null, groups.map(column));
}

/**
 * Values that belong to no file, such as a roll's arguments.
 * @param {() => void} changed
 * @returns {Store & { values: Record<string, any> }}
 */
export function scratch(changed) {
  /** @type {Record<string, any>} */
  const values = {};
  return {
    values,
    get: (path) => values[path[path.length - 1]] ?? null,
    set: (path, value) => {
      if (value === null) delete values[path[path.length - 1]];
      else values[path[path.length - 1]] = value;
      changed();
    },
    draft: (path, typed) => typed !== null && (values[path[path.length - 1]] = typed),
    faultsAt: () => [],
  };
}
