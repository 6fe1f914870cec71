// Games to pick one from, each in its own colours.

import { h } from "../dom.js";
import { themeOf } from "./colors.js";
import { icon } from "./icon.js";

/** @import { Cover } from "../types.js" */

/**
 * @param {string} legend
 * @param {Cover[]} games
 * @param {string | null} chosen Its key.
 * @param {(key: string) => void} choose
 */
export function covers(legend, games, chosen, choose) {
  const cover = (/** @type {Cover} */ game) =>
    h(
      "label.cover",
      { key: game.key, style: themeOf(game) },
      h("input", { type: "radio", name: "game", value: game.key, required: true, checked: game.key === chosen, onchange: () => choose(game.key) }),
      game.pictures ? h("span.fan", null, game.pictures.map((src) => h("img", { src, alt: "" }))) : icon(game.icon),
      h("strong", null, game.name),
      h("span.tagline", null, game.tagline),
    );
  return h("fieldset", null, h("legend", null, legend), h("div.covers", null, games.map(cover)));
}
