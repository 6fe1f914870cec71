// During the game: something drawn in one click, and the odds of a roll.

import { h } from "../dom.js";
import { field } from "../parts/controls.js";
import { freshSeed, generatorName, keptNotice } from "../parts/generators.js";
import { askPastAwards } from "../parts/newcomer.js";
import { section } from "../parts/ornaments.js";
import { pdfName, Preview } from "../parts/preview.js";
import { scratch } from "../parts/scratch.js";
import { tonightHeading } from "../parts/tonight-heading.js";
import { demand } from "../server.js";
import { addressSettings, game, notify, redraw, remembered, words } from "../state.js";
import { odds } from "./odds.js";

/** @import { View } from "../types.js" */

const WIDTH = 900;

function drawing() {
  /** @type {{ generator: string, seed: number } | null} */
  let drawn = null;
  /** @type {Preview | null} */
  let preview = null;
  let isKept = false;
  const options = scratch(() => preview?.refresh());
  const kind = () => game().draws[drawn?.generator ?? ""];
  const hasSecrets = () => kind() === "gm-card" || (kind() === "card" && Boolean(options.values.gm));

  const draw = (/** @type {string} */ generator, seed = freshSeed()) => {
    const isSameKind = drawn?.generator === generator;
    [drawn, isKept] = [{ generator, seed }, false];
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
            kind() === "card" && field(options, { key: "gm", label: words().withSecrets, type: "boolean" }, ["gm"]),
            kind() === "gm-card" && h("p.aside", null, words().withSecrets),
            preview.render(words().draw, pdfName([drawn.generator, drawn.seed], hasSecrets()), keeper),
          )
        : h("div.dropzone.waiting", null, h("p", null, words().nothingDrawn)),
    );
  };
  const settings = () => ({ draw: drawn?.generator, seed: drawn?.seed, ...options.values });
  const restore = (/** @type {URLSearchParams} */ given) => {
    const [generator, seed] = [given.get("draw") ?? "", Number(given.get("seed"))];
    const isNew = generator !== drawn?.generator || seed !== drawn.seed;
    if (given.has("gm")) options.values.gm = true;
    if (isNew && game().generators.includes(generator) && Number.isSafeInteger(seed) && seed >= 0) draw(generator, seed);
  };
  // Once kept, its name is taken, and the same seed could draw something else.
  return { render, settings, restore, refresh: () => isKept || preview?.refresh() };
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
