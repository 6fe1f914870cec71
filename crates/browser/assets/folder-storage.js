// A project in a real folder, which only Chromium can open.
//
// A folder has no transactions. So a commit is first noted in the browser's storage, and one that a closing page cut short is
// finished before the next reading.

import { SCOPE, readRecord, writeRecord } from "../../studio/assets/database.js";
import { REMEMBERED_REQUESTS } from "./browser-storage.js";
import { words } from "./status.js";

/** @import { Change, Files, Snapshot, Storage } from "./types.js" */
/** @typedef {{ folder: FileSystemDirectoryHandle, changes: Change[], done: string[] }} LastCommit */

const [MOST_FILES, MOST_MEGABYTES] = [20_000, 500];
const TOWARDS_RECORDS = /^output\/[^/]+(\/cards(\/\.[\w-]+\.json)?)?$/;

/**
 * The files under a folder, but for hidden ones and the documents that the command line made. Its records of printed cards count.
 * @param {FileSystemDirectoryHandle} folder
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* walk(folder, above = "") {
  for await (const [name, handle] of folder.entries()) {
    // Chromium writes a file as NAME.crswap, then renames it.
    const isLeftOut = above.startsWith("output/") ? !TOWARDS_RECORDS.test(above + name) || (handle.kind === "file") !== name.startsWith(".") : name.startsWith(".");
    if (isLeftOut || name.endsWith(".crswap")) continue;
    if (handle instanceof FileSystemDirectoryHandle) yield* walk(handle, `${above}${name}/`);
    else yield [above + name, await /** @type {FileSystemFileHandle} */ (handle).getFile()];
  }
}

/**
 * @param {FileSystemDirectoryHandle} root
 * @param {Change} change
 */
async function apply(root, { path, bytes }) {
  const steps = path.split("/");
  const [name] = steps.splice(-1);
  let folder = root;
  for (const step of steps) folder = await folder.getDirectoryHandle(step, { create: true });
  const file = await folder.getFileHandle(name, { create: true });
  if (!bytes) return folder.removeEntry(name);
  const stream = await file.createWritable();
  await stream.write(bytes);
  await stream.close();
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @returns {Storage}
 */
export function folderStorage(folder) {
  /** @param {Snapshot} known */
  async function read(known) {
    /** @type {LastCommit | undefined} */
    const last = await readRecord("last-commit");
    if (last?.changes.length && (await last.folder.isSameEntry(folder))) {
      for (const change of last.changes) await apply(folder, change);
      await writeRecord("last-commit", { ...last, changes: [] });
    }
    /** @type {[string, File][]} */
    const found = [];
    let size = 0;
    for await (const [path, file] of walk(folder)) {
      size += file.size;
      if (found.push([path, file]) > MOST_FILES || size > MOST_MEGABYTES * 2 ** 20)
        throw new RangeError(words().folderTooLarge(MOST_FILES, MOST_MEGABYTES));
    }
    const done = last?.done ?? [];
    /** @type {Files} */
    const files = new Map();
    for (const [path, file] of found) {
      const [old, stamp] = [known.files.get(path), `${file.lastModified}-${file.size}`];
      files.set(path, old?.stamp === stamp ? old : { stamp, bytes: new Uint8Array(await file.arrayBuffer()) });
    }
    return { revision: [...files].map(([path, { stamp }]) => `${path} ${stamp}`).sort().join(), files, done };
  }

  /** @type {Storage["commit"]} */
  async function commit(base, changes, id) {
    const now = await read(base);
    if (now.revision !== base.revision) return false;
    const done = [...now.done, id].slice(-REMEMBERED_REQUESTS);
    await writeRecord("last-commit", { folder, changes, done });
    try {
      for (const change of changes) await apply(folder, change);
    } catch (cause) {
      // The next reading puts the old files back.
      const old = changes.map(({ path }) => ({ path, bytes: base.files.get(path)?.bytes }));
      await writeRecord("last-commit", { folder, changes: old, done: now.done });
      throw cause;
    }
    await writeRecord("last-commit", { folder, changes: [], done });
    return true;
  }

  // Tabs take turns, so that none sees another's commit half done.
  return {
    read: async (known) => navigator.locks.request(SCOPE, () => read(known)),
    commit: async (...given) => navigator.locks.request(SCOPE, () => commit(...given)),
  };
}
