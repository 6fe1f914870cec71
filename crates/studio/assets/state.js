// What all the views share: the language, the open game, the address and the notice.

import { preferences } from "./database.js";
import { focusOnceDrawn } from "./focus.js";
import english from "./words/en.js";
import french from "./words/fr.js";

/** @import { Cover, Diagnostic, Game, Host } from "./types.js" */
/**
 * @typedef {object} Notice
 * @property {string} [text]
 * @property {Diagnostic[]} [diagnostics]
 * @property {() => void} [retry] Saves a value that was refused. No other notice replaces this one.
 * @property {() => unknown} [undo] Takes back the action that the notice reports.
 */

export const state = {
  host: /** @type {Host} */ ({}),
  lang: preferences.lang ?? "",
  /** What tells this project from others that the browser has seen at this address. */
  project: "",
  /** The path of the project's folder, as errors give it. */
  root: "",
  /** That of the open game, even if it doesn't load. */
  key: "",
  /** The project's games. @type {{ key: string, name: string }[]} */
  games: [],
  /** Those that a campaign can start from. @type {Cover[]} */
  models: [],
  /** @type {Game | null} */
  game: null,
  /** What loading the game had to say. @type {Diagnostic[]} */
  diagnostics: [],
  /** @type {Notice[]} */
  notices: [],
  isOffline: false,
  /** Reads all this again, without waiting to hear that the files have changed. */
  reload: async () => {},
  /** Writes all that was typed, even in the field that has the focus. */
  flush: async () => {},
};

export const LANGUAGES = [{ value: "fr", label: "Français" }, { value: "en", label: "English" }];

export const words = () => (state.lang === "en" ? english : french);

/** The open game, for the views that are only shown with one. */
export const game = () => /** @type {Game} */ (state.game);

export const redraw = () => dispatchEvent(new Event("redraw"));

/** The id of the latest notice's element. */
export const NOTICE = "notice";

/** @param {Notice} notice */
export function notify(notice) {
  const LINGER = 5000;
  state.notices = [...state.notices.filter(({ retry }) => retry), notice];
  if (notice.retry) focusOnceDrawn(NOTICE);
  if (!notice.diagnostics && !notice.undo) setTimeout(withdraw, LINGER, notice);
  redraw();
}

/** @param {Notice | undefined} notice */
export function withdraw(notice) {
  state.notices = state.notices.filter((other) => other !== notice);
  redraw();
}

/** @type {Map<string, any>} */
const memory = new Map();

/**
 * What `make` gave the first time, in this game: ticks, settings and draws outlive the view that shows them.
 * @template T
 * @param {string} key
 * @param {() => T} make
 * @returns {T}
 */
export function remembered(key, make) {
  const place = `${game().key}/${key}`;
  if (!memory.has(place)) memory.set(place, make());
  return memory.get(place);
}

/** @param {...string} steps The game's key, the tab, then what is open in it. */
export const address = (...steps) => `#/${steps.map(encodeURIComponent).join("/")}`;

/** @returns {string[]} */
export function currentSteps() {
  try {
    return bareAddress().split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

const bareAddress = () => location.hash.split("?")[0];

let visits = 0;
addEventListener("hashchange", () => (visits += 1));

/** Changes when she goes elsewhere, and not when a view writes its settings in the address. */
export const visit = () => `${visits} ${bareAddress()}`;

/** The settings of a view, after the `?` of its address. */
export const addressSettings = () => new URLSearchParams(location.hash.slice(bareAddress().length));

/**
 * Adds no step to the browser's history. What is empty or false is left out, and a list repeats its key.
 * @param {Record<string, unknown>} settings
 */
export function writeSettings(settings) {
  const pairs = Object.entries(settings).flatMap(([key, value]) =>
    [value ?? []].flat().flatMap((item) => (item === "" || item === false ? [] : [[key, String(item)]])),
  );
  const next = bareAddress() + (pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "");
  if (next !== location.hash) history.replaceState(null, "", next);
}
