// A document that is laid out beside the text of a template, since only that finds the template's errors.

import { h } from "../dom.js";
import { Preview } from "../parts/preview.js";
import { optionsOf } from "../parts/widgets.js";
import { addressSettings, game, state } from "../state.js";
import { fileWords } from "../words/files.js";
import { describe, documentAt } from "./documents.js";

const WIDTH = 900;
/** By a word of a template's path, the documents that it bears on. @type {[RegExp, RegExp][]} */
const USES = [
  [/card/, /^cards\//],
  [/aide-memoire/, /^aide-memoire/],
  [/screen/, /^screen/],
  [/book|cover/, /^book/],
];

/** @param {string} file The path of the template. */
export function templateProof(file) {
  let chosen = addressSettings().get("document");
  const used = USES.find(([word]) => word.test(file.replace(/^templates\/games\/[^/]*/, "")))?.[1];
  const path = () => game().documents.find((one) => one === chosen) ?? game().documents.find((one) => used?.test(one)) ?? "sheets/blank.pdf";
  const preview = new Preview(() => documentAt(path()), WIDTH);
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    [chosen, preview.page] = [target.value, 0];
    preview.refresh();
  };
  const render = () => {
    const options = optionsOf(game().documents.map((value) => ({ value, label: describe(value).title })));
    const chooser = h("select", { "aria-label": fileWords().proof, value: path(), onchange }, options);
    const { title } = describe(path());
    return h("aside.preview", { "aria-label": title }, h("div.toolbar", null, preview.pager(), chooser), h("div.trimmed", null, preview.sheet(title)));
  };
  return {
    preview,
    render: () => state.game && render(),
    refresh: () => state.game && preview.refresh(),
    settings: () => ({ document: chosen }),
  };
}
