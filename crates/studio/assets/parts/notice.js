// What the page has to say of the last thing that was asked of it.

import { h } from "../dom.js";
import { NOTICE, notify, state, words } from "../state.js";
import { faults } from "./faults.js";

/** What had the focus when the notice took it. @type {HTMLElement | null} */
let interrupted = null;

function dismiss() {
  if (document.getElementById(NOTICE)?.contains(document.activeElement)) interrupted?.focus();
  notify(null);
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && state.notice && !document.querySelector("dialog")) dismiss();
});

export function notice() {
  if (!state.notice) return null;
  const { text, diagnostics, retry } = state.notice;
  const insist = () => {
    dismiss();
    retry?.();
  };
  const onfocus = (/** @type {{ relatedTarget: HTMLElement | null }} */ event) => (interrupted = event.relatedTarget);
  return h(
    "div.notice",
    { id: NOTICE, tabindex: -1, onfocus },
    text && h("p", null, text),
    faults(diagnostics ?? []),
    h(
      "div.actions",
      null,
      retry && h("button", { onclick: insist }, words().keepMine),
      h("button.quiet", { onclick: dismiss }, words().close),
    ),
  );
}
