// A text in Markdown, under the tools that write its signs and its directives for her.

import { h } from "../dom.js";
import { rove } from "../focus.js";
import { demand, upload } from "../server.js";
import { game } from "../state.js";
import { writingWords } from "../words/writing.js";
import { idOf } from "./controls.js";
import { faults } from "./faults.js";
import { chooseIcon } from "./icon-picker.js";
import { chooseItem, choosePicture } from "./insertions.js";
import { boxed, insertBox, insertParagraph, insertWords, isInGmBox, selectLine, togglePrefix, toggleSigns } from "./text-edits.js";

/** @import { Diagnostic, Path, Store } from "../types.js" */

/**
 * @typedef {object} Options
 * @property {string} label
 * @property {boolean} [isForGm] Players never see the text, so a secret needs no box of the GM's.
 * @property {boolean} [isChapter] Its pictures may leave their column.
 * @property {string} [pictureBase] The way from its file to the game's folder, such as `../`.
 * @property {Diagnostic[]} [faults] Those of a text that is a whole file: each leads to its line.
 * @property {(cursor: number) => void} [moved]
 */

/** @param {Path} path */
const areaAt = (path) => /** @type {HTMLTextAreaElement} */ (document.getElementById(idOf(path)));

/**
 * @param {Pick<Store, "get" | "set" | "faultsAt">} store
 * @param {Path} path
 * @param {Options} options
 */
export function markdownField(store, path, options) {
  const [said, id] = [writingWords(), idOf(path)];
  const marks = {
    bold: () => toggleSigns(areaAt(path), "**", said.yourText),
    italic: () => toggleSigns(areaAt(path), "*", said.yourText),
    section: () => togglePrefix(areaAt(path), options.isChapter ? "## " : "### "),
    list: () => togglePrefix(areaAt(path), "- "),
  };
  const mark = (/** @type {keyof typeof marks} */ kind) => {
    const [label, tabindex] = [said.marks[kind], kind === "bold" ? 0 : -1];
    return h(`button.quiet.mark-${kind}`, { type: "button", "aria-label": label, title: label, tabindex, onclick: marks[kind] }, kind === "list" ? "•" : label[0]);
  };
  const menu = (/** @type {keyof typeof said.menus} */ kind) => {
    const onclick = () => (kind === "picture" ? addPicture(path, options) : kind === "box" ? addBox(path) : addFromGame(kind, path, options));
    return h("button.small", { type: "button", "aria-label": said.menuTitles[kind], "aria-haspopup": "dialog", tabindex: -1, onclick }, said.menus[kind]);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const act = (event.ctrlKey || event.metaKey) && !event.altKey && { b: marks.bold, i: marks.italic }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  };
  const moved = () => void options.moved?.(areaAt(path).selectionStart);
  const oninput = () => {
    store.set(path, areaAt(path).value, true);
    moved();
  };
  const area = { id, "aria-label": options.label, "aria-describedby": `${id}-faults`, value: store.get(path) };
  return h(
    "div.markdown",
    { key: id },
    h(
      "div.tools",
      { role: "toolbar", "aria-label": said.tools(options.label), onkeydown: rove },
      /** @type {const} */ (["bold", "italic", "section", "list"]).map(mark),
      h(
        "div.menus",
        null,
        h("span.label", { "aria-hidden": "true" }, said.insert),
        /** @type {const} */ (["table", "value", "statBlock", "box", "picture"]).map(menu),
      ),
    ),
    h("textarea", { ...area, oninput, onkeydown, onkeyup: moved, onclick: moved }),
    h(
      "div",
      { id: `${id}-faults` },
      faults(store.faultsAt(path), { isPlaced: true }),
      faults(options.faults ?? [], { goToLine: (line) => selectLine(areaAt(path), line) }),
    ),
  );
}

/**
 * @param {"table" | "value" | "statBlock"} kind
 * @param {Path} path
 * @param {Options} options
 */
async function addFromGame(kind, path, { isForGm }) {
  const [said, menus] = [writingWords(), await demand("read", { what: "insertions", game: game().key })];
  const blank = kind === "table" ? [{ kind: "blank", items: said.blankTables }] : [];
  const item = menus && !document.querySelector("dialog") && (await chooseItem(said.menuTitles[kind], [...blank, ...menus[kind]], said.menuNote));
  const area = areaAt(path);
  if (!item || !area) return;
  const isBare = !item.secret || isForGm;
  if (kind === "value" && (isBare || isInGmBox(area))) insertWords(area, item.text);
  else insertParagraph(area, isBare && !isInGmBox(area) ? item.text : boxed(said.gmBox, item.text), "…");
}

/** @param {Path} path */
async function addBox(path) {
  const said = writingWords();
  const items = Object.entries(said.boxes).map(([text, label]) => ({ text, label }));
  const item = await chooseItem(said.menuTitles.box, [{ kind: "boxes", items }]);
  if (item) insertBox(areaAt(path), item.text, said.yourText);
}

/**
 * @param {Path} path
 * @param {Options} options
 */
async function addPicture(path, options) {
  const chosen = await choosePicture(Boolean(options.isChapter));
  if (chosen && chosen !== "icon") return insertPicture(path, options, chosen);
  const name = chosen && (await chooseIcon(null));
  if (name) insertWords(areaAt(path), `:${name}:`);
}

/**
 * Copies a picture into the game, and has the text at `path` print it.
 * @param {Path} path
 * @param {Pick<Options, "pictureBase">} options
 * @param {{ file: File, caption?: string, place?: string }} picture
 */
export async function insertPicture(path, { pictureBase }, { file, caption = "", place }) {
  const sent = await upload(file);
  // With no base, the text is one of the rules, and the server knows which file holds it.
  const request = { what: "picture", target: { rules_of: game().key }, file: sent, path: pictureBase ? [] : path };
  const [kept, area] = [sent && (await demand("write", request)), areaAt(path)];
  if (!kept || !area) return;
  const words = caption.replace(/["\\[\]]/g, "\\$&");
  const text = `![${words}](${pictureBase ?? ""}${kept}${words && ` "${words}"`})${place ? `{${place}}` : ""}`;
  insertParagraph(area, isInGmBox(area) ? boxed(writingWords().gmBox, text) : text);
}
