// Undo and redo.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CHARACTER, openSmallGame } from "./small-game.js";

test("a removal and a typed text are undone and redone, after a reload, a restart and from another tab", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  const [undo, redo] = ["Défaire la dernière modification", "Refaire la modification"];
  await studio.go("essai/characters/ada");
  const first = studio.read(CHARACTER);
  for (const text of ["Cord", "Cordière"]) {
    await page.getByLabel("Métier").fill(text);
    await page.getByText("Enregistré", { exact: true }).waitFor();
  }
  const second = studio.read(CHARACTER);
  await page.getByRole("button", { name: "Retirer du groupe" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Retirer du groupe" }).click();
  await page.getByText("Personne pour l’instant").waitFor();

  await studio.whileStopped(async () => {});
  await page.reload();
  await page.getByRole("button", { name: undo }).click();
  await page.getByRole("heading", { name: "Ada", level: 1 }).waitFor();
  assert.equal(studio.read(CHARACTER), second);

  const tab = await studio.secondTab();
  const shows = (/** @type {boolean} */ isTyped) =>
    tab.waitForFunction((wanted) => [...document.querySelectorAll("input")].some(({ value }) => value === "Cordière") === wanted, isTyped);
  await shows(true);
  await tab.keyboard.press("Control+z");
  await shows(false);
  assert.equal(studio.read(CHARACTER), first);
  await tab.getByRole("button", { name: undo, disabled: true }).waitFor();
  await tab.getByRole("button", { name: redo }).click();
  await shows(true);
  assert.equal(studio.read(CHARACTER), second);
  await tab.keyboard.press("Control+Shift+z");
  await tab.getByRole("button", { name: redo, disabled: true }).waitFor();
  assert.throws(() => studio.read(CHARACTER));
});
