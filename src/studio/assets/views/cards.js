// A catalog: its entries, one of them beside its card, and the deck to print.

import { h, submitted } from "../dom.js";
import { fields } from "../parts/controls.js";
import { Editor } from "../parts/editor.js";
import { faults, figures, fileButton, pills, section } from "../parts/ornaments.js";
import { Preview } from "../parts/preview.js";
import { review } from "../parts/review.js";
import { demand } from "../server.js";
import { address, game, notify, redraw, words } from "../state.js";
import { printing } from "./printing.js";

/** @import { Catalog, ListedEntry, View } from "../types.js" */

const CARD_WIDTH = 750;
const SPREADSHEETS = ".csv,.tsv,.xlsx,.ods";

/**
 * One entry's form and card.
 * @param {string} catalog
 * @param {string} entry
 * @param {() => void} removed
 */
function editing(catalog, entry, removed) {
  const editor = new Editor({ game: game().key, catalog, entry }, () => preview.refresh());
  const name = () => ("entry" in editor.target ? editor.target.entry : entry);
  const preview = new Preview(() => ({ kind: "card", catalog, entry: name() }), CARD_WIDTH);
  const remove = async () => {
    if (!confirm(words().confirmRemoval(name()))) return;
    if (await demand("write", { what: "removal", target: editor.target, was: editor.form?.values })) removed();
  };
  const render = () => {
    const { form } = editor;
    const note = form?.origin && form.origin !== "own" && h("p.aside", null, words().origins[form.origin]);
    return [
      h(
        "div.panel",
        { key: entry },
        h("header.byline", null, h("h2", null, name()), form && h("span.status", null, editor.status())),
        note,
        // A field that is still to fill in says so itself.
        faults(editor.faultsAt(null).filter(({ code }) => code !== "missing-field")),
        form && h("fieldset", { disabled: form.origin === "spreadsheet" }, fields(editor, form.controls, [])),
        form && form.figures.length > 0 && section(words().computed, null, figures(form.figures)),
        form?.origin === "own" && h("div.actions", null, h("button.quiet", { onclick: remove }, words().removeEntry)),
      ),
      preview.render(name(), null),
    ];
  };
  return { render, name, editor, refresh: () => [editor.refresh(), preview.refresh()] };
}

/**
 * @param {string | undefined} key
 * @param {string | undefined} mode
 * @returns {View}
 */
export function cardsView(key = game().catalogs[0]?.key, mode) {
  const current = () => game().catalogs.find((catalog) => catalog.key === key);
  /** @type {ReturnType<typeof editing> | null} */
  let open = null;
  const deck = printing(key);
  const isPrinting = mode === "print";

  const edit = (/** @type {string | undefined} */ name) => {
    open =
      name === undefined || isPrinting
        ? null
        : editing(key, name, () => edit(current()?.entries.find((other) => other.name !== open?.name())?.name));
    open?.refresh();
    redraw();
  };
  const create = submitted(async (given, form) => {
    const name = await demand("write", { what: "entry", game: game().key, catalog: key, name: given.get("name") });
    if (!name) return;
    form.reset();
    edit(name);
  });
  const drop = (/** @type {File} */ file) => {
    if (!file.type.startsWith("image/")) review(file, { catalog: key });
    else if (open) open.editor.setPicture(file);
    else notify({ text: words().openACard });
  };

  const row = (/** @type {ListedEntry} */ { name, faulty }) => {
    const box = h("input", {
      type: "checkbox",
      "aria-label": words().printEntry(name),
      checked: deck.isTicked(name),
      onchange: () => deck.toggle(name),
    });
    const flag = faulty && h("span.flag", null, words().toFix);
    if (isPrinting) return h("li", { key: name }, h("label", null, box, name, flag));
    return h(
      "li",
      { key: name },
      h("button", { "aria-current": open?.name() === name && "true", onclick: () => edit(name) }, name, flag),
    );
  };
  const list = (/** @type {Catalog} */ { label, singular, entries }) =>
    h(
      "div.index",
      null,
      isPrinting && deck.tickAll(),
      h("ul", { "aria-label": label }, entries.map(row)),
      !isPrinting && [
        h(
          "form.adder",
          { onsubmit: create },
          h("input", {
            name: "name",
            type: "text",
            required: true,
            autocomplete: "off",
            "aria-label": words().newEntry(singular),
            placeholder: words().newCard,
          }),
          h("button", null, words().add),
        ),
        h("div.dropzone", null, h("p", null, words().dropCards), fileButton(words().chooseFile, SPREADSHEETS, drop)),
      ],
    );

  const render = () => {
    const catalog = current();
    const links = game().catalogs.map((other) => ({
      href: address(game().key, "cards", other.key, mode ?? "edit"),
      label: other.label,
      icon: other.icon,
      isCurrent: other.key === key,
    }));
    const modes = /** @type {const} */ (["edit", "print"]).map((other) => ({
      href: address(game().key, "cards", key, other),
      label: words().modes[other],
      isCurrent: (other === "print") === isPrinting,
    }));
    const work = isPrinting ? deck.render() : (open?.render() ?? h("p.lead", null, words().noEntries));
    return [
      pills(words().catalogs, links),
      h(
        "header.byline",
        null,
        h("h1", null, catalog?.label ?? words().noCatalog),
        catalog && pills(words().tabs.cards, modes),
      ),
      catalog && h("div.bench", { "data-printing": isPrinting }, list(catalog), work),
    ];
  };
  const refresh = () => {
    if (isPrinting) deck.refresh();
    else if (open) open.refresh();
    else edit(current()?.entries[0]?.name);
  };
  return { render, refresh, drop };
}
