// A book's covers, and how its pages are set.

import { h } from "../../dom.js";
import { artwork, droppedOn, isGiven } from "../../parts/artwork.js";
import { section } from "../../parts/elements.js";
import { Preview } from "../../parts/preview.js";
import { SchemaForm } from "../../parts/schema-form.js";
import { shapeAt } from "../../parts/schema.js";
import { addressSettings } from "../../state.js";
import { labelOf } from "../../words/keys.js";
import { lookWords } from "../../words/look.js";
import { automatic, PAGE_WIDTH, switcher } from "./samples.js";

/** @import { Editor } from "../../parts/editor.js" */
/** @import { Control, Path } from "../../types.js" */
/** @import { Page } from "../look.js" */

const [FRONT, BACK, BACKGROUND, LOOK] = ["front", "back", "background", "look"].map((key) => ["book", key]);
const SIZES = { a5: "A5", a4: "A4", letter: "Letter", "5.5x8.5": "5.5 × 8.5 in", "6x9": "6 × 9 in", "170x240": "170 × 240 mm" };

/**
 * @param {Editor} editor
 * @returns {Page}
 */
export function coversPage(editor) {
  let isGm = addressSettings().has("gm");
  /** @type {Record<string, Partial<Control>>} */
  const known = { title: { initial: "none" }, at: { initial: "middle" } };
  const form = new SchemaForm(editor, "game", (path) => known[String(path.at(-1))] ?? (path[2] === "color" ? automatic() : {}));
  const preview = new Preview(() => ({ kind: "sample", of: "covers", gm: isGm }), PAGE_WIDTH);
  const show = (/** @type {string} */ book) => {
    isGm = book === "gm";
    preview.refresh();
  };
  const front = () => {
    const picture = artwork(form, [...FRONT, "picture"], { label: lookWords().frontPicture, takesNone: true, whole: FRONT });
    if (isGiven(editor.get([...FRONT, "picture"]))) return [picture, artwork(form, [...FRONT, "gm_picture"]), form.render(FRONT, ["title", "color"])];
    return [picture, h("p.keys", null, lookWords().drawnCover), form.render(["book"], ["cover", "gm_cover"])];
  };
  const controls = () => [
    section(lookWords().front, lookWords().frontNote, front()),
    section(
      labelOf("Book", "back"),
      null,
      artwork(form, [...BACK, "picture"], { label: lookWords().backPicture, takesNone: true }),
      form.render(BACK, ["text", "at", "color"]),
    ),
  ];
  const books = () => [{ value: "", label: lookWords().playersBook }, { value: "gm", label: lookWords().gmBook }];
  const paper = () => preview.render(lookWords().pages.covers, null, switcher(lookWords().shownOn, isGm ? "gm" : "", books(), show));
  const drop = (/** @type {File} */ file) => editor.setPicture(file, droppedOn([...FRONT, "picture"]));
  return { controls, paper, drop, refresh: preview.refresh, settings: () => ({ gm: isGm }) };
}

/**
 * @param {Editor} editor
 * @returns {Page}
 */
export function bookPage(editor) {
  const refine = (/** @type {Path} */ path) => {
    const blank = lookWords().asTheLook;
    if (path[1] === "paper") return { blank, options: Object.entries(SIZES).map(([value, label]) => ({ value, label })) };
    if (path[1] === "tint") return automatic();
    // A file may give the number of columns as a text.
    const option = (/** @type {[string, string]} */ [count, label]) => ({ value: String(editor.get(path)) === count ? editor.get(path) : count, label });
    return path[1] === "columns" ? { blank, options: Object.entries(lookWords().columns).map(option) } : {};
  };
  const form = new SchemaForm(editor, "game", refine);
  const preview = new Preview(() => ({ kind: "sample", of: "chapter" }), PAGE_WIDTH);
  preview.restorePage();
  const looks = () => {
    const shape = shapeAt("game", LOOK);
    const chosen = editor.get(LOOK) ?? shape?.initial ?? shape?.words[0];
    const look = (/** @type {string} */ value) =>
      h(
        "label",
        null,
        h("input", { type: "radio", name: "look", checked: value === chosen, onchange: () => editor.set(LOOK, value) }),
        h("strong", null, labelOf("BookLook", value)),
        h("small", null, lookWords().looks[value]),
      );
    return h("div.looks", { role: "radiogroup", "aria-label": labelOf("", "look") }, shape?.words.map(look));
  };
  const controls = () => [
    section(labelOf("", "look"), null, looks()),
    section(labelOf("", "pages"), null, form.render(["book"], ["paper", "columns", "drop_caps", "sheet"])),
    section(labelOf("", "paper"), lookWords().paperNote, artwork(form, BACKGROUND, { label: lookWords().pageBackground }), form.render(["book"], ["tint"])),
  ];
  return {
    controls,
    paper: () => preview.render(lookWords().papers.chapter, null),
    refresh: preview.refresh,
    settings: () => ({ page: preview.pageSetting() }),
    drop: (file) => editor.setPicture(file, BACKGROUND),
  };
}
