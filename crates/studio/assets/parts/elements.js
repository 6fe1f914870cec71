// Small elements that many views share: a section, figures, buttons and tabs.

import { h, isRepeat } from "../dom.js";
import { words } from "../state.js";
import { icon } from "./icon.js";

/** @import { Child } from "../dom.js" */
/** @import { Figure } from "../types.js" */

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
      trace && !text.startsWith(trace) && h("dd.trace", null, trace),
    );
  return all.length > 0 && h("dl.figures", null, all.map(figure));
}

/**
 * Values on one line, each after its label.
 * @param {Figure[]} all
 * @param {Record<string, unknown>} [attributes]
 */
export function numbers(all, attributes) {
  const one = (/** @type {Figure} */ { label, text, trace }) =>
    h("span", { title: trace }, label, " ", h("b", null, text));
  return h("span.numbers", attributes, all.map(one));
}

/**
 * A button that shows only a sign or an icon.
 * @param {Child} sign
 * @param {string} label
 * @param {Record<string, unknown>} attributes
 */
export const signButton = (sign, label, attributes) =>
  h("button.quiet.sign", { type: "button", "aria-label": label, title: label, ...attributes }, sign);

/**
 * The × of a row. A double click removes one row, and not the next one too.
 * @param {string} name
 * @param {() => unknown} remove
 */
export const removeButton = (name, remove) =>
  signButton("×", words().remove(name), {
    onclick: (/** @type {Event} */ event) => void (isRepeat(event, "removal") || remove()),
  });

/** @param {string[]} titles */
export function tableHead(titles) {
  const cells = titles.map((title) => h("th", { scope: "col" }, title));
  return h("thead", null, h("tr", null, cells));
}

/**
 * Links of which one is the current page.
 * @param {string} label
 * @param {{ href: string, label: string, icon?: string | null, isCurrent: boolean }[]} links
 */
export function pills(label, links) {
  const pill = (/** @type {(typeof links)[0]} */ link) =>
    h(
      "a",
      // The next view has it too, and gives it back the focus.
      { id: encodeURIComponent(`${label} ${link.href}`), href: link.href, "aria-current": link.isCurrent && "page" },
      icon(link.icon),
      link.label,
    );
  return h("nav.pills", { "aria-label": label }, links.map(pill));
}
