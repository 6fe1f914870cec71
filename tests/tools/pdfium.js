// Opens a PDF in Chromium's own viewer, whose engine is PDFium; types in it with the keyboard, and saves it.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inChromium, readJob, report } from "./job.js";

/** `keys` are texts to type after a click on the first page, at a place measured in page widths;
 * an empty one ticks a box. `alerts` is how many to wait for.
 * @type {{ pdf: string, alerts?: number, keys?: [number, number, string][], save?: string }} */
const job = readJob();
/** @type {string[]} */
const alerts = [];
const LONGEST_OLD_TEXT = 12;

/**
 * @typedef {object} Insides The viewer has no public interface.
 * @property {string} loadState_
 * @property {string} formFieldFocus_
 * @property {{ getPageScreenRect: (page: number) => DOMRect }} viewport
 * @property {{ save: (kind: string) => Promise<{ dataToSave: ArrayBuffer }> }} pluginController_
 * @typedef {HTMLElement & Insides} Viewer
 */

await inChromium(async (page) => {
  const heard = new Promise((resolve) => {
    page.on("dialog", (dialog) => {
      alerts.push(dialog.message());
      dialog.accept().then(() => alerts.length === job.alerts && resolve(null));
    });
  });
  await page.setViewport({ width: 1300, height: 1250 });
  await page.goto(pathToFileURL(job.pdf).href, { timeout: 0 });
  if (job.alerts) await heard;
  if (!job.keys) return;
  const frame = await page.waitForFrame((found) => found.url().startsWith("chrome-extension:"));
  const viewer = /** @type {import("puppeteer-core").JSHandle<Viewer>} */ (await frame.waitForFunction("document.querySelector('pdf-viewer')"));
  await frame.waitForFunction((found) => found.loadState_ === "success", {}, viewer);
  /** @param {number} across @param {number} down */
  const click = async (across, down) => {
    const paper = await viewer.evaluate((found) => {
      const plugin = found.shadowRoot?.querySelector("#plugin")?.getBoundingClientRect() ?? { x: 0, y: 0 };
      const { x, y, width } = found.viewport.getPageScreenRect(0);
      return { x: plugin.x + x, y: plugin.y + y, width };
    });
    await page.mouse.click(paper.x + across * paper.width, paper.y + down * paper.width);
  };
  /** Clicks until the engine has moved its focus: it misses the clicks that come before its first drawing.
   * @param {number} across @param {number} down @param {boolean} isField */
  const focus = async (across, down, isField) => {
    for (let tries = 1; ; tries++) {
      await click(across, down);
      try {
        const options = { polling: 20, timeout: 3000 };
        return await frame.waitForFunction((found, wanted) => (found.formFieldFocus_ !== "none") === wanted, options, viewer, isField);
      } catch (fault) {
        if (tries === 20) throw fault;
      }
    }
  };
  const keyboard = await page.createCDPSession();
  for (const [across, down, text] of job.keys) {
    if (text === "") {
      await click(across, down);
      continue;
    }
    await focus(across, down, true);
    // Not Ctrl-A, which goes through the viewer's script and may reach the engine after the first letters.
    await page.keyboard.press("End");
    for (let erased = 0; erased < LONGEST_OLD_TEXT; erased++) await page.keyboard.press("Backspace");
    for (const letter of text) await keyboard.send("Input.dispatchKeyEvent", { type: "char", text: letter });
    await focus(0.01, 0.3, false);
  }
  const saved = await viewer.evaluate(async (found) => [...new Uint8Array((await found.pluginController_.save("EDITED")).dataToSave)]);
  if (job.save) writeFileSync(job.save, Uint8Array.from(saved));
});
report({ alerts });
