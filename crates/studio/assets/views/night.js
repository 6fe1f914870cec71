// One game night's pack, beside the pages of its files.

import { h } from "../dom.js";
import { field, radios, tickChip } from "../parts/controls.js";
import { Editor } from "../parts/editor.js";
import { section } from "../parts/elements.js";
import { faults } from "../parts/faults.js";
import { Preview } from "../parts/preview.js";
import { scratch } from "../parts/scratch.js";
import { undo } from "../parts/undo.js";
import { zipDownload } from "../parts/zip-download.js";
import { demand } from "../server.js";
import { addressSettings, game, notify, words } from "../state.js";
import { optionLabel } from "../words/options.js";
import { nightWords } from "../words/tonight.js";
import { cardsToBring, draws } from "./night-cards.js";
import { nightTexts } from "./night-texts.js";

/** @import { Member, View } from "../types.js" */

const WIDTH = 1100;
const FILES = ["players", "handouts", "gm"];
const PAPERS = ["a4", "letter", "a3", "a5"];

/**
 * A box for each of `members`, and for whoever else the pack's file lists.
 * @param {Editor} editor
 * @param {"characters" | "npcs"} key
 * @param {Member[]} members
 * @param {Member[]} usual Those who come if the file has no list.
 */
function attendance(editor, key, members, usual) {
  /** Names, paths, or whole characters. @type {any[]} */
  const listed = editor.get([key]) ?? usual.map(({ stem }) => stem);
  const stemOf = (/** @type {any} */ item) => editor.form?.members?.[item] ?? item;
  const member = (/** @type {Member} */ { stem, name, faulty }) => {
    const label = faulty ? `${name} (${words().toFix})` : name;
    const others = listed.filter((item) => stemOf(item) !== stem);
    return tickChip(label, others.length < listed.length, (isTicked) => editor.set([key], isTicked ? [...others, stem] : others));
  };
  const guest = (/** @type {any} */ item) => {
    const name = String(item.nom ?? item.name ?? item);
    return tickChip(name, true, () => editor.discard([key], name, listed.filter((other) => other !== item)));
  };
  const guests = listed.filter((item) => members.every(({ stem }) => stem !== stemOf(item)));
  return members.length + guests.length > 0 && h("div.chips", null, members.map(member), guests.map(guest));
}

/** @param {Editor} editor */
function printing(editor) {
  const said = nightWords();
  /** @type {string[]} */
  const without = editor.get(["without"]) ?? [];
  const part = (/** @type {string[]} */ [key, label]) =>
    tickChip(label, !without.includes(key), (isTicked) =>
      editor.set(["without"], isTicked ? without.filter((other) => other !== key) : [...without, key]),
    );
  const papers = PAPERS.map((value) => ({ value, label: optionLabel("paper", value) }));
  return h(
    "div.settings",
    null,
    h("fieldset", null, h("legend", null, said.contents), h("div.chips", null, Object.entries(said.parts).map(part))),
    radios(editor, { key: "paper", label: optionLabel("paper"), type: "choice", options: papers, initial: game().paper }, ["paper"]),
    field(editor, { key: "duplex", label: said.duplex, type: "boolean" }, ["duplex"]),
    field(editor, { key: "one_file_each", label: said.oneFileEach, type: "boolean" }, ["one_file_each"]),
  );
}

/**
 * @param {string} pack The stem of its file, or its path outside the usual folder.
 * @returns {View}
 */
export function night(pack) {
  const given = addressSettings();
  const editor = new Editor({ game: game().key, pack });
  const shown = scratch(() => [(preview.page = 0), preview.refresh()], { file: FILES.find((file) => file === given.get("file")) });
  const file = () => shown.values.file ?? FILES[0];
  /** @type {Preview} */
  const preview = new Preview(() => ({ kind: "pack", pack, file: `${file()}.pdf` }), WIDTH);
  preview.whenEmpty = () => nightWords().emptyFile;
  const stem = `${game().key}-${pack.replace(/^.*\/|\.toml$/g, "")}`;
  const titleOf = (/** @type {string} */ path) => nightWords().files[/** @type {"gm"} */ (path.split(/[./]/)[0])];
  const drawn = draws(editor, given);
  const cards = cardsToBring(editor, given);
  const texts = nightTexts(editor, pack, given, (wanted) => wanted === file() || shown.set(["file"], wanted));

  const remove = async () => {
    const name = editor.form?.name ?? pack;
    if (await demand("write", { what: "packs", game: game().key, change: { remove: { pack } } })) notify({ text: words().discarded(name), undo });
  };
  const form = () => {
    const [said, { party, npcs, generators }] = [nightWords(), game()];
    const adversaries = attendance(editor, "npcs", npcs, []);
    return [
      h(
        "header.night-heading",
        null,
        field(editor, { key: "name", label: said.name, type: "name" }, ["name"]),
        zipDownload(`${stem}.zip`, () => ({ kind: "pack", pack }), said.zip, titleOf),
        h("span.status", null, editor.status()),
      ),
      section(
        said.who,
        said.whoNote,
        attendance(editor, "characters", party, party) || h("p.aside", null, said.nobody),
        adversaries && h("fieldset.adversaries", null, h("legend", null, said.adversaries), adversaries),
      ),
      cards.render(),
      generators.length > 0 && section(said.draws, said.drawsNote, drawn.render()),
      texts.render(),
      section(said.printing, null, printing(editor)),
    ];
  };
  const render = () => {
    const said = nightWords();
    const options = Object.entries(said.files).map(([value, label]) => ({ value, label }));
    const name = `${stem}-${file() === "gm" ? words().gmSuffix : file()}.pdf`;
    const chooser = radios(shown, { key: "file", label: said.file, type: "choice", options, initial: FILES[0] }, ["file"]);
    return h(
      "div.desk.night-desk",
      null,
      h(
        "div.panel",
        null,
        faults(editor.faultsAt(null)),
        editor.form && form(),
        h("div.actions", null, h("button.quiet", { onclick: remove }, said.remove)),
      ),
      preview.render(said.files[/** @type {"gm"} */ (file())], name, chooser),
    );
  };
  const settings = () => ({ ...shown.values, ...cards.settings(), ...drawn.settings(), ...texts.settings() });
  return { render, settings, drop: texts.drop, refresh: () => void [editor.refresh(), preview.refresh()] };
}
