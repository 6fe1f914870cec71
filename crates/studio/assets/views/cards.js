// A catalog: the list of its entries, with one of them or the deck to print.

import { h, submitted } from "../dom.js";
import { focusOnceDrawn, rove } from "../focus.js";
import { idOf } from "../parts/controls.js";
import { ENTRY_FILES } from "../parts/dropped.js";
import { pills } from "../parts/elements.js";
import { fileButton } from "../parts/file-button.js";
import { review } from "../parts/review.js";
import { FEW, matches, searchBox } from "../parts/search.js";
import { demand, saveAs } from "../server.js";
import { address, addressSettings, game, notify, redraw, remembered, words } from "../state.js";
import { editing } from "./entry.js";
import { printing } from "./printing.js";

/** @import { Catalog, ListedEntry, View } from "../types.js" */

/** The catalog that was last open, and the entry in each. @returns {{ catalog?: string, entries: Map<string, () => string> }} */
const lastOpen = () => remembered("cards", () => ({ entries: new Map() }));

/**
 * @param {string | undefined} key
 * @param {string | undefined} mode
 * @returns {View}
 */
export function cardsView(key = lastOpen().catalog ?? (game().catalogs[0] ?? game().other_decks[0])?.key, mode) {
  const given = addressSettings();
  /** Playing cards, tokens and the like have nothing to edit here. */
  const otherDecks = () => game().other_decks.map((deck) => ({ ...deck, singular: deck.label, entries: [] }));
  const isCatalog = (/** @type {string} */ deck) => otherDecks().every((other) => other.key !== deck);
  const decks = () => /** @type {Catalog[]} */ ([...game().catalogs, ...otherDecks()]);
  const current = () => decks().find((catalog) => catalog.key === key);
  /** @type {ReturnType<typeof editing> | null} */
  let open = null;
  /** The entry on which the arrow keys left the list. */
  let visited = "";
  let sought = given.get("search") ?? "";
  /** The list has yet to scroll to the open entry. */
  let isNew = false;
  const deck = remembered(`printing/${key}`, () => printing(key));
  const isPrinting = mode === "print" || !isCatalog(key);
  if (isCatalog(key)) lastOpen().catalog = key;
  if (isPrinting && given.size > 0) deck.restore(given);

  const edit = (/** @type {string | undefined} */ name) => {
    open =
      name === undefined || isPrinting
        ? null
        : editing(key, name, (next) => edit(next ?? current()?.entries.find((it) => it.name !== open?.name())?.name));
    if (open) lastOpen().entries.set(key, open.name);
    visited = "";
    open?.refresh();
    redraw();
  };
  const create = submitted(async (given, form) => {
    const name = await demand("write", { what: "entry", game: game().key, catalog: key, name: given.get("name") });
    if (!name) return;
    form.reset();
    [sought, isNew] = ["", true];
    focusOnceDrawn(idOf(["nom"]));
    edit(name);
  });
  const drop = (/** @type {File} */ file) => {
    if (/\.pdf$/i.test(file.name)) review(file, {});
    else if (!file.type.startsWith("image/")) review(file, { catalog: key });
    else if (open) open.drop(file);
    else notify({ text: words().openACard });
  };
  const dropSeveral = (/** @type {File[]} */ [first, ...others]) => review(first, { catalog: key }, others);

  const download = async () => {
    const workbook = await demand("read", { what: "export", game: game().key, catalog: key });
    if (workbook) saveAs(`${game().key}-${key}.xlsx`, workbook.data);
  };

  const seek = (/** @type {string} */ typed) => {
    sought = typed;
    redraw();
  };
  const isSought = (/** @type {ListedEntry} */ { name }) => matches(name, sought);
  const rows = (/** @type {ListedEntry[]} */ entries) => {
    const names = entries.map(({ name }) => name);
    const stop = [visited, open?.name(), names[0]].find((name) => name && names.includes(name));
    return entries.map((entry) => {
      const { name, origin } = entry;
      const [copies, skipped] = isPrinting ? [deck.copiesOf(entry), deck.whySkipped(entry)] : [];
      const canTick = deck.canPrint(entry) && !skipped;
      const mark = origin && origin !== "inherited" && h("small.origin", null, words().origins[origin]);
      const roving = { tabindex: name === stop ? 0 : -1, onfocus: () => void (visited = name) };
      const flag = (isPrinting ? deck.isFaulty(entry) : entry.faulty) && h("span.flag", null, words().toFix);
      const box = {
        type: "checkbox",
        "aria-label": words().printEntry(name),
        // Not `disabled`, which would stop the arrow keys on their way through the list.
        "aria-disabled": !canTick && "true",
        checked: deck.isTicked(entry),
        onchange: () => (canTick ? deck.toggle(name) : redraw()),
      };
      const note = skipped || (copies !== 1 && !flag && `× ${copies}`);
      const button = { "aria-current": open?.name() === name && "true", onclick: () => edit(name) };
      return h(
        "li",
        { key: name },
        isPrinting
          ? h("label", null, h("input", { ...roving, ...box }), name, note && h("small", null, note), flag)
          : h("button", { ...roving, ...button }, name, mark, flag),
      );
    });
  };
  const list = (/** @type {Catalog} */ { label, singular, entries }) =>
    h(
      "div.index",
      null,
      isPrinting && deck.tickAll(entries.filter(isSought), sought ? words().foundCards : words().allCards),
      (entries.length > FEW || sought) &&
        searchBox(words().search, sought, seek),
      entries.length > 0 &&
        h(
          "ul",
          { "aria-label": label, "data-empty": words().nothingFound, onkeydown: rove },
          rows(entries.filter(isSought)),
        ),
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
        h(
          "div.dropzone",
          null,
          h("p", null, words().dropCards),
          fileButton(words().chooseSpreadsheet, ENTRY_FILES.join(), drop),
          h("button.quiet", { onclick: download }, words().exportCatalog),
        ),
      ],
    );

  const render = () => {
    const catalog = current();
    if (isNew && catalog?.entries.some(({ name }) => name === open?.name())) {
      isNew = false;
      queueMicrotask(() => document.querySelector(".index [aria-current]")?.scrollIntoView({ block: "nearest" }));
    }
    const links = (isPrinting ? decks() : game().catalogs).map((other) => ({
      href: address(game().key, "cards", other.key, isPrinting ? "print" : "edit"),
      label: other.label,
      icon: other.icon,
      isCurrent: other.key === key,
    }));
    const modes = /** @type {const} */ (["edit", "print"]).map((other) => ({
      href: address(game().key, "cards", other === "edit" ? (lastOpen().catalog ?? game().catalogs[0]?.key ?? key) : key, other),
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
      catalog && h("div.bench", { "data-printing": isPrinting }, list(isPrinting ? { ...catalog, entries: deck.cards() } : catalog), work),
    ];
  };
  const refresh = () => {
    if (isPrinting) return void deck.refresh();
    if (open) return void open.refresh();
    const [entries, last] = [current()?.entries ?? [], given.get("card") ?? lastOpen().entries.get(key)?.()];
    isNew = last !== undefined;
    edit((entries.find(({ name }) => name === last) ?? entries[0])?.name);
  };
  const settings = () => ({ search: sought, ...(isPrinting ? deck.settings() : { card: open?.name() }) });
  // A new card starts with its fields empty.
  return { render, refresh, settings, drop, dropSeveral, expects: isPrinting ? undefined : "missing-field" };
}
