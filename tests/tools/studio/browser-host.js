// The browser edition, whose storage is mirrored in a folder: a scenario reads and writes that as it does with a server.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { serveFolder } from "../static-server.js";

/** In the page: reports each stored file before any tab can see it, and can fill the storage up. */
function watchStorage() {
  for (const method of /** @type {const} */ (["put", "delete"])) {
    const original = IDBObjectStore.prototype[method];
    Reflect.set(IDBObjectStore.prototype, method, /** @this {IDBObjectStore} */ function (/** @type {any[]} */ ...given) {
      if (this.name === "files") {
        if (Reflect.get(window, "isFull") && !Reflect.get(given[0], "isFromTest")) throw new DOMException("", "QuotaExceededError");
        const [path, bytes] = method === "put" ? [given[1], [...given[0]]] : [given[0], null];
        const report = new XMLHttpRequest();
        report.open("POST", "mirror", false);
        report.send(JSON.stringify({ path, bytes }));
      }
      return Reflect.apply(original, this, given);
    });
  }
}

/**
 * In the page: stores a file, as another tab would.
 * @param {{ path: string, bytes: number[] }} file
 */
async function store({ path, bytes }) {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector("script")).src;
  const { commit, readProject } = await import(new URL("project.js", main).href);
  const changes = [{ path, bytes: Object.assign(new Uint8Array(bytes), { isFromTest: true }) }];
  while ((await commit(await readProject(), changes, String(Math.random()))) === "outdated");
}

/**
 * @param {string} edition The folder that scripts/build-web.sh wrote.
 * @param {string} folder
 * @param {import("playwright-core").Page} page
 */
export async function browserHost(edition, folder, page) {
  const site = await serveFolder(edition);
  await page.context().addInitScript(watchStorage);
  site.posted = (/** @type {string} */ body) => {
    const { path, bytes } = JSON.parse(body);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (bytes) writeFileSync(join(folder, path), Buffer.from(bytes));
    else rmSync(join(folder, path), { force: true });
  };
  /** @type {Promise<unknown>} */
  let stored = Promise.resolve();
  const fill = (/** @type {boolean} */ isFull) => page.evaluate((value) => Reflect.set(window, "isFull", value), isFull);
  return {
    site,
    address: site.address,
    written(/** @type {string} */ path, /** @type {Buffer} */ bytes) {
      return (stored = stored.then(() => page.evaluate(store, { path, bytes: [...bytes] })));
    },
    // No server can stop here: what keeps a change from being saved is a full storage.
    async whileStopped(/** @type {() => Promise<void>} */ work) {
      await fill(true);
      await work();
      await stored;
      await fill(false);
    },
    close: site.close,
  };
}
