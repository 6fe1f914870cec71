// How a game looks on paper. Each page of this view has its settings beside the paper that they change.

import { h } from "../dom.js";
import { Editor } from "../parts/editor.js";
import { pills } from "../parts/elements.js";
import { address, game, notify, words } from "../state.js";
import { lookWords } from "../words/look.js";
import { bookPage, coversPage } from "./look/book.js";
import { cardsPage } from "./look/cards.js";
import { FONT_EXTENSIONS, isFont, keepFonts } from "./look/fonts.js";
import { orderPage } from "./look/order.js";
import { ownSheetPage } from "./look/own-sheet.js";
import { themePage } from "./look/theme.js";

/** @import { Child } from "../dom.js" */
/** @import { View } from "../types.js" */

/**
 * @typedef {object} Page
 * @property {() => Child} controls Drawn once the rules have arrived.
 * @property {() => Child} paper
 * @property {() => void} refresh
 * @property {() => Record<string, unknown>} settings
 * @property {(file: File) => void} [drop] Takes a picture.
 */

const PAGES = /** @type {const} */ ([
  ["theme", "sparkles", themePage],
  ["covers", "book-cover", coversPage],
  ["book", "spell-book", bookPage],
  ["cards", "poker-hand", cardsPage],
  ["order", "scroll-unfurled", orderPage],
  ["own", "quill-ink", ownSheetPage],
]);

/**
 * @param {string} [asked]
 * @returns {View}
 */
export function lookView(asked) {
  const [open, , makePage] = PAGES.find(([key]) => key === asked) ?? PAGES[0];
  const editor = new Editor({ rules_of: game().key }, () => page.refresh());
  const page = makePage(editor);
  const link = (/** @type {(typeof PAGES)[number]} */ [key, icon]) =>
    ({ href: address(game().key, "look", key), label: lookWords().pages[key], icon, isCurrent: key === open });
  const render = () => [
    pills(words().tabs.look, PAGES.map(link)),
    h(
      "div.desk.look",
      { "data-page": open },
      h(
        "div.panel",
        null,
        h("header.byline", null, h("h1", null, lookWords().pages[open]), editor.form && h("span.status", { role: "status" }, editor.status())),
        editor.form && page.controls(),
      ),
      page.paper(),
    ),
  ];
  const dropSeveral = (/** @type {File[]} */ files) =>
    void (files.some(isFont) ? keepFonts(files.filter(isFont)) : notify({ text: words().oneFileOnly }));
  const drop = (/** @type {File} */ file) =>
    isFont(file) ? dropSeveral([file]) : page.drop ? page.drop(file) : notify({ text: words().nothingToDrop });
  return { render, drop, dropSeveral, accepts: FONT_EXTENSIONS, settings: page.settings, refresh: () => [editor.refresh(), page.refresh()] };
}
