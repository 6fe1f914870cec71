// A project in the browser's storage. A commit is one transaction, so it is whole or absent.

import { result, transact } from "../../studio/assets/database.js";

/** @import { Storage } from "./types.js" */

/** More than the requests that a closing page can leave unanswered. */
export const REMEMBERED_REQUESTS = 100;

/**
 * @param {IDBObjectStore} records
 * @returns {Promise<{ revision: string, stamps: Map<string, string>, done: string[] }>}
 */
const readIndex = async (records) =>
  (await result(records.get("index"))) ?? { revision: "empty", stamps: new Map(), done: [] };

/** @type {Storage} */
export const browserStorage = {
  read: (known) =>
    transact("readonly", async (records, stored) => {
      const { revision, stamps, done } = await readIndex(records);
      if (revision === known.revision) return known;
      const files = [...stamps].map(async ([path, stamp]) => {
        const old = known.files.get(path);
        return /** @type {const} */ ([path, old?.stamp === stamp ? old : { stamp, bytes: await result(stored.get(path)) }]);
      });
      return { revision, files: new Map(await Promise.all(files)), done };
    }),

  commit: (base, changes, id) =>
    transact("readwrite", async (records, stored) => {
      const { revision, stamps, done } = await readIndex(records);
      if (revision !== base.revision) return false;
      for (const { path, bytes } of changes) {
        if (bytes) {
          stored.put(bytes, path);
          stamps.set(path, id);
        } else {
          stored.delete(path);
          stamps.delete(path);
        }
      }
      records.put({ revision: id, stamps, done: [...done, id].slice(-REMEMBERED_REQUESTS) }, "index");
      return true;
    }),
};
