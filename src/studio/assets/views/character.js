// One character's form, with its sheet alongside.

import { h } from "../dom.js";
import { fields } from "../parts/controls.js";
import { Editor } from "../parts/editor.js";
import { faults, figures, fileButton, pills, section } from "../parts/ornaments.js";
import { Preview } from "../parts/preview.js";
import { review } from "../parts/review.js";
import { singleSlot, slotSection, waivers } from "../parts/slots.js";
import { address, game, words } from "../state.js";

/** @import { Budget, Control, Form, View } from "../types.js" */

const SHEET_WIDTH = 1100;

/**
 * What stays in sight while the form scrolls: the points left and the main values.
 * @param {Form} form
 */
function tally({ budgets = [], figures: values }) {
  const budget = (/** @type {Budget} */ { label, title, left, total, over, trace }) =>
    h(
      "span.budget",
      { "data-over": over, title: [title, trace].filter(Boolean).join("\n") },
      label,
      " ",
      h("b", null, left),
      h("small", null, `/ ${total}`),
    );
  const MOST_VALUES = 6;
  const short = values.filter(({ text }) => text && text.length < 10).slice(0, MOST_VALUES);
  return h(
    "div.tally",
    null,
    budgets.length > 0 &&
      h("div.budgets", { role: "status" }, h("span.label", null, words().pointsLeft), budgets.map(budget)),
    h(
      "span.numbers",
      { "aria-hidden": "true" },
      short.map(({ label, text }) => h("span", null, label, " ", h("b", null, text))),
    ),
  );
}

/**
 * @param {Editor} editor
 * @param {Form} form
 */
function sections(editor, { controls, slots = [], budgets = [], figures: values, waivable = [] }) {
  const isIdentity = (/** @type {Control} */ { type, list }) =>
    ["text", "name", "image", "choice", "entry"].includes(type) && !list;
  const group = (/** @type {Control} */ { key, label, description, items = [] }) =>
    section(label, description, fields(editor, items, [key]), faults(editor.faultsAt([key]), { isPlaced: true }));
  const single = slots.filter((slot) => slot.single && !slot.granted && !slot.marks);
  const loose = controls.filter((control) => !control.items);
  const accounts = budgets.map(({ label, title, spent, total, trace }) => ({
    label: title ?? label,
    text: words().spent(spent, total),
    trace,
  }));
  return [
    section(
      words().identity,
      null,
      fields(editor, loose.filter(isIdentity), []),
      h(
        "div.fields",
        { key: "slots" },
        single.map((slot) => singleSlot(editor, slot)),
      ),
    ),
    controls.filter((control) => control.items).map(group),
    values.length + accounts.length > 0 && section(words().computed, null, figures([...values, ...accounts])),
    slots.filter((slot) => !single.includes(slot)).map((slot) => slotSection(editor, slot)),
    section(
      words().inPlay,
      null,
      fields(
        editor,
        loose.filter((control) => !isIdentity(control)),
        [],
      ),
    ),
    waivers(editor, waivable),
  ];
}

/**
 * @param {string} stem
 * @returns {View}
 */
export function characterView(stem) {
  const editor = new Editor({ game: game().key, character: stem });
  const preview = new Preview(() => ({ kind: "sheet", character: stem }), SHEET_WIDTH);
  const drop = (/** @type {File} */ file) =>
    file.type.startsWith("image/") ? editor.setPicture(file) : review(file, { character: stem });
  const render = () => {
    const { form } = editor;
    const name = form?.name || stem;
    const party = game().party.map((member) => ({
      href: address(game().key, "characters", member.stem),
      label: member.name,
      icon: member.icon,
      isCurrent: member.stem === stem,
    }));
    const unplaced = editor.faultsAt(null);
    const unmade = unplaced.filter((found) => found.severity === "warning");
    return [
      pills(words().tabs.characters, [
        { href: address(game().key, "characters"), label: `← ${words().wholeParty}`, isCurrent: false },
        ...party,
      ]),
      h(
        "div.desk",
        null,
        h(
          "div.panel",
          null,
          h("header.byline", null, h("h1", null, name), form && h("span.status", null, editor.status())),
          form && tally(form),
          faults(unplaced.filter((found) => !unmade.includes(found))),
          unmade.length > 0 &&
            h(
              "details.warnings",
              null,
              h("summary", null, words().toDo(unmade.length)),
              faults(unmade, { isPlaced: true }),
            ),
          form && sections(editor, form),
        ),
        preview.render(name, `${stem}.pdf`, fileButton(words().importSheet, ".pdf,.toml", drop)),
      ),
    ];
  };
  return { render, drop, refresh: () => [editor.refresh(), preview.refresh()] };
}
