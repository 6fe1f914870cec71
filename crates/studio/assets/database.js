// What the browser keeps from one visit to the next, in IndexedDB.

/** Other sites may share this origin, so all that is stored is named after the page's own folder. */
export const SCOPE = `massicot:${new URL(".", location.href).pathname}`;

/** The browser edition stores users' projects in this shape: a new one needs a higher version, and a migration. */
const VERSION = 1;
const STORES = ["records", "files"];

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(SCOPE, VERSION);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await result(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = null;
  };
  return database;
}

/**
 * What `work` gives, once all that it wrote is on the disk. If it fails, nothing is written.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(records: IDBObjectStore, files: IDBObjectStore) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  const database = await (opened ??= open()).catch((cause) => {
    opened = null;
    throw cause;
  });
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = (async () => work(transaction.objectStore("records"), transaction.objectStore("files")))();
  worked.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([worked, ended]))[0];
}

/** @param {string} key */
export const readRecord = (key) => transact("readonly", (records) => result(records.get(key)));

/**
 * @param {string} key
 * @param {unknown} value
 */
export const writeRecord = (key, value) => transact("readwrite", (records) => void records.put(value, key));

/** Small settings. Where site data is blocked, they last as long as the page. @type {Record<string, string>} */
export const preferences = (() => {
  try {
    return localStorage;
  } catch {
    return {};
  }
})();
