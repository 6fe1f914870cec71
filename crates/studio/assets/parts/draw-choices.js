// What a draw does not leave to chance.

import { h } from "../dom.js";
import { focusOnceDrawn } from "../focus.js";
import { redraw, words } from "../state.js";
import { formWords } from "../words/keys.js";
import { nightWords } from "../words/tonight.js";
import { field, idOf } from "./controls.js";
import { generatorName } from "./generators.js";
import { readNumber } from "./numbers.js";
import { adder } from "./widgets.js";

/** @import { Control, Store } from "../types.js" */

const labelOf = (/** @type {Control} */ { key, label }) => label ?? generatorName(key);

/**
 * Empty, it stands for chance. What is typed counts once it is whole: half a number would draw something else.
 * @param {Control} control
 * @returns {Control}
 */
function asChoice(control) {
  const { key, type, options, list } = control;
  const truths = [true, false].map((truth) => ({ value: String(truth), label: formWords()[truth ? "yes" : "no"] }));
  const [common, listed] = [{ key, label: labelOf(control), type: "name" }, type === "boolean" ? truths : options];
  return listed ? { ...common, options: listed, list, blank: nightWords().atRandom } : { ...common, initial: nightWords().atRandom };
}

/**
 * @param {Control | undefined} control
 * @param {unknown} given
 */
function typedAs(control, given) {
  if (typeof given !== "string" || control?.list) return given;
  if (control?.type === "boolean") return given === "true";
  return ["integer", "number"].includes(control?.type ?? "") && !control?.options ? (readNumber(given) ?? given) : given;
}

export class DrawChoices {
  /** The rare choices that were asked for. @type {Set<string>} */
  asked = new Set();
  /** @type {{ key: unknown, text: string } | null} */
  typed = null;

  /**
   * A field for each usual choice and each that is made, a list of the others, and a chip for any other that a file makes.
   * @param {Control[]} offered
   * @param {Record<string, any>} fixed
   * @param {(fixed: Record<string, any>) => void} set
   */
  render(offered, fixed, set) {
    const others = (/** @type {unknown} */ key) => Object.fromEntries(Object.entries(fixed).filter(([other]) => other !== key));
    const controlOf = (/** @type {unknown} */ key) => offered.find((control) => control.key === key);
    /** @type {Store} */
    const store = {
      get: ([, key]) => (this.typed?.key === key ? this.typed.text : typeof fixed[key] === "boolean" ? String(fixed[key]) : (fixed[key] ?? null)),
      set: ([, key], value) => {
        this.typed = null;
        this.asked.add(String(key));
        set(value === null ? others(key) : { ...fixed, [key]: typedAs(controlOf(key), value) });
      },
      draft: ([, key], text) => {
        this.typed = text === null ? null : { key, text };
      },
      faultsAt: () => [],
    };
    const isShown = (/** @type {Control} */ { key, rare }) => !rare || key in fixed || this.asked.has(key);
    const ask = (/** @type {string} */ key) => {
      this.asked.add(key);
      focusOnceDrawn(idOf(["choices", key]));
      redraw();
    };
    const chip = (/** @type {string} */ key) => {
      const label = `${generatorName(key)} = ${[fixed[key]].flat().join(", ")}`;
      return h("button.chip", { key, "aria-label": words().remove(label), onclick: () => set(others(key)) }, label, " ×");
    };
    const rare = offered.filter((control) => !isShown(control)).map((control) => ({ value: control.key, label: labelOf(control) }));
    const written = Object.keys(fixed).filter((key) => !controlOf(key));
    return h(
      "div.writing.draw-choices",
      null,
      h("div.fields", null, offered.filter(isShown).map((control) => field(store, asChoice(control), ["choices", control.key]))),
      written.length > 0 && h("div.chips", null, written.map(chip)),
      rare.length > 0 && h("div.line", null, h("span", null, nightWords().otherChoice), adder(nightWords().otherChoice, {}, rare, ask)),
    );
  }
}
