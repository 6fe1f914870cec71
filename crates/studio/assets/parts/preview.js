// A document's real pages, as pictures that follow its files.

import { h } from "../dom.js";
import { ask, coalesced, saveAs } from "../server.js";
import { addressSettings, game, notify, redraw, state, words } from "../state.js";
import { optionWords } from "../words/options.js";
import { errorsAmong, faults, folded } from "./faults.js";

/** @import { Diagnostic } from "../types.js" */

/** The id of the preview that a view shows in full. */
export const PREVIEW = "preview";

/**
 * The name of a download, which says if it holds the GM's secrets.
 * @param {(string | number | null)[]} parts
 * @param {boolean} hasSecrets
 */
export const pdfName = (parts, hasSecrets) =>
  `${[...parts, hasSecrets ? words().gmSuffix : null].filter((part) => part !== null).join("-")}.pdf`;

/**
 * @param {{ game: string, document: object }} request
 * @param {string} name The name of the file.
 * @param {string} whenEmpty
 * @param {() => boolean} isWanted Asked once the file is made.
 */
export async function download(request, name, whenEmpty, isWanted = () => true) {
  const { result, diagnostics } = await ask("paper", request);
  if (!isWanted()) return;
  // Before she has the file, so that whatever she asks for next knows of it.
  const recorded = result?.printed && (await ask("write", { what: "printed", game: request.game, printed: result.printed }));
  if (result?.data) saveAs(name.replace(/\.pdf$/, `.${result.extension ?? "pdf"}`), result.data);
  else notify(result ? { text: whenEmpty } : { diagnostics: errorsAmong(diagnostics) });
  if (recorded && !recorded.result) notify({ text: optionWords().unrecorded, diagnostics: recorded.diagnostics });
  // A zip has no preview to tell what it lacks.
  const lacking = diagnostics.filter(({ code }) => code.endsWith("-left-out"));
  if (result?.extension === "zip" && lacking.length > 0) notify({ diagnostics: lacking });
}

export class Preview {
  page = 0;
  pages = 0;
  /** The last page that could be made. */
  picture = "";
  fingerprint = "";
  /** Of a chapter, each with its page. @type {[string, number][]} */
  headings = [];
  /** Of a batch that leaves cards out, those that it keeps, with their copies. @type {[string, number][] | null} */
  batch = null;
  /** What the last answer was about. @type {any} */
  shown = null;
  /** @type {Diagnostic[]} */
  diagnostics = [];
  /** A deck with no card in it. */
  isEmpty = false;
  isBusy = false;
  isDownloading = false;
  whenEmpty = () => optionWords().emptyBatch[this.file.batchName?.() ?? ""] ?? words().nothingToPrint;

  /**
   * @param {() => object} document What to show, asked anew at each refresh.
   * @param {number} width In pixels.
   * @param {{ extension: string, batchName?: () => string | null }} [file] What its download now is.
   */
  constructor(document, width, file = { extension: "pdf" }) {
    this.file = file;
    this.document = document;
    this.refresh = coalesced(async () => {
      this.isBusy = true;
      redraw();
      const picture = { page: this.page, width, known: this.fingerprint };
      const wanted = document();
      const { result, diagnostics } = await ask("paper", { game: game().key, document: wanted, picture });
      [this.isBusy, this.shown] = [false, wanted];
      if (result?.unchanged) return void redraw();
      this.diagnostics = diagnostics;
      this.fingerprint = result?.fingerprint ?? "";
      this.headings = result?.headings ?? this.headings;
      this.isEmpty = result?.pages === 0;
      this.batch = this.isEmpty ? [] : (result?.batch ?? null);
      if (result)
        [this.pages, this.picture] = [result.pages, result.data ? `data:image/png;base64,${result.data}` : ""];
      this.page = Math.max(0, Math.min(this.page, this.pages - 1));
      redraw();
    });
  }

  /**
   * The page alone, with any error over it.
   * @param {string} title
   */
  sheet(title) {
    const errors = errorsAmong(this.diagnostics);
    return h(
      "div.sheet",
      { "aria-busy": String(this.isBusy), "data-stale": errors.length > 0 },
      this.picture
        ? h("img", { src: this.picture, alt: words().previewOf(title) })
        : h("div.blank", null, errors.length === 0 && (this.isEmpty ? this.whenEmpty() : words().typesetting)),
      errors.length > 0 && h("div.overlay", null, faults(errors)),
    );
  }

  /**
   * @param {string} name The name of the file.
   * @param {string} selector
   * @param {string} [title] What tells it from other such buttons.
   * @param {string} [text]
   */
  downloadButton(name, selector, title, text = optionWords().download[this.file.extension]) {
    const onclick = async () => {
      if (this.isDownloading) return;
      this.isDownloading = true;
      redraw();
      // What is being typed may change which document this is.
      await state.flush();
      await download({ game: game().key, document: this.document() }, name, this.whenEmpty());
      // The cards that had changed now count as printed.
      if (this.file.batchName?.()) this.refresh();
      this.isDownloading = false;
      redraw();
    };
    const label = title && words().downloadOf(title);
    return h(
      selector,
      { onclick, "aria-label": label, "aria-busy": String(this.isDownloading) },
      title ? "PDF" : this.isDownloading && this.file.extension === "zip" ? optionWords().preparing : text,
    );
  }

  /**
   * The page, under its pager and its download.
   * @param {string} title
   * @param {string | null} name The name of the file, if it can be downloaded.
   * @param {import("../dom.js").Child} [actions]
   */
  render(title, name, actions) {
    const warnings = this.diagnostics.filter((found) => found.severity === "warning");
    return h(
      "aside.preview",
      { id: PREVIEW, tabindex: -1, "aria-label": words().previewOf(title) },
      h(
        "div.toolbar",
        null,
        this.pager(),
        h("div.actions", null, actions, name && this.downloadButton(name, "button.primary")),
      ),
      h("div.trimmed", null, this.sheet(title)),
      folded(warnings, words().warnings),
    );
  }

  /** Turns to the page that the view's address names. */
  restorePage() {
    this.page = Math.max(0, Math.floor(Number(addressSettings().get("page"))) - 1 || 0);
  }

  /** What the address keeps of it: nothing for the first. */
  pageSetting() {
    return this.page > 0 && this.page + 1;
  }

  pager() {
    if (this.pages < 2) return null;
    const turnTo = (/** @type {number} */ page) => {
      this.page = (page + this.pages) % this.pages;
      this.refresh();
    };
    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      turnTo(Math.max(1, Math.min(this.pages, Math.floor(Number(target.value)) || 1)) - 1);
    return h(
      "div.pager",
      null,
      h("button", { "aria-label": words().previousPage, onclick: () => turnTo(this.page - 1) }, "←"),
      h("input", { type: "number", "aria-label": "Page", value: this.page + 1, onchange }),
      `/ ${this.pages}`,
      h("button", { "aria-label": words().nextPage, onclick: () => turnTo(this.page + 1) }, "→"),
    );
  }
}
