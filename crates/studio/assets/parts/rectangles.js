// Rectangles over a preview, which are moved and resized with the pointer, the arrow keys or their four numbers.

import { h } from "../dom.js";
import { redraw } from "../state.js";
import { lookWords } from "../words/look.js";
import { fields } from "./controls.js";
import { ARROWS, drag } from "./dragging.js";
import { Preview } from "./preview.js";

/** @import { Child } from "../dom.js" */
/** @import { Path, Store } from "../types.js" */

/**
 * @typedef {number[]} Area Its left, top, width and height, in millimetres.
 *
 * @typedef {object} Movable
 * @property {string} id
 * @property {string} label
 * @property {Area} area
 * @property {number[]} page Its width and height.
 * @property {(area: Area, isTyping?: boolean) => void} set
 * @property {() => void} take Called when it gets the focus, and before each drag.
 * @property {number[]} [reach] How far its series goes, to the right and down.
 * @property {boolean} [keepsSize]
 * @property {boolean} [isChosen]
 * @property {() => void} [remove]
 */

const [LEAST_SIDE, SNAP, STRIDE] = [2, 0.5, 10];
/** The id of the element that covers the page. */
const SURFACE = "surface";
/** That of the text that says which keys move a rectangle. */
const KEYS = "rectangle-keys";

/** @param {number} length */
export const rounded = (length) => Math.round(length * 100) / 100;
/** @param {number} length */
export const snapped = (length) => Math.round(length / SNAP) * SNAP;

/**
 * The nearest area that is on the page, with all its series. One that `isResized` gives up its size rather than its place.
 * @param {Area} area
 * @param {Pick<Movable, "page" | "reach">} limits
 */
export function onPage(area, { page, reach = [0, 0] }, isResized = false) {
  const along = (/** @type {number} */ axis) => {
    const [least, most] = [Math.max(0, -reach[axis]), page[axis] - Math.max(0, reach[axis])];
    const side = Math.max(LEAST_SIDE, Math.min(area[axis + 2], most - (isResized ? area[axis] : least)));
    return [Math.max(least, Math.min(area[axis], most - side)), side].map(rounded);
  };
  const [[left, width], [top, height]] = [along(0), along(1)];
  return [left, top, width, height];
}

/**
 * The style that puts an element on this area of its page.
 * @param {Area} area
 * @param {number[]} page
 */
export const placed = (area, page) =>
  Object.fromEntries(["left", "top", "width", "height"].map((side, at) => [side, `${(100 * area[at]) / page[at % 2]}%`]));

/**
 * Where the pointer is, in millimetres from the page's top left corner.
 * @param {PointerEvent} pointer
 * @param {number[]} page
 */
export function pointOn({ clientX, clientY }, page) {
  const shown = document.getElementById(SURFACE)?.getBoundingClientRect();
  return shown ? [((clientX - shown.x) / shown.width) * page[0], ((clientY - shown.y) / shown.height) * page[1]] : [NaN, NaN];
}

/** The one that is being dragged. @type {{ id: string, area: Area } | null} */
let held = null;

/**
 * Where a rectangle is drawn: under the pointer, until it is let go.
 * @param {string} id
 * @param {Area} area
 */
export const drawnArea = (id, area) => (held?.id === id ? held.area : area);

/** @param {Movable} movable */
export function rectangle(movable) {
  const { id, label, area, page, set, take, keepsSize, isChosen, remove } = movable;
  const shifted = (/** @type {number[]} */ by, /** @type {boolean} */ isResized) =>
    onPage(area.map((length, at) => length + ((at > 1) === isResized ? by[at % 2] : 0)), movable, isResized);
  const grab = (/** @type {boolean} */ isResized) => (/** @type {PointerEvent} */ press) => {
    const move = (/** @type {PointerEvent} */ at) => {
      const from = pointOn(press, page);
      held = { id, area: shifted(pointOn(at, page).map((to, axis) => snapped(to - from[axis])), isResized) };
    };
    drag(press, move, (isDropped) => {
      take();
      if (isDropped && held) set(held.area);
      held = null;
    });
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const way = ARROWS[event.key];
    if (event.altKey || !(way || (remove && ["Delete", "Backspace"].includes(event.key)))) return;
    event.preventDefault();
    const stride = event.ctrlKey || event.metaKey ? STRIDE : 1;
    if (way) set(shifted(way.map((by) => by * stride), event.shiftKey && !keepsSize), true);
    else remove?.();
  };
  // A drawing that moves the focus must end before the next begins.
  const onfocus = () => queueMicrotask(take);
  const states = { "aria-label": label, "aria-describedby": KEYS, "aria-current": isChosen && "true", "data-follower": keepsSize };
  return h(
    "button.rectangle",
    { id, type: "button", title: label, ...states, style: placed(drawnArea(id, area), page), onpointerdown: grab(false), onkeydown, onfocus, onclick: take },
    !keepsSize && [h("span.tag", null, label), h("span.corner", { onpointerdown: grab(true) })],
  );
}

export const rectangleKeys = () => h("p.keys", { id: KEYS }, lookWords().rectangleKeys);

/** A number that is being typed, and may not fit the page yet. @type {{ key: string, value: unknown } | null} */
let typed = null;

/**
 * A rectangle's four numbers.
 * @param {Movable} movable
 */
export function rectangleFields(movable) {
  const area = drawnArea(movable.id, movable.area);
  const given = (/** @type {Path} */ path) => (typed?.key === path.join() ? typed.value : area[Number(path[1])]);
  const settle = (/** @type {Path} */ path, /** @type {boolean} */ isWhole) => {
    const [at, value] = [Number(path[1]), given(path)];
    const next = typeof value === "number" ? onPage(area.with(at, value), movable, at > 1) : area;
    if (isWhole) typed = null;
    if ((isWhole || next[at] === value) && next.join() !== area.join()) movable.set(next, true);
    redraw();
  };
  const type = (/** @type {Path} */ path, /** @type {unknown} */ value, /** @type {boolean} */ isWhole) => {
    typed = { key: path.join(), value };
    settle(path, isWhole);
  };
  /** @type {Store} */
  const store = {
    get: given,
    set: (path, value, isTyping) => type(path, value, !isTyping),
    draft: (path, text) => (text === null ? settle(path, true) : type(path, text, false)),
    faultsAt: () => [],
  };
  const controls = lookWords().sides.map((label, key) => ({ key: String(key), label, type: "number", unit: "mm" }));
  return h("div.sides", null, fields(store, controls, [movable.id]));
}

/** A preview with things over its page. */
export class CoveredPreview extends Preview {
  /** @type {() => Child} */
  cover = () => null;

  /** @param {string} title */
  sheet(title) {
    const [sheet, over] = [super.sheet(title), this.picture && this.cover()];
    if (over) sheet.querySelector("img")?.after(h("div.surface", { id: SURFACE }, over));
    return sheet;
  }
}
