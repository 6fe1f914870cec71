// The browser edition in Chromium, on loopback: what a first visit downloads and waits for, then edits, then a book.
//
//     node benches/browser.mjs target/release/massicot target/web

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { serveFolder } from "../tests/tools/static-server.js";
import { launchChromium } from "../tests/tools/studio/session.js";

const EDITS = 15;
const [program, edition] = process.argv.slice(2).map((path) => resolve(path));

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

const [site, browser] = [await serveFolder(edition), await launchChromium()];
const page = await (await browser.newContext({ locale: "fr-FR", serviceWorkers: "block" })).newPage();
page.setDefaultTimeout(300_000);
/** @type {Set<string>} */
const fetched = new Set();
site.before = (/** @type {string} */ path) => fetched.add(path);

const firstSheet = await timed(async () => {
  await page.goto(site.address);
  await page.getByRole("radio", { name: "Aubaine" }).check();
  await page.getByRole("button", { name: "Commencer" }).click();
  await page.getByRole("img", { name: "Fiche vierge" }).waitFor();
});
const bytes = [...fetched].reduce((sum, path) => sum + gzipSync(readFileSync(join(edition, path))).length, 0);
console.log(`downloaded before the first sheet, gzipped: ${(bytes / 1e6).toFixed(1)} MB`);
console.log(`from opening the page to a sheet's preview: ${firstSheet} ms`);

/**
 * The median time from a change, once typing has paused, to its new picture.
 * @param {string} label That of a field.
 */
async function edits(label) {
  const times = [];
  await page.locator(".preview [aria-busy=false] img").waitFor();
  for (let edit = 0; edit < EDITS; edit += 1) {
    const time = page.evaluate(async () => {
      const picture = () => document.querySelector(".preview img")?.getAttribute("src");
      const [old, { state }] = [picture(), await import(new URL("../../studio/assets/state.js", document.scripts[0].src).href)];
      const { send } = state.host;
      let start = 0;
      state.host.send = (/** @type {string} */ route, /** @type {string} */ body) => {
        if (route === "write") start ||= performance.now();
        return send(route, body);
      };
      while (picture() === old) await new Promise((wake) => addEventListener("redraw", wake, { once: true }));
      state.host.send = send;
      return performance.now() - start;
    });
    await page.getByLabel(label, { exact: true }).fill(`Essai ${edit}`);
    times.push(await time);
  }
  return Math.round(times.sort((left, right) => left - right)[Math.floor(EDITS / 2)]);
}

await page.getByRole("link", { name: "Personnages" }).click();
await page.getByLabel("Nouveau personnage").fill("Alix");
await page.keyboard.press("Enter");
console.log(`from an edit to the sheet's preview: ${await edits("Concept")} ms`);
await page.goto(`${site.address}#/ma-campagne/cards/equipement/edit`);
await page.getByLabel("Description", { exact: true }).waitFor();
console.log(`from an edit to a card's preview: ${await edits("Description")} ms`);

const inBrowser = await timed(async () => {
  await page.goto(`${site.address}#/ma-campagne/start/book.pdf`);
  await page.getByRole("img", { name: "Livre de règles" }).waitFor();
});
const folder = mkdtempSync(join(tmpdir(), "massicot-bench-"));
const run = (/** @type {string[]} */ ...words) =>
  execFileSync(program, words, { cwd: folder, env: { ...process.env, RAYON_NUM_THREADS: "1" }, stdio: "ignore" });
run("new", "campaign", "aubaine", "Ma campagne");
const native = await timed(() => run("book", "ma-campagne"));
console.log(`a book: ${inBrowser} ms, ${(inBrowser / native).toFixed(1)} × the command line on one thread (${native} ms)`);

rmSync(folder, { recursive: true });
await browser.close();
site.close();
