// Puts the browser edition's files together: `node assemble.mjs BINDINGS OUTPUT`, which scripts/build-web.sh runs.
//
// All but four files lie in a folder named after their contents, so that no cache can mix two versions.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { firstVisit } from "./first-visit.mjs";

const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; img-src 'self' data:; " +
  "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

const [bindings, output] = process.argv.slice(2);
const repository = fileURLToPath(new URL("../..", import.meta.url));
const read = (/** @type {string} */ path) => readFileSync(join(repository, path));

/**
 * @param {string} folder From the repository's root, as are the paths that this gives.
 * @returns {[string, Buffer][]}
 */
function filesIn(folder) {
  const paths = readdirSync(join(repository, folder), { recursive: true, encoding: "utf8" });
  return paths
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => statSync(join(repository, path)).isFile())
    .sort()
    .map((path) => [path, read(path)]);
}

/**
 * @param {[string, Buffer][]} files
 * @param {string} from
 * @param {string} to
 * @returns {[string, Buffer][]}
 */
const moved = (files, from, to) => files.map(([path, bytes]) => [to + path.slice(from.length), bytes]);

const [wasm, script] = ["bindings_bg.wasm", "bindings.js"].map((name) => readFileSync(join(bindings, name)));
const [gamesAndTemplates, fonts] = [[...filesIn("data"), ...filesIn("templates")], filesIn("fonts")];
const sizes = Buffer.from(`${JSON.stringify(gamesAndTemplates.map(([path, bytes]) => [path, bytes.length]))}\n`);
const engine = gzipSync(wasm, { level: 9 });
const { emptyProject, pictures, pictureFiles } = await firstVisit(script, wasm, [...gamesAndTemplates, ...fonts]);
const edition = {
  engineBytes: engine.length,
  fonts: fonts.map(([path]) => path).filter((path) => path.endsWith(".ttf")),
  emptyProject,
  pictures,
};

/** @type {Map<string, Buffer | string>} */
const versioned = new Map([
  ["engine.bin", engine],
  ["bindings.js", script],
  ["shipped.bin", gzipSync(Buffer.concat([sizes, ...gamesAndTemplates.map(([, bytes]) => bytes)]), { level: 9 })],
  ["edition.json", Buffer.from(JSON.stringify(edition))],
  ...pictureFiles,
  ...moved([...filesIn("crates/studio/assets"), ...filesIn("crates/browser/assets")], "crates/", ""),
  ...moved(fonts, "", "studio/assets/"),
  ...moved(filesIn("templates/icons"), "templates/", "studio/assets/"),
  ...["LICENSE-APACHE", "LICENSE-MIT", "docs/credits.md"].map((path) => /** @type {[string, Buffer]} */ ([path, read(path)])),
]);
const hash = createHash("sha256");
versioned.forEach((bytes, path) => hash.update(path).update(bytes));
const version = hash.digest("hex").slice(0, 12);

const page = String(read("crates/studio/assets/index.html"))
  .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    $&`)
  .replace("<script", '<link rel="manifest" href="manifest.webmanifest" />\n    <link rel="stylesheet" href="@browser.css" />\n    $&')
  .replace("assets/local.js", "@main.js")
  .replaceAll('"assets/', `"${version}/studio/assets/`)
  .replaceAll('"@', `"${version}/browser/assets/`);
// The service worker keeps this copy: a cache on the way could still have an older one at the top.
versioned.set("index.html", page);

/** @type {Map<string, Buffer | string>} */
const all = new Map([...versioned].map(([path, bytes]) => [`${version}/${path}`, bytes]));
all.set("manifest.webmanifest", read("crates/browser/manifest.webmanifest"));
all.set("logo.svg", read("crates/studio/assets/logo.svg"));
const constants = `const VERSION = "${version}";\nconst FILES = ${JSON.stringify([...all.keys()])};\n`;
all.set("service-worker.js", constants + read("crates/browser/service-worker.js"));
all.set("index.html", page);

const draft = `${output}.new`;
rmSync(draft, { recursive: true, force: true });
for (const [path, bytes] of all) {
  mkdirSync(dirname(join(draft, path)), { recursive: true });
  writeFileSync(join(draft, path), bytes);
}
rmSync(output, { recursive: true, force: true });
renameSync(draft, output);
console.log(output);
