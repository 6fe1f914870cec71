// What the page has to say of the last things that were asked of it.

import { h } from "../dom.js";
import { NOTICE, state, withdraw, words } from "../state.js";
import { faults } from "./faults.js";

/** @import { Notice } from "../state.js" */

/** What had the focus when a notice took it. @type {HTMLElement | null} */
let interrupted = null;

/**
 * @param {Notice} notice
 * @param {() => unknown} [action]
 */
function dismiss(notice, action) {
  if (document.activeElement?.closest(".notice")) interrupted?.focus();
  withdraw(notice);
  action?.();
}

addEventListener("keydown", ({ key }) => {
  const latest = state.notices.at(-1);
  if (key === "Escape" && latest && !document.querySelector("dialog")) dismiss(latest);
});

// Out of its view, nobody would see what an undo changes.
addEventListener("hashchange", () => withdraw(state.notices.find(({ undo }) => undo)));

export function notices() {
  const onfocus = (/** @type {{ relatedTarget: HTMLElement | null }} */ event) => (interrupted = event.relatedTarget);
  return state.notices.map((notice) => {
    const { text, diagnostics, retry, undo } = notice;
    return h(
      "div.notice",
      { id: notice === state.notices.at(-1) && NOTICE, tabindex: -1, onfocus },
      text && h("p", null, text),
      faults(diagnostics ?? []),
      h(
        "div.actions",
        null,
        retry && h("button", { onclick: () => dismiss(notice, retry) }, words().keepMine),
        undo && h("button", { onclick: () => dismiss(notice, undo) }, words().undo),
        h("button.quiet", { onclick: () => dismiss(notice) }, words().close),
      ),
    );
  });
}
