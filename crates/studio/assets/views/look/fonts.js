// The fonts of a theme: Massicot's own, and those that she drops in.

import { h } from "../../dom.js";
import { removeButton } from "../../parts/elements.js";
import { filesButton } from "../../parts/file-button.js";
import { undo } from "../../parts/undo.js";
import { ask, coalesced, demand, fromBase64, upload } from "../../server.js";
import { notify, redraw, words } from "../../state.js";
import { lookWords } from "../../words/look.js";

/** @import { SchemaForm } from "../../parts/schema-form.js" */
/** @typedef {{ name: string, own: boolean, bold: boolean, italic: boolean, data: string | null }} Family */

export const FONT_EXTENSIONS = [".ttf", ".otf", ".ttc", ".otc"];
const ROLES = ["display", "label", "text", "hand"];

/** @type {Family[]} */
let families = [];
/** Those of her own that the page can write in. @type {string[]} */
const known = [];

/** Web fonts are among them, so that they get their own refusal. @param {File} file */
export const isFont = (file) => /\.(ttf|otf|ttc|otc|woff2?)$/i.test(file.name);

export const loadFonts = coalesced(async () => {
  families = (await ask("read", { what: "fonts", known })).result ?? families;
  for (const { name, data } of families) {
    if (!data) continue;
    known.push(name);
    const face = new FontFace(name, fromBase64(data));
    // A font that only the browser refuses still prints.
    face.load().then(() => document.fonts.add(face), () => null);
  }
  redraw();
});

/** @param {File[]} files */
export async function keepFonts(files) {
  const sent = await Promise.all(files.map((file) => upload(file)));
  const names = sent.every(Boolean) && (await demand("write", { what: "fonts", files: sent }));
  if (names) notify({ text: lookWords().fontsAdded(names) });
}

/** @param {string} name That of a family. */
async function removeFonts(name) {
  if (await demand("write", { what: "fontremoval", name })) notify({ text: words().discarded(name), undo });
}

/** Her own come first. */
export const fontOptions = () =>
  families.toSorted((one, other) => Number(other.own) - Number(one.own)).map(({ name }) => ({ value: name, label: name }));

/** @param {SchemaForm} form */
export function fontFields(form) {
  const role = (/** @type {string} */ key) => {
    const name = form.editor.get(["theme", "fonts", key]);
    const family = families.find((listed) => listed.name === name);
    const style = { "font-family": `${JSON.stringify(name)}, "Source Sans 3"` };
    return h(
      "div.font",
      { key },
      form.render(["theme", "fonts"], [key]),
      family && h("p.specimen", { style, "aria-hidden": "true" }, lookWords().specimen),
      key === "text" && family && !(family.bold && family.italic) && h("p.caution", null, lookWords().lacks(family.bold, family.italic)),
    );
  };
  const own = families.filter((family) => family.own).map(({ name }) => name);
  return [
    h("div.fonts", null, ROLES.map(role)),
    h(
      "div.dropzone.artwork",
      { "data-given": own.length > 0 },
      h("div", null, h("strong", null, lookWords().ownFonts), h("small", null, lookWords().dropFonts)),
      filesButton(lookWords().addFonts, { multiple: true, accept: FONT_EXTENSIONS.join() }, keepFonts),
      own.length > 0 && h("ul.families", null, own.map((name) => h("li", { key: name }, name, removeButton(name, () => removeFonts(name))))),
    ),
  ];
}
