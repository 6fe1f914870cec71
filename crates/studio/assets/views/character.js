// One character's form, with its sheet alongside.

import { h } from "../dom.js";
import { fields } from "../parts/controls.js";
import { dependentsList } from "../parts/dependents.js";
import { isConfirmed } from "../parts/dialog.js";
import { Editor } from "../parts/editor.js";
import { figures, numbers, pills, section } from "../parts/elements.js";
import { faults, folded } from "../parts/faults.js";
import { fileButton } from "../parts/file-button.js";
import { PREVIEW, Preview } from "../parts/preview.js";
import { review } from "../parts/review.js";
import { singleSlot, slotSection } from "../parts/slots.js";
import { waivers } from "../parts/waivers.js";
import { demand } from "../server.js";
import { address, addressSettings, game, notify, words } from "../state.js";
import { optionWords } from "../words/options.js";

/** @import { Child } from "../dom.js" */
/** @import { Budget, Control, Form, Slot, View } from "../types.js" */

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
    numbers(short, { "aria-hidden": "true" }),
  );
}

/**
 * The sections of the sheet's layout, with each key in the first that has it. The last also takes what no sheet prints.
 * @param {Form} form
 */
function inOrder({ controls, order = [] }) {
  const left = new Set([...order.flatMap(({ keys }) => keys), ...controls.map(({ key }) => key)]);
  return order.map(({ title, keys }, at) => ({
    title,
    keys: at === order.length - 1 ? [...left] : keys.filter((key) => left.delete(key)),
  }));
}

/**
 * @param {Editor} editor
 * @param {Form} form
 */
function sections(editor, form) {
  const { controls, membership = [], slots = [], budgets = [], figures: values, waivable = [] } = form;
  const group = (/** @type {Control} */ { key, label, description, items = [] }, /** @type {Child} */ more) =>
    section(
      label,
      key === "gains" && game().nights.length > 0 ? words().besidesJournal : description,
      fields(editor, items, [key]),
      faults(editor.faultsAt([key]), { isPlaced: true }),
      more,
    );
  const isField = (/** @type {Slot} */ slot) => slot.single && !slot.granted && !slot.marks;
  const part = (/** @type {{ title: string | null, keys: string[] }} */ { title, keys }) => {
    const own = keys.flatMap((key) => controls.filter((control) => control.key === key));
    const held = keys.flatMap((key) => slots.filter((slot) => slot.key === key));
    const [groups, single] = [own.filter((control) => control.items), held.filter(isField)];
    // A layout opens on the portrait, but a form on the name.
    const loose = own.filter((control) => !control.items).sort((a, b) => Number(a.key === "image") - Number(b.key === "image"));
    const others = loose.length + single.length > 0 && [
      fields(editor, loose, []),
      h("div.fields", { key: "slots" }, single.map((slot) => singleSlot(editor, slot))),
    ];
    const namesake = groups.find((control) => control.label === title);
    return [
      others && !namesake && section(title ?? (keys.includes("nom") ? words().identity : words().inPlay), null, others),
      groups.map((control) => group(control, control === namesake && others)),
      held.filter((slot) => !isField(slot)).map((slot) => slotSection(editor, slot)),
    ];
  };
  const accounts = budgets.map(({ label, title, spent, total, trace }) => ({
    label: title ?? label,
    text: words().spent(spent, total),
    trace: spent === "0" || !trace ? undefined : words().spentOn(trace),
  }));
  return [
    inOrder(form).map(part),
    values.length + accounts.length > 0 && section(words().computed, null, figures([...values, ...accounts])),
    waivers(editor, waivable),
    membership.length > 0 && section(words().membership, words().membershipNote, fields(editor, membership, [])),
  ];
}

/**
 * @param {string} stem
 * @returns {View}
 */
export function characterView(stem) {
  const editor = new Editor({ game: game().key, character: stem });
  const preview = new Preview(() => ({ kind: "sheet", character: stem }), SHEET_WIDTH);
  preview.restorePage();
  editor.unfolded = addressSettings().get("open") ?? "";
  const settings = () => ({ page: preview.pageSetting(), open: editor.unfolded });
  const drop = (/** @type {File} */ file) =>
    file.type.startsWith("image/") ? editor.setPicture(file) : review(file, { character: stem });
  const retire = async (/** @type {string} */ name) => {
    const request = { what: "retirement", game: game().key, character: stem };
    const dependents = await demand("read", request);
    if (!dependents) return;
    const consequence = [h("p", null, words().retirementNote), dependentsList(dependents)];
    if (!(await isConfirmed(words().confirmRetirement(name), consequence, words().retire))) return;
    const archived = await demand("write", request);
    if (!archived) return;
    location.hash = address(game().key, "characters");
    notify({ text: words().retired(archived) });
  };
  const toSheet = () => document.getElementById(PREVIEW)?.focus();
  const optionsLink = () => {
    const path = game().documents.find((found) => [`sheets/${stem}.pdf`, `gm/sheets/${stem}.pdf`].includes(found));
    return path && h("a.button", { href: address(game().key, "start", path) }, optionWords().link);
  };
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
          h(
            "header.byline",
            null,
            h("h1", null, name),
            h("button.small.shortcut", { onclick: toSheet }, words().toSheet),
            form && h("span.status", null, editor.status()),
          ),
          form && tally(form),
          faults(unplaced.filter((found) => !unmade.includes(found))),
          folded(unmade, words().toDo, { isPlaced: true }),
          form && sections(editor, form),
          form && h("div.actions", null, h("button.quiet", { onclick: () => retire(name) }, words().retire)),
        ),
        preview.render(name, `${stem}.pdf`, [optionsLink(), fileButton(words().importSheet, ".pdf,.toml", drop)]),
      ),
    ];
  };
  return { render, drop, settings, refresh: () => [editor.refresh(), preview.refresh()] };
}
