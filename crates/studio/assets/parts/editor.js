// A character, an entry or a game's rules being edited. Each change goes to its file at once, with the value that
// it replaces, so that the server can tell when someone else has changed that value meanwhile.

import { ask, coalesced, demand, upload } from "../server.js";
import { notify, redraw, state, visit, withdraw, words } from "../state.js";
import { errorsAmong } from "./faults.js";
import { undo } from "./undo.js";

/** @import { Diagnostic, Form, Path, Target } from "../types.js" */

/**
 * @typedef {object} Change
 * @property {Path} path
 * @property {unknown} was
 * @property {unknown} value
 * @property {unknown} row The name of the held entry that the path goes through.
 * @property {boolean} isDrafted It was typed whole, in a field that can go on showing it.
 * @property {string} [discarded] The name of what it removes, which the page then offers to bring back.
 * @property {{ value: unknown }} [sent] What is on its way to the server.
 */

/** How long typing must pause before it is saved, in milliseconds. */
const PAUSE = 250;
/** How long a change waits before it tries again to reach the server. */
const RETRY = 1000;

/**
 * @param {any} values
 * @param {Path} path
 */
export const valueAt = (values, path) => path.reduce((held, step) => held?.[step], values) ?? null;

export class Editor {
  /** @type {Form | null} */
  form = null;
  /** @type {Diagnostic[]} */
  diagnostics = [];
  /** The changes not yet written, by path. @type {Map<string, Change>} */
  pending = new Map();
  /** What the file could not take stays in its field, to be mended. @type {Map<string, { value: unknown, errors: Diagnostic[] }>} */
  refused = new Map();
  /** The text that is being typed and is not to be saved yet. @type {{ key: string, path: Path, was: unknown, value: string } | null} */
  typed = null;
  /** Those that must be written before the page closes. @type {Set<Editor>} */
  static unsaved = new Set();
  /** @type {Editor | null} */
  static latest = null;
  visit = visit();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;
  /** The held entry whose own fields are shown. */
  unfolded = "";
  lastRow = 1_000_000;
  gesture = 0;
  /** The server doesn't answer, and the pending changes wait for it. */
  isWaiting = false;
  /** The notice that offers to bring back what was last removed, and the path of that. @type {{ key: string, notice: import("../state.js").Notice } | null} */
  undoable = null;

  /**
   * @param {Target} target
   * @param {(form: Form) => void} [saved]
   */
  constructor(target, saved) {
    this.target = target;
    this.saved = saved;
    Editor.latest = this;
    // One queue for both, or a slow reading could bring back what a writing has replaced.
    this.refresh = coalesced(async () => {
      if (this.pending.size === 0) this.show(await ask("read", { what: "form", target: this.target }));
      this.isWaiting = false;
      for (const [key, change] of this.pending) if (!this.isWaiting) await this.write(key, change);
      if (this.isWaiting) this.writeIn(RETRY);
      else if (this.pending.size > 0) this.refresh();
      else if (!this.typed) Editor.unsaved.delete(this);
      redraw();
    });
  }

