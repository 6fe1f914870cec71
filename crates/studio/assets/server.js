// The page's only way out.

import { h } from "./dom.js";
import { errorsAmong } from "./parts/faults.js";
import { notify, redraw, state, words } from "./state.js";

/** @import { Answer } from "./types.js" */

const LARGEST_UPLOAD_MB = 32;
/** A short request can outlive its page: browsers allow 64 KB for all of them. */
const LONGEST_KEPT_ALIVE = 16_000;

/**
 * @param {"read" | "write" | "paper"} route
 * @param {object} request
 * @returns {Promise<Answer<any>>}
 */
export async function ask(route, request) {
  const body = JSON.stringify(request);
  try {
    const response = await fetch(`/api/${route}${state.lang ? `?lang=${state.lang}` : ""}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      keepalive: route === "write" && body.length < LONGEST_KEPT_ALIVE,
    });
    return response.ok ? await response.json() : failure(words().refused, await response.text());
  } catch {
    return failure(words().offline, words().offlineHint, "no-answer");
  }
}

/**
 * Asks for something that the user is waiting for, and shows why if it is refused.
 * @param {"read" | "write" | "paper"} route
 * @param {object} request
 */
export async function demand(route, request) {
  await state.flush();
  const { result, diagnostics } = await ask(route, request);
  if (result === null) notify({ diagnostics: errorsAmong(diagnostics) });
  return result;
}

/**
 * @param {string} message
 * @param {string} hint
 * @returns {Answer<never>}
 */
function failure(message, hint, code = "refused") {
  return { result: null, diagnostics: [{ severity: "error", code, message, hint }] };
}

/**
 * A file as the server takes it, unless it is too large or unreadable.
 * @param {File} file
 * @returns {Promise<{ name: string, bytes: string } | null>}
 */
export function upload(file) {
  return new Promise((resolve) => {
    const refuse = (/** @type {string} */ message) => {
      notify({ diagnostics: failure(message, words().uploadHint).diagnostics });
      resolve(null);
    };
    if (file.size > LARGEST_UPLOAD_MB * 2 ** 20) return refuse(words().tooLarge(file.name, LARGEST_UPLOAD_MB));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, bytes: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => refuse(words().unreadable(file.name));
    reader.readAsDataURL(file);
  });
}

/**
 * Has the browser download a file that the server made.
 * @param {string} name
 * @param {string} data In base 64.
 */
export function saveAs(name, data) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const type = name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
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
    const latest = await fetch(`/api/changes?after=${revision}`)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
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
