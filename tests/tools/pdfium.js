// Opens a PDF in Chromium's own viewer, whose engine is PDFium; clicks and types in it, and saves it.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inChromium, serve } from "./job.js";

/**
 * @typedef {object} Step What is done at one place of the first page.
 * @property {[across: number, down: number]} at In page widths.
 * @property {string} [text] Replaces the text of the box there. Without it, the place is only clicked.
 * @property {number} [tabs] How many boxes further to type it.
 * @property {boolean} [stays] The box keeps the focus.
 * @property {boolean} [alerts] The click sets off an alert.
 * @property {string} [save] Where to save the file afterwards.
 */

/**
 * @typedef {object} Insides The viewer has no public interface.
 * @property {string} loadState_
 * @property {string} formFieldFocus_
 * @property {{ getPageScreenRect: (page: number) => DOMRect }} viewport
 * @property {{ save: (kind: string) => Promise<{ dataToSave: ArrayBuffer }> }} pluginController_
 * @typedef {HTMLElement & Insides} Viewer
 */

/** @typedef {{ pdf: string, steps: Step[] }} Job */

const LONGEST_OLD_TEXT = 12;
const LONGEST_SCRIPT_MS = 120_000;
/** @type {Step["at"]} */
const MARGIN = [0.01, 0.3];

/** @param {import("puppeteer-core").Page} page @param {string} pdf */
async function openViewer(page, pdf) {
  await page.setViewport({ width: 1300, height: 1250 });
  await page.goto(pathToFileURL(pdf).href, { timeout: 0 });
  const frame = await page.waitForFrame((found) => found.url().startsWith("chrome-extension:"));
  const viewer = /** @type {import("puppeteer-core").JSHandle<Viewer>} */ (await frame.waitForFunction("document.querySelector('pdf-viewer')"));
  await frame.waitForFunction((found) => found.loadState_ === "success", {}, viewer);
  const keyboard = await page.createCDPSession();

  /** @param {Step["at"]} at */
  async function click([across, down]) {
    const paper = await viewer.evaluate((found) => {
      const plugin = found.shadowRoot?.querySelector("#plugin")?.getBoundingClientRect() ?? { x: 0, y: 0 };
      const { x, y, width } = found.viewport.getPageScreenRect(0);
      return { x: plugin.x + x, y: plugin.y + y, width };
    });
    await page.mouse.click(paper.x + across * paper.width, paper.y + down * paper.width);
  }

  /** Clicks until the engine has moved its focus: it misses the clicks that come before its first drawing.
   * @param {Step["at"]} at @param {boolean} isField */
  async function focus(at, isField) {
    for (let tries = 1; ; tries++) {
      await click(at);
      try {
        const options = { polling: 20, timeout: 3000 };
        return await frame.waitForFunction((found, wanted) => (found.formFieldFocus_ !== "none") === wanted, options, viewer, isField);
      } catch (fault) {
        if (tries === 20) throw fault;
      }
    }
  }

  /** @param {string} text */
  async function type(text) {
    // Not Ctrl-A, which goes through the viewer's script and may reach the engine after the first letters.
    await page.keyboard.press("End");
    for (let erased = 0; erased < LONGEST_OLD_TEXT; erased++) await page.keyboard.press("Backspace");
    for (const letter of text) await keyboard.send("Input.dispatchKeyEvent", { type: "char", text: letter });
  }

  /** @param {string} path */
  async function save(path) {
    const address = await viewer.evaluate(async (found) => {
      const reader = new FileReader();
      reader.readAsDataURL(new Blob([(await found.pluginController_.save("EDITED")).dataToSave]));
      await new Promise((resolve) => reader.addEventListener("load", resolve));
      return String(reader.result);
    });
    writeFileSync(path, Buffer.from(address.split(",")[1], "base64"));
  }

  return { click, focus, type, save };
}

/** @param {import("puppeteer-core").Page} page @returns {Promise<string>} */
function nextAlert(page) {
  return new Promise((resolve, reject) => {
    setTimeout(reject, LONGEST_SCRIPT_MS, new Error("the click set off no alert")).unref();
    page.once("dialog", (dialog) => dialog.accept().then(() => resolve(dialog.message())));
  });
}

await serve((/** @type {Job} */ job) => inChromium(async (page) => {
  const viewer = await openViewer(page, job.pdf);
  const messages = [];
  for (const { at, text, tabs = 0, stays, alerts, save } of job.steps) {
    if (text !== undefined) {
      await viewer.focus(at, true);
      for (let tabbed = 0; tabbed < tabs; tabbed++) await page.keyboard.press("Tab");
      await viewer.type(text);
      if (!stays) await viewer.focus(MARGIN, false);
    } else if (alerts) messages.push((await Promise.all([nextAlert(page), viewer.click(at)]))[0]);
    else await viewer.click(at);
    if (save) await viewer.save(save);
  }
  return { alerts: messages };
}));