  /** @param {number} delay In milliseconds. */
  writeIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.refresh, delay);
  }

  /** @param {Change} change */
  send({ path, was, value, row }) {
    // Once a row is removed, its path is the next row's.
    const field = value === null && path.length > 1 ? undefined : this.stepOf(path);
    return ask("write", { what: "field", target: this.target, path, was, value, row }, field);
  }

  /**
   * What makes changes one step of the history.
   * @param {Path} path
   */
  stepOf(path) {
    return JSON.stringify([this.target, path, this.gesture]);
  }

  /** The next change is undone by itself, even if it is to the same value as the last. */
  startGesture() {
    this.gesture = Date.now();
  }

  /** @param {import("../types.js").Answer<Form>} answer */
  show({ result, diagnostics }) {
    this.form = result ?? this.form;
    this.diagnostics = diagnostics;
  }

  /**
   * @param {string} key
   * @param {Change} change
   */
  async write(key, change) {
    const { path, value } = change;
    change.sent = { value };
    const answer = await this.send(change);
    change.sent = undefined;
    this.isWaiting = answer.diagnostics.some(({ code }) => code === "no-answer");
    if (this.isWaiting) return;
    if (!answer.result) {
      this.show(await ask("read", { what: "form", target: this.target }));
      this.pending.delete(key);
      // The file may say it already: the server can stop between a write and its answer.
      if (JSON.stringify(valueAt(this.form?.values, path)) === JSON.stringify(change.value)) return;
      return this.refuse(key, change, errorsAmong(answer.diagnostics));
    }
    this.show(answer);
    if ("entry" in this.target) this.target = { ...this.target, entry: answer.result.name };
    const written = valueAt(answer.result.values, path);
    if (change.value === value) this.pending.delete(key);
    else change.was = written;
    if (this.typed?.key === key) this.typed.was = written;
    this.offerUndo(key, change.discarded);
    this.saved?.(answer.result);
  }

  /**
   * The offer is of the history's last step, so a change elsewhere ends it.
   * @param {string} key
   * @param {string | undefined} name
   */
  offerUndo(key, name) {
    const earlier = this.undoable;
    // The arrow keys choose each entry of a list on their way: the one to bring back is the first.
    if (name && earlier?.key === key && JSON.parse(key).length === 1 && state.notices.includes(earlier.notice)) return;
    withdraw(earlier?.notice);
    this.undoable = name ? { key, notice: { text: words().discarded(name), undo } } : null;
    if (this.undoable) notify(this.undoable.notice);
  }

  /**
   * @param {string} key
   * @param {Change} change
   * @param {Diagnostic[]} errors
   */
  refuse(key, { path, value, isDrafted }, errors) {
    const has = (/** @type {string[]} */ ...codes) => errors.some(({ code }) => codes.includes(code));
    const canRetry = has("edit-conflict", "file-changed", "refused");
    if (isDrafted && this.isShown() && !canRetry && !has("studio-gone")) return void this.refused.set(key, { value, errors });
    const text = typeof value === "object" ? undefined : words().notWritten(String(value).replace(/^(.{80}).+/su, "$1…"));
    notify({ text, diagnostics: errors, retry: canRetry ? () => this.set(path, value) : undefined });
  }

  isShown() {
    return Editor.latest === this && this.visit === visit();
  }

  /** @param {Path} path */
  get(path) {
    const key = JSON.stringify(path);
    const change = this.typed?.key === key ? this.typed : (this.pending.get(key) ?? this.refused.get(key));
    return change ? change.value : valueAt(this.form?.values, path);
  }

  /**
   * @param {Path} path
   * @param {unknown} value `null` removes it.
   * @param {boolean} [isTyping] More is likely to follow.
   */
  set(path, value, isTyping) {
    const key = JSON.stringify(path);
    const isInRow = typeof path[1] === "number" && path.length > 2 && path[2] !== "nom";
    const row = isInRow ? this.savedName(path.slice(0, 2)) : null;
    const isDrafted = this.typed?.key === key;
    /** @type {Change} */
    const change = this.pending.get(key) ?? { path, was: this.replacedAt(path), value, row, isDrafted };
    if (isDrafted) this.typed = null;
    for (const other of this.refused.keys()) if (other.startsWith(key.slice(0, -1))) this.refused.delete(other);
    change.value = value;
    this.pending.set(key, change);
    Editor.unsaved.add(this);
    this.writeIn(isTyping ? PAUSE : 0);
    redraw();
    return change;
  }

  /**
   * Removes or replaces something that may have taken long to write, and offers to undo that.
   * @param {Path} path
   * @param {string} name Empty if there was nothing.
   * @param {unknown} [value]
   */
  discard(path, name, value = null) {
    this.set(path, value).discarded ??= name;
  }

  /**
   * What a held entry is called once all is written.
   * @param {Path} row
   */
  savedName(row) {
    const path = [...row, "nom"];
    return this.pending.get(JSON.stringify(path))?.value ?? valueAt(this.form?.values, path);
  }

  /**
   * Adds an entry to a slot. Each gets a row of its own past the end, so that one never replaces another.
   * @param {string} slot
   * @param {string | object} entry Its name, or all that it says.
   */
  append(slot, entry) {
    this.lastRow += 1;
    this.set([slot, this.lastRow], entry);
  }

  /**
   * @param {Path} path
   * @param {string | null} value
   */
  draft(path, value) {
    this.typed = value === null ? null : { key: JSON.stringify(path), path, was: this.replacedAt(path), value };
    if (this.typed) Editor.unsaved.add(this);
    else if (this.pending.size === 0) Editor.unsaved.delete(this);
    redraw();
  }

  /**
   * What this value would do to the party. Nothing is written.
   * @param {Path} path
   * @param {unknown} value
   */
  trial(path, value) {
    if ("character" in this.target) return undefined;
    return ask("read", { what: "trial", target: this.target, path, was: valueAt(this.form?.values, path), value });
  }

  /** Takes the text that is being typed as whole. */
  commitDraft() {
    if (this.typed) this.set(this.typed.path, this.typed.value.trim() || null);
  }

  /** The page is closing, and cannot wait for one answer before it sends the next change. */
  sendAll() {
    this.commitDraft();
    for (const change of this.pending.values()) {
      if (!change.sent) this.send(change);
      else if (change.sent.value !== change.value) this.send({ ...change, was: change.sent.value });
    }
  }

  /**
   * The value that the user saw before she started to change it.
   * @param {Path} path
   */
  replacedAt(path) {
    return this.typed?.key === JSON.stringify(path) ? this.typed.was : valueAt(this.form?.values, path);
  }

  /**
   * What is said of the field at `path`.
   * @param {Path | null} path `null` for what is about no field.
   */
  faultsAt(path) {
    const key = JSON.stringify(path);
    return (
      this.refused.get(key)?.errors ?? this.diagnostics.filter((found) => JSON.stringify(found.path ?? null) === key)
    );
  }

  /**
   * @param {File} file
   * @param {Path} path
   */
  async setPicture(file, path = ["image"]) {
    const image = await this.keepPicture(file, path);
    if (image) this.set(path, image);
  }

  /**
   * Copies a picture into the game, and gives what the value at `path` must call it.
   * @param {File} file
   * @param {Path} path
   * @returns {Promise<string | null>}
   */
  async keepPicture(file, path) {
    const sent = await upload(file);
    await state.flush();
    this.startGesture();
    return sent && demand("write", { what: "picture", target: this.target, file: sent, path }, this.stepOf(path));
  }

  /**
   * This editor, for a control that reads or writes in a way of its own.
   * @param {Partial<import("../types.js").Store>} own
   * @returns {import("../types.js").Store}
   */
  through(own) {
    return { get: this.get.bind(this), set: this.set.bind(this), faultsAt: this.faultsAt.bind(this), draft: this.draft.bind(this), ...own };
  }

  /** Whether all is in the file, in words. */
  status() {
    if (this.isWaiting) return words().waiting;
    if (this.pending.size > 0) return words().saving;
    if (this.typed) return words().typing;
    return this.refused.size > 0 || hasConflict() ? words().notSaved : words().saved;
  }
}

const hasConflict = () => state.notices.some(({ retry }) => retry);

state.flush = async () => {
  for (const editor of [...Editor.unsaved]) {
    editor.commitDraft();
    await editor.refresh();
  }
};

addEventListener("hashchange", () => state.flush());
addEventListener("pagehide", () => Editor.unsaved.forEach((editor) => editor.sendAll()));
addEventListener("beforeunload", (event) => {
  const isRefused = Editor.latest?.isShown() && Editor.latest.refused.size > 0;
  if (Editor.unsaved.size > 0 || isRefused || hasConflict()) event.preventDefault();
});
