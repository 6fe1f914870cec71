// Opens a web sheet in two tabs, types in each in turn, and reports what both show after a reload.

import { pathToFileURL } from "node:url";
import { inChromium, serve } from "./job.js";

/** @typedef {{ page: string, edits: import("./job.js").Edit[] }} Job */

await serve((/** @type {Job} */ job) => inChromium(async (first) => {
  const tabs = [first, await first.browserContext().newPage()];
  for (const tab of tabs) await tab.goto(`${pathToFileURL(job.page).href}#editing`);
  for (const [at, [name, text]] of job.edits.entries()) {
    const [tab, other] = at % 2 ? [tabs[1], tabs[0]] : tabs;
    await tab.bringToFront();
    await tab.type(`[name="${name}"]`, text);
    await tab.keyboard.press("Tab");
    // A tab hears of the other's typing a moment later.
    await other.waitForFunction((wanted) => localStorage.getItem(String(localStorage.key(0)))?.includes(wanted), { polling: 20 }, text);
  }
  const shown = [];
  for (const tab of tabs) {
    await tab.bringToFront();
    await tab.reload();
    const value = (/** @type {string} */ name) => tab.$eval(`[name="${name}"]`, (box) => /** @type {HTMLInputElement} */ (box).value);
    shown.push(await Promise.all(job.edits.map(([name]) => value(name))));
  }
  return shown;
}));
