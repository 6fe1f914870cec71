// Fetches the engine. Its two large files are compressed beforehand, since a host may not do it.

import { announce, status } from "./status.js";

/** @import { EngineParts } from "./types.js" */

/** @param {string} path */
const address = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/**
 * What assemble.mjs wrote of this version.
 * @type {Promise<{ engineBytes: number, fonts: string[], emptyProject: Record<string, any>, pictures: Record<string, string[]> }>}
 */
export const edition = fetched("edition.json").then((response) => response.json());

/** @param {string} game */
export const picturesOf = async (game) => (await edition).pictures[game]?.map(address);

/**
 * @param {string} path
 * @param {(bytes: number) => void} [arrived]
 */
async function decompressed(path, arrived) {
  const counted = new TransformStream({
    transform(chunk, next) {
      arrived?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  return (await fetched(path)).body?.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
}

async function compile() {
  const { engineBytes } = await edition;
  let bytes = 0;
  const stream = await decompressed("engine.bin", (more) => {
    const downloaded = Math.floor((100 * (bytes += more)) / engineBytes) / 100;
    if (downloaded !== status.downloaded) announce({ downloaded });
  });
  return WebAssembly.compileStreaming(new Response(stream, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * The games and templates: a line of JSON with each one's path and size, then their bytes.
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function gamesAndTemplates() {
  const all = new Uint8Array(await new Response(await decompressed("shipped.bin")).arrayBuffer());
  let end = all.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(all.subarray(0, end)));
  return sizes.map(([path, size]) => [path, all.subarray(end, (end += size))]);
}

/**
 * The page draws its own words with the same files.
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function fonts() {
  const bytes = async (/** @type {string} */ path) => (await fetched(`studio/assets/${path}`)).arrayBuffer();
  return Promise.all((await edition).fonts.map(async (path) => [path, new Uint8Array(await bytes(path))]));
}

/** @type {Promise<EngineParts>} */
export const engineParts = Promise.all([compile(), gamesAndTemplates(), fonts()]).then(([module, ...shipped]) => ({
  bindings: address("bindings.js"),
  module,
  shipped: shipped.flat(),
}));
