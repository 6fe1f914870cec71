// The chapters of the open game's books, and the changes to that list.

import { h } from "../dom.js";
import { ask, coalesced, demand, failure, LARGEST_UPLOAD_MB, upload } from "../server.js";
import { game, notify, redraw, words } from "../state.js";
import { writingWords } from "../words/writing.js";
import { dialog, isConfirmed } from "./dialog.js";
import { isOneOf, PICTURES, visibleWith } from "./dropped.js";
import { undo } from "./undo.js";

/**
 * @typedef {object} Chapter
 * @property {string} id
 * @property {"book" | "gm-book"} book
 * @property {string} file As diagnostics name it.
 * @property {string} title
 * @property {string | null} part
 * @property {"own" | "inherited" | "edited" | "removed"} origin
 * @property {boolean} gm
 */

const MARKDOWN = [".md", ".markdown"];
export const BOOK_FILES = [...MARKDOWN, ...PICTURES];

export class Chapters {
  /** @type {Chapter[] | null} */
  all = null;
  key = game().key;

  refresh = coalesced(async () => {
    this.all = (await ask("read", { what: "chapters", game: this.key })).result ?? this.all;
    redraw();
  });

  /**
   * @param {object} change
   * @param {string} [text] What a notice then says, with an offer to undo it.
   */
  async change(change, text) {
    const result = await demand("write", { what: "chapters", game: this.key, change });
    if (result) await this.refresh();
    if (result && text) notify({ text, undo });
    return result;
  }

  /** @param {Chapter} chapter */
  restoreButton({ id, title, origin }) {
    const said = writingWords();
    const onclick = () => this.change({ kind: "restore", chapter: id }, said.restored(title));
    return ["edited", "removed"].includes(origin) && h("button.small", { "aria-label": said.restoreOf(title), onclick }, said.restore);
  }

  /**
   * Adds Markdown files, with their pictures, once she has said who reads them.
   * @param {File[]} given Each is named by its path from what was dropped.
   */
  async drop(given) {
    const said = writingWords();
    const kept = visibleWith(given, BOOK_FILES);
    if (kept.reduce((sum, { size }) => sum + size, 0) > LARGEST_UPLOAD_MB * 2 ** 20) {
      const message = words().tooLarge(kept[0].name.split("/")[0], LARGEST_UPLOAD_MB);
      return notify({ diagnostics: failure(message, words().uploadHint).diagnostics });
    }
    const count = kept.filter((file) => isOneOf(file, MARKDOWN)).length;
    const buttons = [h("button", null, words().cancel), h("button", { value: "gm" }, said.gmOnly), h("button.primary", { value: "all" }, said.everybody)];
    // With no Markdown, the server says what it takes.
    const reader = count === 0 ? "all" : await dialog(said.whoReads(count), h("p", null, said.whoReadsNote), buttons);
    const files = reader ? await Promise.all(kept.map((file) => upload(file))) : [null];
    if (files.includes(null)) return;
    const send = (/** @type {boolean} */ replace) => this.change({ kind: "drop", files, gm: reader === "gm", replace });
    let result = await send(false);
    if (result?.replaced) {
      const names = result.replaced.map((/** @type {string} */ id) => this.all?.find((other) => other.id === id)?.title ?? id);
      result = (await isConfirmed(said.replaceQuestion, h("p", null, names.join(", ")), said.replace)) && (await send(true));
    }
    if (result) notify({ text: said.dropped(result.count), undo });
  }
}

/** @param {Chapter} chapter */
export const originBadge = ({ origin }) => writingWords().origins[origin] && h(`small.origin.${origin}`, null, writingWords().origins[origin]);

/** @param {Chapter} chapter */
export const badges = (chapter) => [chapter.gm && h("span.badge", null, writingWords().gm), originBadge(chapter)];
