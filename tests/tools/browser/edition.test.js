// What only the browser edition does. The studio's own scenarios are run against it too.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openStudio } from "../studio/session.js";
import { CHARACTER, openSmallGame } from "../studio/small-game.js";

const EDITION = process.env.MASSICOT_WEB ?? assert.fail("set MASSICOT_WEB to the folder that scripts/build-web.sh writes");
const SELENE = readFileSync(new URL("../../fixtures/cases/selene.toml", import.meta.url), "utf8");

/** @param {import("playwright-core").Page} page */
const saved = (page) => page.locator(".status").getByText("Enregistré", { exact: true }).waitFor();

test("the games show before the engine, a sheet is three clicks away, and documents have the command line's bytes", async (context) => {
  /** @type {(value?: unknown) => unknown} */
  let letEngineThrough = () => null;
  const held = new Promise((resolve) => (letEngineThrough = resolve));
  const studio = await openStudio(context, ({ site }) => site && (site.before = (path) => path.endsWith("engine.bin") && held));
  const { page } = studio;
  await page.getByRole("radio", { name: "Aubaine" }).check();
  await page.waitForFunction(() => document.images.length >= 15 && [...document.images].every((image) => image.naturalWidth > 0));
  await page.getByRole("progressbar", { name: "Massicot se télécharge" }).waitFor();
  await studio.assertLabelled();
  await page.getByRole("button", { name: "Commencer" }).click();
  letEngineThrough();
  const blank = await studio.download("Télécharger le PDF : Fiche vierge");

  await studio.write("data/ma-campagne/characters/selene.toml", SELENE.replace('"aubaine"', '"ma-campagne"'));
  const files = {
    "sheet --blank ma-campagne": blank,
    "sheet data/ma-campagne/characters/selene.toml": await studio.download("Télécharger le PDF : Sélène"),
    "cards ma-campagne equipement": await studio.download("Télécharger le PDF : Équipement"),
    "screen ma-campagne": await studio.download("Télécharger le PDF : Écran du MJ"),
    "book ma-campagne": await studio.download("Télécharger le PDF : Livre de règles"),
  };

  // The command line works on the zip alone.
  await page.getByText("Vous n’en avez téléchargé aucune copie.").waitFor();
  const [zip, unpacked] = [await studio.download("Télécharger une copie"), join(studio.folder, "unpacked")];
  await page.getByText("Dernière copie téléchargée").waitFor();
  execFileSync("unzip", ["-q", zip, "-d", unpacked]);
  for (const [command, downloaded] of Object.entries(files)) {
    execFileSync(studio.program, [...command.split(" "), "-o", "made.pdf"], { cwd: unpacked, stdio: "pipe" });
    assert(readFileSync(join(unpacked, "made.pdf")).equals(readFileSync(downloaded)), command);
  }
  execFileSync(studio.program, ["new", "campaign", "totem", "Nord"], { cwd: unpacked, stdio: "pipe" });
  execFileSync("zip", ["-qr", "../nord.zip", "data/nord"], { cwd: unpacked });
  await studio.drop("nord.zip", "application/zip", readFileSync(join(studio.folder, "nord.zip")));
  await page.getByRole("heading", { name: "Nord", level: 1 }).waitFor();
});

