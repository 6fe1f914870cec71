// A studio in an empty folder, and headless Chromium on its page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

import { chromium } from "playwright-core";

const PATIENCE = 120_000;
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

/**
 * All of it ends with the test, which fails if the page threw an error or asked for anything from elsewhere.
 * @param {import("node:test").TestContext} test
 */
export async function openStudio(test) {
  const program = process.env.MASSICOT ?? assert.fail("set MASSICOT to the program's path");
  const folder = mkdtempSync(join(tmpdir(), "massicot-studio-"));
  const serve = (/** @type {string} */ port) =>
    spawn(program, ["serve", "--port", port, "--lang", "fr"], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  let server = serve("0");
  const started = once(server.stdout, "data");
  /** @type {string[]} */
  const faults = [];
  const launched = chromium.launch({
    executablePath: findChromium(),
    args: FLAGS,
    chromiumSandbox: process.getuid?.() !== 0,
  });
  test.after(async () => {
    server.kill();
    await (await launched).close();
    rmSync(folder, { recursive: true, force: true });
    assert.deepEqual(faults, []);
  });
  const [address, page] = [String(await started).trim(), await (await launched).newPage()];
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(address) || faults.push(request.url()),
  );
  await page.goto(address);

  return {
    page,
    folder,
    program,
    read: (/** @type {string} */ path) => readFileSync(join(folder, path), "utf8"),
    write(/** @type {string} */ path, /** @type {string} */ text) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    },
    /** Runs `work` with the server stopped, then starts it again at the same address. */
    async whileStopped(/** @type {() => Promise<void>} */ work) {
      server.kill();
      await once(server, "exit");
      await work();
      server = serve(new URL(address).port);
      await once(server.stdout, "data");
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
    async download() {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: "Télécharger le PDF" }).click(),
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
