// Several documents in one zip. They are asked for one at a time, so the page can count them and stop between two.

import { h } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { ask } from "../server.js";
import { game, notify, redraw, remembered, state, words } from "../state.js";
import { optionWords } from "../words/options.js";
import { errorsAmong } from "./faults.js";
import { download } from "./preview.js";

/** @typedef {{ done: number, files: string[] }} Progress */

const BUTTON = "zip";

/**
 * Its button, or its progress. The work goes on if she leaves the view.
 * @param {string} name That of the zip.
 * @param {() => object} wanted
 * @param {string} text
 * @param {(path: string) => string} titleOf
 */
export function zipDownload(name, wanted, text, titleOf) {
  /** @type {{ running: Progress | null }} */
  const job = remembered(`zip/${name}`, () => ({ running: null }));
  const start = async () => {
    /** @type {Progress} */
    const progress = { done: 0, files: [] };
    const key = game().key;
    job.running = progress;
    redraw();
    await state.flush();
    const request = { game: key, document: structuredClone(wanted()) };
    const isWanted = () => job.running === progress;
    let hasFailed = false;
    do {
      const { result, diagnostics } = await ask("paper", { ...request, step: progress.done });
      hasFailed = !result;
      if (hasFailed && isWanted()) notify({ diagnostics: errorsAmong(diagnostics) });
      [progress.done, progress.files] = [progress.done + 1, result?.files ?? []];
      redraw();
    } while (isWanted() && progress.done < progress.files.length);
    if (isWanted() && !hasFailed) await download(request, name, words().nothingToPrint, isWanted);
    if (isWanted()) job.running = null;
    redraw();
  };
  const cancel = () => {
    job.running = null;
    focusOnceDrawn(BUTTON);
    redraw();
  };
  const { running } = job;
  if (!running) return h("div.zipping", null, h("button.primary", { id: BUTTON, onclick: (/** @type {MouseEvent} */ event) => void (event.detail < 2 && start()) }, text));
  const { done, files } = running;
  const doing = done < files.length ? `${titleOf(files[done])} (${done + 1} / ${files.length})` : optionWords().preparing;
  return h(
    "div.zipping",
    null,
    h("label", { key: "progress" }, h("span", null, doing), h("progress", { max: files.length + 1, value: done })),
    // The second half of a double click must not undo the first.
    h("button", { id: BUTTON, onclick: (/** @type {MouseEvent} */ event) => void (event.detail < 2 && cancel()) }, words().cancel),
  );
}
