// During the game: something drawn in one click, and the odds of a roll.

import { h } from "../dom.js";
import { field } from "../parts/controls.js";
import { DrawChoices } from "../parts/draw-choices.js";
import { section } from "../parts/elements.js";
import { freshSeed, generatorName, keptNotice } from "../parts/generators.js";
import { askPastAwards } from "../parts/newcomer.js";
import { pdfName, Preview } from "../parts/preview.js";
import { scratch } from "../parts/scratch.js";
import { tonightHeading } from "../parts/tonight-heading.js";
import { ask, coalesced, demand } from "../server.js";
import { addressSettings, game, notify, redraw, remembered, words } from "../state.js";
import { nightWords } from "../words/tonight.js";
import { odds } from "./odds.js";

/** @import { Control, View } from "../types.js" */

const WIDTH = 900;
/** In the address, what comes before the key of a choice. */
const FIXED = "set.";

function drawing() {
  /** @type {{ generator: string, seed: number, fixed: string[][] } | null} */
  let drawn = null;
  /** @type {Preview | null} */
  let preview = null;
  let isKept = false;
  /** What is not left to chance, for the generator that was last drawn. @type {Record<string, any>} */
  let fixed = {};
  /** @type {Record<string, Control[]>} */
  let offered = {};
  let isNarrowing = false;
  const choices = new DrawChoices();
  const askChoices = coalesced(async () => {
    offered = (await ask("read", { what: "choices", game: game().key })).result ?? offered;
    redraw();
  });
  const options = scratch(() => preview?.refresh());
  const kind = () => game().draws[drawn?.generator ?? ""];
  const hasSecrets = () => kind() === "gm-card" || (kind() === "card" && Boolean(options.values.gm));

  const draw = (/** @type {string} */ generator, seed = freshSeed(), chosen = drawn?.generator === generator ? fixed : {}) => {
    const isSameKind = drawn?.generator === generator;
    const written = Object.entries(chosen).map(([key, value]) => [key, [value].flat().join(", ")]);
    [drawn, isKept, fixed] = [{ generator, seed, fixed: written }, false, chosen];
    if (!isSameKind) choices.asked.clear();
    if (!isSameKind) preview = new Preview(() => ({ kind: "generated", draw: drawn, gm: hasSecrets() }), WIDTH);
    preview?.refresh();
  };
  const keep = async () => {
    if (isKept) return;
    isKept = true;
    const chosen = drawn;
    const since = chosen?.generator === "character" ? await askPastAwards(words().thisCharacter, true) : {};
    const file = since && (await demand("write", { what: "generated", game: game().key, draw: chosen, ...since }));
    // She may have drawn another meanwhile, which is not kept.
    if (drawn === chosen) isKept = Boolean(file);
    if (file) notify({ text: keptNotice(chosen?.generator ?? "") });
    redraw();
  };
  const narrowing = (/** @type {{ generator: string, seed: number }} */ { generator, seed }) => {
    const count = Object.keys(fixed).length;
    const onclick = () => [(isNarrowing = !isNarrowing), isNarrowing && askChoices(), redraw()];
    return h(
      "div",
      null,
      h("button.small", { "aria-expanded": String(isNarrowing), onclick }, nightWords().choose, count > 0 && ` (${count})`),
      isNarrowing && generator in offered && choices.render(offered[generator], fixed, (next) => draw(generator, seed, next)),
    );
  };
  const render = () => {
    const button = (/** @type {string} */ key) =>
      h(
        "button",
        { key, "aria-pressed": String(drawn?.generator === key), onclick: () => draw(key) },
        generatorName(key),
      );
    const keeper = h(
      "button",
      { "aria-disabled": String(isKept), onclick: keep },
      isKept ? words().kept : words().keep,
    );
    return section(
      words().draw,
      words().drawNote,
      h("div.generators", null, game().generators.map(button)),
      drawn && preview
        ? h(
            "div.drawn",
            { "data-generator": drawn.generator },
            narrowing(drawn),
            kind() === "card" && field(options, { key: "gm", label: words().withSecrets, type: "boolean" }, ["gm"]),
            kind() === "gm-card" && h("p.aside", null, words().withSecrets),
            preview.render(words().draw, pdfName([drawn.generator, drawn.seed], hasSecrets()), keeper),
          )
        : h("div.dropzone.waiting", null, h("p", null, words().nothingDrawn)),
    );
  };
  const settings = () => {
    const chosen = Object.entries(fixed).map(([key, value]) => [FIXED + key, Array.isArray(value) ? value : String(value)]);
    return { draw: drawn?.generator, seed: drawn?.seed, narrow: isNarrowing, ...Object.fromEntries(chosen), ...options.values };
  };
  const restore = (/** @type {URLSearchParams} */ given) => {
    const [generator, seed] = [given.get("draw") ?? "", Number(given.get("seed"))];
    const keys = [...new Set(given.keys())].filter((key) => key.startsWith(FIXED));
    const chosen = Object.fromEntries(keys.map((key) => [key.slice(FIXED.length), given.getAll(key).length > 1 ? given.getAll(key) : given.get(key)]));
    const isNew = generator !== drawn?.generator || seed !== drawn.seed || String(Object.entries(chosen)) !== String(Object.entries(fixed));
    if (given.has("narrow")) isNarrowing = true;
    if (given.has("gm")) options.values.gm = true;
    if (isNew && game().generators.includes(generator) && Number.isSafeInteger(seed) && seed >= 0) draw(generator, seed, chosen);
  };
  const refresh = () => {
    if (isNarrowing) askChoices();
    // Once kept, its name is taken, and the same seed could draw something else.
    if (!isKept) preview?.refresh();
  };
  return { render, settings, restore, refresh };
}

/** @returns {View} */
export function tableView() {
  const parts = [remembered("drawing", drawing), remembered("odds", odds)];
  for (const part of parts) part.restore(addressSettings());
  return {
    settings: () => Object.assign({}, ...parts.map((part) => part.settings())),
    render: () => [
      tonightHeading("table"),
      h(
        "div.halves",
        null,
        parts.map((part) => part.render()),
      ),
    ],
    refresh: () => parts.forEach((part) => part.refresh()),
  };
}
