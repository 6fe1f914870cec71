// Files from elsewhere, printed as a book or as cards without joining the campaign.

import { readRecord, writeRecord } from "../database.js";
import { h } from "../dom.js";
import { field, radios } from "../parts/controls.js";
import { ENTRY_FILES, PICTURES, visibleWith } from "../parts/dropped.js";
import { removeButton } from "../parts/elements.js";
import { filesButton } from "../parts/file-button.js";
import { pdfName } from "../parts/preview.js";
import { LARGEST_UPLOAD_MB, upload } from "../server.js";
import { game, LANGUAGES, notify, redraw, state, words } from "../state.js";
import { optionWords } from "../words/options.js";
import { readerHeading, reading } from "./reader.js";

/** @import { View } from "../types.js" */

const PICTURE = /\.(png|jpe?g|webp|gif|svg)$/i;
const PROSE = /\.(md|markdown|txt)$/i;
const ACCEPTED = [...ENTRY_FILES, ".toml", ".markdown", ".txt", ...PICTURES, ".gif"];

/** @returns {View} */
export function looseFilesView() {
  /** The browser keeps them, since no address could. */
  const record = `loose-files:${state.project}`;
  /** @type {{ name: string, bytes: string }[]} */
  let files = [];
  const texts = () => files.map(({ name }) => name).filter((name) => !PICTURE.test(name));
  const usualPurpose = () => (texts().every((name) => PROSE.test(name)) ? "book" : "cards");
  const purpose = () => options.values.as ?? usualPurpose();
  /** @returns {object} */
  const document = () => {
    const { catalog, alone, language } = options.values;
    return { kind: "loose", files, as: purpose(), catalog, alone, language };
  };
  const { options, preview, settings, refresh } = reading(document, () => files.length > 0);

  const keep = (/** @type {typeof files} */ kept) => {
    [files, preview.picture, preview.page] = [kept, "", 0];
    delete options.values.as;
    // If the browser has no room, they last as long as the page.
    writeRecord(record, files).catch(() => {});
    refresh();
    redraw();
  };
  const take = async (/** @type {File[]} */ dropped) => {
    if (dropped.reduce((sum, { size }) => sum + size, 0) > LARGEST_UPLOAD_MB * 2 ** 20)
      return notify({ text: words().tooLarge(dropped[0].name.split("/")[0], LARGEST_UPLOAD_MB) });
    const read = (await Promise.all(dropped.map((file) => upload(file)))).flatMap((file) => file ?? []);
    // Pictures alone are those that the text asked for.
    const kept = read.every(({ name }) => PICTURE.test(name)) ? files.filter((old) => read.every(({ name }) => name !== old.name)) : [];
    if (read.length === dropped.length && read.length > 0) keep([...kept, ...read]);
  };
  readRecord(record).then((kept) => {
    if (files.length === 0 && kept) files = kept;
    refresh();
    redraw();
  }, redraw);

  const choose = (/** @type {File[]} */ chosen) => {
    const taken = visibleWith(chosen, ACCEPTED);
    return taken.length > 0 ? take(taken) : notify({ text: words().nothingToDrop });
  };
  const dropzone = () =>
    h(
      "div.dropzone.loose",
      { key: "dropzone" },
      h("p", null, optionWords().loose.drop),
      filesButton(optionWords().loose.chooseFiles, { multiple: true, accept: ACCEPTED.join() }, choose),
      filesButton(optionWords().loose.chooseFolder, { webkitdirectory: true }, choose),
    );
  const ownOptions = () => {
    const [said, { store }] = [optionWords().loose, options];
    const purposes = Object.entries(said.purposes).map(([value, label]) => ({ value, label }));
    const catalogs = game().catalogs.map(({ key, label }) => ({ value: key, label }));
    return [
      radios(store, { key: "as", label: said.purpose, type: "choice", options: purposes, initial: usualPurpose() }, ["as"]),
      purpose() === "cards"
        ? field(store, { key: "catalog", label: said.catalog, type: "choice", options: catalogs, blank: said.asTheFileSays }, ["catalog"])
        : [
            field(store, { key: "alone", label: said.alone, type: "boolean" }, ["alone"]),
            field(store, { key: "language", label: said.language, type: "choice", options: LANGUAGES, blank: said.asTheFileSays }, ["language"]),
          ],
    ];
  };
  const render = () => {
    const said = optionWords().loose;
    if (files.length === 0) return h("div.narrow", null, readerHeading(said.title), h("p.lead", null, said.lead), dropzone());
    const tops = [...new Set((texts().length > 0 ? texts() : [files[0].name]).map((name) => name.split("/")[0]))];
    const name = pdfName([tops[0].replace(/\.\w+$/, ""), options.batchName()], Boolean(options.chosen("gm")));
    const held = h("div.byline", null, h("strong", null, tops.join(", ")), removeButton(tops.join(", "), () => keep([])));
    // Until the files can be read as asked, the options are still those of the other purpose.
    const hasOptions = (purpose() === "cards") === options.offered.some(({ key }) => key === "batch");
    const paper = preview.diagnostics.some(({ code }) => code === "catalog-needed") ? h("p.lead", null, said.whichCatalog) : preview.render(tops[0], name);
    return [
      readerHeading(said.title),
      h("div.reader", null, h("div.panel.settings", null, held, dropzone(), ownOptions(), hasOptions && options.render()), paper),
    ];
  };
  return { render, refresh, settings, accepts: ACCEPTED, drop: (file) => take([file]), dropSeveral: take };
}
