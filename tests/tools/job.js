// What the drivers share: each job comes as a line of JSON on standard input, and its outcome leaves as one on standard output.
// A driver serves many jobs, since starting pdf.js or Chromium takes longer than most of them.

import { createInterface } from "node:readline";

/** @typedef {[name: string, text: string]} Edit A box to tick takes "Yes" or "Off". */

/** @type {import("puppeteer-core").Browser | undefined} */
let browser;

/** Does each job in turn, until the input ends. @template Job @param {(job: Job) => Promise<unknown>} work */
export async function serve(work) {
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = await work(JSON.parse(line)).then((outcome) => ({ outcome }), (fault) => ({ fault: String(fault?.stack ?? fault) }));
    process.stdout.write(JSON.stringify(answer) + "\n");
  }
  await browser?.close();
}

/** Headless Chromium, which `CHROMIUM` may name. */
async function launched() {
  return (browser ??= await (await import("puppeteer-core")).launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    pipe: true,
    // Containers lack what the sandbox needs, and it opens our own files only.
    args: ["--no-sandbox", "--disable-gpu"],
  }));
}

/** Runs `work` on a page that shares no storage with earlier ones.
 * @template T @param {(page: import("puppeteer-core").Page) => Promise<T>} work */
export async function inChromium(work) {
  const context = await (await launched()).createBrowserContext();
  try {
    return await work(await context.newPage());
  } finally {
    await context.close();
  }
}

/** @type {import("puppeteer-core").Page | undefined} */
let phone;

/** Opens a web sheet offline at a phone's size, runs `work` on it, and adds its errors and requests as `faults`.
 * All jobs share one tab, whose storage is emptied after each: starting a tab takes longer than most of them.
 * @template T @param {string} address @param {(page: import("puppeteer-core").Page) => Promise<T>} work */
export async function onPhone(address, work) {
  const page = phone ?? (await (await launched()).newPage());
  /** @type {string[]} */
  const faults = [];
  if (!phone) await Promise.all([page.setViewport({ width: 360, height: 740, isMobile: true, hasTouch: true }), page.setOfflineMode(true)]);
  phone = page;
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  try {
    // The query makes it a new page even where the last job had the same file.
    await page.goto(address.replace(/#|$/, `?${performance.now()}$&`));
    return { ...(await work(page)), faults };
  } finally {
    page.removeAllListeners("pageerror").removeAllListeners("request");
    await page.evaluate(() => localStorage.clear());
  }
}

/** The file that the page saves. The download itself is the browser's business: it is taken as it is handed over.
 * @param {import("puppeteer-core").Page} page @returns {Promise<string>} */
export function savedFile(page) {
  return page.evaluate(() => new Promise((resolve) => {
    URL.createObjectURL = (blob) => (resolve(/** @type {Blob} */ (blob).text()), "#");
    HTMLAnchorElement.prototype.click = () => {};
    document.getElementById("save")?.click();
  }));
}
