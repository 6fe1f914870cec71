// What the drivers share: a job comes as JSON on standard input, and its outcome leaves on standard output.

import { text } from "node:stream/consumers";
import puppeteer from "puppeteer-core";

/** @typedef {[name: string, text: string]} Edit A box to tick takes "Yes" or "Off". */

export const readJob = async () => JSON.parse(await text(process.stdin));

/** @param {unknown} outcome */
export const report = (outcome) => process.stdout.write(JSON.stringify(outcome));

/** Runs `work` on a page of headless Chromium, which `CHROMIUM` may name.
 * @template T @param {(page: import("puppeteer-core").Page) => Promise<T>} work */
export async function inChromium(work) {
  const browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    pipe: true,
    // Containers lack what the sandbox needs, and it opens our own files only.
    args: ["--no-sandbox", "--disable-gpu"],
  });
  try {
    return await work(await browser.newPage());
  } finally {
    await browser.close();
  }
}
