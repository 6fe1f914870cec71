// Opens a web sheet offline in Chromium at a phone's size, fills it, reloads it, and saves its character.

import { pathToFileURL } from "node:url";
import { inChromium, serve } from "./job.js";

/** @typedef {{ page: string, edits: import("./job.js").Edit[] }} Job */

await serve((/** @type {Job} */ job) => inChromium(async (page) => {
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  await page.setViewport({ width: 360, height: 740, isMobile: true, hasTouch: true });
  await page.setOfflineMode(true);
  await page.goto(pathToFileURL(job.page).href);
  for (const [name, text] of job.edits) {
    const control = await page.$(`[name="${name}"]`);
    if (!control) throw new Error(`no field named ${name}`);
    const type = await control.evaluate((element) => {
      element.closest("details")?.setAttribute("open", "");
      element.scrollIntoView({ block: "center" });
      return /** @type {HTMLInputElement} */ (element).type;
    });
    if (type === "checkbox") await control.tap();
    else if (type === "select-one") await control.select(text);
    else {
      await control.evaluate((element) => /** @type {HTMLInputElement} */ (element).select());
      await control.press("Backspace");
      await page.keyboard.sendCharacter(text);
      await control.press("Tab");
    }
  }
  await page.reload();
  const shown = await page.evaluate(async () => {
    // The download itself is the browser's business: take the file as it is handed over.
    const file = new Promise((resolve) => {
      URL.createObjectURL = (blob) => (resolve(/** @type {Blob} */ (blob).text()), "#");
    });
    HTMLAnchorElement.prototype.click = () => {};
    document.getElementById("save")?.click();
    const controls = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("main [name]")]);
    return {
      file: await file,
      fields: Object.fromEntries(controls.map((control) => [control.name, control.value])),
      text: document.body.innerText,
      pictures: [...document.images].map((picture) => [picture.naturalWidth, picture.naturalHeight]),
      alerts: document.getElementById("alerts")?.textContent,
      isNoticeShown: document.getElementById("notice")?.checkVisibility(),
      width: document.documentElement.scrollWidth,
    };
  });
  return { ...shown, faults };
}));
