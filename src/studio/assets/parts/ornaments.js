// The small pieces that give the page the look of the game's paper.

import { h } from "../dom.js";
import { words } from "../state.js";

/** @import { Child } from "../dom.js" */
/** @import { Cover, Diagnostic, Figure } from "../types.js" */

/** The line of a hint that tells how to write a waiver in TOML, for which the form has a section. */
const HOW_TO_WAIVE = /^.*\[(derogations|waivers)\].*$/m;

/**
 * A game's colours and fonts, as CSS variables.
 * @param {Cover} cover
 * @returns {Record<string, string>}
 */
export function themeOf({ colors, fonts }) {
  return Object.fromEntries([
    ...Object.entries(colors).map(([role, color]) => [`--${role}`, color]),
    ...Object.entries(fonts).map(([role, family]) => [`--${role}`, `${JSON.stringify(family)}, "Source Sans 3"`]),
  ]);
}

/** @param {string | null | undefined} name */
export function icon(name) {
  if (!name) return null;
  const picture = `url("/assets/icons/${encodeURIComponent(name.trim().toLowerCase())}.svg")`;
  return h("span.icon", { "aria-hidden": "true", style: { "mask-image": picture } });
}

/**
 * A titled part of a view.
 * @param {string} title
 * @param {string | null | undefined} note
 * @param {...Child} children
 */
export function section(title, note, ...children) {
  const heading = h("header.heading", null, h("h2", null, title), note && h("p", null, note));
  return h("section.section", { key: title }, heading, ...children);
}

/**
 * Errors and warnings. Beside its field, one needs no file and line.
 * @param {Diagnostic[]} diagnostics
 * @param {{ id?: string, isPlaced?: boolean }} [options]
 */
export function faults(diagnostics, { id, isPlaced } = {}) {
  if (diagnostics.length === 0) return null;
  const item = (/** @type {Diagnostic} */ { severity, message, hint, file, line, cell }) =>
    h(
      `li.${severity}`,
      null,
      h("strong", null, message),
      hint &&
        (severity === "error" || !isPlaced) &&
        h("span.hint", null, hint.replace(HOW_TO_WAIVE, words().howToWaive)),
      file && !isPlaced && h("code", null, [file, cell ?? line].filter(Boolean).join(":")),
    );
  return h("ul.faults", { id, "aria-live": isPlaced && "polite" }, diagnostics.map(item));
}

/** @param {Diagnostic[]} diagnostics */
export const errorsAmong = (diagnostics) => diagnostics.filter((found) => found.severity === "error");

/**
 * Computed values, each over its explanation.
 * @param {Figure[]} all
 */
export function figures(all) {
  const figure = (/** @type {Figure} */ { label, text, trace }) =>
    h(
      "div",
      null,
      h("dt", null, label),
      h("dd.amount", null, text || "—"),
      trace && trace !== text && h("dd.trace", null, trace),
    );
  return all.length > 0 && h("dl.figures", null, all.map(figure));
}

/**
 * Links of which one is the current page.
 * @param {string} label
 * @param {{ href: string, label: string, icon?: string | null, isCurrent: boolean }[]} links
 */
export function pills(label, links) {
  const pill = (/** @type {(typeof links)[0]} */ link) =>
    h("a", { key: link.href, href: link.href, "aria-current": link.isCurrent && "page" }, icon(link.icon), link.label);
  return h("nav.pills", { "aria-label": label }, links.map(pill));
}

/**
 * A button that opens the file chooser: the keyboard's way to drop a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => void} chosen
 */
export function fileButton(label, accept, chosen) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (target.files?.[0]) chosen(target.files[0]);
    target.value = "";
  };
  return h("label.button", null, label, h("input.unseen", { type: "file", accept, onchange }));
}
