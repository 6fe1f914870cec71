// Undo and redo: their buttons and their keys.

import { h } from "../dom.js";
import { canGo, withSteps } from "../history.js";
import { ask } from "../server.js";
import { notify, state, withdraw, words } from "../state.js";
import { errorsAmong } from "./faults.js";

/** @param {"undo" | "redo"} way */
async function go(way) {
  await state.flush();
  await withSteps(async (steps) => {
    const step = steps[way].at(-1);
    if (!step) return false;
    const { result, diagnostics, undo: patches } = await ask("write", { what: "patches", patches: step.patches });
    if (!result) notify({ diagnostics: errorsAmong(diagnostics) });
    // A step whose file an editor has changed is dropped, or it would bar those before it.
    if (!result && !diagnostics.some(({ code }) => code === "undo-outdated")) return false;
    steps[way].pop();
    if (!patches) return true;
    steps[way === "undo" ? "redo" : "undo"].push({ patches, place: step.place });
    withdraw(state.notices.find(({ undo }) => undo));
    // She must see what changes.
    location.hash = step.place;
    return true;
  });
}

export const undo = () => go("undo");

export function undoButtons() {
  const button = (/** @type {"undo" | "redo"} */ way, /** @type {string} */ arrow) => {
    const label = words().history[way];
    return h("button.quiet", { "aria-label": label, title: label, "aria-disabled": String(!canGo(way)), onclick: () => go(way) }, arrow);
  };
  return h("div.history", null, button("undo", "↶"), button("redo", "↷"));
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  // A text field has an undo of its own.
  const isInText = /** @type {Element} */ (event.target).matches("textarea, input[type=text], input[type=search]");
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || isInText || document.querySelector("dialog")) return;
  event.preventDefault();
  go(key === "y" || event.shiftKey ? "redo" : "undo");
});
