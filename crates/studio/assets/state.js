// What all the views share: the language, the open game, the address and the notice.

import { focusOnceDrawn } from "./focus.js";
import english from "./words/en.js";
import french from "./words/fr.js";

/** @import { Cover, Diagnostic, Game } from "./types.js" */
/** @typedef {{ text?: string, diagnostics?: Diagnostic[], retry?: () => void }} Notice */

export const state = {
  lang: localStorage.getItem("lang") ?? "",
  /** The project's games. @type {{ key: string, name: string }[]} */
  games: [],
  /** Those that a campaign can start from. @type {Cover[]} */
  models: [],
  /** @type {Game | null} */
  game: null,
  /** What loading the game had to say. @type {Diagnostic[]} */
  diagnostics: [],
  /** @type {Notice | null} */
  notice: null,
  isOffline: false,
  /** Reads all this again, without waiting to hear that the files have changed. */
  reload: async () => {},
};

export const words = () => (state.lang === "en" ? english : french);

/** The open game, for the views that are only shown with one. */
export const game = () => /** @type {Game} */ (state.game);

export const redraw = () => dispatchEvent(new Event("redraw"));

/** The id of its element. */
export const NOTICE = "notice";

/** @param {Notice | null} notice */
export function notify(notice) {
  const LINGER = 5000;
  state.notice = notice;
  if (notice?.retry) focusOnceDrawn(NOTICE);
  if (notice && !notice.diagnostics) setTimeout(() => state.notice === notice && notify(null), LINGER);
  redraw();
}

/** @param {...string} steps The game's key, the tab, then what is open in it. */
export const address = (...steps) => `#/${steps.map(encodeURIComponent).join("/")}`;

/** @returns {string[]} */
export function currentSteps() {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}
