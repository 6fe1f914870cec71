// The dialogs in which she chooses what to insert in a text.

import { h, morph } from "../dom.js";
import { words } from "../state.js";
import { writingWords } from "../words/writing.js";
import { dialog } from "./dialog.js";
import { PICTURES } from "./dropped.js";
import { FEW, matches, searchBox } from "./search.js";

/**
 * @typedef {object} Item
 * @property {string} text Its Markdown.
 * @property {string} [label] If the game names it; or else its `kind`.
 * @property {string} [kind]
 * @property {string} [shown] What a value prints today.
 * @property {boolean} [secret]
 *
 * @typedef {{ title?: string, kind?: string, items: Item[] }} Group
 */

/**
 * @param {string} title
 * @param {Group[]} groups
 * @param {string} [note]
 * @returns {Promise<Item | undefined>}
 */
export async function chooseItem(title, groups, note) {
  const said = writingWords();
  const all = groups.flatMap(({ items }) => items);
  const places = new Map(all.map((item, at) => [item, String(at)]));
  const labelOf = (/** @type {Item} */ item) => item.label ?? said.items[String(item.kind)];
  const button = (/** @type {Item} */ item) =>
    h(
      "button",
      { key: places.get(item), value: places.get(item) },
      h("span", null, labelOf(item), item.secret && [" ", h("span.badge", null, said.gm)]),
      item.shown && h("small", null, item.shown),
    );
  const list = h("form.scroller.insertions", { method: "dialog" });
  const show = (/** @type {string} */ sought) => {
    const found = groups.flatMap((group, at) => {
      const name = group.title ?? said.groups[String(group.kind)];
      const items = group.items.filter((item) => matches(`${name} ${labelOf(item)}`, sought));
      const open = Boolean(sought) || all.length <= 3 * FEW || (at === 0 && items.length <= 2 * FEW);
      const summary = h("summary", null, name, " ", h("small", null, String(items.length)));
      return items.length > 0 ? h("details", { key: `${at} ${open}`, open }, summary, items.map(button)) : [];
    });
    morph(list, h("div", null, found.length > 0 ? found : h("p.aside", null, said.nothingFound)));
  };
  show("");
  const search = all.length > FEW && searchBox(said.search, "", show);
  const chosen = await dialog(title, [note && h("p.aside", null, note), search, list], h("button", null, words().cancel));
  return chosen ? all[Number(chosen)] : undefined;
}

/**
 * @param {boolean} hasPlaces
 * @returns {Promise<{ file: File, caption: string, place: string } | "icon" | null>}
 */
export async function choosePicture(hasPlaces) {
  const said = writingWords();
  const labelled = (/** @type {string} */ label, /** @type {HTMLElement} */ control) => h("label.field", null, h("span.label", null, label), control);
  const places = Object.entries(said.places).map(([value, label]) => h("option", { value }, label));
  const form = h(
    "form.picture-form",
    { id: "picture-form", method: "dialog" },
    labelled(said.pictureFile, h("input", { type: "file", name: "file", accept: PICTURES.join(), required: true })),
    labelled(said.caption, h("input", { type: "text", name: "caption", autocomplete: "off" })),
    hasPlaces && labelled(said.place, h("select", { name: "place" }, places)),
  );
  const answer = await dialog(said.menuTitles.picture, form, [
    h("button.quiet", { value: "icon" }, said.orIcon),
    h("button", null, words().cancel),
    h("button.primary", { form: form.id, value: "file" }, said.insert),
  ]);
  if (answer !== "file") return answer ? "icon" : null;
  const given = new FormData(/** @type {HTMLFormElement} */ (form));
  return { file: /** @type {File} */ (given.get("file")), caption: String(given.get("caption")).trim(), place: String(given.get("place") ?? "") };
}
