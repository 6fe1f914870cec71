// The cards of a game night: those that are picked from the catalogs, and those that are drawn.

import { h, isRepeat } from "../dom.js";
import { rove } from "../focus.js";
import { tickChip } from "../parts/controls.js";
import { DrawChoices } from "../parts/draw-choices.js";
import { removeButton, section, signButton } from "../parts/elements.js";
import { freshSeed, generatorName, keptNotice } from "../parts/generators.js";
import { askPastAwards } from "../parts/newcomer.js";
import { FEW, matches, searchBox } from "../parts/search.js";
import { undo } from "../parts/undo.js";
import { optionsOf } from "../parts/widgets.js";
import { demand } from "../server.js";
import { game, notify, redraw, words } from "../state.js";
import { nightWords } from "../words/tonight.js";

/** @import { Editor } from "../parts/editor.js" */
/** @import { Catalog } from "../types.js" */
/** @typedef {{ what: string, count?: number, seed?: number, choices?: Record<string, any> }} Draw */

/** As a pack's file allows. */
const MOST = 200;

/**
 * @param {string} label
 * @param {number} count
 * @param {(count: number) => void} set
 */
function counter(label, count, set) {
  const step = (/** @type {number} */ by, /** @type {string} */ sign, /** @type {string} */ name) => {
    const isOut = count + by < 1 || count + by > MOST;
    return signButton(sign, name, { "aria-disabled": String(isOut), onclick: () => isOut || set(count + by) });
  };
  return h("span.counter", null, step(-1, "−", words().less(label)), h("b", null, String(count)), step(1, "+", words().more(label)));
}

/**
 * @param {Editor} editor
 * @param {URLSearchParams} given
 */
export function cardsToBring(editor, given) {
  let [key, sought] = [given.get("catalog") ?? "", given.get("search") ?? ""];
  /** @returns {string[]} */
  const listed = (/** @type {Catalog} */ catalog) => editor.get(["entries", catalog.key]) ?? [];
  const copies = (/** @type {Catalog} */ catalog, /** @type {string} */ name) => listed(catalog).filter((other) => other === name).length;
  const setCopies = (/** @type {Catalog} */ catalog, /** @type {string} */ name, /** @type {number} */ count) => {
    const names = [...new Set([...listed(catalog), name])];
    const all = names.flatMap((other) => Array(other === name ? count : copies(catalog, other)).fill(other));
    editor.set(["entries", catalog.key], all.length > 0 ? all : null);
  };
  const picked = (/** @type {Catalog} */ catalog) =>
    [...new Set(listed(catalog))].map((name) =>
      h(
        "li",
        { key: `${catalog.key}/${name}` },
        h("span.what", null, h("strong", null, name), " ", h("small", null, catalog.singular)),
        counter(name, copies(catalog, name), (count) => setCopies(catalog, name, count)),
        removeButton(name, () => setCopies(catalog, name, 0)),
      ),
    );
  const picker = (/** @type {Catalog[]} */ catalogs) => {
    const drawsCards = (/** @type {Catalog} */ catalog) => listed(catalog).length > 0 || catalog.key in game().draws;
    const catalog = catalogs.find((found) => found.key === key) ?? catalogs.find(drawsCards) ?? catalogs[0];
    key = catalog.key;
    const box = (/** @type {{ name: string }} */ { name }, /** @type {number} */ at) => {
      const checked = copies(catalog, name) > 0;
      const onchange = () => setCopies(catalog, name, checked ? 0 : 1);
      return h("li", { key: name }, h("label", null, h("input", { type: "checkbox", tabindex: at === 0 ? 0 : -1, checked, onchange }), name));
    };
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
      [key, sought] = [target.value, ""];
      redraw();
    };
    const choices = optionsOf(catalogs.map(({ key: value, label }) => ({ value, label })));
    const found = catalog.entries.filter(({ name }) => matches(name, sought));
    return h(
      "div.index.picker",
      null,
      h("select", { "aria-label": nightWords().catalog, value: key, onchange }, choices),
      (catalog.entries.length > FEW || sought) && searchBox(words().search, sought, (typed) => [(sought = typed), redraw()]),
      h("ul", { "aria-label": catalog.label, "data-empty": words().nothingFound, onkeydown: rove }, found.map(box)),
    );
  };
  /** Tokens, mats and the like, and any other deck that the file lists. */
  const wholeDecks = () => {
    /** @type {string[]} */
    const brought = [editor.get(["whole_decks"]) ?? []].flat();
    const chip = (/** @type {string} */ deck) => {
      const others = brought.filter((other) => other !== deck);
      const set = (/** @type {string[]} */ decks) => editor.set(["whole_decks"], decks.length > 0 ? decks : null);
      return tickChip(game().decks[deck] ?? deck, brought.includes(deck), (isTicked) => set(isTicked ? [...others, deck] : others));
    };
    const chips = [...new Set([...game().other_decks.map((deck) => deck.key), ...brought])].map(chip);
    return chips.length > 0 && h("fieldset.whole-decks", null, h("legend", null, nightWords().wholeDecks), h("div.chips", null, chips));
  };
  const render = () => {
    const isOffered = (/** @type {Catalog} */ catalog) => editor.form?.catalogs?.includes(catalog.key) && catalog.entries.length + listed(catalog).length > 0;
    const catalogs = game().catalogs.filter(isOffered);
    const [single, whole] = [catalogs.length > 0 && [picker(catalogs), h("ul.brought", null, catalogs.map(picked))], wholeDecks()];
    return (single || whole) && section(nightWords().cards, nightWords().cardsNote, single, whole);
  };
  return { render, settings: () => ({ catalog: key, search: sought }) };
}

