// Which paper a page of the Look shows.

import { h } from "../../dom.js";
import { thingsIn } from "../../parts/rule-shapes.js";
import { optionsOf } from "../../parts/widgets.js";
import { ask, coalesced } from "../../server.js";
import { addressSettings, game, redraw } from "../../state.js";
import { labelOf } from "../../words/keys.js";
import { lookWords } from "../../words/look.js";

/** @import { Editor } from "../../parts/editor.js" */
/** @import { Option } from "../../types.js" */

/**
 * @typedef {object} Thing What a sheet may show.
 * @property {string} name
 * @property {string} label
 * @property {string | null} among The label of its group or its slot.
 * @property {"group" | "track" | "column" | null} shape That of a series of boxes.
 * @property {number | null} count
 * @property {boolean} [has_total] Effects may change it.
 *
 * @typedef {{ size: number[], fields: { name: string, at: number[] }[] }} OwnPage
 * @typedef {{ pages: any[], unplaced: any[][], things: Thing[], own: OwnPage[] | null }} Outline
 */

export const [PAGE_WIDTH, CARD_WIDTH] = [1300, 750];
export const USUAL_KIND = "character";

/** The deck that is shown until she chooses one. */
export const usualDeck = () => game().catalogs.find(({ entries }) => entries.length > 0)?.key ?? Object.keys(game().decks)[0];

/** For a colour or a length that Massicot chooses if she does not. */
export const automatic = () => ({ initial: "Auto" });

/**
 * A list that chooses what is shown, and changes no file.
 * @param {string} label
 * @param {string} value
 * @param {Option[] | HTMLElement[]} options
 * @param {(value: string) => void} choose
 */
export function chooser(label, value, options, choose) {
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    choose(target.value);
    redraw();
  };
  const items = options.map((option) => (option instanceof HTMLElement ? option : optionsOf([option])));
  return options.length > 1 && h("label.chooser", { key: label }, h("span", null, label), h("select", { "aria-label": label, value, onchange }, items));
}

/**
 * Buttons of which one is pressed.
 * @param {string} label
 * @param {string} value
 * @param {Option[]} options
 * @param {(value: string) => void} choose
 */
export function switcher(label, value, options, choose) {
  const button = (/** @type {Option} */ option) =>
    h("button", { "aria-pressed": String(option.value === value), onclick: () => void [choose(option.value), redraw()] }, option.label);
  return h("div.switcher", { role: "group", "aria-label": label }, options.map(button));
}

/** The sheet of one kind of character, blank or filled in, and its outline. */
export class SheetSample {
  kind = addressSettings().get("kind") ?? USUAL_KIND;
  /** The stem of whom it is filled in for, or `-` for nobody. */
  who = addressSettings().get("who") ?? game().party.find(({ faulty }) => !faulty)?.stem ?? "-";
  /** @type {Outline | null} */
  outline = null;

  /** @param {() => void} changed Called when another sheet is chosen. */
  constructor(changed) {
    this.changed = changed;
    this.load = coalesced(async () => {
      const { kind } = this;
      const { result } = await ask("read", { what: "sheet", game: game().key, kind });
      if (result && kind === this.kind) this.outline = result;
      redraw();
    });
  }

  members() {
    return this.kind === USUAL_KIND ? game().party : [];
  }

  character() {
    return this.members().find(({ stem }) => stem === this.who)?.stem ?? null;
  }

  document(own = false) {
    return { kind: "sample", of: "sheet", character: this.character(), blank: this.kind, own };
  }

  settings() {
    return { kind: this.kind !== USUAL_KIND && this.kind, who: this.members().length > 0 && this.who };
  }

  /** @param {Editor} editor */
  kindChooser(editor) {
    const others = thingsIn(editor.form?.values ?? {}, ["kinds"]);
    const usual = others.some(({ value }) => value === USUAL_KIND) ? [] : [{ value: USUAL_KIND, label: labelOf("", USUAL_KIND) }];
    return chooser(lookWords().sheetOf, this.kind, [...usual, ...others], (kind) => {
      [this.kind, this.outline] = [kind, null];
      this.changed();
    });
  }

  whoChooser() {
    const options = [{ value: "-", label: lookWords().blankSheet }, ...this.members().map(({ stem, name }) => ({ value: stem, label: name }))];
    return chooser(lookWords().shownWith, this.character() ?? "-", options, (who) => {
      this.who = who;
      this.changed();
    });
  }
}
