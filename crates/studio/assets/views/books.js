// The contents of a game's books: their chapters, to add, order, keep for the GM, remove or put back.

import { h, submitted } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { BOOK_FILES, Chapters, originBadge } from "../parts/chapters.js";
import { idOf } from "../parts/controls.js";
import { removeButton, section, signButton } from "../parts/elements.js";
import { filesButton } from "../parts/file-button.js";
import { address, game, remembered, words } from "../state.js";
import { formWords } from "../words/keys.js";
import { writingWords } from "../words/writing.js";

/** @import { Chapter } from "../parts/chapters.js" */
/** @import { View } from "../types.js" */

/** @returns {View} */
export function booksView() {
  const chapters = remembered("chapters", () => new Chapters());
  const said = writingWords;

  const row = (/** @type {Chapter} */ chapter, /** @type {Chapter[]} */ printed) => {
    const { id, title, origin, gm } = chapter;
    const at = printed.indexOf(chapter);
    const move = (/** @type {number} */ by, /** @type {string} */ arrow, /** @type {string} */ label) => {
      const other = printed[at + by];
      const onclick = () => other && chapters.change({ kind: "swap", chapter: id, with: other.id });
      return signButton(arrow, label, { id: `move${by}-${id}`, "aria-disabled": String(!other), onclick });
    };
    const remove = () => chapters.change({ kind: "remove", chapter: id }, words().discarded(title));
    const onchange = () => chapters.change({ kind: "readers", chapter: id, gm: !gm }, said().givenTo(title, !gm));
    const readers = h("label.ticked", null, h("input", { type: "checkbox", "aria-label": said().gmOnlyOf(title), checked: gm, onchange }), said().gmAlone);
    const part = at >= 0 && chapter.part !== (printed[at - 1]?.part ?? null) && chapter.part;
    return h(
      "li",
      { key: id, "data-origin": origin, "data-part": part },
      at < 0 ? h("del", null, title) : h("a", { href: address(game().key, "books", id) }, title),
      originBadge(chapter),
      h(
        "span.moves",
        null,
        chapters.restoreButton(chapter),
        at >= 0 && [readers, move(-1, "↑", formWords().up(title)), move(1, "↓", formWords().down(title)), removeButton(title, remove)],
      ),
    );
  };
  const book = (/** @type {Chapter["book"]} */ key) => {
    const own = chapters.all?.filter((chapter) => chapter.book === key) ?? [];
    if (own.length === 0 && (key === "gm-book" || !chapters.all)) return null;
    const printed = own.filter(({ origin }) => origin !== "removed");
    const note = key === "book" && printed.some(({ gm }) => gm) ? said().gmChaptersNote : null;
    const list = h("ol.panel.contents", { "aria-label": said().books[key] }, own.map((chapter) => row(chapter, printed)));
    return section(said().books[key], note, own.length > 0 ? list : h("p.panel.aside", null, said().noChapter));
  };

  const add = submitted(async (fields) => {
    const added = await chapters.change({ kind: "add", title: String(fields.get("title")).trim(), gm: fields.has("gm") });
    if (!added) return;
    focusOnceDrawn(idOf(["text"]));
    location.hash = address(game().key, "books", added.chapter);
  });
  const dropSeveral = (/** @type {File[]} */ files) => chapters.drop(files);
  const newChapters = () =>
    section(
      said().newChapter,
      null,
      h(
        "form.panel.naming",
        { onsubmit: add },
        h("label", { for: "chapter-title" }, said().chapterTitle),
        h("input", { id: "chapter-title", name: "title", type: "text", required: true, autocomplete: "off" }),
        h("button.primary", null, words().create),
        h("label.ticked", null, h("input", { type: "checkbox", name: "gm" }), said().gmOnly),
      ),
      h(
        "div.dropzone",
        null,
        h("p", null, said().dropNote),
        filesButton(said().chooseFiles, { multiple: true, accept: BOOK_FILES.join() }, dropSeveral),
        filesButton(said().chooseFolder, { webkitdirectory: true }, dropSeveral),
      ),
    );

  return {
    render: () => [h("h1", null, words().tabs.books), h("div.library", null, h("div", null, book("book"), book("gm-book")), newChapters())],
    refresh: chapters.refresh,
    accepts: BOOK_FILES,
    drop: (file) => chapters.drop([file]),
    dropSeveral,
  };
}
