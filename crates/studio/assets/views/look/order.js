// The order of a sheet's sections, which are dragged or moved with the arrow keys.

import { h } from "../../dom.js";
import { focusOnceDrawn } from "../../focus.js";
import { ARROWS, atPointer, drag } from "../../parts/dragging.js";
import { valueAt } from "../../parts/editor.js";
import { section, signButton } from "../../parts/elements.js";
import { Preview } from "../../parts/preview.js";
import { nameOf } from "../../parts/rule-shapes.js";
import { SchemaForm } from "../../parts/schema-form.js";
import { coalesced } from "../../server.js";
import { address, game, redraw } from "../../state.js";
import { formWords, labelOf } from "../../words/keys.js";
import { lookWords } from "../../words/look.js";
import { Arrangement, isColumn, toggled } from "./arrangement.js";
import { PAGE_WIDTH, SheetSample, USUAL_KIND } from "./samples.js";

/** @import { Child } from "../../dom.js" */
/** @import { Editor } from "../../parts/editor.js" */
/** @import { Path } from "../../types.js" */
/** @import { Holder, Part, Row, Spot } from "./arrangement.js" */

const [PAGES, SECTIONS] = [["sheet", "pages"], ["sheet", "sections"]];
const SIDES = ["before", "after", "beside"];
/** The id of the text that says which keys move a section. */
const KEYS = "order-keys";

/**
 * What the sheet calls a part, or else the first things in it.
 * @param {Part} part
 * @param {any} rules
 * @param {import("./samples.js").Thing[]} things
 */
function labelOfPart(part, rules, things) {
  const MOST_NAMES = 3;
  const seen = new Set();
  const ofName = (/** @type {string} */ name) => {
    const [head, key] = name.split(".");
    const own = !seen.has(name) && rules.sheet?.sections?.[name];
    seen.add(name);
    // A section that has the key of a thing is about that thing, whatever it starts with.
    if (own && (own.title || !things.some((one) => one.name === name))) return ofPart(own, name);
    const thing = things.find((one) => one.name === name) ?? things.find((one) => one.name.startsWith(`${name}.`));
    const label = thing?.name === name ? thing.label : thing?.among;
    return [label ?? lookWords().ownThings[head ? name : key] ?? nameOf(key ? rules[head]?.[key] : rules.derived?.[head], name)];
  };
  /** @type {(part: Part, key?: string) => string[]} */
  const ofPart = ({ title, label, text, show, rows }, key = "") => {
    if (title || label) return [nameOf({ title, label }, "")];
    if (text) return [labelOf("", "text")];
    return rows?.flat().flatMap((inner) => ofPart(inner)) ?? (show ?? [{ show: key }]).flatMap((item) => ofName(item.show));
  };
  const names = ofPart(part);
  return names.slice(0, MOST_NAMES).join(", ") + (names.length > MOST_NAMES ? "…" : "");
}

/**
 * The key of the section that a part stands for, if it only names one.
 * @param {Part} part
 * @param {Editor} editor
 */
function sectionOf(part, editor) {
  const key = part.show?.length === 1 && Object.keys(part).every((one) => ["show", "width", "when", "blank", "optional"].includes(one)) && part.show[0].show;
  return key && editor.get([...SECTIONS, key]) ? key : null;
}

/**
 * @param {Editor} editor
 * @returns {import("../look.js").Page}
 */
