// The texts of a game night: its handouts, and the GM's notes.

import { h, submitted } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { idOf, tickChip } from "../parts/controls.js";
import { removeButton, section } from "../parts/elements.js";
import { fileButton } from "../parts/file-button.js";
import { markdownField } from "../parts/markdown.js";
import { demand, upload } from "../server.js";
import { game, notify, redraw, words } from "../state.js";
import { nightWords } from "../words/tonight.js";

/** @import { Editor } from "../parts/editor.js" */

/** As a pack tells the name of a file from a note's own text. */
const TEXT_FILE = /^(.*)\.(md|markdown|txt)$/i;

/**
 * @param {Editor} editor
 * @param {string} pack
 * @param {URLSearchParams} given
 * @param {(file: string) => unknown} show Has the preview show the file that she is writing in.
 */
export function nightTexts(editor, pack, given, show) {
  /** The file of the handout that is being written. */
  let open = given.get("handout") ?? "";
  /** @returns {string[]} */
  const listed = (/** @type {string} */ key) => editor.get([key]) ?? [];
  /** Of the files that can be edited here. */
  const titles = () => editor.form?.titles ?? {};

  /**
   * @param {string} title
   * @param {object | null} file
   */
  const add = async (title, file) => {
    const name = await demand("write", { what: "packs", game: game().key, change: { handout: { pack, title, file } } });
    if (!name) return;
    open = name;
    // Before the reading, which also waits for whatever she types meanwhile, perhaps in another field.
    focusOnceDrawn(idOf(["texts", name]));
    await editor.refresh();
  };
  const drop = async (/** @type {File} */ dropped) => {
    const [, title] = TEXT_FILE.exec(dropped.name) ?? [];
    if (!title) return notify({ text: nightWords().notMarkdown });
    const file = await upload(dropped);
    if (file) await add(title, file);
  };
  const onsubmit = submitted(async (fields, form) => {
    await add(String(fields.get("title")), null);
    form.reset();
  });

  const handout = (/** @type {string} */ file) => {
    const [title, others] = [titles()[file] ?? file, listed("handouts").filter((other) => other !== file)];
    const onclick = () => [(open = open === file ? "" : file), redraw()];
    const button = { "aria-label": `${nightWords().write} (${title})`, "aria-expanded": String(open === file), onclick };
    return h(
      "li",
      { key: file },
      h("span.what", null, tickChip(title, listed("handouts").includes(file), (isTicked) => editor.set(["handouts"], isTicked ? [...others, file] : others))),
      file in titles() && [
        h("button.small", button, nightWords().write),
        open === file && h("div.writing", { oninput: () => void show("handouts") }, markdownField(editor, ["texts", file], { label: title, pictureBase: editor.form?.picture_base })),
      ],
    );
  };
  const note = (/** @type {string} */ text, /** @type {number} */ at) => {
    const options = { label: titles()[text] ?? nightWords().notes, isForGm: true, pictureBase: editor.form?.picture_base };
    // What is being typed may end like a file's name for a moment.
    const isFile = TEXT_FILE.test(text) && !editor.pending.has(JSON.stringify(["notes", at]));
    if (!isFile) return markdownField(editor, ["notes", at], options);
    if (text in titles()) return markdownField(editor, ["texts", text], options);
    const name = text.slice(text.lastIndexOf("/") + 1);
    return h("div.byline", null, h("p", null, nightWords().notesFrom(name)), removeButton(name, () => editor.discard(["notes", at], name)));
  };
  const render = () => {
    const said = nightWords();
    const files = new Set([...Object.keys(titles()).filter((file) => !listed("notes").includes(file)), ...listed("handouts")]);
    const isEditable = (/** @type {string} */ text) => !TEXT_FILE.test(text) || text in titles();
    const count = listed("notes").length + Number(!listed("notes").some(isEditable));
    const notes = Array.from({ length: count }, (_, at) => editor.get(["notes", at]) ?? "");
    return [
      section(
        said.handouts,
        said.handoutsNote,
        h("ul.brought", null, [...files].map(handout)),
        h(
          "form.new-handout",
          { onsubmit },
          h("input", { name: "title", type: "text", required: true, autocomplete: "off", "aria-label": said.newHandout, placeholder: said.itsTitle }),
          h("button", { "aria-label": words().addTo(said.newHandout) }, words().add),
          fileButton(said.fromFile, ".md,.markdown,.txt", drop),
        ),
      ),
      section(said.notes, said.notesNote, h("div.settings", { oninput: () => void show("gm") }, notes.map(note))),
    ];
  };
  return { render, drop, settings: () => ({ handout: open }) };
}
