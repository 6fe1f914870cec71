// The rows of a table of rules, as a grid.

import { h, submitted } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { notify, words } from "../state.js";
import { formWords, labelOf } from "../words/keys.js";
import { ruleWords } from "../words/rules.js";
import { field, idOf } from "./controls.js";
import { valueAt } from "./editor.js";
import { removeButton, tableHead } from "./elements.js";
import { faults } from "./faults.js";
import { readNumber } from "./numbers.js";
import { isTable, nameOf, usersOf, valueControl } from "./rule-shapes.js";

/** @import { Control, Path } from "../types.js" */
/** @import { SchemaForm } from "./schema-form.js" */

/** The column of a row that is one bare value. */
const LONE = "value";
/** A column that has a longer text gets room for several lines. */
const SHORT = 24;
/** The key of a row that a number finds. */
const NUMBERED = /^-?\d/;
/**
 * @param {SchemaForm} form
 * @param {Path} path That of the table.
 */
export function tableRows(form, path) {
  const { editor, rules } = form;
  const [table, place] = [valueAt(rules, path), [...path, "rows"]];
  const keys = editor.form?.rows?.[path[1]] ?? [];
  const rows = keys.map((key) => /** @type {[string, any]} */ ([key, table.rows?.[key]]));
  const ownName = (/** @type {any} */ row) => isTable(row) && (row.name ?? row.nom);
  // The key of a row that has a name is for formulas alone.
  const showsKeys = rows.some(([key, row]) => !ownName(row) || NUMBERED.test(key));
  // Characters and formulas that name a row would be left behind by its key.
  const isNamed = usersOf(rules, path).length > 0;
  const { key: heading, ...declared } = table.columns ?? {};
  const undeclared = rows.flatMap(([, row]) => (isTable(row) ? Object.keys(row) : [LONE]));
  const columns = [...new Set([...Object.keys(declared), ...undeclared])].map((key) => {
    const own = { icon: { type: "icon" }, color: { type: "color" }, aliases: { list: true } }[key];
    const label = nameOf(declared[key], labelOf("", key === "nom" ? "name" : key));
    const isLong = rows.some(([, row]) => String(isTable(row) ? row[key] : key === LONE && row).length > SHORT);
    return /** @type {Control} */ ({ key, label, ...valueControl(rules, declared[key] ?? {}), formulas: true, ...(isLong && { type: "prose" }), ...own });
  });

  const cell = (/** @type {string} */ key, /** @type {any} */ row, /** @type {Control} */ column) => {
    const whole = [...place, key];
    const at = !isTable(row) && column.key === LONE ? whole : [...whole, column.key];
    const isLoose = !declared[column.key]?.type && !column.options && !["name", "nom"].includes(column.key);
    const set = (/** @type {Path} */ _, /** @type {unknown} */ typed, /** @type {boolean | undefined} */ isTyping) => {
      const value = isLoose && typeof typed === "string" ? (readNumber(typed) ?? typed) : typed;
      // A bare value gets a table of its own as soon as it has a neighbour.
      if (!isTable(row) && at !== whole) editor.set(whole, { [LONE]: row });
      editor.set(at, at === whole ? (value ?? "") : value, isTyping);
    };
    const control = { ...column, list: column.list || Array.isArray(valueAt(rules, at)), label: `${column.label}, ${ownName(row) || key}` };
    return h("td", null, field(editor.through({ set, commitDraft: () => editor.commitDraft() }), control, at));
  };
  const line = (/** @type {[string, any]} */ [key, row]) => {
    const [at, name] = [[...place, key], String(ownName(row) || key)];
    const action = form.isAdded(at) ? removeButton(name, () => form.remove(at, name)) : form.takeBack(at, name);
    const isFree = form.isAdded(at) && (!isNamed || NUMBERED.test(key));
    const head = showsKeys && h("th", { scope: "row" }, isFree ? form.keyField(at, `${titles[0]}, ${key}`) : key);
    return h("tr", { key }, head, columns.map((column) => cell(key, row, column)), h("td.row-actions", null, form.moves(at, name, keys), action));
  };
  const onsubmit = submitted((fields, own) => {
    const key = String(fields.get("name")).trim();
    if (!key || editor.get([...place, key]) !== null) return notify({ text: formWords().taken(key) });
    const isLone = columns.length === 1 && columns[0].key === LONE && !rows.some(([, row]) => isTable(row));
    const lone = typeof rows[0]?.[1] === "number" || ["integer", "number"].includes(declared[LONE]?.type) ? 0 : "…";
    editor.set([...place, key], isLone ? lone : { name: key });
    focusOnceDrawn(idOf([...place, key, ...(isLone ? [] : [columns[0]?.key])]));
    own.reset();
  });
  const input = { type: "text", name: "name", required: true, autocomplete: "off", "aria-label": ruleWords().newRow, placeholder: ruleWords().rowExample };
  const titles = [nameOf(heading, ruleWords().row), ...columns.map(({ label }) => label), ""];
  return h(
    "fieldset.part",
    null,
    h("legend", null, labelOf("Table", "rows")),
    faults(editor.faultsAt(place), { isPlaced: true }),
    rows.length > 0 && h("div.grid", null, h("table", null, tableHead(titles.slice(showsKeys ? 0 : 1)), h("tbody", null, rows.map(line)))),
    h("form.adder.new-thing", { onsubmit }, h("input", input), h("button", { "aria-label": words().addTo(labelOf("Table", "rows")) }, words().add)),
  );
}
