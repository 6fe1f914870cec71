// Changes to the Markdown of a text area. Each is made as if it were typed, so the field's own undo takes it back.

/**
 * @param {HTMLTextAreaElement} area
 * @param {[number, number]} range
 * @param {string} text
 * @param {string} [selected] What of `text` she is likely to type over.
 */
function replace(area, [start, end], text, selected) {
  area.focus();
  area.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
  const at = selected ? text.indexOf(selected) : -1;
  if (selected && at >= 0) area.setSelectionRange(start + at, start + at + selected.length);
}

/**
 * The whole lines that the selection touches.
 * @param {HTMLTextAreaElement} area
 * @returns {[number, number]}
 */
function lines({ value, selectionStart: start, selectionEnd: end }) {
  const last = value.indexOf("\n", end > start && value[end - 1] === "\n" ? end - 1 : end);
  return [start === 0 ? 0 : value.lastIndexOf("\n", start - 1) + 1, last < 0 ? value.length : last];
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 */
export const insertWords = (area, text) => replace(area, [area.selectionStart, area.selectionEnd], text);

/**
 * Puts signs around the selection, or takes them off. Markdown wants no space inside them.
 * @param {HTMLTextAreaElement} area
 * @param {string} signs
 * @param {string} placeholder
 */
export function toggleSigns(area, signs, placeholder) {
  const { value, selectionStart, selectionEnd } = area;
  const words = value.slice(selectionStart, selectionEnd).trim();
  const start = value.indexOf(words, selectionStart);
  const [end, inside] = [start + words.length, words || placeholder];
  // Three stars are bold and italic at once.
  const stars = Math.min(/\**$/.exec(value.slice(Math.max(0, start - 3), start))?.[0].length ?? 0, /^\**/.exec(value.slice(end, end + 3))?.[0].length ?? 0);
  if (words && (stars === signs.length || stars === 3)) replace(area, [start - signs.length, end + signs.length], words, words);
  else replace(area, [start, end], signs + inside + signs, inside);
}

/**
 * Starts the selected lines with `prefix`, or takes it off them.
 * @param {HTMLTextAreaElement} area
 * @param {string} prefix
 */
export function togglePrefix(area, prefix) {
  const range = lines(area);
  const all = area.value.slice(...range).split("\n");
  const hasIt = all.every((line) => line.startsWith(prefix));
  replace(area, range, all.map((line) => (hasIt ? "" : prefix) + line.replace(/^(#+|-) /, "")).join("\n"));
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {[number, number]} range
 * @param {string} text
 * @param {string} [selected]
 */
function replaceAsParagraph(area, [start, end], text, selected) {
  const [before, after] = [area.value.slice(Math.max(0, start - 2), start), area.value.slice(end, end + 2)];
  const missing = (/** @type {RegExpExecArray | null} */ breaks) => "\n\n".slice(breaks?.[0].length);
  replace(area, [start, end], (before && missing(/\n*$/.exec(before))) + text + missing(/^\n*/.exec(after)), selected);
}

/**
 * Adds a paragraph after the one that the cursor is in, which is never cut in two.
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 * @param {string} [selected]
 */
export function insertParagraph(area, text, selected) {
  const [start, end] = lines(area);
  const gap = start === end ? end : area.value.indexOf("\n\n", end);
  const at = gap < 0 ? area.value.trimEnd().length : gap;
  replaceAsParagraph(area, [at, at], text, selected);
  const isLast = area.selectionStart === area.selectionEnd && !area.value.slice(area.selectionEnd).trim();
  if (isLast) area.setSelectionRange(area.value.length, area.value.length);
}

/**
 * @param {string} name
 * @param {string} text
 */
export const boxed = (name, text) => `> [!${name}]\n${text.replace(/^/gm, "> ")}`;

/**
 * Makes a box of the selected lines, or adds one.
 * @param {HTMLTextAreaElement} area
 * @param {string} name
 * @param {string} placeholder
 */
export function insertBox(area, name, placeholder) {
  if (area.selectionStart === area.selectionEnd) return insertParagraph(area, boxed(name, placeholder), placeholder);
  replaceAsParagraph(area, lines(area), boxed(name, area.value.slice(...lines(area))));
}

/** @param {HTMLTextAreaElement} area */
export const isInGmBox = (area) =>
  /^> *\[!(GM|MJ|SECRET)\]/i.test(area.value.slice(0, area.selectionStart).split("\n\n").at(-1) ?? "");

/**
 * @param {HTMLTextAreaElement} area
 * @param {number} line From 1.
 */
export function selectLine(area, line) {
  const all = area.value.split("\n");
  const start = all.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  // A browser scrolls to the cursor when a field gets the focus, and not to a selection.
  area.blur();
  area.setSelectionRange(start, start);
  area.focus();
  area.setSelectionRange(start, start + (all[line - 1]?.length ?? 0));
}
