// A theme's colours on the page, and whether they can be read.

/**
 * The contrast of a colour with white, from 1 to 21, as the WCAG measure it.
 * @param {string} color As `#RRGGBB`.
 */
function contrast(color) {
  const linear = (/** @type {number} */ level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4);
  const part = (/** @type {number} */ weight, /** @type {number} */ at) => weight * linear(parseInt(color.slice(1 + 2 * at, 3 + 2 * at), 16) / 255);
  return 1.05 / ([0.2126, 0.7152, 0.0722].map(part).reduce((sum, one) => sum + one) + 0.05);
}

/**
 * Whether words would be lost in this colour, or over it.
 * @param {string} role
 * @param {string} color
 */
export const isIllegible = (role, color) => (role === "tint" ? contrast(color) > 2.5 : ["primary", "ink"].includes(role) && contrast(color) < 2.5);

/**
 * A game's colours and fonts, as CSS variables. A colour that would make the page unreadable is left out: it must be possible to change it back.
 * @param {import("../types.js").Cover} cover
 * @returns {Record<string, string>}
 */
export function themeOf({ colors, fonts }) {
  return Object.fromEntries([
    ...Object.entries(colors).filter(([role, color]) => !isIllegible(role, color)).map(([role, color]) => [`--${role}`, color]),
    ...Object.entries(fonts).map(([role, family]) => [`--${role}`, `${JSON.stringify(family)}, "Source Sans 3"`]),
  ]);
}
