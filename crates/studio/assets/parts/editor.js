// A character or an entry being edited. Each change goes to its file at once, with the value that
// it replaces, so that the server can tell when someone else has changed that value meanwhile.

import { ask, coalesced, demand, upload } from "../server.js";
import { notify, redraw, words } from "../state.js";
import { errorsAmong } from "./faults.js";

/** @import { Diagnostic, Form, Path, Target } from "../types.js" */

/**
 * @typedef {object} Change
 * @property {Path} path
 * @property {unknown} was
 * @property {unknown} value
 * @property {unknown} row The name of the held entry that the path goes through.
 * @property {boolean} isDrafted It was typed whole, in a field that can go on showing it.
 */

/** How long typing must pause before it is saved, in milliseconds. */
const PAUSE = 250;

/**
 * @param {any} values
 * @param {Path} path
 */
const valueAt = (values, path) => path.reduce((held, step) => held?.[step], values) ?? null;

export class Editor {
  /** @type {Form | null} */
  form = null;
  /** @type {Diagnostic[]} */
  diagnostics = [];
  /** The changes not yet written, by path. @type {Map<string, Change>} */
  pending = new Map();
  /** What the file could not take stays in its field, to be mended. @type {Map<string, { value: unknown, errors: Diagnostic[] }>} */
  refused = new Map();
  /** The text that is being typed and is not to be saved yet. @type {{ key: string, was: unknown, value: string } | null} */
  typed = null;
  /** Those that must be written before the page closes. @type {Set<Editor>} */
  static unsaved = new Set();
  /** @type {Editor | null} */
  static latest = null;
  address = location.hash;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;
  /** The held entry whose own fields are shown. */
  unfolded = "";
  lastRow = 1_000_000;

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
      for (const [key, change] of this.pending) await this.write(key, change);
      if (this.pending.size > 0) this.refresh();
      else Editor.unsaved.delete(this);
      redraw();
    });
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
    const { path, was, value, row } = change;
    const answer = await ask("write", { what: "field", target: this.target, path, was, value, row });
    if (!answer.result) {
      this.pending.delete(key);
      this.refuse(key, change, errorsAmong(answer.diagnostics));
      return this.show(await ask("read", { what: "form", target: this.target }));
    }
    this.show(answer);
    if ("entry" in this.target) this.target = { ...this.target, entry: answer.result.name };
    if (change.value === value) this.pending.delete(key);
    else change.was = valueAt(answer.result.values, path);
    this.saved?.(answer.result);
  }

  /**
   * @param {string} key
   * @param {Change} change
   * @param {Diagnostic[]} errors
   */
  refuse(key, { path, value, isDrafted }, errors) {
    const has = (/** @type {string[]} */ ...codes) => errors.some(({ code }) => codes.includes(code));
    const canRetry = has("edit-conflict", "file-changed", "no-answer");
    const isShown = Editor.latest === this && this.address === location.hash;
    if (isDrafted && isShown && !canRetry && !has("studio-gone")) return void this.refused.set(key, { value, errors });
    const text = typeof value === "object" ? undefined : words().notWritten(String(value));
    notify({ text, diagnostics: errors, retry: canRetry ? () => this.set(path, value) : undefined });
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
    const change = this.pending.get(key) ?? { path, was: this.replacedAt(path), value, row, isDrafted };
    if (isDrafted) this.typed = null;
    for (const other of this.refused.keys()) if (other.startsWith(key.slice(0, -1))) this.refused.delete(other);
    change.value = value;
    this.pending.set(key, change);
    Editor.unsaved.add(this);
    clearTimeout(this.timer);
    this.timer = setTimeout(this.refresh, isTyping ? PAUSE : 0);
    redraw();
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
   * @param {string} name
   */
  append(slot, name) {
    this.lastRow += 1;
    this.set([slot, this.lastRow], name);
  }

  /**
   * @param {Path} path
   * @param {string | null} value
   */
  draft(path, value) {
    this.typed = value === null ? null : { key: JSON.stringify(path), was: this.replacedAt(path), value };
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
    const sent = await upload(file);
    const image = sent && (await demand("write", { what: "picture", target: this.target, file: sent }));
    if (image) this.set(path, image);
  }

  /** Whether all is in the file, in words. */
  status() {
    if (this.pending.size > 0) return words().saving;
    return this.refused.size > 0 ? words().notSaved : words().saved;
  }
}

addEventListener("beforeunload", (event) => Editor.unsaved.size > 0 && event.preventDefault());
