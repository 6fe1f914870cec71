// What the page says of this edition: where the files are, and what the engine is busy with.

import { redraw, state } from "../../studio/assets/state.js";
import { english, french } from "./words.js";

export const status = {
  /** Why nothing can be stored, or the engine cannot start. */
  alarm: "",
  /** The name of the real folder that holds the project, if one does. */
  folder: "",
  /** A folder that was open at the last visit, and that the browser wants a click to open again. */
  lockedFolder: "",
  /** Whether the browser has promised not to clear its storage. */
  isPersistent: false,
  /** The share of the engine that has arrived. */
  downloaded: 0,
  /** The documents that have been under way for a while. @type {Map<object, { done: number, steps: number, cancel: () => void }>} */
  jobs: new Map(),
  /** Switches to a version that is ready. @type {(() => void) | null} */
  update: null,
};

/** @param {Partial<typeof status>} news */
export function announce(news) {
  Object.assign(status, news);
  redraw();
}

export const lang = () => state.lang || (navigator.language.startsWith("fr") ? "fr" : "en");

export const words = () => (lang() === "fr" ? french : english);
