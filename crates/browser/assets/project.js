// The open project: which storage holds it, and its files as they last were.

import { SCOPE, readRecord, writeRecord } from "../../studio/assets/database.js";
import { browserStorage } from "./browser-storage.js";
import { folderStorage } from "./folder-storage.js";
import { announce, status, words } from "./status.js";

/** @import { Change, Snapshot } from "./types.js" */
/** @typedef {(options: { mode: string }) => Promise<PermissionState>} Permission */
/** @typedef {FileSystemDirectoryHandle & { queryPermission: Permission, requestPermission: Permission }} Folder */

const WRITING = { mode: "readwrite" };
/** A folder doesn't say when an editor changes it. */
const POLLING = 1000;

/** @type {((options: { mode: string }) => Promise<Folder>) | undefined} */
const pickFolder = Reflect.get(window, "showDirectoryPicker");
export const canOpenFolders = Boolean(pickFolder);

/** @type {Snapshot} */
let latest = { revision: "empty", files: new Map(), done: [] };
let storage = browserStorage;
/** @type {Folder | undefined} */
let folder;

const otherTabs = new BroadcastChannel(SCOPE);
const commits = new EventTarget();
otherTabs.onmessage = () => commits.dispatchEvent(new Event("commit"));

/** @param {unknown} cause */
function raiseAlarm(cause) {
  const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
  const alarm = cause instanceof RangeError ? cause.message : isFull ? words().storageFull : words().storageRefused;
  if (alarm !== status.alarm) announce({ alarm });
}

const opened = (async () => {
  folder = await readRecord("folder");
  const isAllowed = (await folder?.queryPermission(WRITING)) === "granted";
  if (folder && isAllowed) storage = folderStorage(folder);
  const isPersistent = (await navigator.storage?.persisted()) ?? false;
  announce({ isPersistent, [isAllowed ? "folder" : "lockedFolder"]: folder?.name ?? "" });
})().catch(raiseAlarm);

/** If the storage fails, the files stay as they last were, so that she can still download a copy. */
export async function readProject() {
  await opened;
  try {
    latest = await storage.read(latest);
  } catch (cause) {
    raiseAlarm(cause);
  }
  return latest;
}

let hasAskedToPersist = false;

/**
 * @param {Snapshot} base
 * @param {Change[]} changes
 * @param {string} id
 * @returns {Promise<"stored" | "outdated" | "failed">}
 */
export async function commit(base, changes, id) {
  try {
    if (!(await storage.commit(base, changes, id))) return "outdated";
  } catch (cause) {
    raiseAlarm(cause);
    return "failed";
  }
  if (status.alarm) announce({ alarm: "" });
  if (!hasAskedToPersist) navigator.storage?.persist().then((isPersistent) => announce({ isPersistent }));
  hasAskedToPersist = true;
  otherTabs.postMessage(id);
  commits.dispatchEvent(new Event("commit"));
  return "stored";
}

/**
 * The project's revision, once it is no longer `after`.
 * @param {string} after
 */
export async function nextRevision(after) {
  for (;;) {
    const listening = new AbortController();
    const woken = new Promise((wake) => commits.addEventListener("commit", wake, listening));
    const revision = `at ${(await readProject()).revision}`;
    const polled = status.folder ? [new Promise((wake) => setTimeout(wake, POLLING))] : [];
    if (revision === after) await Promise.race([woken, ...polled]);
    listening.abort();
    if (revision !== after) return revision;
  }
}

/**
 * Opens another storage in a fresh page, where nothing of the old project is left.
 * @param {"pick" | "unlock" | "leave"} how
 */
export async function changeFolder(how) {
  // She may close the browser's dialog.
  const chosen = how === "pick" ? await pickFolder?.(WRITING).catch(() => undefined) : folder;
  if (how !== "leave" && (await chosen?.requestPermission(WRITING)) !== "granted") return;
  await writeRecord("folder", how === "leave" ? undefined : chosen).then(() => location.reload(), raiseAlarm);
}
