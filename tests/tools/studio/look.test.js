// The Look: what is dropped, dragged and nudged ends in the rules, and on the preview.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openSmallGame } from "./small-game.js";

const RULES = "data/essai/game.toml";
/** @param {string} size */
const drawing = (size) => Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}"><path d="M5 5h40v9z"/></svg>`);

test("a colour, a card's text, a sheet's order and her own boxes outlast a restart, a reload and a second tab", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  await page.setViewportSize({ width: 1300, height: 1000 });
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  const saves = async (/** @type {RegExp} */ written) => {
    await page.getByText("Enregistré", { exact: true }).waitFor();
    assert.match(studio.read(RULES), written);
  };
  /** @type {(from: import("playwright-core").Locator, onto: import("playwright-core").Locator, x: number, y: number, meanwhile?: () => Promise<unknown>) => Promise<void>} */
  const dragTo = async (from, onto, x, y, meanwhile) => {
    await from.hover();
    await page.mouse.down();
    await meanwhile?.();
    const area = (await onto.boundingBox()) ?? assert.fail("nothing to drop on");
    await page.mouse.move(area.x + x * area.width, area.y + y * area.height, { steps: 2 });
    await page.mouse.up();
  };

  await studio.go("essai/look");
  const plain = await studio.preview();
  await page.getByRole("textbox", { name: "Couleur principale", exact: true }).fill("#FFEE88");
  await page.keyboard.press("Enter");
  await page.getByText("se lira mal sur du papier blanc").waitFor();
  await saves(/primary = "#FFEE88"/);
  await studio.preview(plain);
  await studio.assertLabelled();

  await studio.go("essai/look/cards");
  await page.getByText("Déposez ici une image").first().waitFor();
  await studio.drop("Fond.svg", "image/svg+xml", drawing("63.5 88.9"));
  await studio.surface(63.5 / 88.9);
  await dragTo(button("Zone du texte").locator(".corner"), page.locator(".surface"), 1.2, 1.05);
  await saves(/text = \[6.35, 6.35, 57.15, 82.55\]/);
  await button("Zone du texte").press("Control+Shift+ArrowUp");
  await page.keyboard.press("ArrowDown");
  await saves(/text = \[6.35, 7.35, 57.15, 72.55\]/);

  await studio.go("essai/look/order");
  const order = () => page.locator(".arrangement .piece").allTextContents();
  await button("Sac").waitFor();
  const first = await order();
  await studio.whileStopped(() => button("Sac").press("ArrowUp"));
  await saves(/\[\[?sheet/);
  assert.equal((await order()).indexOf("Sac"), first.indexOf("Sac") - 1);
  // A file that changes between the press and the move must not leave the section in both places.
  await dragTo(button("Sac"), page.locator(".arrangement .spot").first(), 0.5, 0.5, async () => {
    const before = await studio.preview();
    await studio.write(RULES, studio.read(RULES).replace("#FFEE88", "#884422"));
    await studio.preview(before);
  });
  await saves(/rows = \[\s*\{ show = "objets", as = "table" \}/);
  await page.reload();
  await button("Sac").waitFor();
  assert.deepEqual(await order(), ["Sac", ...first.filter((name) => name !== "Sac")]);

  await studio.go("essai/look/own");
  await page.getByText("Déposez ici un PDF").waitFor();
  await studio.drop("Fiche.svg", "image/svg+xml", drawing("297 210"));
  await studio.surface(297 / 210);
  await dragTo(button("Nom"), page.locator(".surface"), 0.5, 0.5);
  await saves(/show = "name", at = \[113.5, 100.5, 70, 9\]/);
  await page.getByLabel("Chercher une valeur").fill("garde");
  await button("Garde").press("Enter");
  await page.keyboard.press("Control+ArrowDown");
  await saves(/show = "garde", at = \[136.5, 38, 24, 8\]/);
  await studio.assertLabelled();

  const tab = await studio.secondTab();
  await tab.getByRole("group", { name: "Réglages de la case" }).getByRole("button", { name: "Garde" }).click();
  await page.locator(".rectangle[title=Garde]").waitFor({ state: "detached" });
  assert.doesNotMatch(studio.read(RULES), /show = "garde", at/);
});
