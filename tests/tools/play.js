// Opens a web sheet in Chromium at a phone's size, taps through its play view, and reports what each step shows.

import { pathToFileURL } from "node:url";
import { onPhone, savedFile, serve } from "./job.js";

/**
 * @typedef {object} Step
 * @property {string} tap The accessible name of a control, or a CSS selector if it starts with `[`.
 * @property {string} [text] Typed after the tap.
 * @property {number[]} [chances] What `Math.random` gives next.
 */
/** @typedef {{ page: string, steps: Step[] }} Job */

await serve((/** @type {Job} */ job) => onPhone(pathToFileURL(job.page).href, async (page) => {
  const shown = () => page.evaluate(() => {
    const [play, edit, tray] = ["play", "edit", "tray"].map((id) => {
      const part = /** @type {HTMLElement} */ (document.getElementById(id));
      return part.checkVisibility() ? part.innerText.replace(/\s+/g, " ").trim() : null;
    });
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    return { play, edit, tray, keyboard: focused.inputMode, value: focused.value, width: document.documentElement.scrollWidth };
  });
  const seen = [await shown()];
  for (const { tap, text, chances = [] } of job.steps) {
    await page.evaluate((next) => void (Math.random = () => next.shift() ?? NaN), chances);
    const control = await page.$(tap.startsWith("[") ? tap : `aria/${tap}`);
    if (!control) throw new Error(`nothing is called ${tap} in ${JSON.stringify(seen.at(-1))}`);
    await control.evaluate((element) => element.closest("aside") ?? element.scrollIntoView({ block: "center" }));
    await control.tap();
    if (text !== undefined) await page.keyboard.type(text);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    seen.push(await shown());
  }
  await page.reload();
  return { seen, file: await savedFile(page) };
}));
