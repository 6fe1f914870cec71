// The rows of a sheet's pages, and the moves that reorder them.

import { USUAL_KIND } from "./samples.js";

/**
 * @typedef {{ rows?: Row[], show?: { show: string }[], [key: string]: any }} Part
 * @typedef {Part[]} Row
 * @typedef {{ rows: Row[], kinds?: string[], when?: unknown }} Holder A page, or a column of rows within one.
 * @typedef {{ rows: Row[], at: number } | { row: Row, at: number }} Spot Between two rows, or within one.
 */

/**
 * Whether its rows are moved one by one. What has a title, or is hidden, moves as a whole.
 * @param {Part} part
 * @returns {part is Holder}
 */
export const isColumn = (part) => Boolean(part.rows) && !part.title && part.when !== false;

/**
 * A part hidden, or printed again. One that has a condition is wrapped, so as to get it back.
 * @param {Part} part
 * @returns {Part}
 */
export function toggled(part) {
  const { when, ...bare } = part;
  if (when === undefined) return { ...part, when: false };
  if (when !== false) return { rows: [[part]], when: false };
  const inner = part.rows?.flat() ?? [];
  return inner.length === 1 && Object.keys(bare).length === 1 ? inner[0] : bare;
}

/**
 * A value as one would write it, with its shorthands.
 * @param {any} value
 * @returns {any}
 */
function shortened(value, key = "") {
  if (Array.isArray(value)) {
    const items = value.map((item) => shortened(item, key === "rows" ? "row" : ""));
    return items.length === 1 && ["row", "show"].includes(key) ? items[0] : items;
  }
  if (!value || typeof value !== "object") return value;
  const table = Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, shortened(inner, name)]));
  return Object.keys(table).length === 1 && typeof table.show === "string" && key !== "headings" ? table.show : table;
}

/** @param {Holder} holder */
function prune(holder) {
  const isKept = (/** @type {Part | null} */ part) => part && (!isColumn(part) || prune(part));
  for (const row of holder.rows) row.splice(0, row.length, ...row.filter(isKept));
  holder.rows.splice(0, holder.rows.length, ...holder.rows.filter((row) => row.length > 0));
  return holder.rows.length > 0;
}

export class Arrangement {
  /**
   * @param {import("./samples.js").Outline} outline
   * @param {string} kind
   */
  constructor({ pages, unplaced }, kind) {
    this.kind = kind;
    /** Those of every kind of character. @type {Holder[]} */
    this.all = structuredClone(pages).map((page) => ({ ...page, rows: page.rows ?? [] }));
    const last = this.pages().at(-1);
    /** What Massicot would go on adding at the end. A layout that is all its own is written whole. @type {Row[]} */
    this.unplaced = last ? unplaced : [];
    (last && last.when === undefined ? last : this.addPage()).rows.push(...structuredClone(unplaced));
    this.tidy();
  }

  /** Those of its kind. The last is empty, to start another. */
  pages() {
    return this.all.filter(({ kinds }) => (kinds?.length ? kinds : [USUAL_KIND]).includes(this.kind));
  }

  addPage() {
    /** @type {Holder} */
    const page = this.kind === USUAL_KIND ? { rows: [] } : { kinds: [this.kind], rows: [] };
    this.all.push(page);
    return page;
  }

  tidy() {
    this.all = this.all.filter(prune);
    this.addPage();
  }

  /**
   * The page that holds a row, then each column around it, each with the position of the row that leads there.
   * @param {Row} row
   * @param {Holder[]} holders
   * @returns {{ rows: Row[], at: number }[]}
   */
  wayTo(row, holders = this.pages()) {
    for (const { rows } of holders) {
      for (const [at, other] of rows.entries()) {
        const inner = other === row ? [] : this.wayTo(row, other.filter(isColumn));
        if (other === row || inner.length > 0) return [{ rows, at }, ...inner];
      }
    }
    return [];
  }

  /**
   * Where an arrow key takes some parts of a row. Nothing at the top of the sheet, or at its foot.
   * @param {Row} row
   * @param {Part[]} parts
   * @param {number[]} way To the right, and down.
   * @returns {Spot | null}
   */
  next(row, parts, [right, down]) {
    const [{ rows, at }, outer] = this.wayTo(row).reverse();
    const isWhole = parts.length === row.length;
    if (right !== 0) {
      const [place, other] = [row.indexOf(parts[0]), rows[at + right]];
      if (isWhole) return other ? { row: other, at: right < 0 ? other.length : 0 } : null;
      return place + right in row ? { row, at: place + (right < 0 ? -1 : 2) } : null;
    }
    if (!isWhole) return { rows, at: at + Number(down > 0) };
    if (at + down in rows) return { rows, at: at + (down < 0 ? -1 : 2) };
    if (outer) return { rows: outer.rows, at: outer.at + Number(down > 0) };
    const pages = this.pages();
    const page = pages[pages.findIndex((one) => one.rows === rows) + down];
    return page && page.rows.length + rows.length > 1 ? { rows: page.rows, at: down < 0 ? page.rows.length : 0 } : null;
  }

  /**
   * @param {Row} row
   * @param {Part[]} parts Some of it.
   * @param {Spot} spot
   */
  move(row, parts, spot) {
    const moved = [...parts];
    // Holes keep the spot's position true until all is tidied.
    row.forEach((part, at) => moved.includes(part) && (/** @type {unknown[]} */ (row)[at] = null));
    if ("row" in spot) spot.row.splice(spot.at, 0, ...moved);
    else spot.rows.splice(spot.at, 0, moved);
    this.tidy();
  }

  /** The pages to write. The last rows that Massicot would add anyway are left to it, so that they follow the rules as they change. */
  written() {
    const last = this.pages().at(-2);
    const rows = [...(last?.rows ?? [])];
    for (const row of last?.when === undefined ? this.unplaced.toReversed() : []) {
      if (rows.length < 2 || JSON.stringify(row) !== JSON.stringify(rows.at(-1))) break;
      rows.pop();
    }
    return shortened(this.all.slice(0, -1).map((page) => (page === last ? { ...page, rows } : page)));
  }
}
