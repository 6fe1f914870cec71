// The entries that a character holds.

import { h } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { redraw, words } from "../state.js";
import { field, fields, idOf } from "./controls.js";
import { numbers, removeButton, section, signButton } from "./elements.js";
import { faults } from "./faults.js";
import { icon } from "./icon.js";
import { adder, optionsOf } from "./widgets.js";

/** @import { Control, Option, Path, Slot } from "../types.js" */
/** @import { Editor } from "./editor.js" */

/** The value of the option that makes an entry of the character's own. No name can be it. */
const OWN = "\n";

const { compare } = new Intl.Collator("fr", { numeric: true });
/** @param {Option[]} options */
const sorted = (options) => [...options].sort((left, right) => compare(left.label, right.label));

/**
 * @param {Editor} editor
 * @param {string} key
 * @returns {{ nom: string }[]}
 */
const rowsOf = (editor, key) => /** @type {any} */ (editor.form?.values[key]) ?? [];

/**
 * What the game made of a row. One that it could not read has nothing, and shifts the next.
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {number} at
 */
function heldAt(editor, slot, at) {
  const name = rowsOf(editor, slot.key)[at]?.nom;
  return slot.held[at]?.name === name ? slot.held[at] : slot.held.find((other) => other.name === name);
}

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
  if (slot.marks) {
    // A file may tick an entry that it no longer holds: the box is how that is mended.
    const hasBoxes = markable(editor, slot).length + rowsOf(editor, slot.key).length > 0;
    return hasBoxes && section(slot.label, slot.description, marks(editor, slot), found);
  }
  const rows = rowsOf(editor, slot.key);
  const free = sorted(slot.options).filter(({ value }) => slot.repeat || rows.every((row) => row.nom !== value));
  const add = (/** @type {string} */ option) => {
    if (option === OWN) focusOnceDrawn(idOf([slot.key, rows.length, "nom"]));
    editor.append(slot.key, pick(editor, slot, rows.length, option));
  };
  return section(
    slot.label,
    slot.description,
    h(
      "ul.held",
      null,
      rows.map((_, at) => row(editor, slot, at)),
    ),
    adder(slot.singular, { id: idOf([slot.key]) }, [...free, { value: OWN, label: words().ownEntry }], add),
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
    editor.discard([slot.key], name, pick(editor, slot, 0, target.value) || null);
  const options = [
    ...sorted(slot.options),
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
    faults([...editor.faultsAt([slot.key]), ...faultsOfRow(editor, path)], { isPlaced: true }),
  ];
}

/**
 * What a row starts as. An entry of the character's own has its fields in sight, and stand-ins for those that it must have:
 * a bare name would be taken for a slip.
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {number} at
 * @param {string} option
 */
function pick(editor, slot, at, option) {
  if (option !== OWN) return option;
  editor.unfolded = idOf([slot.key, at]);
  /** @type {Record<string, unknown>} */
  const usual = { integer: 0, number: 0, boolean: false, dice: "d6" };
  const needed = slot.entry_fields.filter(({ key, required }) => required && key !== "nom");
  const given = needed.length > 0 ? needed : slot.entry_fields.filter(({ type }) => type === "prose").slice(0, 1);
  const standIns = given.map(({ key, type, options }) => [key, slot.preset[key] ?? options?.[0]?.value ?? usual[type] ?? "…"]);
  return { nom: `${slot.singular} ${at + 1}`, ...(given.length > 0 ? Object.fromEntries(standIns) : { image: "quill-ink" }) };
}

/**
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {number} at
 */
function row(editor, slot, at) {
  const [path, name] = [[slot.key, at], rowsOf(editor, slot.key)[at].nom];
  const remove = () => {
    editor.unfolded = "";
    editor.discard(path, name);
    document.getElementById(idOf([slot.key]))?.focus();
  };
  return h(
    "li",
    null,
    h(
      "div.line",
      null,
      h("strong", null, name),
      numbers(heldAt(editor, slot, at)?.figures ?? []),
      slot.fields.map((control) => field(editor, control, [...path, control.key])),
      unfolder(editor, path, name),
      removeButton(name, remove),
    ),
    details(editor, slot, path),
    faults(faultsOfRow(editor, path), { isPlaced: true }),
  );
}

/**
 * While an entry's fields are in sight, each says itself that it is still to fill in.
 * @param {Editor} editor
 * @param {Path} path
 */
const faultsOfRow = (editor, path) =>
  editor.faultsAt(path).filter(({ code }) => code !== "missing-field" || editor.unfolded !== idOf(path));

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
  return signButton(icon("quill-ink"), words().customize(name), { "aria-expanded": String(isOpen), onclick });
}

/**
 * The entry's own fields, which amend the catalog's or define a new one; or else what is wrong in them.
 * @param {Editor} editor
 * @param {Slot} slot
 * @param {Path} path
 */
function details(editor, slot, path) {
  if (editor.unfolded === idOf(path)) {
    const usual = heldAt(editor, slot, Number(path[1]))?.usual;
    const amending = (/** @type {Control} */ control) => ({
      ...control,
      required: false,
      initial: usual?.[control.key] ?? control.initial,
    });
    const controls = usual ? slot.entry_fields.map(amending) : slot.entry_fields;
    return h(
      "div.amend",
      { key: idOf(path) },
      usual && h("p.aside", null, words().customizeNote),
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
  const [names, isAll] = [markable(editor, slot), slot.all_if_none && ticked.length === 0];
  const box = (/** @type {string} */ name) => {
    const at = ticked.indexOf(name);
    const onchange = () => {
      if (isAll) editor.set([slot.key], names.filter((other) => other !== name));
      else if (at < 0) editor.append(slot.key, name);
      else editor.set([slot.key, at], null);
    };
    return h("label.chip", { key: name }, h("input", { type: "checkbox", checked: isAll || at >= 0, onchange }), name);
  };
  const found = ticked.flatMap((_, at) => editor.faultsAt([slot.key, at]));
  return [h("div.chips", null, names.map(box)), isAll && h("p.aside", null, words().allIfNone), faults(found, { isPlaced: true })];
}

/**
 * The entries that a slot may tick, and those that it ticks even so.
 * @param {Editor} editor
 * @param {Slot} slot
 */
function markable(editor, slot) {
  const rows = [...rowsOf(editor, slot.marks ?? ""), ...rowsOf(editor, slot.key)];
  return [...new Set([...slot.granted_to_mark, ...rows.map((held) => held.nom)])];
}
