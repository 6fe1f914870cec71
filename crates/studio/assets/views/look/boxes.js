// Where the boxes of her own sheet stand, and how a new one starts.

import { onPage, rounded, snapped } from "../../parts/rectangles.js";

/** @import { Area } from "../../parts/rectangles.js" */
/** @import { OwnPage, Thing } from "./samples.js" */

/**
 * @typedef {object} Box As the rules write it.
 * @property {string} show
 * @property {Area} [at]
 * @property {string[]} [field]
 * @property {number} [page] From 1.
 * @property {number[]} [step]
 * @property {number} [count]
 * @property {number} [first]
 */

/** The width and height of a new box in millimetres, by what it shows or by the shape of its series. @type {Record<string, number[]>} */
const SIZES = { name: [70, 9], image: [30, 38], in_play: [4, 4], track: [4, 4], column: [40, 6], group: [14, 9] };
const [USUAL_SIZE, GAP] = [[24, 8], 1];

/**
 * Each place that a box takes. Its page is from 0.
 * @param {Box} box
 * @param {Thing | undefined} thing
 * @param {OwnPage[]} pages
 * @returns {{ page: number, area: Area }[]}
 */
export function placesOf({ at, field = [], page = 1, step, count, first = 1 }, thing, pages) {
  const ofField = (/** @type {string} */ name) =>
    pages.flatMap(({ fields }, on) => fields.filter((one) => one.name.trim() === name.trim()).map((one) => ({ page: on, area: one.at })));
  if (at?.length !== 4) return field.flatMap(ofField);
  const length = step?.length === 2 ? Math.max(1, count ?? (thing?.count ?? 1) - first + 1) : 1;
  const shifted = (/** @type {number} */ nth) => at.map((side, axis) => side + nth * (step?.[axis] ?? 0));
  return Array.from({ length }, (_, nth) => ({ page: page - 1, area: shifted(nth) }));
}

/**
 * The same box with no place.
 * @param {Box} box
 * @returns {Box}
 */
export const unplaced = (box) =>
  /** @type {Box} */ (Object.fromEntries(Object.entries(box).filter(([key]) => !["at", "field", "page", "step", "count"].includes(key))));

/**
 * A box that lay on fields of the PDF, measured in their place so that it can be moved.
 * @param {Box} box
 * @param {Thing | undefined} thing
 * @param {OwnPage[]} pages
 * @returns {Box}
 */
export function measured(box, thing, pages) {
  if (box.at) return box;
  const places = placesOf(box, thing, pages);
  const [first, last, count] = [places[0], places[places.length - 1], thing?.shape ? places.length : 1];
  const series = count > 1 && { step: [0, 1].map((axis) => rounded((last.area[axis] - first.area[axis]) / (count - 1))), count };
  return { ...unplaced(box), at: first.area.map(rounded), ...(first.page > 0 && { page: first.page + 1 }), ...series };
}

/**
 * A box for a thing, around a point of a page.
 * @param {Thing} thing
 * @param {number[]} point
 * @param {number} page From 0.
 * @param {number[]} size That of the page.
 * @returns {Box}
 */
export function boxAt({ name, shape, count }, point, page, size) {
  const [axis, length, sides] = [Number(shape !== "track"), count ?? 1, SIZES[shape ?? name] ?? USUAL_SIZE];
  const stride = Math.min(sides[axis] + GAP, Math.floor((10 * size[axis]) / length) / 10);
  const [width, height] = shape ? sides.with(axis, Math.min(sides[axis], stride)) : sides;
  const step = [0, 0].with(axis, shape ? stride : 0);
  const area = [snapped(point[0] - width / 2), snapped(point[1] - height / 2), width, height];
  const at = onPage(area, { page: size, reach: step.map((by) => by * (length - 1)) });
  // A group has a box for each of its members, however many it comes to have.
  return { show: name, at, ...(page > 0 && { page: page + 1 }), ...(shape && { step }), ...(shape && shape !== "group" && { count: length }) };
}

/**
 * The field of the PDF at a point, and for a series the like ones that follow it, down or else to the right.
 * @param {Thing} thing
 * @param {number[]} point
 * @param {OwnPage} page
 */
export function fieldsAt({ shape, count }, point, { fields }) {
  const ALIGNED = 1.5;
  const hit = fields.find(({ at }) => point.every((length, axis) => length >= at[axis] && length <= at[axis] + at[axis + 2]));
  if (!hit || !shape) return hit ? [hit] : [];
  const along = (/** @type {number} */ axis) => {
    const isLike = (/** @type {Area} */ at) => at[axis] >= hit.at[axis] && at.every((side, which) => which === axis || Math.abs(side - hit.at[which]) < ALIGNED);
    const line = fields.filter(({ at }) => isLike(at)).sort((one, other) => one.at[axis] - other.at[axis]);
    const gap = (/** @type {number} */ nth) => line[nth].at[axis] - line[nth - 1].at[axis];
    const end = line.findIndex((_, nth) => nth > 1 && gap(nth) > 2 * gap(1));
    return line.slice(0, end < 0 ? undefined : end).slice(0, shape === "column" ? undefined : (count ?? 1));
  };
  const [first, second] = shape === "track" ? [along(0), along(1)] : [along(1), along(0)];
  return second.length > first.length && shape !== "column" ? second : first;
}
