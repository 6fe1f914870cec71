// Requests to the page's host: the local server, or the engine in the browser.

import { h } from "./dom.js";
import { record } from "./history.js";
import { errorsAmong } from "./parts/faults.js";
import { notify, redraw, state, words } from "./state.js";

/** @import { Answer, Route } from "./types.js" */

export const LARGEST_UPLOAD_MB = 32;

/**
 * @param {Route} route
 * @param {object} request
 * @param {string} [field] For a write, what makes it one step of the history with the last.
 * @returns {Promise<Answer<any>>}
 */
export async function ask(route, request, field) {
  const place = location.hash;
  const answer = await state.host.send(route, JSON.stringify(request));
  if (answer.undo?.length && !("patches" in request)) record(answer.undo, place, field);
  return answer;
}

/**
 * Asks for something that the user is waiting for, and shows why if it is refused.
 * @param {Route} route
 * @param {object} request
 * @param {string} [field] As for `ask`.
 */
export async function demand(route, request, field) {
  await state.flush();
  const { result, diagnostics } = await ask(route, request, field);
  if (result === null) notify({ diagnostics: errorsAmong(diagnostics) });
  return result;
}

/**
 * @param {string} message
 * @param {string} hint
 * @returns {Answer<never>}
 */
export function failure(message, hint, code = "refused") {
  return { result: null, diagnostics: [{ severity: "error", code, message, hint }] };
}

/**
 * A file as the server takes it, unless it is too large or unreadable.
 * @param {File} file
 * @returns {Promise<{ name: string, bytes: string } | null>}
 */
export function upload(file, megabytes = LARGEST_UPLOAD_MB) {
  return new Promise((resolve) => {
    const refuse = (/** @type {string} */ message) => {
      notify({ diagnostics: failure(message, words().uploadHint).diagnostics });
      resolve(null);
    };
    if (file.size > megabytes * 2 ** 20) return refuse(words().tooLarge(file.name, megabytes));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, bytes: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => refuse(words().unreadable(file.name));
    reader.readAsDataURL(file);
  });
}

/** @param {string} data */
export const fromBase64 = (data) => Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));

/**
 * Has the browser download a file that the server made.
 * @param {string} name
 * @param {string} data In base 64.
 */
export function saveAs(name, data) {
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([fromBase64(data)], { type }));
  h("a", { href, download: name }).click();
  const TIME_TO_SAVE = 60_000;
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
}

/**
 * Calls `changed` each time that the project's files differ from the last time.
 * @param {() => void} changed
 */
export async function followChanges(changed) {
  const RETRY = 1000;
  for (let revision = ""; ;) {
    // A browser has few connections for one server: a tab that nobody sees must not hold one.
    while (document.hidden)
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    const latest = await state.host.changes(revision);
    state.isOffline = latest === null;
    if (latest === null) {
      redraw();
      await new Promise((wake) => setTimeout(wake, RETRY));
    } else if (latest !== revision) {
      changed();
    }
    revision = latest ?? "";
  }
}

/**
 * Runs `task` when called, never twice at once: calls made meanwhile become one more run.
 * @param {() => Promise<void>} task
 */
export function coalesced(task) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isWanted = false;
  const run = async () => {
    try {
      while (isWanted) {
        isWanted = false;
        await task();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    isWanted = true;
    return (running ??= run());
  };
}
