// The small pieces that give the page the look of the game's paper.

import { h, isRepeat } from "../dom.js";
import { ask } from "../server.js";
import { state, words } from "../state.js";
import { isIllegible } from "./colors.js";

/** @import { Child } from "../dom.js" */
/** @import { Cover, Figure } from "../types.js" */

/**
 * A game's colours and fonts, as CSS variables. A colour that would make the page unreadable is left out: it must be possible to change it back.
 * @param {Cover} cover
 * @returns {Record<string, string>}
 */
export function themeOf({ colors, fonts }) {
  return Object.fromEntries([
    ...Object.entries(colors).filter(([role, color]) => !isIllegible(role, color)).map(([role, color]) => [`--${role}`, color]),
    ...Object.entries(fonts).map(([role, family]) => [`--${role}`, `${JSON.stringify(family)}, "Source Sans 3"`]),
  ]);
}

/** The pictures of a game's own icons, each with the reading of the game for which it was asked. @type {Map<string, { game: object, picture: string }>} */
const ownIcons = new Map();

/**
 * Blank until it has come. After a file has changed, the former picture stays meanwhile.
 * @param {import("../types.js").Game} game
 * @param {string} name
 */
function ownIcon(game, name) {
  const known = ownIcons.get(name);
  const wanted = { game, picture: known?.picture ?? "linear-gradient(#0000, #0000)" };
  if (known?.game === game) return known.picture;
  ownIcons.set(name, wanted);
  ask("read", { what: "icon", game: game.key, name }).then(({ result }) => {
    if (!result) return;
    wanted.picture = `url("${result}")`;
    // Not by a redraw, which a dialog would miss.
    const shown = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`.icon[data-name="${CSS.escape(name)}"]`));
    shown.forEach(({ style }) => (style.maskImage = wanted.picture));
  });
  return wanted.picture;
}

/** @param {string | null | undefined} written */
export function icon(written) {
  if (!written) return null;
  const name = written.trim().toLowerCase();
  const shipped = () => `url("${new URL(`../icons/${encodeURIComponent(name)}.svg`, import.meta.url)}")`;
  const picture = state.game?.own_icons.includes(name) ? ownIcon(state.game, name) : shipped();
  return h("span.icon", { "aria-hidden": "true", "data-name": name, style: { "mask-image": picture } });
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
