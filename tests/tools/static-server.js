// The plainest of static hosts: a sub-path, no compression, and no header but the type.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";

const SUB_PATH = "/some/where/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** @param {string} folder */
export async function serveFolder(folder) {
  const site = {
    folder,
    address: "",
    isUp: true,
    /** Called with each file's path from the folder, before it is sent. @type {(path: string) => unknown} */
    before: () => null,
    /** Gets the body of each POST, which no static host would take. @type {(body: string) => unknown} */
    posted: () => null,
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    if (!site.isUp) return void request.socket.destroy();
    if (request.method === "POST") return void (site.posted(await text(request)), response.end());
    const { pathname } = new URL(request.url ?? "", site.address);
    const path = decodeURIComponent(pathname.slice(SUB_PATH.length)) || "index.html";
    await site.before(path);
    const bytes = pathname.startsWith(SUB_PATH) && (await readFile(join(site.folder, path)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${SUB_PATH}`;
  return site;
}
