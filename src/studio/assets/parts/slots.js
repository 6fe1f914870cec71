// The entries that a character holds, and the rules that the GM waives.

import { h } from "../dom.js";
import { words } from "../state.js";
import { adder, field, fields, idOf, optionsOf } from "./controls.js";
import { faults, section } from "./ornaments.js";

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
  const add = (/** @type {string} */ name) =>
    editor.set([slot.key, rows.length], name === OWN ? ownName(slot, rows) : name);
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
    editor.set([slot.key], target.value === OWN ? ownName(slot, []) : target.value || null);
  const options = [
    ...slot.options,
    ...(isOwn ? [{ value: name, label: name }] : []),
    { value: OWN, label: words().ownEntry },
  ];
  const chosen = editor.get([slot.key]);
  return h(
    "div.field.single",
    { key: id, "data-own": isOwn },
    h("label", { for: id }, slot.label),
    h(
      "select",
      { id, value: typeof chosen === "string" ? chosen : name, onchange },
      h("option", { value: "" }, "—"),
      optionsOf(options),
    ),
    name && slot.fields.length > 0 && fields(editor, slot.fields, path),
    name && details(editor, slot, path, isOwn),
    faults([...editor.faultsAt([slot.key]), ...editor.faultsAt(path)], { isPlaced: true }),
  );
}

/**
 * @param {Slot} slot
 * @param {{ nom: string }[]} rows
 */
const ownName = (slot, rows) => `${slot.singular} ${rows.length + 1}`;

/**
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {number} at
 */
function row(editor, slot, at) {
  const [path, name] = [[slot.key, at], rowsOf(editor, slot.key)[at].nom];
  const isOwn = slot.options.every(({ value }) => value !== name);
  const held = slot.held[at]?.name === name ? slot.held[at] : slot.held.find((other) => other.name === name);
  const remove = () => {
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
      h("button.quiet", { "aria-label": words().remove(name), onclick: remove }, "×"),
    ),
    details(editor, slot, path, isOwn && !held),
    faults(editor.faultsAt(path), { isPlaced: true }),
  );
}

/**
 * The entry's own fields, which amend the catalog's or define a new one.
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {Path} path
 * @param {boolean} open
 */
function details(editor, slot, path, open) {
  const hasFault = slot.entry_fields.some(({ key }) => editor.faultsAt([...path, key]).length > 0);
  const inner = slot.entry_fields.flatMap(({ key }) => editor.faultsAt([...path, key]));
  return [
    h("details.amend", { open }, h("summary", null, words().customize), fields(editor, slot.entry_fields, path)),
    hasFault && h("div.folded", null, faults(inner, { isPlaced: true })),
  ];
}

/**
 * @param {Editor} editor
 * @param {Slot} slot
 */
function marks(editor, slot) {
  const ticked = rowsOf(editor, slot.key).map((held) => held.nom);
  const box = (/** @type {string} */ name) => {
    const at = ticked.indexOf(name);
    const onchange = () => (at < 0 ? editor.set([slot.key, ticked.length], name) : editor.set([slot.key, at], null));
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
