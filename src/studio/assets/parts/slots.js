// The entries that a character holds, and the rules that the GM waives.

import { h } from "../dom.js";
import { redraw, words } from "../state.js";
import { adder, field, fields, idOf, optionsOf } from "./controls.js";
import { faults, icon, section } from "./ornaments.js";

/** @import { Option, Path, Slot } from "../types.js" */
/** @import { Editor } from "./editor.js" */

/** The value of the option that makes an entry of the character's own. No name can be it. */
const OWN = "\n";

/**
 * @param {Editor} editor
 * @param {string} key
 * @returns {{ nom: string }[]}
 */
const rowsOf = (editor, key) => /** @type {any} */ (editor.form?.values[key]) ?? [];

/**
 * @param {Editor} editor
 * @param {Slot} slot
 */
export function slotSection(editor, slot) {
  if (slot.granted && slot.held.length === 0) return null;
  const found = faults(editor.faultsAt([slot.key]), { isPlaced: true });
  if (slot.granted) {
    const names = slot.held.map(({ name }) => h("span.chip", null, name));
    return section(slot.label, slot.description, h("div.chips", null, names), found);
  }
  if (slot.marks)
    return rowsOf(editor, slot.marks).length > 0 && section(slot.label, slot.description, marks(editor, slot), found);
  const rows = rowsOf(editor, slot.key);
  const free = slot.options.filter(({ value }) => slot.repeat || rows.every((row) => row.nom !== value));
  const add = (/** @type {string} */ option) => editor.append(slot.key, pick(editor, slot, rows.length, option));
  const list = { id: idOf([slot.key]), "aria-label": slot.singular };
  return section(
    slot.label,
    slot.description,
    h(
      "ul.held",
      null,
      rows.map((_, at) => row(editor, slot, at)),
    ),
    adder(list, [...free, { value: OWN, label: words().ownEntry }], add),
    found,
  );
}

/**
 * A slot of one entry, as one field among others.
 * @param {Editor} editor
 * @param {Slot} slot
 */
export function singleSlot(editor, slot) {
  const [id, path] = [idOf([slot.key]), [slot.key, 0]];
  const name = rowsOf(editor, slot.key)[0]?.nom ?? "";
  const isOwn = name !== "" && slot.options.every(({ value }) => value !== name);
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    editor.set([slot.key], pick(editor, slot, 0, target.value) || null);
  const options = [
    ...slot.options,
    ...(isOwn ? [{ value: name, label: name }] : []),
    { value: OWN, label: words().ownEntry },
  ];
  const chosen = editor.get([slot.key]);
  return [
    h(
      "div.field.single",
      { key: id },
      h("label", { for: id }, slot.label),
      h(
        "select",
        { id, value: typeof chosen === "string" ? chosen : name, onchange },
        h("option", { value: "" }, "—"),
        optionsOf(options),
      ),
      name && unfolder(editor, path, name),
    ),
    name && slot.fields.map((control) => field(editor, control, [...path, control.key])),
    name && details(editor, slot, path),
    faults([...editor.faultsAt([slot.key]), ...editor.faultsAt(path)], { isPlaced: true }),
  ];
}

/**
 * The name for a row. An entry of the character's own starts with a stand-in, and its fields in sight.
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {number} at
 * @param {string} option
 */
function pick(editor, slot, at, option) {
  if (option !== OWN) return option;
  editor.unfolded = idOf([slot.key, at]);
  return `${slot.singular} ${at + 1}`;
}

/**
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {number} at
 */
function row(editor, slot, at) {
  const [path, name] = [[slot.key, at], rowsOf(editor, slot.key)[at].nom];
  const held = slot.held[at]?.name === name ? slot.held[at] : slot.held.find((other) => other.name === name);
  const remove = () => {
    editor.unfolded = "";
    editor.set(path, null);
    document.getElementById(idOf([slot.key]))?.focus();
  };
  return h(
    "li",
    null,
    h(
      "div.line",
      null,
      h("strong", null, name),
      h(
        "span.numbers",
        null,
        held?.figures.map(({ label, text, trace }) => h("span", { title: trace }, label, " ", h("b", null, text))),
      ),
      slot.fields.map((control) => field(editor, control, [...path, control.key])),
      unfolder(editor, path, name),
      h("button.quiet", { "aria-label": words().remove(name), onclick: remove }, "×"),
    ),
    details(editor, slot, path),
    faults(editor.faultsAt(path), { isPlaced: true }),
  );
}

/**
 * The button that shows or hides an entry's own fields.
 * @param {Editor} editor
 * @param {Path} path
 * @param {string} name
 */
function unfolder(editor, path, name) {
  const isOpen = editor.unfolded === idOf(path);
  const onclick = () => {
    editor.unfolded = isOpen ? "" : idOf(path);
    redraw();
  };
  const label = words().customize(name);
  return h(
    "button.quiet.unfolder",
    { "aria-label": label, title: label, "aria-expanded": String(isOpen), onclick },
    icon("quill-ink"),
  );
}

/**
 * The entry's own fields, which amend the catalog's or define a new one; or else what is wrong in them.
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {Path} path
 */
function details(editor, slot, path) {
  if (editor.unfolded === idOf(path)) {
    const isListed = slot.options.some(({ value }) => value === editor.get([...path, "nom"]));
    const controls = slot.entry_fields.map((control) => (isListed ? { ...control, required: false } : control));
    return h(
      "div.amend",
      { key: idOf(path) },
      isListed && h("p.aside", null, words().customizeNote),
      fields(editor, controls, path),
    );
  }
  return faults(
    slot.entry_fields.flatMap(({ key }) => editor.faultsAt([...path, key])),
    { isPlaced: true },
  );
}

/**
 * @param {Editor} editor
 * @param {Slot} slot
 */
function marks(editor, slot) {
  const ticked = rowsOf(editor, slot.key).map((held) => held.nom);
  const box = (/** @type {string} */ name) => {
    const at = ticked.indexOf(name);
    const onchange = () => (at < 0 ? editor.append(slot.key, name) : editor.set([slot.key, at], null));
    return h("label.chip", { key: name }, h("input", { type: "checkbox", checked: at >= 0, onchange }), name);
  };
  const names = new Set([...rowsOf(editor, slot.marks ?? "").map((held) => held.nom), ...ticked]);
  const found = ticked.flatMap((_, at) => editor.faultsAt([slot.key, at]));
  return [h("div.chips", null, [...names].map(box)), faults(found, { isPlaced: true })];
}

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
        h("button.quiet", { "aria-label": words().remove(label), onclick: () => editor.set([KEY, value], null) }, "×"),
      ),
    );
  return section(
    words().waivers,
    words().waiversNote,
    h("ul.held", null, waived.map(reason)),
    adder(
      { "aria-label": words().ruleToWaive },
      waivable.filter((rule) => !waived.includes(rule)),
      (key) => editor.set([KEY, key], words().usualReason),
    ),
    faults(editor.faultsAt([KEY]), { isPlaced: true }),
  );
}
