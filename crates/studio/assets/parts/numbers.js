// Numbers as they are typed. A browser's own number field drops a comma that its language doesn't use: 2,5 became 25.

import { state } from "../state.js";

/**
 * @param {string} typed
 * @returns {number | string | null | undefined} A fraction stays a text; `null` is nothing, `undefined` is no number.
 */
export function readNumber(typed) {
  const text = typed.trim().replace(/^[−–]/, "-");
  if (text === "") return null;
  if (/^[+-]?\d+\/[1-9]\d*$/.test(text)) return text;
  // Thousands are set off by spaces, or in English by commas.
  const thousands = state.lang === "en" ? /^[+-]?[1-9]\d{0,2}([\s,]\d{3})+(?!\d)/ : /^[+-]?[1-9]\d{0,2}(\s\d{3})+(?!\d)/;
  const plain = text.replace(thousands, (whole) => whole.replace(/[\s,]/g, "")).replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

/** @param {unknown} value */
export const writeNumber = (value) =>
  typeof value === "number" && state.lang !== "en" ? String(value).replace(".", ",") : String(value ?? "");