test("her work is never lost", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  const site = studio.host.site ?? assert.fail();
  page.on("dialog", (prompt) => prompt.accept());
  await studio.go("essai/characters/ada");
  await saved(page);

  await context.test("two tabs that write at once both keep their change", async () => {
    const tab = await studio.secondTab();
    await saved(tab);
    await Promise.all([page.getByLabel("Métier").fill("Cordière"), tab.getByLabel("Devise").fill("Tenir bon")]);
    await Promise.all([saved(page), saved(tab)]);
    for (const typed of [/Cordière/, /Tenir bon/]) assert.match(studio.read(CHARACTER), typed);
    await tab.close();
  });

  await context.test("a full storage is said at once, and a save that a reload cuts short is finished", async () => {
    await studio.whileStopped(async () => {
      await page.getByLabel("Métier").fill("Vannière");
      await page.getByRole("alert").getByText("Le navigateur n’a plus de place").waitFor();
    });
    await saved(page);
    // The Workers get no more questions, so this write is still under way when the page goes.
    await page.evaluate(() => (Worker.prototype.postMessage = () => Reflect.set(window, "isCutShort", true)));
    await page.getByLabel("Nom", { exact: true }).fill("Ada Rousse");
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => "isCutShort" in window);
    await page.reload();
    await page.getByRole("heading", { name: "Ada Rousse" }).waitFor();
    assert.match(studio.read(CHARACTER), /Ada Rousse[^]*Vannière/);
  });

  await context.test("it works offline, and can be installed", async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await (await page.context().newCDPSession(page)).send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    site.isUp = false;
    await page.reload();
    await studio.preview();
    assert.equal(readFileSync(await studio.download(), "latin1").slice(0, 5), "%PDF-");
    site.isUp = true;
  });

  await context.test("an update is used only whole, once she asks, and keeps her project", async () => {
    const [old, next] = [readdirSync(EDITION).find((name) => /^[\da-f]{12}$/.test(name)) ?? "", join(studio.folder, "next")];
    cpSync(EDITION, next, { recursive: true });
    renameSync(join(next, old), join(next, "new"));
    for (const file of ["index.html", "new/index.html", "service-worker.js"])
      writeFileSync(join(next, file), readFileSync(join(next, file), "utf8").replaceAll(old, "new"));
    const versions = async () => {
      await studio.preview();
      const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      return [...new Set(names.flatMap((name) => name.slice(site.address.length).match(/^\w+(?=\/)/) ?? []))];
    };
    const update = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        while (worker?.state === "installing") await new Promise((wake) => (worker.onstatechange = wake));
      });
    site.folder = next;
    renameSync(join(next, "new/engine.bin"), join(next, "engine.bin"));
    await update();
    await page.reload();
    assert.deepEqual(await versions(), [old]);

    renameSync(join(next, "engine.bin"), join(next, "new/engine.bin"));
    await update();
    await page.reload();
    assert.deepEqual(await versions(), [old]);
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "L’utiliser" }).click()]);
    assert.deepEqual(await versions(), ["new"]);
    await page.getByRole("heading", { name: "Ada Rousse" }).waitFor();
  });
});

test("a template that never ends or takes all the memory costs one preview", async (context) => {
  const studio = await openSmallGame(context);
  const { page } = studio;
  const template = (/** @type {string} */ body) => studio.write("templates/games/essai/sheet.typ", `#let sheet(character) = ${body}`);
  const endless = "{ for a in range(100000) { for b in range(100000) { } } }";
  await template(endless);
  await studio.go("essai/characters/ada");
  await page.getByRole("progressbar", { name: "Mise en page" }).waitFor();
  await page.getByLabel("Métier").fill("Cordière");
  await saved(page);
  await page.getByRole("button", { name: "Annuler" }).click();
  await page.locator(".overlay", { hasText: "Vous avez interrompu" }).waitFor();
  await page.locator(".overlay", { hasText: /10 secondes/ }).waitFor();
  await template('"xx" * 2000000000');
  await page.locator(".overlay", { hasText: /4 Go/ }).waitFor();
  await template("[Ada]");
  await page.locator(".overlay").waitFor({ state: "detached" });
  await studio.preview();
});

test("a real folder holds the project, and is followed", async (context) => {
  // No test can answer the system's dialog. The origin's private folder has the same interface.
  const studio = await openStudio(context, (_, page) =>
    page.addInitScript(() =>
      Reflect.set(window, "showDirectoryPicker", async () => (await navigator.storage.getDirectory()).getDirectoryHandle("Jeux", { create: true })),
    ),
  );
  const { page } = studio;
  await page.getByRole("button", { name: "Travailler dans un dossier…" }).click();
  await page.getByText("dans le dossier « Jeux »").waitFor();
  await studio.startCampaign("Frudge", "Nord");
  await page.evaluate(async () => {
    let folder = await navigator.storage.getDirectory();
    for (const name of ["Jeux", "data", "nord"]) folder = await folder.getDirectoryHandle(name);
    const file = await folder.getFileHandle("game.toml");
    const [text, stream] = [await (await file.getFile()).text(), await file.createWritable()];
    await stream.write(text.replace('"Nord"', '"Grand Nord"'));
    await stream.close();
  });
  await page.getByRole("heading", { name: "Grand Nord", level: 1 }).waitFor();
  await page.getByRole("button", { name: "Revenir aux fichiers du navigateur" }).click();
  await page.getByRole("heading", { name: "Nouvelle campagne" }).waitFor();
});

test("a browser that refuses to store anything says so", async (context) => {
  const { page } = await openStudio(context, (_, page) =>
    page.addInitScript(() => {
      const get = () => {
        throw new DOMException("", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
    }),
  );
  await page.getByRole("alert").getByText("Le navigateur refuse l’accès à vos fichiers").waitFor();
  await page.getByRole("radio", { name: "Totem" }).waitFor();
});
