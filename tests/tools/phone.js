// Opens a web sheet offline in Chromium at a phone's size, fills its edit view, reloads it, and saves its character.

import { pathToFileURL } from "node:url";
import { onPhone, savedFile, serve } from "./job.js";

/** @typedef {{ page: string, edits: import("./job.js").Edit[] }} Job */

/** Where a finger touches it. The segment of a clock doesn't cover the middle of its box.
 * @param {Element} element @returns {[number, number]} */
function pointOn(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.4, 0.6, 0.2, 0.8];
  const points = shares.flatMap((x) => shares.map((y) => /** @type {[number, number]} */ ([left + x * width, top + y * height])));
  const isOn = (/** @type {[number, number]} */ [x, y]) =>
    [-3, 3].every((dx) => [-3, 3].every((dy) => document.elementFromPoint(x + dx, y + dy) === element));
  return points.find(isOn) ?? points[0];
}

await serve((/** @type {Job} */ job) => onPhone(`${pathToFileURL(job.page).href}#editing`, async (page) => {
  for (const [name, text] of job.edits) {
    const control = await page.$(`[name="${name}"]`);
    if (!control) throw new Error(`no field named ${name}`);
    const type = await control.evaluate((element) => {
      element.closest("details")?.setAttribute("open", "");
      element.scrollIntoView({ block: "center" });
      return /** @type {HTMLInputElement} */ (element).type;
    });
    if (type === "checkbox") await page.touchscreen.tap(...(await control.evaluate(pointOn)));
    else if (type === "select-one") await control.select(text);
    else {
      await control.evaluate((element) => /** @type {HTMLInputElement} */ (element).select());
      await control.press("Backspace");
      await page.keyboard.sendCharacter(text);
      await control.press("Tab");
    }
  }
  if (job.edits.length > 0) await page.reload();
  const file = await savedFile(page);
  const shown = await page.evaluate(() => {
    const controls = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("main [name]")]);
    return {
      fields: Object.fromEntries(controls.map((control) => [control.name, control.value])),
      hidden: controls.filter((control) => control.type === "checkbox" && !control.checkVisibility()).map((control) => control.name),
      text: document.body.innerText,
      pictures: [...document.images].map((picture) => [picture.naturalWidth, picture.naturalHeight]),
      alerts: document.getElementById("alerts")?.textContent,
      isNoticeShown: document.getElementById("notice")?.checkVisibility(),
      width: document.documentElement.scrollWidth,
    };
  });
  return { ...shown, file };
}));
