// Choosing an icon by its look: its name is English, and says little.

import { h } from "../dom.js";
import { rove } from "../focus.js";
import { game, words } from "../state.js";
import { iconWords } from "../words/icons.js";
import { dialog } from "./dialog.js";
import { icon } from "./icon.js";
import { searchBox, startsLike } from "./search.js";

/**
 * @param {unknown} current
 * @returns {Promise<string>} Its name; empty if none was chosen.
 */
export function chooseIcon(current) {
  const { icons } = game();
  const first = icons.find((name) => name === current) ?? icons[0];
  const button = (/** @type {string} */ name) => {
    const focus = { tabindex: name === first ? 0 : -1, autofocus: name === first };
    return h(
      "button",
      { ...focus, value: name, title: name, "aria-label": name, "aria-current": name === current && "true" },
      icon(name),
    );
  };
  const grid = h("form.scroller.icons", { method: "dialog", onkeydown: rove }, icons.map(button));
  const seek = (/** @type {string} */ sought) => {
    const found = icons.filter((name) => sought.split(/[\s-]+/).every((typed) => iconWords(name).some((word) => startsLike(word, typed))));
    grid.replaceChildren(...found.map(button));
    if (!found.includes(first)) grid.querySelector("button")?.setAttribute("tabindex", "0");
  };
  return dialog(words().chooseIcon, [searchBox(words().searchIcon, "", seek), grid], h("button", null, words().cancel));
}
