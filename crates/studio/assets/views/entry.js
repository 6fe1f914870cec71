// One entry of a catalog: its form, beside its card.

import { h } from "../dom.js";
import { fields } from "../parts/controls.js";
import { isConfirmed } from "../parts/dialog.js";
import { Editor } from "../parts/editor.js";
import { effects } from "../parts/effects.js";
import { faults } from "../parts/faults.js";
import { figures, section } from "../parts/ornaments.js";
import { Preview } from "../parts/preview.js";
import { demand } from "../server.js";
import { game, notify, words } from "../state.js";

/** @import { Form } from "../types.js" */

const CARD_WIDTH = 750;

/**
 * @param {string} catalog
 * @param {string} entry
 * @param {() => void} removed
 */
export function editing(catalog, entry, removed) {
  const editor = new Editor({ game: game().key, catalog, entry }, () => preview.refresh());
  const name = () => ("entry" in editor.target ? editor.target.entry : entry);
  const preview = new Preview(() => ({ kind: "card", catalog, entry: name() }), CARD_WIDTH);
  /** @type {Set<string>} */
  const shownEffects = new Set();

  const remove = async () => {
    const was = editor.form?.values;
    if (!(await isConfirmed(words().confirmRemoval(name()), h("p", null, words().entryRemoval), words().delete)))
      return;
    if (await demand("write", { what: "removal", target: editor.target, was })) removed();
  };
  const takeOver = async (/** @type {string} */ file) => {
    if (!(await isConfirmed(words().confirmTakeover, h("p", null, words().takeoverNote(file)), words().takeOver)))
      return;
    const archived = await demand("write", { what: "takeover", target: editor.target });
    if (archived) notify({ text: words().takenOver(archived) });
  };
  const origin = (/** @type {Form} */ { origin: kind, spreadsheet }) => {
    if (!spreadsheet) return kind === "inherited" && h("p.aside", null, words().inherited);
    const button = h("button", { onclick: () => takeOver(spreadsheet) }, `${words().takeOver}…`);
    return h("div.remark", null, h("p", null, words().inSpreadsheet(spreadsheet)), button);
  };
  const content = (/** @type {Form} */ form) => [
    origin(form),
    h(
      "fieldset",
      { disabled: Boolean(form.spreadsheet) },
      fields(editor, form.controls, []),
      form.effects && effects(editor, form.effects, shownEffects),
    ),
    form.figures.length > 0 && section(words().computed, null, figures(form.figures)),
    form.origin === "own" && h("div.actions", null, h("button.quiet", { onclick: remove }, words().removeEntry)),
  ];
  const render = () => [
    h(
      "div.panel",
      { key: entry },
      h("header.byline", null, h("h2", null, name()), editor.form && h("span.status", null, editor.status())),
      // A field that is still to fill in says so itself.
      faults(editor.faultsAt(null).filter(({ code }) => code !== "missing-field")),
      editor.form && content(editor.form),
    ),
    preview.render(name(), null),
  ];
  const drop = (/** @type {File} */ picture) => {
    const spreadsheet = editor.form?.spreadsheet;
    return spreadsheet ? notify({ text: words().inSpreadsheet(spreadsheet) }) : editor.setPicture(picture);
  };
  return { render, name, drop, refresh: () => [editor.refresh(), preview.refresh()] };
}
