// On a tablet: each drag of the Look, with a finger.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openSmallGame } from "./small-game.js";

/** @import { Locator } from "playwright-core" */

const PAGE = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9"><path d="M5 5h40v9z"/></svg>');

test("a finger resizes a card's text, moves and hides a section, and places a box", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  await page.setViewportSize({ width: 820, height: 1180 });
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  const pointIn = async (/** @type {Locator} */ thing, share = 0.5) => {
    const { x, y, width, height } = (await thing.boundingBox()) ?? assert.fail("it is not shown");
    return { x: x + share * width, y: y + share * height };
  };
  /** @type {(from: Locator, onto: Locator, share?: number) => Promise<void>} */
  const slide = async (from, onto, share) => {
    await from.click({ trial: true });
    // Chromium may answer before the page has heard of a touch.
    const lifted = await page.evaluateHandle(() => ({ done: new Promise((resolve) => addEventListener("pointerup", resolve)) }));
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await pointIn(from)] });
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await pointIn(onto, share)] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForFunction(({ done }) => done, lifted);
  };
  /** @type {(sign: Locator, written: RegExp) => Promise<void>} */
  const saves = async (sign, written) => {
    await sign.waitFor();
    await page.getByText("Enregistré", { exact: true }).waitFor();
    assert.match(studio.read("data/essai/game.toml"), written);
  };

  await studio.go("essai/look/order");
  await slide(button("Sac").locator(".grip"), page.locator(".spot").first());
  await saves(page.locator("#part-0-0-0", { hasText: "Sac" }), /rows = \[\s*\{ show = "objets", as = "table" \}/);
  await page.getByRole("checkbox", { name: "Imprimer : Sac" }).click();
  await saves(page.locator("[data-hidden]"), /\{ show = "objets", as = "table", when = false \}/);

  await studio.go("essai/look/own");
  await page.getByText("Déposez ici un PDF").waitFor();
  await studio.drop("Fiche.svg", "image/svg+xml", PAGE);
  await studio.surface(63.5 / 88.9);
  await slide(button("Nom").locator(".grip"), page.locator(".surface"));
  await saves(page.locator(".rectangle"), /show = "name", at = /);

  await studio.go("essai/look/cards");
  await page.getByText("Déposez ici une image").first().waitFor();
  await studio.drop("Fond.svg", "image/svg+xml", PAGE);
  await page.getByRole("combobox", { name: "Cadrage" }).selectOption("whole");
  await saves(button("Zone du texte"), /"images\/fond.svg#whole"/);
  await studio.surface(63.5 / 88.9);
  await slide(button("Zone du texte").locator(".corner"), page.locator(".surface"), 0.5);
  await saves(page.locator(".rectangle"), /text = \[6.35, 6.35, [12]\d/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
});
