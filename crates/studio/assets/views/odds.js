// The odds of a roll, as a chart that is also a table.

import { h } from "../dom.js";
import { fields } from "../parts/controls.js";
import { numbers, section, tableHead } from "../parts/elements.js";
import { errorsAmong, faults } from "../parts/faults.js";
import { scratch } from "../parts/scratch.js";
import { optionsOf } from "../parts/widgets.js";
import { ask, coalesced } from "../server.js";
import { game, redraw, words } from "../state.js";

/** @import { Figure } from "../types.js" */

/** @typedef {{ share: number, text: string }} Chance */
/** @typedef {{ total: string, exactly: Chance, at_least: Chance }} Outcome */


/** How long typing must pause before the odds follow it, in milliseconds. */
const PAUSE = 250;

/** @param {{ dice: string, mean: string, success: Chance | null, outcomes: Outcome[], named_outcomes: Figure[] }} result */
function chart({ dice, mean, success, outcomes, named_outcomes }) {
  const tallest = Math.max(...outcomes.map(({ exactly }) => exactly.share));
  const bar = (/** @type {Chance} */ { share, text }, /** @type {number} */ full) =>
    h(
      "td",
      null,
      h(
        "div.gauge",
        null,
        h("span", null, text),
        h("div", null, h("i", { style: { width: `${(100 * share) / full}%` } })),
      ),
    );
  const row = (/** @type {Outcome} */ { total, exactly, at_least }) =>
    h("tr", null, h("th", { scope: "row" }, total), bar(exactly, tallest), bar(at_least, 1));
  const summary = [
    { label: "", text: dice },
    { label: words().mean, text: mean },
    ...(success ? [{ label: words().success, text: success.text }] : []),
    ...named_outcomes,
  ];
  return h(
    "table.chart",
    null,
    h("caption", null, numbers(summary, { role: "status" })),
    tableHead(words().oddsColumns),
    h("tbody", null, outcomes.map(row)),
  );
}

/**
 * None, if the address was cut short.
 * @param {string | null} text
 */
function argumentsIn(text) {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}

export function odds() {
  let key = game().rolls[0]?.key;
  /** @type {import("../types.js").Answer<Parameters<typeof chart>[0]>} */
  let answer = { result: null, diagnostics: [] };
  const question = () => ({ what: "odds", game: game().key, roll: key, args: args.values });
  /** The question that `answer` answers. Any other dims it. */
  let answered = "";
  /** The rolls that come to an outcome with no difficulty, such as one against another. @type {Set<string>} */
  const selfJudged = new Set();
  const refresh = coalesced(async () => {
    redraw();
    const [roll, asked, hasTarget] = [key, JSON.stringify(question()), "target" in args.values];
    if (roll) answer = await ask("read", question());
    if (!hasTarget && answer.result?.named_outcomes.length) selfJudged.add(roll);
    answered = asked;
    redraw();
  });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const changed = (isTyping = false) => {
    clearTimeout(timer);
    timer = setTimeout(refresh, isTyping ? PAUSE : 0);
    redraw();
  };
  let args = scratch(changed);
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    [key, args] = [target.value, scratch(changed)];
    refresh();
  };
  const render = () => {
    const { rolls } = game();
    const roll = rolls.find((other) => other.key === key);
    const target = selfJudged.has(key) ? [] : [{ key: "target", label: words().target, type: "number" }];
    const chooser = h(
      "select",
      { id: "roll", value: key, onchange },
      optionsOf(rolls.map(({ key: value, label }) => ({ value, label }))),
    );
    return (
      rolls.length > 0 &&
      section(
        words().odds,
        words().oddsNote,
        h(
          "div.panel",
          null,
          h("div.field", null, h("label", { for: "roll" }, words().roll), chooser),
          fields(args, [...(roll?.args ?? []), ...target], ["args"]),
          h(
            "div.answer",
            { "aria-busy": String(answered !== JSON.stringify(question())) },
            answer.result ? chart(answer.result) : faults(errorsAmong(answer.diagnostics)),
          ),
        ),
      )
    );
  };
  const settings = () => ({ roll: key, args: Object.keys(args.values).length > 0 && JSON.stringify(args.values) });
  const restore = (/** @type {URLSearchParams} */ given) => {
    const roll = game().rolls.find((other) => other.key === given.get("roll"));
    if (roll) [key, args] = [roll.key, scratch(changed, argumentsIn(given.get("args")))];
  };
  return { render, refresh, settings, restore };
}
