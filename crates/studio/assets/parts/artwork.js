// The place of one picture in a game's rules: it is chosen with a button, or dropped on it.

import { h } from "../dom.js";
import { lookWords } from "../words/look.js";
import { labelOf } from "../words/keys.js";
import { idOf } from "./controls.js";
import { PICTURES } from "./dropped.js";
import { valueAt } from "./editor.js";
import { removeButton } from "./elements.js";
import { faults } from "./faults.js";
import { fileButton } from "./file-button.js";
import { fileName, framing } from "./framing.js";

/** @import { Path } from "../types.js" */
/** @import { SchemaForm } from "./schema-form.js" */

export const ARTWORK = [...PICTURES, ".pdf"].join();
/** In place of a picture, it sets aside the one that is inherited. */
const NONE = "none";

/** @param {unknown} value */
export const isGiven = (value) => typeof value === "string" && !["", NONE, "aucun"].includes(value.trim().toLowerCase());

/** The place that the last drop was on, if it was on one. @type {Path | null} */
let aimed = null;
addEventListener("drop", () => (aimed = null), { capture: true });

/**
 * Where a dropped picture goes.
 * @param {Path} usual
 */
export const droppedOn = (usual) => aimed ?? usual;

/**
 * @param {SchemaForm} form
 * @param {Path} path
 * @param {object} [options]
 * @param {string} [options.label]
 * @param {boolean} [options.takesNone] An inherited one can be set aside.
 * @param {boolean} [options.isWhole] It is never cropped.
 * @param {Path} [options.whole] What goes with it when it is removed.
 */
export function artwork(form, path, { label = labelOf("", String(path.at(-1))), takesNone = false, isWhole = false, whole = path } = {}) {
  const { editor } = form;
  const [value, inherited] = [editor.get(path), valueAt(editor.form?.inherited, path)];
  const name = isGiven(value) ? fileName(value) : null;
  const remove = () => (isGiven(inherited) ? editor.discard(path, name ?? "", NONE) : editor.discard(whole, name ?? ""));
  const choose = (/** @type {File} */ file) => editor.setPicture(file, path);
  return [
    h(
      "div.dropzone.artwork",
      { key: idOf(path), ondrop: () => void (aimed = path), "data-given": Boolean(name) },
      h("div", null, h("strong", null, label), h("small", null, name ?? lookWords().dropHere)),
      form.takeBack(path, label),
      fileButton(name ? lookWords().replace : lookWords().choose, ARTWORK, choose, { id: idOf(path), "aria-label": lookWords().fileFor(label) }),
      name && (takesNone || !isGiven(inherited)) && removeButton(label, remove),
      // The path of an inherited picture would not hold in her own file.
      !isWhole && value !== inherited && framing(value, label, (framed, isTyping) => editor.set(path, framed, isTyping)),
    ),
    faults(editor.faultsAt(path), { isPlaced: true }),
  ];
}
