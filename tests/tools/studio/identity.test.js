// The questions that the studio asks before a removal, and when a newcomer joins.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openStudio } from "./session.js";

test("a newcomer may start from nothing, and a card that she holds is renamed, then taken from her", async (context) => {
  const studio = await openStudio(context);
  const { page } = studio;
  const [file, dialog] = ["data/brumes/characters/nour.toml", page.getByRole("dialog")];
  studio.write("data/brumes/journal.toml", "[[seance]]\ndate = 2020-11-06\ngains.pm = 3\n");
  studio.write("data/brumes/equipement.toml", "[[equipement]]\nnom = 'Gourde'\nemplacement = 'main'\n");
  studio.write("data/brumes/game.toml", "extends = 'aubaine'\n");
  await page.goto(new URL("#/brumes/characters", page.url()).href);
  await page.getByLabel("Nouveau personnage").fill("Nour");
  await page.keyboard.press("Enter");
  await dialog.getByRole("button", { name: "Non, partir de zéro" }).click();
  await page.locator(".budget", { hasText: /PM 22.*22/ }).waitFor();
  assert.equal(await page.getByLabel("Dans le groupe depuis le").inputValue(), "2020-11-07");

  studio.write(file, studio.read(file).replace("equipement = []", "equipement = ['Gourde']"));
  await page.goto(new URL("#/brumes/cards/equipement/edit", page.url()).href);
  await page.getByRole("button", { name: "Gourde" }).click();
  await page.getByRole("heading", { name: "Gourde" }).waitFor();
  await page.getByLabel("Nom", { exact: true }).fill("Outre");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Outre" }).waitFor();
  assert.match(studio.read(file), /equipement = \["Outre"\]/);

  await page.getByRole("button", { name: "Supprimer de la campagne" }).click();
  await dialog.getByText("Nour").waitFor();
  await dialog.getByRole("button", { name: "Supprimer et la leur retirer" }).click();
  await page.getByRole("button", { name: "Outre" }).waitFor({ state: "detached" });
  assert.match(studio.read(file), /equipement = \[\]/);
});
