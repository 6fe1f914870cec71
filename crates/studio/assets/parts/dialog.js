// A question that must be answered before anything else. Escape declines.

import { h } from "../dom.js";
import { trapTab } from "../focus.js";
import { words } from "../state.js";

/** @import { Child } from "../dom.js" */

/**
 * The browser gives the focus back to where it was once the dialog closes.
 * @param {string} title
 * @param {Child} content
 * @param {Child} buttons
 * @returns {Promise<string>} The value of the button that closed it; empty for Escape.
 */
export function dialog(title, content, buttons) {
  const box = /** @type {HTMLDialogElement} */ (
    h(
      "dialog",
      { "aria-labelledby": "dialog-title", onkeydown: trapTab },
      h("h2", { id: "dialog-title" }, title),
      content,
      h("form.actions", { method: "dialog" }, buttons),
    )
  );
  document.body.append(box);
  box.showModal();
  return new Promise((resolve) => {
    box.onclose = () => {
      box.remove();
      resolve(box.returnValue);
    };
  });
}

/**
 * @param {string} question
 * @param {Child} consequence
 * @param {string} action The words on the button that agrees.
 */
export async function isConfirmed(question, consequence, action) {
  const buttons = [h("button", { autofocus: true }, words().cancel), h("button.primary", { value: "yes" }, action)];
  return (await dialog(question, consequence, buttons)) === "yes";
}
