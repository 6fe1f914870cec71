// What ends a picture's path: whether it may be cropped, and around which point. See crates/documents/src/picture/framing.rs.

import { h } from "../dom.js";
import { lookWords } from "../words/look.js";

/** A picture's file, and the words after its `#`. */
const PATH = /^(.*\.(?:png|jpe?g|webp|gif|svg|pdf))\s*(?:#([^#]*))?$/i;
/** For each axis, the words for its start and for its end. */
const SIDES = [[/left|gauche/i, /right|droite/i], [/top|haut/i, /bottom|bas/i]];

/** @param {string} path */
export const fileName = (path) => path.split("#")[0].split("/").at(-1) ?? path;

/**
 * The point to keep, in percents from the left and from the top.
 * @param {string} ending
 */
function focusOf(ending) {
  const given = ending.split(",").map(parseFloat);
  return given.length === 2 ? given : SIDES.map(([start, end]) => (start.test(ending) ? 0 : end.test(ending) ? 100 : 50));
}

/**
 * Nothing for what is not a picture, such as an icon.
 * @param {unknown} path
 * @param {string} name What the picture is for.
 * @param {(path: string, isTyping?: boolean) => unknown} set
 */
export function framing(path, name, set) {
  const [, file, ending = ""] = PATH.exec(String(path).trim()) ?? [];
  if (!file) return null;
  const [said, focus] = [lookWords(), focusOf(ending)];
  const fit = !ending ? "" : /whole|enti/i.test(ending) ? "whole" : "fill";
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => void set(target.value ? `${file}#${target.value}` : file);
  const slider = (/** @type {string} */ label, /** @type {number} */ axis) => {
    const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => void set(`${file}#${focus.with(axis, Number(target.value))}`, true);
    return h("label", null, label, h("input", { type: "range", min: 0, max: 100, step: 5, value: focus[axis], oninput }));
  };
  const options = Object.entries(said.fits).map(([value, label]) => h("option", { value }, label));
  return h(
    "div.framing",
    { role: "group", "aria-label": said.framingOf(name) },
    h("label", null, said.framing, h("select", { "aria-label": said.framing, value: fit, onchange }, options)),
    fit === "fill" && said.focus.map(slider),
  );
}
