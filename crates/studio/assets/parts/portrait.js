// A character's picture, or else her icon.

import { h } from "../dom.js";
import { ask } from "../server.js";
import { game, redraw } from "../state.js";
import { icon } from "./icon.js";

/** By game, character and path. `null` until it has come, or if it cannot be read. @type {Map<string, string | null>} */
const pictures = new Map();

/** @param {import("../types.js").Member} member */
export function portrait({ stem, picture, icon: name }) {
  const key = [game().key, stem, picture].join();
  if (picture && !pictures.has(key)) {
    pictures.set(key, null);
    ask("read", { what: "portrait", game: game().key, character: stem }).then(({ result }) => {
      pictures.set(key, result);
      redraw();
    });
  }
  const src = pictures.get(key);
  return h("div.emblem", null, src ? h("img", { src, alt: "" }) : icon(name ?? "person"));
}
