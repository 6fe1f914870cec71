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

/** Runs `work` on a page of headless Chromium, which `CHROMIUM` may name. The page shares no storage with earlier ones.
 * @template T @param {(page: import("puppeteer-core").Page) => Promise<T>} work */
export async function inChromium(work) {
  browser ??= await (await import("puppeteer-core")).launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    pipe: true,
    // Containers lack what the sandbox needs, and it opens our own files only.
    args: ["--no-sandbox", "--disable-gpu"],
  });
  const context = await browser.createBrowserContext();
  try {
    return await work(await context.newPage());
  } finally {
    await context.close();
  }
}
