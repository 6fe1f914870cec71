// Which cards of a catalog to print, and how.

import { h } from "../dom.js";
import { field } from "../parts/controls.js";
import { feeding } from "../parts/feeding.js";
import { Preview } from "../parts/preview.js";
import { scratch } from "../parts/scratch.js";
import { game, redraw, words } from "../state.js";

const SHEET_WIDTH = 1100;
const PAPERS = ["A4", "Letter", "A3", "A5"];

/** @param {string} catalog */
export function printing(catalog) {
  /** @type {Set<string>} */
  const unticked = new Set();
  const names = () =>
    game()
      .catalogs.find(({ key }) => key === catalog)
      ?.entries.map(({ name }) => name) ?? [];
  const ticked = () => names().filter((name) => !unticked.has(name));
  const refresh = () => (ticked().length > 0 ? preview.refresh() : redraw());
  const options = scratch(refresh);
  const chosen = () => ({ holder: null, paper: game().paper, layout: "grid", flip: game().flip, ...options.values });
  const preview = new Preview(
    () => ({ kind: "deck", catalog, select: unticked.size > 0 ? ticked() : null, ...chosen() }),
    SHEET_WIDTH,
  );

  const toggle = (/** @type {string} */ name) => {
    if (!unticked.delete(name)) unticked.add(name);
    refresh();
  };
  const tickAll = () => {
    const isWhole = ticked().length === names().length;
    const onchange = () => {
      for (const name of names()) unticked[isWhole ? "add" : "delete"](name);
      refresh();
    };
    return h(
      "label.all",
      null,
      h("input", { type: "checkbox", checked: isWhole, onchange }),
      words().allCards,
      h("small", null, `${ticked().length} / ${names().length}`),
    );
  };

  /**
   * @param {"paper" | "layout" | "flip"} key
   * @param {string} legend
   * @param {[string, string][]} choices
   */
  const radios = (key, legend, choices) => {
    const radio = (/** @type {[string, string]} */ [value, label]) =>
      h(
        "label.chip",
        null,
        h("input", {
          type: "radio",
          name: key,
          checked: chosen()[key] === value,
          onchange: () => options.set([key], value),
        }),
        label,
      );
    return h("fieldset", { key }, h("legend", null, legend), h("div.chips", null, choices.map(radio)));
  };
  const render = () => {
    const { layout, flip } = chosen();
    const holders = game().party.map(({ stem, name }) => ({ value: stem, label: name }));
    const holder = { key: "holder", label: words().holder, type: "choice", options: holders, blank: words().noHolder };
    return [
      h(
        "div.panel.settings",
        null,
        holders.length > 0 &&
          h("div", null, field(options, holder, ["holder"]), chosen().holder && h("p.aside", null, words().holderNote)),
        radios(
          "paper",
          words().paper,
          PAPERS.map((name) => [name.toLowerCase(), name]),
        ),
        radios("layout", words().layout, Object.entries(words().layouts)),
        layout === "duplex" && radios("flip", words().flip, Object.entries(words().flips)),
        feeding(layout, flip),
        field(options, { key: "gm", label: words().withSecrets, type: "boolean" }, ["gm"]),
      ),
      ticked().length > 0
        ? preview.render(words().decks, `${game().key}-${catalog}.pdf`)
        : h("p.lead", null, words().nothingTicked),
    ];
  };
  return { render, refresh, toggle, tickAll, isTicked: (/** @type {string} */ name) => !unticked.has(name) };
}
