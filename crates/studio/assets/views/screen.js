// The panels of the GM's screen, and the players' aide-mémoire: one is composed beside its page.

import { h, isRepeat } from "../dom.js";
import { Editor } from "../parts/editor.js";
import { pills, section, signButton } from "../parts/elements.js";
import { PanelBlocks } from "../parts/panel-blocks.js";
import { Preview } from "../parts/preview.js";
import { isSameKey, nameOf } from "../parts/rule-shapes.js";
import { shapeAt } from "../parts/schema.js";
import { SchemaForm } from "../parts/schema-form.js";
import { address, addressSettings, game, words } from "../state.js";
import { writingWords } from "../words/writing.js";

/** @import { Path, View } from "../types.js" */

const [AID, WIDTH] = ["aide_memoire", 1400];
/** For each side, the rule that lists its panels. @type {Record<string, Path>} */
const ORDERS = { panels: ["screen", "order"], players: ["screen", "players_order"] };
const SIDES = Object.keys(ORDERS);

/**
 * @param {string | undefined} askedSide `panels`, `players` or `aide_memoire`.
 * @param {string | undefined} askedKey
 * @returns {View}
 */
export function screenView(askedSide, askedKey) {
  const editor = new Editor({ rules_of: game().key });
  const [form, said] = [new SchemaForm(editor, "game"), writingWords];
  const keysOf = (/** @type {string} */ side) => Object.keys(editor.get(["screen", side]) ?? {});
  /** The panels of a side that are printed, from left to right. Only the players' side may have none. */
  const printed = (side = "panels") => {
    /** @type {string[] | null} */
    const order = editor.get(ORDERS[side]);
    if (!order || (order.length === 0 && side === "panels")) return keysOf(side);
    return order.flatMap((listed) => keysOf(side).find((key) => isSameKey(key, listed)) ?? []);
  };
  /** An address that names no panel shows the first, or the one that was first until she moved it. */
  let moved = addressSettings().get("panel");
  /** That of the open panel; empty for the automatic screen. @returns {Path} */
  const path = () => {
    if (askedSide === AID) return [AID];
    const isThere = askedSide && askedKey && SIDES.includes(askedSide) && keysOf(askedSide).includes(askedKey);
    const usual = printed().find((key) => key === moved) ?? printed()[0];
    return isThere ? ["screen", askedSide, askedKey] : usual ? ["screen", "panels", usual] : [];
  };
  const titleAt = (/** @type {Path} */ at) =>
    at.length === 0 ? said().automaticScreen : at[0] === AID ? words().documents["aide-memoire.pdf"] : nameOf(editor.get(at), String(at[2]));
  const labelAt = (/** @type {Path} */ at) => (at[1] === "players" ? said().facingPlayers(titleAt(at)) : titleAt(at));
  const blocks = new PanelBlocks(form, path, askedSide !== AID && askedSide !== "players", addressSettings().get("block") ?? "");
  const whole = () => ({ kind: "built", path: askedSide === AID ? "aide-memoire.pdf" : "screen.pdf" });
  const preview = new Preview(() => (path().length > 1 ? { kind: "panel", key: path()[2], gm: path()[1] === "panels" } : whole()), WIDTH);
  const download = new Preview(whole, WIDTH);
  /** Opens a panel once all is saved, unless she has gone elsewhere meanwhile. */
  const go = async (/** @type {string[]} */ ...steps) => {
    await editor.refresh();
    if (editor.isShown()) location.hash = address(game().key, "screen", ...steps);
  };

  /** @type {(side: string, keys: string[]) => void} */
  const setOrder = (side, keys) => {
    const isUsual = keys.join() === keysOf(side).join() && form.isAdded(ORDERS[side]);
    editor.startGesture();
    if (!isUsual || editor.get(ORDERS[side]) !== null) editor.set(ORDERS[side], isUsual ? null : keys);
  };
  const panelActions = () => {
    const at = path();
    const [side, key, name] = [String(at[1]), String(at[2]), titleAt(at)];
    const keys = at.length > 1 ? printed(side) : [];
    const place = keys.indexOf(key);
    const move = (/** @type {string} */ arrow, /** @type {string} */ label, /** @type {number} */ to) => {
      const onclick = () => {
        if (!(to in keys)) return;
        if (askedKey !== key) moved = key;
        setOrder(side, keys.with(place, keys[to]).with(to, key));
      };
      return signButton(arrow, label, { "aria-disabled": String(!(to in keys)), onclick });
    };
    const hide = (/** @type {Event} */ event) => {
      if (isRepeat(event, "removal")) return;
      setOrder(side, keys.toSpliced(place, 1));
      go(...(keys.length > 1 ? [side, keys[place === 0 ? 1 : place - 1]] : []));
    };
    const isRemovable = at.length > 1 && form.isAdded(at) && (place < 0 || editor.get(ORDERS[side]) === null);
    return h(
      "div.actions",
      null,
      place >= 0 && keys.length > 1 && [move("←", said().toLeft(name), place - 1), move("→", said().toRight(name), place + 1)],
      place >= 0 && (keys.length > 1 || side === "players") && h("button.small", { onclick: hide }, said().hidePanel),
      isRemovable ? form.removal(at, name) : form.takeBack(at, name),
    );
  };
  const panel = () => {
    const at = path();
    if (at.length === 0) return [h("h2", null, titleAt(at)), h("p.aside", null, said().automaticScreenNote)];
    const isAutomatic = at[0] === AID && editor.get([AID, "blocks"]) === null;
    return [
      h("header.byline", null, h("h2", null, titleAt(at)), panelActions()),
      form.render(at, ["title", "icon", "motto"]),
      section(said().blocks, null, isAutomatic && h("p.aside", null, said().automaticAidNote), blocks.render()),
    ];
  };

  /** Things that nothing prints, each with its buttons. */
  const setAside = (/** @type {string} */ label, /** @type {Path[]} */ paths, /** @type {(at: Path, name: string) => unknown} */ action = () => null) => {
    const row = (/** @type {Path} */ at) => {
      const name = at[0] === "screen" ? labelAt(at) : nameOf(editor.get(at), String(at.at(-1)));
      return h("li.line", { key: at.join() }, h("strong", null, name), [action(at, name)], form.isAdded(at) && form.removal(at, name));
    };
    return paths.length > 0 && h("div.set-aside", { key: label }, h("span.label", null, label), h("ul.held", { "aria-label": label }, paths.map(row)));
  };
  const wholeScreen = () => {
    const newPanel = (/** @type {string} */ side, /** @type {string} */ label) => {
      const shape = shapeAt("game", ["screen", side, ""]);
      const added = (/** @type {string} */ key) => {
        if (!printed(side).includes(key)) setOrder(side, [...printed(side), key]);
        go(side, key);
      };
      return shape && h("div.field", null, h("span.label", null, label), form.newThing(["screen", side], shape, label, added));
    };
    const show = (/** @type {Path} */ at, /** @type {string} */ name) => {
      const [, side, key] = at.map(String);
      return h("button.small", { "aria-label": said().showPanelOf(name), onclick: () => setOrder(side, [...printed(side), key]) }, said().showPanel);
    };
    const hidden = SIDES.flatMap((side) => keysOf(side).filter((key) => !printed(side).includes(key)).map((key) => ["screen", side, key]));
    return section(
      said().wholeScreen,
      null,
      h("div.additions", null, newPanel("panels", said().newPanel), newPanel("players", said().newPlayersPanel)),
      form.render(["screen"], ["orientation", "players_side"]),
      setAside(said().hiddenPanels, hidden, show),
    );
  };
  const spareBlocks = () => {
    const panels = [...SIDES.flatMap((side) => keysOf(side).map((key) => ["screen", side, key])), [AID]];
    const placed = panels.flatMap((at) => [editor.get([...at, "blocks"]) ?? []].flat(2)).map(String);
    const spare = Object.keys(form.rules.blocks ?? {}).filter((key) => !placed.some((other) => isSameKey(key, other)));
    return keysOf("panels").length > 0 && setAside(said().spareBlocks, spare.map((key) => ["blocks", key]).filter((at) => form.isAdded(at)));
  };
  const links = () => {
    const ofGm = printed().length > 0 ? printed().map((key) => ["screen", "panels", key]) : [[]];
    const link = (/** @type {string[]} */ at) => ({
      href: address(game().key, "screen", ...(at.length > 1 ? at.slice(1) : at)),
      label: labelAt(at),
      icon: at.length > 0 && editor.get([...at, "icon"]),
      isCurrent: at.join() === path().join(),
    });
    return pills(said().panels, [...ofGm, ...printed("players").map((key) => ["screen", "players", key]), [AID]].map(link));
  };

  const render = () => [
    h("header.byline", null, h("h1", null, words().tabs.screen), h("p.status", { role: "status" }, editor.status())),
    editor.form && [
      links(),
      h(
        "div.writing-desk.screen-desk",
        null,
        h("div.panel", null, panel(), spareBlocks(), askedSide !== AID && wholeScreen()),
        preview.render(titleAt(path()), null, download.downloadButton(`${game().key}-${whole().path}`, "button.primary")),
      ),
    ],
  ];
  const refresh = async () => {
    await editor.refresh();
    await preview.refresh();
  };
  return { render, refresh, settings: () => ({ panel: moved, block: blocks.open }) };
}
