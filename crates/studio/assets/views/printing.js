// Which cards of a catalog to print, and how.

import { h } from "../dom.js";
import { field } from "../parts/controls.js";
import { faults } from "../parts/faults.js";
import { pdfName, Preview } from "../parts/preview.js";
import { PrintOptions } from "../parts/print-options.js";
import { ask, coalesced } from "../server.js";
import { game, redraw, words } from "../state.js";
import { optionWords } from "../words/options.js";

/** @import { Diagnostic, ListedEntry } from "../types.js" */

const SHEET_WIDTH = 1100;
/** The whole party as a holder. No file's stem has a slash. */
const EVERYONE = "/all";
/** The code of the warning that a card has an error, and is not in the document. */
const LEFT_OUT = "entry-left-out";

/**
 * The card that a diagnostic is about: the last one that starts above it in its file.
 * @param {ListedEntry[]} cards
 * @param {Diagnostic} diagnostic
 */
function cardAt(cards, { file, line, column }) {
  const order = (/** @type {ListedEntry} */ card, other = { line: line ?? 0, column: column ?? 0 }) =>
    card.line - other.line || card.column - other.column;
  return cards
    .filter((card) => card.file === file && order(card) <= 0)
    .sort(order)
    .pop();
}

/** @param {string} catalog */
export function printing(catalog) {
  /** @type {Set<string>} */
  const unticked = new Set();
  /** The errors that only laying the cards out has found, by card. @type {Map<string, Diagnostic[]>} */
  const failed = new Map();
  const everyone = () => (game().party.length > 1 ? [{ stem: EVERYONE, name: words().wholeParty }] : []);
  const holder = () => [...game().party, ...everyone()].find(({ stem }) => stem === options.values.holder);
  const listed = () => game().catalogs.find(({ key }) => key === catalog)?.entries ?? [];
  const isCatalog = () => game().catalogs.some(({ key }) => key === catalog);
  /** With no holder, those of a deck that is no catalog. Else hers, her own among them. @type {Map<string | undefined, ListedEntry[]>} */
  const hands = new Map();
  const cards = () => (holder() || !isCatalog() ? (hands.get(holder()?.stem) ?? []) : listed());
  const isFaulty = (/** @type {ListedEntry} */ { name, faulty }) => faulty || failed.has(name);
  const canPrint = (/** @type {ListedEntry} */ card) => !isFaulty(card) && card.copies > 0;
  const isChosen = (/** @type {ListedEntry} */ card) => canPrint(card) && !unticked.has(card.name);
  /** Its copies in the batch, which only laying it out tells. @type {(card: ListedEntry) => number} */
  const copiesOf = ({ name, copies }) => {
    const { batch, shown } = preview;
    if (!batch || !options.batchName() || shown.select?.includes(name) === false) return copies;
    return batch.reduce((sum, [other, count]) => sum + (other === name ? count : 0), 0);
  };
  /** Why the batch leaves out a card that could be printed, if it does. @type {(card: ListedEntry) => string | false} */
  const whySkipped = (card) => canPrint(card) && copiesOf(card) === 0 && optionWords().skipped[options.batchName() ?? ""];
  const isTicked = (/** @type {ListedEntry} */ card) => isChosen(card) && !whySkipped(card);
  /** The batch is taken from these. */
  const chosen = () =>
    cards()
      .filter(isChosen)
      .map(({ name }) => name);

  /** Lays the ticked cards out; again without those that turn out to have an error. */
  const layOut = async () => {
    if (chosen().length === 0) return void redraw();
    await preview.refresh();
    const known = failed.size;
    // A held card's fault may lie in the catalog.
    const about = (/** @type {Diagnostic} */ found) => cardAt([...listed(), ...cards()], found)?.name;
    const causes = preview.diagnostics.filter(({ code }) => code !== LEFT_OUT);
    for (const name of preview.diagnostics.filter(({ code }) => code === LEFT_OUT).map(about))
      if (name) failed.set(name, causes.filter((cause) => about(cause) === name));
    if (failed.size > known) await layOut();
  };
  const refresh = coalesced(async () => {
    options.refresh();
    const character = holder()?.stem;
    if (character || !isCatalog()) {
      const stems = character === EVERYONE ? game().party.map(({ stem }) => stem) : [character];
      const answers = await Promise.all(stems.map((stem) => ask("read", { what: "hand", game: game().key, character: stem, catalog })));
      /** A card that she holds twice has one box. @type {Map<string, ListedEntry>} */
      const byName = new Map();
      for (const card of answers.flatMap(({ result }) => result ?? []))
        byName.set(card.name, { ...card, copies: card.copies + (byName.get(card.name)?.copies ?? 0) });
      hands.set(character, [...byName.values()]);
    }
    failed.clear();
    layOut();
  });
  /** @returns {object} */
  const deck = () => {
    const whose = holder()?.stem === EVERYONE ? { everyone: true } : { holder: holder()?.stem };
    return { kind: "deck", catalog, select: cards().every(isChosen) ? null : chosen(), ...whose };
  };
  /** @type {PrintOptions} */
  const options = new PrintOptions(deck, refresh);
  /** @type {Preview} */
  const preview = new Preview(options.wanted, SHEET_WIDTH, options);

  const toggle = (/** @type {string} */ name) => {
    if (!unticked.delete(name)) unticked.add(name);
    layOut();
  };
  /**
   * @param {ListedEntry[]} shown
   * @param {string} label
   */
  const tickAll = (shown, label) => {
    const isWhole = shown.filter(canPrint).every(isChosen);
    const onchange = () => {
      for (const { name } of shown) unticked[isWhole ? "add" : "delete"](name);
      layOut();
    };
    return h(
      "label.all",
      null,
      h("input", { type: "checkbox", checked: isWhole, onchange }),
      label,
      h("small", null, `${cards().filter(isTicked).length} / ${cards().length}`),
    );
  };

  const render = () => {
    const leftOut = cards().filter(isFaulty);
    const holders = [...game().party, ...everyone()].map(({ stem, name }) => ({ value: stem, label: name }));
    const whose = { key: "holder", label: words().holder, type: "choice", options: holders, blank: words().noHolder };
    return [
      h(
        "div.panel.settings",
        null,
        holders.length > 0 &&
          h("div", null, field(options.store, whose, ["holder"]), holder() && h("p.aside", null, holder()?.stem === EVERYONE ? optionWords().everyoneNote : words().holderNote)),
        options.render(),
        leftOut.length > 0 && h("p.aside", null, words().leftOut(leftOut.length)),
        faults([...failed.values()].flat()),
      ),
      chosen().length > 0
        ? preview.render(words().decks, pdfName([game().key, catalog, holder()?.stem.replace("/", "") ?? null, options.batchName()], Boolean(options.values.gm)))
        : h("p.lead", null, cards().length > 0 ? words().nothingTicked : words().nothingToPrint),
    ];
  };
  /** The shorter of the two lists: a few cards of a large deck make a short address. */
  const settings = () => {
    const names = listed().map(({ name }) => name);
    const kept = names.filter((name) => !unticked.has(name));
    const isFew = kept.length < unticked.size && [...unticked].every((name) => names.includes(name));
    return { ...options.values, ...(isFew ? { few: true, only: kept } : { without: [...unticked] }) };
  };
  const restore = (/** @type {URLSearchParams} */ given) => {
    const others = listed().map(({ name }) => name).filter((name) => !given.getAll("only").includes(name));
    unticked.clear();
    for (const name of given.has("few") ? others : given.getAll("without")) unticked.add(name);
    options.restore(given, ["few", "only", "without", "search"]);
  };
  return { render, refresh, settings, restore, toggle, tickAll, cards, isTicked, isFaulty, canPrint, copiesOf, whySkipped };
}
