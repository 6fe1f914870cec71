// The cards of a game night: those that are picked from the catalogs, and those that are drawn.

import { h, isRepeat } from "../dom.js";
import { rove } from "../focus.js";
import { freshSeed, generatorName } from "../parts/generators.js";
import { removeButton, section, signButton } from "../parts/ornaments.js";
import { FEW, matches, searchBox } from "../parts/search.js";
import { optionsOf } from "../parts/widgets.js";
import { game, redraw, words } from "../state.js";
import { nightWords } from "../words/tonight.js";

/** @import { Editor } from "../parts/editor.js" */
/** @import { Catalog } from "../types.js" */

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
  const render = () => {
    const isOffered = (/** @type {Catalog} */ catalog) => editor.form?.catalogs?.includes(catalog.key) && catalog.entries.length + listed(catalog).length > 0;
    const catalogs = game().catalogs.filter(isOffered);
    return catalogs.length > 0 && section(nightWords().cards, nightWords().cardsNote, picker(catalogs), h("ul.brought", null, catalogs.map(picked)));
  };
  return { render, settings: () => ({ catalog: key, search: sought }) };
}

/** @param {Editor} editor */
export function draws(editor) {
  const said = nightWords();
  /** @type {{ what: string, count?: number, seed?: number }[]} */
  const rows = editor.get(["generate"]) ?? [];
  const set = (/** @type {typeof rows} */ next) => {
    editor.startGesture();
    editor.set(["generate"], next.length > 0 ? next : null);
  };
  const row = (/** @type {(typeof rows)[0]} */ draw, /** @type {number} */ at) => {
    const name = generatorName(draw.what);
    const change = (/** @type {object} */ keys) => set(rows.map((other) => (other === draw ? { ...draw, ...keys } : other)));
    const isBusy = String(editor.pending.has(JSON.stringify(["generate"])));
    return h(
      "li",
      { key: at },
      h("span.what", { "aria-busy": isBusy }, h("strong", null, editor.form?.drawn?.[at]?.join(", ")), " ", h("small", null, name)),
      h("button.small", { "aria-label": `${said.again} (${name})`, onclick: () => change({ seed: freshSeed() }) }, said.again),
      counter(name, draw.count ?? 1, (count) => change({ count })),
      removeButton(name, () => set(rows.filter((other) => other !== draw))),
    );
  };
  const button = (/** @type {string} */ what) => {
    const onclick = (/** @type {Event} */ event) => void (isRepeat(event, `draw ${what}`) || set([...rows, { what, seed: freshSeed() }]));
    return h("button", { key: what, "aria-label": said.draw(generatorName(what)), onclick }, "+ ", generatorName(what));
  };
  return [h("div.chips", null, game().generators.map(button)), h("ul.brought", null, rows.map(row))];
}
