// An icon, the program's or the game's own, in the colour of the text.

import { h } from "../dom.js";
import { ask } from "../server.js";
import { state } from "../state.js";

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
