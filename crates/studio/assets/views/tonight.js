// The game's nights: one of them, or a new one.

import { h, submitted } from "../dom.js";
import { today } from "../parts/dates.js";
import { pills } from "../parts/elements.js";
import { tonightHeading } from "../parts/tonight-heading.js";
import { optionsOf } from "../parts/widgets.js";
import { ask, coalesced, demand } from "../server.js";
import { address, game, redraw, remembered, visit, words } from "../state.js";
import { nightWords } from "../words/tonight.js";
import { night } from "./night.js";

/** @import { View } from "../types.js" */
/** @typedef {{ stem: string, name: string }} ListedNight */

/** The step of the address at which a night is started. No file's stem or path starts with a slash. */
const NEW = "/new";

/** @param {ListedNight[]} nights */
function newNight(nights) {
  const said = nightWords();
  const onsubmit = submitted(async (given) => {
    const start = { name: String(given.get("name")).trim() || said.usualName, date: today(), like: given.get("like") || null };
    const stem = await demand("write", { what: "packs", game: game().key, change: { start } });
    if (stem) location.hash = address(game().key, "tonight", stem);
  });
  const models = [{ value: "", label: said.fromNothing }, ...nights.map(({ stem, name }) => ({ value: stem, label: name }))];
  return h(
    "div.narrow",
    null,
    h("p.lead", null, said.lead),
    h(
      "form.panel.settings",
      { onsubmit },
      h(
        "div.field",
        null,
        h("label", { for: "night-name" }, said.name),
        h("input", { id: "night-name", name: "name", type: "text", autocomplete: "off", placeholder: said.usualName }),
      ),
      nights.length > 0 &&
        h("div.field", null, h("label", { for: "night-model" }, said.startFrom), h("select", { id: "night-model", name: "like" }, optionsOf(models))),
      h("div.actions", null, h("button.primary", null, words().create)),
    ),
  );
}

/**
 * @param {string | undefined} stem With none, the night that was last open, or else the latest.
 * @returns {View}
 */
export function tonightView(stem) {
  const [last, opened] = [remembered("night", () => ({ stem: "" })), visit()];
  /** @type {ListedNight[] | null} */
  let nights = null;
  const open = stem && stem !== NEW ? night(stem) : null;
  if (open && stem) last.stem = stem;
  const list = coalesced(async () => {
    /** @type {{ result: ListedNight[] | null }} */
    const { result } = await ask("read", { what: "packs", game: game().key });
    // Files are named after their dates; any other, such as a game's example, is older.
    const fileOf = (/** @type {ListedNight} */ found) => found.stem.replace(/^.*\/|\.toml$/g, "");
    const isDated = (/** @type {ListedNight} */ found) => Number(/^\d/.test(fileOf(found)));
    nights = result?.sort((left, right) => isDated(right) - isDated(left) || fileOf(right).localeCompare(fileOf(left))) ?? nights;
    const usual = nights?.find((found) => found.stem === last.stem) ?? nights?.[0];
    const isGone = open && result && !result.some((found) => found.stem === stem);
    if (visit() === opened && (isGone || (!stem && usual))) location.replace(address(game().key, "tonight", usual?.stem ?? NEW));
    else redraw();
  });
  const render = () => {
    const link = (/** @type {ListedNight} */ found) => ({
      href: address(game().key, "tonight", found.stem),
      label: found.name,
      isCurrent: found.stem === stem,
    });
    const links = [...(nights ?? []), { stem: NEW, name: `+ ${nightWords().newNight}` }].map(link);
    return [
      tonightHeading("tonight"),
      links.length > 1 && pills(nightWords().nights, links),
      open ? open.render() : nights && (stem || nights.length === 0) && newNight(nights),
    ];
  };
  return { ...open, render, refresh: () => [list(), open?.refresh?.()] };
}
