// The open campaign as a whole: its name, a copy, its removal, and zips.

import { h } from "../dom.js";
import { downloadArchive, openArchive } from "../parts/archive.js";
import { field } from "../parts/controls.js";
import { dialog, isConfirmed } from "../parts/dialog.js";
import { Editor } from "../parts/editor.js";
import { section } from "../parts/elements.js";
import { fileButton } from "../parts/file-button.js";
import { undo } from "../parts/undo.js";
import { demand } from "../server.js";
import { address, notify, state, words } from "../state.js";
import { fileWords } from "../words/files.js";

/** @param {string} key */
const nameOf = (key) => state.games.find((game) => game.key === key)?.name ?? key;

/** @param {string} key */
async function copy(key) {
  const input = /** @type {HTMLInputElement} */ (
    h("input", { id: "copy-name", type: "text", required: true, autofocus: true, value: words().copyOf(nameOf(key)) })
  );
  const question = [
    h("p", null, fileWords().copyKeeps),
    h("div.field", null, h("label", { for: input.id }, fileWords().copyName), input),
  ];
  const agree = h("button.primary", { value: "yes" }, fileWords().makeCopy);
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    agree.click();
  };
  if ((await dialog(nameOf(key), question, [h("button", null, words().cancel), agree])) !== "yes") return;
  const made = await demand("write", { what: "game", name: input.value, origin: { copy_of: key } });
  if (made) location.hash = address(made);
}

/** @param {string} key */
async function remove(key) {
  const name = nameOf(key);
  const zip = h("p", null, h("button", { onclick: () => downloadArchive(key) }, fileWords().zipFirst));
  const consequence = [h("p", null, fileWords().removalNote), state.game && zip];
  if (!(await isConfirmed(words().confirmRemoval(name), consequence, words().delete))) return;
  if (!(await demand("write", { what: "discard", game: key }))) return;
  // Leaving a view withdraws its offer to undo.
  addEventListener("hashchange", () => notify({ text: fileWords().removed(name), undo }), { once: true });
  location.hash = address("");
}

/** @param {string} key */
export function campaign(key) {
  const editor = new Editor({ rules_of: key }, () => state.reload());
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) => h("button", { key: label, onclick }, label);
  const render = () =>
    h(
      "div.halves.campaign",
      null,
      section(
        fileWords().thisGame,
        null,
        h(
          "div.panel",
          null,
          editor.form && field(editor, { key: "name", label: fileWords().name, type: "name" }, ["name"]),
          h(
            "div.actions",
            null,
            editor.form && [h("span.status", null, editor.status()), button(fileWords().copy, () => copy(key))],
            button(fileWords().remove, () => remove(key)),
          ),
        ),
      ),
      section(
        fileWords().backups,
        fileWords().backupsNote,
        h(
          "div.dropzone",
          null,
          editor.form && button(fileWords().zipGame, () => downloadArchive(key)),
          button(fileWords().zipProject, () => downloadArchive(null)),
          fileButton(words().zip.open, ".zip", openArchive),
        ),
      ),
    );
  return { render, refresh: editor.refresh };
}
