// One document page by page, beside its options; and all of them in one zip.

import { h } from "../dom.js";
import { Preview } from "../parts/preview.js";
import { PrintOptions } from "../parts/print-options.js";
import { zipDownload } from "../parts/zip-download.js";
import { address, addressSettings, game, words } from "../state.js";
import { optionWords } from "../words/options.js";
import { ruleWords } from "../words/rules.js";
import { describe, documentAt, fileName } from "./documents.js";

/** @import { View } from "../types.js" */

const FULL_PAGE = 1400;

/** @param {string} title */
export const readerHeading = (title) => [
  h("a.back", { href: address(game().key) }, "← ", words().allDocuments),
  h("h1", null, title),
];

/**
 * A document whose options and page are kept in the address.
 * @param {object | (() => object)} document
 * @param {() => boolean} isReady Whether there is anything to ask for yet.
 */
export function reading(document, isReady = () => true) {
  const given = addressSettings();
  /** @type {PrintOptions} */
  const options = new PrintOptions(() => (typeof document === "function" ? document() : document), () => preview.refresh());
  const preview = new Preview(options.wanted, FULL_PAGE, options);
  options.restore(given, ["page"]);
  preview.restorePage();
  const settings = () => ({ ...options.values, page: preview.pageSetting() });
  return { options, preview, settings, refresh: () => isReady() && [options.refresh(), preview.refresh()] };
}

/**
 * @param {string} path
 * @returns {View}
 */
export function documentView(path) {
  const { options, preview, settings, refresh } = reading(documentAt(path));
  if (path === "house-rules.pdf") preview.whenEmpty = () => ruleWords().noHouseRule;
  // A book's cover, its pages and its booklet are downloaded one after the other.
  const variant = () => [
    options.chosen("booklet") && "booklet",
    options.chosen("part") !== "whole" && options.chosen("part"),
    options.batchName(),
    options.chosen("gm") && words().gmSuffix,
  ];
  const render = () => [
    readerHeading(describe(path).title),
    h(
      "div.reader",
      null,
      h("div.panel.settings", null, options.render()),
      preview.render(describe(path).title, fileName(path, variant().filter(Boolean))),
    ),
  ];
  return { render, refresh, settings };
}

/** @returns {View} */
export function allDocumentsView() {
  const options = new PrintOptions(() => ({ kind: "all" }), () => {});
  const zip = () => zipDownload(`${game().key}-documents.zip`, options.wanted, optionWords().download.zip, (path) => describe(path).title);
  options.restore(addressSettings(), []);
  const render = () =>
    h(
      "div.narrow",
      null,
      readerHeading(optionWords().all),
      h("p.lead", null, optionWords().allLead),
      h(
        "div.panel.settings",
        null,
        options.renderByKind(),
        h("div.byline", null, h("p.aside", null, optionWords().allNote), zip()),
      ),
    );
  return { render, refresh: options.refresh, settings: () => options.values };
}
