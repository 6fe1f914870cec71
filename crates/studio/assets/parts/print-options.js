// The options of a document. The server says which it has, given those that are already chosen.

import { h } from "../dom.js";
import { ask, coalesced } from "../server.js";
import { game, redraw } from "../state.js";
import { optionLabel, optionWords } from "../words/options.js";
import { field, radios } from "./controls.js";
import { feeding } from "./feeding.js";
import { scratch } from "./scratch.js";

/** @import { Diagnostic, Path } from "../types.js" */
/** @typedef {{ key: string, type: string, group: string | null, choices?: string[], initial?: string | null }} Offered */

/** How long typing must pause before the document follows it, in milliseconds. */
const PAUSE = 400;
/** Those that a home printer seldom needs. */
const FOLDED = ["select", "format", "size", "dimensions", "shop", "bleed", "part", "spine", "pad_to", "page_bleed"];

export class PrintOptions {
  /** @type {Offered[]} */
  offered = [];
  /** @type {Diagnostic[]} */
  faults = [];
  /** That of the download. */
  extension = "pdf";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;

  /**
   * @param {() => object} document With no options.
   * @param {() => unknown} changed
   */
  constructor(document, changed) {
    const store = scratch((isTyping) => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => [this.refresh(), changed()], isTyping ? PAUSE : 0);
      redraw();
    });
    this.values = store.values;
    this.store = { ...store, faultsAt: (/** @type {Path} */ [key]) => this.faults.filter(({ path }) => path?.[0] === key) };
    /** The document, with its options. */
    this.wanted = () => ({ ...document(), options: this.values });
    this.refresh = coalesced(async () => {
      const { result, diagnostics } = await ask("read", { what: "options", game: game().key, document: this.wanted() });
      if (result) [this.offered, this.extension, this.faults] = [result.controls, result.extension, diagnostics];
      redraw();
    });
  }

  /**
   * @param {URLSearchParams} given What a view's address says.
   * @param {string[]} others The keys in it that are no option.
   */
  restore(given, others) {
    for (const key of Object.keys(this.values)) delete this.values[key];
    for (const [key, text] of given)
      if (!others.includes(key)) this.values[key] = text === "true" || (/^[\d.]+$/.test(text) && Number(text)) || text;
  }

  /**
   * Nothing if the document has no such option at present.
   * @param {string} key
   */
  chosen(key) {
    const offered = this.offered.find((option) => option.key === key);
    return offered && (this.values[key] ?? offered.initial);
  }

  /** What a file's name says of a deck that is not printed whole. @returns {string | null} */
  batchName() {
    return ["changed", "again"].find((batch) => batch === this.chosen("batch")) ?? null;
  }

  /** @param {Offered} option */
  control({ key, type, choices, initial }) {
    const label = optionLabel(key);
    if (!choices) return field(this.store, { key, type, label }, [key]);
    const usual = initial ? [] : [{ value: "", label: optionWords().usual }];
    const options = [...usual, ...choices.map((value) => ({ value, label: optionLabel(key, value) }))];
    return radios(this.store, { key, type, label, options, initial }, [key]);
  }

  /**
   * @param {string} summary
   * @param {Offered[]} options
   */
  fold(summary, options) {
    const open = options.some(({ key }) => key in this.values);
    const controls = h("div.settings", null, options.map((option) => this.control(option)));
    return options.length > 0 && h("details.more-options", { key: summary, open }, h("summary", null, summary), controls);
  }

  /** Those of one document, and how to print it. */
  render() {
    const isFolded = (/** @type {Offered} */ { key }) => FOLDED.includes(key);
    const layout = this.chosen("layout");
    return [
      this.offered.filter((option) => !isFolded(option)).map((option) => this.control(option)),
      this.batchName() && h("p.aside", null, optionWords().batchNote),
      this.extension === "html" && h("p.aside", null, optionWords().webNote),
      this.chosen("booklet") && h("p.aside", null, optionWords().bookletNote),
      layout && feeding(layout, this.chosen("flip")),
      this.fold(optionWords().more, this.offered.filter(isFolded)),
    ];
  }

  /** Those of several kinds of document, each under its name. */
  renderByKind() {
    const of = (/** @type {string | null} */ kind) => this.offered.filter(({ group }) => group === kind);
    return [
      of(null).sort((left, right) => Number(!left.choices) - Number(!right.choices)).map((option) => this.control(option)),
      Object.entries(optionWords().groups).map(([kind, name]) => this.fold(name, of(kind))),
    ];
  }
}
