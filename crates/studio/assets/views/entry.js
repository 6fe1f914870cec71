// One entry of a catalog: its form, beside its card.

import { h } from "../dom.js";
import { fields } from "../parts/controls.js";
import { dependentsList } from "../parts/dependents.js";
import { isConfirmed } from "../parts/dialog.js";
import { Editor } from "../parts/editor.js";
import { effects } from "../parts/effects.js";
import { figures, section } from "../parts/elements.js";
import { faults } from "../parts/faults.js";
import { Preview } from "../parts/preview.js";
import { demand } from "../server.js";
import { game, notify, words } from "../state.js";

/** @import { Form } from "../types.js" */

const CARD_WIDTH = 750;

/**
 * @param {string} catalog
 * @param {string} entry
 * @param {(next?: string) => void} leave Opens another entry, once this one is removed or copied.
 */
export function editing(catalog, entry, leave) {
  const editor = new Editor({ game: game().key, catalog, entry }, () => preview.refresh());
  const name = () => ("entry" in editor.target ? editor.target.entry : entry);
  const preview = new Preview(() => ({ kind: "card", catalog, entry: name() }), CARD_WIDTH);
  /** @type {Set<string>} */
  const shownEffects = new Set();

  const listed = () => game().catalogs.find(({ key }) => key === catalog)?.entries.find((card) => card.name === name());

  const remove = async () => {
    const was = editor.form?.values;
    const removal = await demand("read", { what: "removal", target: editor.target });
    if (!removal) return;
    const { characters, entries, packs } = removal.dependents;
    const take = characters.length + entries.length + packs.length > 0;
    const note = removal.restores_inherited ? words().entryRestored : words().entryRemoval;
    const consequence = [h("p", null, note), dependentsList(removal.dependents)];
    const action = removal.restores_inherited ? words().restoreEntry : take ? words().deleteAndTake : words().delete;
    if (!(await isConfirmed(removal.restores_inherited ? name() : words().confirmRemoval(name()), consequence, action))) return;
    if (await demand("write", { what: "removal", target: editor.target, was, take })) leave(removal.restores_inherited ? name() : undefined);
  };
  const duplicate = async () => {
    const like = name();
    const copy = await demand("write", { what: "entry", game: game().key, catalog, name: words().copyOf(like), like });
    if (copy) leave(copy);
  };
  const takeOver = async (/** @type {string} */ file) => {
    if (!(await isConfirmed(words().confirmTakeover, h("p", null, words().takeoverNote(file)), words().takeOver)))
      return;
    const archived = await demand("write", { what: "takeover", target: editor.target });
    if (archived) notify({ text: words().takenOver(archived) });
  };
  const origin = (/** @type {Form} */ { origin: kind, spreadsheet }) => {
    const note = { inherited: words().inherited, ...words().originNotes }[kind === "inherited" ? kind : (listed()?.origin ?? "own")];
    if (!spreadsheet) return listed()?.origin && h("p.aside", null, note);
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
    h(
      "div.actions",
      null,
      h("button.quiet", { onclick: duplicate }, words().duplicate),
      !form.spreadsheet && h("button.quiet", { onclick: remove }, listed()?.origin === "edited" ? words().restoreEntry : words().removeEntry),
    ),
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
