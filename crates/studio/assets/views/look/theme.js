// What all of a game's documents share: colours, fonts, logo and shapes.

import { h } from "../../dom.js";
import { artwork } from "../../parts/artwork.js";
import { isIllegible } from "../../parts/colors.js";
import { section } from "../../parts/elements.js";
import { Preview } from "../../parts/preview.js";
import { SchemaForm } from "../../parts/schema-form.js";
import { addressSettings, state } from "../../state.js";
import { labelOf } from "../../words/keys.js";
import { lookWords } from "../../words/look.js";
import { fontFields, fontOptions, loadFonts } from "./fonts.js";
import { automatic, PAGE_WIDTH, SheetSample, switcher, usualDeck } from "./samples.js";

/** @import { Editor } from "../../parts/editor.js" */
/** @import { Cover, Path } from "../../types.js" */

const [COLORS, LOGO] = [["theme", "colors"], ["theme", "logo"]];
const ROLES = ["primary", "accent", "ink", "line", "tint"];

/**
 * @param {Editor} editor
 * @returns {import("../look.js").Page}
 */
export function themePage(editor) {
  const refine = (/** @type {Path} */ [, part]) =>
    part === "fonts" ? { options: fontOptions(), blank: lookWords().usualFont } : part === "colors" ? automatic() : {};
  const form = new SchemaForm(editor, "game", refine);
  const sheet = new SheetSample(() => preview.refresh());
  const papers = () => ({
    sheet: sheet.document(),
    ...(usualDeck() && { card: { kind: "sample", of: "card", deck: usualDeck() } }),
    covers: { kind: "sample", of: "covers" },
    chapter: { kind: "sample", of: "chapter" },
  });
  /** @typedef {keyof ReturnType<typeof papers>} Paper */
  let shown = /** @type {Paper} */ (Object.keys(papers()).find((key) => key === addressSettings().get("paper")) ?? "sheet");
  const preview = new Preview(() => papers()[shown] ?? papers().sheet, PAGE_WIDTH);
  const show = (/** @type {string} */ paper) => {
    [shown, preview.page] = [/** @type {Paper} */ (paper), 0];
    preview.refresh();
  };

  const palette = (/** @type {Cover} */ { name, colors }) => {
    const onclick = () => {
      editor.startGesture();
      editor.set(COLORS, colors);
    };
    const dots = ROLES.filter((role) => colors[role]).map((role) => h("span", { style: { background: colors[role] } }));
    return dots.length > 0 && h("button.palette", { title: name, "aria-label": lookWords().colorsOf(name), onclick }, dots);
  };
  const caution = (/** @type {string} */ role) => {
    const [color, label] = [editor.get([...COLORS, role]), labelOf("Colors", role)];
    return color && isIllegible(role, color) && h("p.caution", null, role === "tint" ? lookWords().tooDark(label) : lookWords().tooPale(label));
  };
  const controls = () => [
    section(
      labelOf("", "colors"),
      null,
      form.render(COLORS, ROLES),
      ROLES.map(caution),
      h("div.palettes", null, h("span", null, lookWords().palettes), state.models.map(palette)),
    ),
    section(labelOf("", "fonts"), null, fontFields(form)),
    section(lookWords().emblems, lookWords().logoNote, artwork(form, LOGO, { takesNone: true, isWhole: true }), form.render(["theme"], ["icon", "corners", "badge", "ornament"])),
  ];
  const paper = () => {
    const options = /** @type {Paper[]} */ (Object.keys(papers())).map((value) => ({ value, label: lookWords().papers[value] }));
    return preview.render(lookWords().papers[shown], null, switcher(lookWords().shownOn, shown, options, show));
  };
  const refresh = () => void [preview.refresh(), loadFonts()];
  return { controls, paper, refresh, settings: () => ({ paper: shown !== "sheet" && shown }), drop: (file) => editor.setPicture(file, LOGO) };
}
