// Searching a list, whatever the case, the accents and the order of the words.

import { h } from "../dom.js";

/** A longer list gets a search box. */
export const FEW = 12;

const plain = (/** @type {string} */ text) =>
  text
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * @param {string} text
 * @param {string} sought
 */
export function matches(text, sought) {
  const whole = plain(text);
  return sought.split(/\s+/).every((word) => whole.includes(plain(word)));
}

/**
 * @param {string} word
 * @param {string} typed
 */
export const startsLike = (word, typed) => plain(word).startsWith(plain(typed));

/**
 * @param {string} label
 * @param {string} value
 * @param {(sought: string) => unknown} seek
 */
export function searchBox(label, value, seek) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => void seek(target.value);
  return h("input", { type: "search", "aria-label": label, placeholder: label, value, oninput });
}