/**
 * @param {Editor} editor
 * @param {URLSearchParams} given
 */
export function draws(editor, given) {
  /** The draw whose choices are shown, from 1. */
  let open = Number(given.get("draw")) || 0;
  const choices = new DrawChoices();
  /** @returns {Draw[]} */
  const rows = () => editor.get(["generate"]) ?? [];
  const set = (/** @type {Draw[]} */ next) => {
    editor.startGesture();
    editor.set(["generate"], next.length > 0 ? next : null);
  };
  const row = (/** @type {Draw} */ draw, /** @type {number} */ at) => {
    const [said, name] = [nightWords(), generatorName(draw.what)];
    const change = (/** @type {object} */ keys) => set(rows().map((other, nth) => (nth === at ? { ...other, ...keys } : other)));
    const isBusy = String(editor.pending.has(JSON.stringify(["generate"])));
    const [offered, fixed, isOpen] = [editor.form?.choices?.[draw.what] ?? [], draw.choices ?? {}, open === at + 1];
    const count = Object.keys(fixed).length;
    const unfold = () => [(open = isOpen ? 0 : at + 1), choices.asked.clear(), redraw()];
    const remove = () => [(open = 0), set(rows().filter((_, nth) => nth !== at))];
    const drawn = editor.form?.drawn?.[at];
    const keep = async (/** @type {Event} */ event) => {
      if (isRepeat(event, "keeping") || isBusy === "true") return;
      const since = draw.what === "character" ? await askPastAwards(drawn?.join(", ") ?? name, true) : {};
      if (!since || !(await demand("write", { what: "drawn", target: editor.target, at, was: draw, ...since }))) return;
      open = 0;
      notify({ text: keptNotice(draw.what), undo });
    };
    const what = drawn?.length === 0 ? h("span.flag", null, said.nothingDrawn) : h("strong", null, drawn?.join(", "));
    return h(
      "li",
      { key: at },
      h("span.what", { "aria-busy": isBusy }, what, " ", h("small", null, name)),
      offered.length + count > 0 &&
        h("button.small", { "aria-label": `${said.choose} (${name})`, "aria-expanded": String(isOpen), onclick: unfold }, said.choose, count > 0 && ` (${count})`),
      h("button.small", { "aria-label": `${said.again} (${name})`, onclick: () => change({ seed: freshSeed() }) }, said.again),
      h("button.small", { "aria-label": `${words().keep} (${name})`, title: said.keepNote, onclick: keep }, words().keep),
      counter(name, draw.count ?? 1, (count) => change({ count })),
      removeButton(name, remove),
      isOpen && choices.render(offered, fixed, (next) => change({ choices: Object.keys(next).length > 0 ? next : undefined })),
    );
  };
  const button = (/** @type {string} */ what) => {
    const onclick = (/** @type {Event} */ event) => void (isRepeat(event, `draw ${what}`) || set([...rows(), { what, seed: freshSeed() }]));
    return h("button", { key: what, "aria-label": nightWords().draw(generatorName(what)), onclick }, "+ ", generatorName(what));
  };
  const render = () => [h("div.chips", null, game().generators.map(button)), h("ul.brought", null, rows().map(row))];
  return { render, settings: () => ({ draw: open > 0 && open }) };
}