export function orderPage(editor) {
  const sheet = new SheetSample(() => refresh());
  const preview = new Preview(() => sheet.document(), PAGE_WIDTH);
  preview.restorePage();
  /** @type {Arrangement | null} */
  let arrangement = null;
  /** @type {{ parts: Part[], at: PointerEvent, over: string } | null} */
  let held = null;
  /** Where a part may be dropped, by the id of its element. @type {Map<string, Spot>} */
  const spots = new Map();
  /** What was just moved keeps the focus. @type {{ part: Part, suffix: string } | null} */
  let followed = null;
  let moves = 0;
  /** From the press on, and before it is a drag, the part in her hand belongs to this arrangement. @type {Promise<unknown> | null} */
  let pressed = null;

  // Her moves are ahead of the file's, until they are all written.
  const load = coalesced(async () => {
    const before = editor.pending.size === 0 && moves;
    await sheet.load();
    await pressed;
    if (before === moves) arrangement = sheet.outline && new Arrangement(sheet.outline, sheet.kind);
    redraw();
  });
  const refresh = () => void [load(), preview.refresh()];
  const label = (/** @type {Part[]} */ parts) =>
    parts.map((part) => labelOfPart(part, editor.form?.values, sheet.outline?.things ?? [])).join(" · ");

  /** @param {(changed: Arrangement) => void} change */
  const rearrange = async (change) => {
    if (!arrangement) return;
    moves += 1;
    change(arrangement);
    editor.startGesture();
    editor.set(PAGES, arrangement.written());
    // A move that is refused changes no file, and must be taken back all the same.
    await editor.refresh();
    load();
  };
  /** @type {(row: Row, parts: Part[], spot: Spot | null | undefined, suffix?: string) => void} */
  const move = (row, parts, spot, suffix = "") => {
    if (!spot) return;
    followed = { part: parts[0], suffix };
    rearrange((changed) => changed.move(row, parts, spot));
  };
  /**
   * The box that says whether a part is printed. A section is hidden by its own condition, unless that would erase one of hers,
   * so that a campaign goes on following its game's order.
   * @param {Part} part
   * @param {Row} [row]
   */
  const printTick = (part, row) => {
    const key = sectionOf(part, editor);
    const path = [...SECTIONS, key ?? "", "when"];
    const [isHiddenThere, isFree] = [editor.get(path) === false, key !== null && typeof valueAt(editor.form?.own, path) !== "string"];
    const onchange = () => {
      editor.startGesture();
      if (row && (part.when === false || !isFree)) rearrange(() => row.splice(row.indexOf(part), 1, toggled(part)));
      else editor.set(path, !isHiddenThere ? false : valueAt(editor.form?.inherited, path) === false || null);
    };
    const [name, checked] = [lookWords().prints(label([part])), part.when !== false && !isHiddenThere];
    return (row || isFree) && h("label.prints", { title: name }, h("input", { type: "checkbox", "aria-label": name, checked, onchange }));
  };
  const grab = (/** @type {Row} */ row, /** @type {Part[]} */ parts) => (/** @type {PointerEvent} */ press) => {
    if (!press.isPrimary) return;
    const end = (/** @type {boolean} */ isDropped) => {
      const spot = spots.get(held?.over ?? "");
      held = null;
      if (isDropped) move(row, parts, spot);
    };
    pressed = drag(press, (at) => (held = { parts, at, over: nearestSpot(at) }), end, true);
  };

  const target = (/** @type {string} */ id, /** @type {Spot} */ spot) => {
    spots.set(id, spot);
    return h("span.spot", { id, "data-over": held?.over === id });
  };
  const focusable = (/** @type {string} */ id, /** @type {Part} */ part, suffix = "") => {
    if (followed?.part === part && followed.suffix === suffix) [followed] = [null, focusOnceDrawn(id + suffix)];
    return id + suffix;
  };
  /** @type {(row: Row, part: Part, id: string) => Child} */
  const block = (row, part, id) => {
    const isHeld = Boolean(held?.parts.includes(part));
    if (isColumn(part)) return h("div.stack", { "data-held": isHeld }, rowsOf(part, id));
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const way = ARROWS[event.key];
      if (!way || event.altKey) return;
      event.preventDefault();
      move(row, [part], arrangement?.next(row, [part], way));
    };
    const own = editor.get([...SECTIONS, sectionOf(part, editor) ?? ""]) ?? {};
    const when = own.when === false ? false : (part.when ?? own.when);
    const note = SIDES.some((side) => own[side]) ? "elsewhere" : when ? "sometimes" : null;
    const attributes = { id: focusable(id, part), "aria-describedby": KEYS, "data-held": isHeld, onkeydown, onpointerdown: grab(row, [part]) };
    const piece = h("button.piece", attributes, h("span.grip"), h("span", null, label([part]), note && h("small", null, lookWords().printed[note])));
    return h("div.placed", { "data-hidden": when === false }, piece, printTick(part, note === "elsewhere" ? undefined : row));
  };
  /** @type {(holder: Holder, id: string) => Child} */
  const rowsOf = ({ rows }, outer) => {
    const draw = (/** @type {Row} */ row, /** @type {number} */ at) => {
      const id = `${outer}-${at}`;
      const arrow = (/** @type {"up" | "down"} */ way, /** @type {string} */ sign, /** @type {number} */ down) => {
        const spot = arrangement?.next(row, row, [0, down]);
        const attributes = { id: focusable(id, row[0], way), "aria-disabled": !spot && "true", onclick: () => move(row, row, spot, way) };
        return signButton(sign, formWords()[way](label(row)), attributes);
      };
      const beside = (/** @type {number} */ place) => target(`beside-${id}-${place}`, { row, at: place });
      const blocks = row.map((part, place) => [beside(place), block(row, part, `${id}-${place}`)]);
      return [target(`over-${id}`, { rows, at }), h("div.row", null, blocks, beside(row.length), h("div.arrows", null, arrow("up", "↑", -1), arrow("down", "↓", 1)))];
    };
    return [rows.map(draw), target(`under-${outer}`, { rows, at: rows.length })];
  };
  const page = (/** @type {Holder} */ holder, /** @type {number} */ at) => {
    const title = holder.rows.length > 0 ? `Page ${at + 1}` : lookWords().newPage;
    return h("div.leaf", { role: "group", "aria-label": title, "data-empty": holder.rows.length === 0 }, h("h3", null, title), rowsOf(holder, `part-${at}`));
  };

  const anchors = () => Object.keys(editor.get(SECTIONS) ?? {}).map((value) => ({ value, label: label([{ show: [{ show: value }] }]) }));
  const refine = (/** @type {Path} */ path) => {
    if (path[1] !== "sections") return path[1] === "orientation" ? { initial: "portrait" } : { blank: lookWords().printersPaper };
    const loose = (sheet.outline?.things ?? []).filter(({ among, label: name }) => among === null || among === name);
    return { options: [...anchors(), ...loose.map(({ name, label: text }) => ({ value: name, label: text }))].filter(({ value }) => value !== path[2]) };
  };
  const form = new SchemaForm(editor, "game", refine);
  const anchored = () =>
    anchors().flatMap(({ value, label: name }) => {
      const sides = SIDES.filter((side) => editor.get([...SECTIONS, value, side]));
      return sides.length > 0 ? h("fieldset.part", { key: value }, h("legend", null, printTick({ show: [{ show: value }] }), name), form.render([...SECTIONS, value], sides)) : [];
    });
  const controls = () => {
    const hasOwn = editor.get(sheet.kind === USUAL_KIND ? ["own_sheet", "pages"] : ["own_sheet", "kinds", sheet.kind, "pages"])?.length > 0;
    spots.clear();
    return [
      sheet.kindChooser(editor),
      hasOwn && h("p.remark", null, lookWords().ownInstead, h("a", { href: address(game().key, "look", "own") }, lookWords().pages.own)),
      h("p.keys", { id: KEYS }, lookWords().orderKeys),
      h("div.arrangement", { "data-moving": Boolean(held) }, arrangement?.pages().map(page)),
      form.isHouseRule(PAGES) && h("div.actions", null, h("button.small", { onclick: () => editor.discard(PAGES, lookWords().yourOrder) }, lookWords().usualOrder)),
      anchored().length > 0 && section(lookWords().anchored, null, anchored()),
      section(labelOf("", "pages"), null, form.render(["sheet"], ["paper", "orientation", "style", "formulas"])),
      held && h("div.carried", { style: atPointer(held.at) }, label(held.parts)),
    ];
  };
  const settings = () => ({ ...sheet.settings(), page: preview.pageSetting() });
  return { controls, refresh, settings, paper: () => preview.render(lookWords().papers.sheet, null, sheet.whoChooser()) };
}

/**
 * The id of the spot nearest to the pointer, if that is over the pages.
 * @param {PointerEvent} pointer
 */
function nearestSpot({ clientX: x, clientY: y }) {
  const MOST_PIXELS = 60;
  const distance = (/** @type {Element} */ spot) => {
    const { left, right, top, bottom } = spot.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  const all = [...document.querySelectorAll(".arrangement .spot")].map((spot) => ({ id: spot.id, away: distance(spot) }));
  return all.filter(({ away }) => away < MOST_PIXELS).sort((one, other) => one.away - other.away)[0]?.id ?? "";
}
