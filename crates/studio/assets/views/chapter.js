// The text of a chapter, beside its pages.

import { h } from "../dom.js";
import { ChapterPages } from "../parts/chapter-pages.js";
import { badges, BOOK_FILES, Chapters } from "../parts/chapters.js";
import { isOneOf, PICTURES } from "../parts/dropped.js";
import { Editor } from "../parts/editor.js";
import { faults } from "../parts/faults.js";
import { insertPicture, markdownField } from "../parts/markdown.js";
import { PREVIEW } from "../parts/preview.js";
import { address, addressSettings, game, remembered, words } from "../state.js";
import { writingWords } from "../words/writing.js";

/** @import { View } from "../types.js" */

const TEXT = ["text"];

/**
 * @param {string} id
 * @returns {View}
 */
export function chapterView(id) {
  const [chapters, said, given] = [remembered("chapters", () => new Chapters()), writingWords, addressSettings()];
  const editor = new Editor({ game: game().key, chapter: id });
  const listed = () => chapters.all?.find((chapter) => chapter.id === id);
  let hidesSecrets = given.has("players");
  const hasSecrets = () => !listed()?.gm && /\[!(GM|MJ|SECRET)\]/i.test(editor.get(TEXT) ?? "");
  // A chapter with no secret is shown as players get it, since their book may refuse what the GM's prints.
  const pages = new ChapterPages(() => ({ kind: "chapter", chapter: id, gm: listed()?.gm || (hasSecrets() && !hidesSecrets) }));
  pages.restorePage();
  const pictureBase = "../".repeat(id.split("/").length - 1);
  /** @type {number | null} */
  let cursor = null;
  const follow = () => cursor !== null && pages.follow(editor.get(TEXT) ?? "", cursor);
  const moved = (/** @type {number} */ to) => {
    cursor = to;
    follow();
  };

  const refresh = async () => {
    await Promise.all([editor.refresh(), chapters.refresh()]);
    await pages.refresh();
    follow();
  };
  const chooser = () => {
    const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => void (location.hash = address(game().key, "books", target.value));
    const shown = chapters.all?.filter((chapter) => chapter.origin !== "removed" || chapter.id === id) ?? [];
    const options = shown.map((chapter) => h("option", { value: chapter.id }, chapter.title, chapter.gm && ` (${said().gm})`));
    return h("select", { id: "chapter", "aria-label": said().chapter, value: id, onchange }, options);
  };
  const beside = (/** @type {string} */ title) => {
    const onchange = () => {
      hidesSecrets = !hidesSecrets;
      pages.refresh();
    };
    const secrets = hasSecrets() && h("label.ticked", null, h("input", { type: "checkbox", checked: !hidesSecrets, onchange }), said().withSecrets);
    return h(
      "aside.preview",
      { id: PREVIEW, tabindex: -1, "aria-label": words().previewOf(title) },
      h("div.toolbar", null, pages.pager(), h("div.actions", null, secrets)),
      pages.isEmpty ? h("p.panel.aside", null, said().noPages) : h("div.trimmed", null, pages.sheet(title)),
      h("p.aside", null, said().pagesNote),
    );
  };
  const render = () => {
    const chapter = listed();
    const back = h("a.back", { href: address(game().key, "books") }, "← ", said().allChapters);
    if (!editor.form || !chapter) return [h("header.byline", null, back), faults(editor.diagnostics)];
    const [here, elsewhere] = [true, false].map((isHere) => pages.diagnostics.filter(({ file }) => (file === chapter.file) === isHere));
    const options = { label: said().chapterText, isForGm: chapter.gm, isChapter: true, pictureBase, faults: here, moved };
    return [
      h("header.byline.chapter-line", null, back, chooser()),
      h(
        "div.writing-desk",
        null,
        h(
          "div.manuscript",
          null,
          h("header.line", null, h("h1", null, chapter.title), badges(chapter), chapters.restoreButton(chapter), h("p.status", { role: "status" }, editor.status())),
          markdownField(editor, TEXT, options),
          faults([...editor.faultsAt(null), ...elsewhere]),
          chapter.origin === "inherited" && h("p.aside", null, said().copyNote),
        ),
        beside(chapter.title),
      ),
    ];
  };
  return {
    render,
    refresh,
    settings: () => ({ page: pages.pageSetting(), players: hidesSecrets }),
    accepts: BOOK_FILES,
    drop: (file) => (isOneOf(file, PICTURES) ? insertPicture(TEXT, { pictureBase }, { file }) : chapters.drop([file])),
    dropSeveral: (files) => chapters.drop(files),
  };
}
