// The project's paper and printer, beside the sheet that measures how far the backs of cards are shifted.

import { h } from "../dom.js";
import { field, fields, radios } from "../parts/controls.js";
import { Editor } from "../parts/editor.js";
import { section } from "../parts/elements.js";
import { faults } from "../parts/faults.js";
import { optionLabel, optionWords } from "../words/options.js";
import { readerHeading, reading } from "./reader.js";

/** @import { View } from "../types.js" */

/** @returns {View} */
export function printerView() {
  const editor = new Editor({ printer: true });
  const { options, preview, settings, refresh } = reading({ kind: "calibration" });
  /** Its choices are those of the calibration sheet's option. */
  const setting = (/** @type {string[]} */ path, /** @type {string} */ label) => {
    const key = path[path.length - 1];
    const choices = options.offered.find((option) => option.key === key)?.choices ?? [];
    const listed = choices.map((value) => ({ value, label: optionLabel(key, value) }));
    return radios(editor, { key, label, type: "choice", options: listed, initial: choices[0] }, path);
  };
  const render = () => {
    const said = optionWords();
    const axes = Object.entries(said.axes).map(([key, label]) => ({ key, label, type: "number", unit: "mm", initial: 0 }));
    const offset = (/** @type {string[]} */ [key, legend]) =>
      h("fieldset", { key }, h("legend", null, legend), fields(editor, axes, ["printer", key]));
    const orientation = options.offered.find(({ key }) => key === "orientation");
    const form = editor.form && [
      h("header.byline", null, h("p.aside", null, said.printerLead), h("span.status", null, editor.status())),
      setting(["paper"], said.loaded),
      setting(["printer", "flip"], optionLabel("flip")),
      field(editor, { key: "save_ink", label: said.alwaysSaveInk, type: "boolean" }, ["save_ink"]),
      section(said.offset, null, h("p.aside", null, said.offsetNote)),
      orientation && options.control(orientation),
      Object.entries(said.offsets).map(offset),
    ];
    return [
      readerHeading(said.printer),
      h("div.reader", null, h("div.panel.settings", null, faults(editor.faultsAt(null)), form), preview.render(said.calibration, "calibration.pdf")),
    ];
  };
  return { render, settings, refresh: () => [editor.refresh(), refresh()] };
}
