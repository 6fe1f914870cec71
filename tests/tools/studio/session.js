// A studio in an empty folder, and headless Chromium on its page. With MASSICOT_WEB set to its folder, the browser edition.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

import { chromium } from "playwright-core";

import { browserHost } from "./browser-host.js";
import { localHost } from "./local-host.js";

/**
 * @typedef {object} Host
 * @property {string} address
 * @property {(work: () => Promise<void>) => Promise<void>} whileStopped Runs `work` while nothing can be saved.
 * @property {(path: string, bytes: Buffer) => Promise<unknown>} [written] Hears of a file that the test put in the folder.
 * @property {Awaited<ReturnType<typeof import("../static-server.js").serveFolder>>} [site]
 * @property {() => unknown} close
 */

const PATIENCE = Number(process.env.PATIENCE ?? 120_000);
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ?? candidates.find(existsSync) ?? assert.fail("Chromium is not on the PATH; set CHROMIUM")
  );
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: FLAGS, chromiumSandbox: process.getuid?.() !== 0 });

/**
 * All of it ends with the test, which fails if the page threw an error or asked for anything from elsewhere.
 * @param {import("node:test").TestContext} test
 * @param {(host: Host, page: import("playwright-core").Page) => unknown} [prepare] Runs before the page is opened.
 */
export async function openStudio(test, prepare) {
  const program = process.env.MASSICOT ?? assert.fail("set MASSICOT to the program's path");
  const folder = mkdtempSync(join(tmpdir(), "massicot-studio-"));
  /** @type {string[]} */
  const faults = [];
  const browser = await launchChromium();
  const context = await browser.newContext({ locale: "fr-FR" });
  const page = await context.newPage();
  const edition = process.env.MASSICOT_WEB;
  /** @type {Host} */
  const host = await (edition ? browserHost(edition, folder, page) : localHost(program, folder));
  test.after(async () => {
    host.close();
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
    assert.deepEqual(faults, []);
  });
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (thrown) => faults.push(String(thrown.error().stack)));
  context.on("request", (request) => new URL(request.url()).origin === new URL(host.address).origin || faults.push(request.url()));
  await prepare?.(host, page);
  await page.goto(host.address);

  return {
    page,
    host,
    folder,
    program,
    read: (/** @type {string} */ path) => readFileSync(join(folder, path), "utf8"),
    /** Changes a file behind the page's back. Await it only where the page shows no sign of the change. */
    write(/** @type {string} */ path, /** @type {string | Buffer} */ contents) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
      return host.written?.(path, Buffer.from(contents));
    },
    whileStopped: host.whileStopped,
    /** Another tab, at the same view. */
    async secondTab() {
      const tab = await context.newPage();
      await tab.goto(page.url());
      return tab;
    },
    /** Opens a view by the steps of its address. */
    async go(/** @type {string} */ steps) {
      const left = await page.locator("main").elementHandle();
      await page.evaluate((hash) => void (location.hash = hash), `#/${steps}`);
      await page.waitForFunction((main) => !main?.isConnected, left);
    },
    async startCampaign(/** @type {string} */ game, /** @type {string} */ name) {
      await page.getByRole("radio", { name: game }).check();
      await page.getByLabel("Nom de la campagne").fill(name);
      await page.keyboard.press("Enter");
      await page.getByRole("heading", { name, level: 1 }).waitFor();
    },
    /** The preview's picture, once it is another than `before`. */
    async preview(before = "") {
      const shown = await page.waitForFunction((old) => {
        const source = document.querySelector(".preview [aria-busy=false] img")?.getAttribute("src");
        return source !== old && source;
      }, before);
      return String(await shown.jsonValue());
    },
    /** Waits for what boxes are dragged on. It comes before its picture, and until then has another shape and place. */
    surface: (/** @type {number} */ ratio) =>
      page.waitForFunction((wanted) => {
        const picture = /** @type {HTMLImageElement | null} */ (document.querySelector(".preview [aria-busy=false] img"));
        const area = document.querySelector(".surface")?.getBoundingClientRect();
        return picture?.complete && area && Math.abs(area.width / area.height - wanted) < 0.02;
      }, ratio),
    async download(name = "Télécharger le PDF") {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name, exact: true }).click(),
      ]);
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    /** Drops a file on the page, as from a file manager. */
    async drop(/** @type {string} */ name, /** @type {string} */ type, /** @type {Buffer} */ bytes) {
      const dataTransfer = await page.evaluateHandle(
        (file) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(file.bytes)], file.name, { type: file.type }));
          return transfer;
        },
        { name, type, bytes: [...bytes] },
      );
      await page.dispatchEvent("main", "drop", { dataTransfer });
    },
    async assertLabelled() {
      const tree = await page.locator("body").ariaSnapshot();
      const nameless = /^\s*- (textbox|combobox|spinbutton|checkbox|radio|button|link|img)(?! ")/;
      assert.deepEqual(
        tree.split("\n").filter((line) => nameless.test(line)),
        [],
      );
    },
  };
}
