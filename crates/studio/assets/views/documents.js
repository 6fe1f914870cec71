// Every document of the game as a thumbnail.

import { h } from "../dom.js";
import { section } from "../parts/elements.js";
import { icon } from "../parts/icon.js";
import { Preview } from "../parts/preview.js";
import { whenSeen } from "../parts/sight.js";
import { address, game, words } from "../state.js";
import { optionWords } from "../words/options.js";

/** @import { View } from "../types.js" */

const THUMBNAIL = 400;
/** It has no thumbnail, which would lay out every card again. No deck of a game has this path. */
const ALL_DECKS = "decks.pdf";

/** Kept from one visit to the next, by game and path. @type {Map<string, Preview>} */
const thumbnails = new Map();

/** @param {string} path */
export function documentAt(path) {
  if (path === ALL_DECKS) return { kind: "decks" };
  const [, stem] = /^(?:gm\/)?sheets\/([^/]*)\.pdf$/.exec(path) ?? [];
  return stem ? { kind: "sheet", character: stem === "blank" ? null : stem } : { kind: "built", path };
}

/** @param {string} path */
function thumbnailOf(path) {
  const key = `${game().key}/${path}`;
  const preview = thumbnails.get(key) ?? new Preview(() => documentAt(path), THUMBNAIL);
  thumbnails.set(key, preview);
  return preview;
}

/** @param {string} path */
export function describe(path) {
  const stem = path.replace(/^.*\/|\.(pdf|html)$/g, "");
  /** @type {Record<string, string>} */
  const usual = words().documents;
  const member = game().party.find((found) => found.stem === stem);
  const plain = stem.charAt(0).toUpperCase() + stem.slice(1).replaceAll(/[-_]/g, " ");
  if (path === ALL_DECKS) return { shelf: words().decks, title: optionWords().allDecks };
  if (path.startsWith("gm/")) {
    const isSheet = path.startsWith("gm/sheets/");
    const npc = game().npcs.find((found) => stem === (isSheet ? found.stem : `${found.stem}-gm`))?.name ?? plain;
    return { shelf: words().npcs, title: isSheet ? npc : words().cardsOf(npc) };
  }
  if (path === "cards/players/all.pdf" && !member) return { shelf: words().decks, title: optionWords().allHands };
  if (path.startsWith("cards/players/")) return { shelf: words().decks, title: words().cardsOf(member?.name ?? plain) };
  if (path.startsWith("cards/")) return { shelf: words().decks, title: game().decks[stem] ?? plain };
  return {
    shelf: path.startsWith("sheets/") ? words().sheets : words().books,
    title: usual[path] ?? member?.name ?? plain,
  };
}

/**
 * @param {string} path
 * @param {string[]} variant What tells it from the usual document.
 */
export const fileName = (path, variant = []) =>
  `${[game().key, ...path.replace(/\.pdf$/, "").split("/"), ...variant].join("-")}.pdf`;

/** @param {string} path */
function thumbnail(path) {
  const [preview, { title }] = [thumbnailOf(path), describe(path)];
  return h(
    "li",
    { key: path, id: path },
    h(
      "a",
      { href: address(game().key, "start", path) },
      h("div.stand", null, preview.sheet(title)),
      h("strong", null, title),
    ),
    h(
      "div.caption",
      null,
      h("span", null, preview.pages > 0 && words().pages(preview.pages)),
      preview.downloadButton(fileName(path), "button.small", title),
    ),
  );
}

/** @returns {View} */
export function documentsView() {
  const shelves = () => [words().sheets, words().books, words().decks, words().npcs];
  const on = (/** @type {string} */ shelf) => game().documents.filter((path) => describe(path).shelf === shelf);
  const isBook = (/** @type {string} */ path) => Number(path.endsWith("book.pdf"));
  const longBooksLast = () => shelves().flatMap(on).sort((left, right) => isBook(left) - isBook(right));
  const refresh = whenSeen(longBooksLast, (path) => thumbnailOf(path).refresh());
  let listed = game().documents.join();
  const render = () => {
    if (listed !== game().documents.join()) queueMicrotask(refresh);
    listed = game().documents.join();
    const shelf = (/** @type {string} */ title) => {
      const paths = on(title).filter((path) => !thumbnailOf(path).isEmpty);
      const isOfDecks = title === words().decks && Object.keys(game().decks).length > 1;
      const joined = isOfDecks && h("p.aside", null, h("a", { href: address(game().key, "start", ALL_DECKS) }, optionWords().allDecks));
      return paths.length > 0 && section(title, null, h("ul.shelf", null, paths.map(thumbnail)), joined);
    };
    return [
      h(
        "header.title",
        null,
        h("div.emblem", null, icon(game().icon)),
        h("div", null, h("h1", null, game().name), h("p.lead", null, game().tagline)),
        h(
          "div.shortcuts",
          null,
          h("a.button", { href: address(game().key, "start", "printer") }, optionWords().printer),
          h("a.button", { href: address(game().key, "start", "file") }, optionWords().loose.title),
          h("a.button", { href: address(game().key, "start", "all") }, optionWords().all),
        ),
      ),
      h("div.shelves", null, shelves().map(shelf)),
    ];
  };
  return { render, refresh };
}
