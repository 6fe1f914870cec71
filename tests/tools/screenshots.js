// Follows the guide and the pages by task in the studio, in both languages, and redraws their pictures.
//
//     node tests/tools/screenshots.js PATH_TO_MASSICOT [fr|en]

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { localHost } from "./studio/local-host.js";
import { launchChromium } from "./studio/session.js";

const WINDOW = { width: 1280, height: 820 };
const WEBP_QUALITY = 70;
const PATIENCE = 120_000;
/** In milliseconds: longer than the pause between a keystroke and its request. */
const QUIET = 900;

const BACKGROUND = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 -3 69.5 94.9">
  <path d="M-3-3H66.5V91.9H-3Z" fill="#22405A"/><circle cx="46" cy="12" r="6" fill="#F4E3A9"/>
  <path d="M-3 26Q12 12 28 22T66.5 19V91.9H-3Z" fill="#3F6F70"/><path d="M-3 33Q22 21 42 28T66.5 25V91.9H-3Z" fill="#6C9A78"/>
  <rect x="4.5" y="33" width="54.5" height="51" rx="2.5" fill="#FFFBEE"/>
</svg>`;

/** What the reader types and picks, in each language. */
const EXAMPLES = {
  fr: {
    game: "Aubaine",
    campaign: "Les Brumes",
    night: "Le gué des Brumes",
    value: "PdV",
    addition: " + 2 × For",
    catalog: { key: "equipement", label: "Équipement" },
    card: ["Lanterne des brumes", "Sa flamme verte perce le brouillard sur **dix mètres**. Elle pâlit quand quelqu'un ment."],
    chapter: ["Le moulin noyé", "On n'a pas revu le meunier depuis la crue. La nuit, sa roue tourne encore, **à rebours du courant**.\n\n## Le déversoir\n\n> [!NOTE] Ça glisse\n> Qui court ici tombe à l'eau.\n\n| d6 | Dans l'eau |\n|:-:|---|\n| 1–3 | Un sac de farine, parfaitement sec |\n| 4–5 | Des anguilles, en cercle |\n| 6 | La clé du grenier |\n"],
    ownGame: "Rouille",
  },
  en: {
    game: "Fifth",
    campaign: "The Marches",
    night: "The marsh road",
    value: "Initiative",
    addition: " + Intelligence mod",
    catalog: { key: "gear", label: "Gear" },
    card: ["Fen lantern", "Its green flame cuts through fog for **thirty feet**. It dims when somebody lies."],
    chapter: ["The Sunken Mill", "The miller has not been seen since the flood. At night his wheel still turns, **against the stream**.\n\n## The weir\n\n> [!NOTE] Slippery\n> Whoever runs here falls in.\n\n| d6 | In the water |\n|:-:|---|\n| 1–3 | A sack of flour, quite dry |\n| 4–5 | Eels, in a ring |\n| 6 | The key of the loft |\n"],
    ownGame: "Lantern",
  },
};

/**
 * Controls are found by the words that the manual quotes, so one that is renamed stops the script.
 * @param {import("playwright-core").Page} page
 * @param {keyof typeof EXAMPLES} language
 */
async function follow(page, language) {
  const example = EXAMPLES[language];
  const say = (/** @type {string} */ fr, /** @type {string} */ en) => ({ fr, en })[language];
  const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true });
  const link = (/** @type {string} */ name) => page.getByRole("link", { name, exact: true }).first().click();
  const enter = async (/** @type {import("playwright-core").Locator} */ field, /** @type {string} */ text) => {
    await field.fill(text);
    await page.keyboard.press("Enter");
  };
  const pictures = new URL(`../../docs/screenshots/${language}/`, import.meta.url);
  const devtools = await page.context().newCDPSession(page);
  const isSaving = () => page.getByText(say("Enregistrement…", "Saving…")).isVisible();
  const isTypesetting = () =>
    page.evaluate(() => [...document.querySelectorAll("[aria-busy=true]")].some((busy) => busy.getBoundingClientRect().top < innerHeight));
  const shoot = async (/** @type {string} */ name) => {
    await page.mouse.move(0, 0);
    do await page.waitForTimeout(QUIET);
    while ((await isSaving()) || (await isTypesetting()));
    const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: WEBP_QUALITY });
    mkdirSync(pictures, { recursive: true });
    writeFileSync(new URL(`${name}.webp`, pictures), data, "base64");
  };

  if (language === "en") await button("English").click();
  await page.getByRole("radio", { name: example.game }).check();
  await page.getByLabel(say("Nom de la campagne", "Name of the campaign")).fill(example.campaign);
  await shoot("welcome");
  await button(say("Commencer", "Begin")).click();

  await link(say("Ce soir", "Tonight"));
  await link(say("À la table", "At the table"));
  for (let kept = 0; kept < 3; kept += 1) {
    await button(say("Personnage", "Character")).click();
    await button(say("Garder", "Keep")).click();
    await page.getByText(say("Gardé dans", "Kept in")).waitFor();
    await page.keyboard.press("Escape");
  }
  await link(say("Personnages", "Characters"));
  await page.locator("a.member").first().click();
  await page.locator(".preview img").waitFor();
  await shoot("character");

  await link("Documents");
  await shoot("documents");

  await link(say("Ce soir", "Tonight"));
  await enter(page.getByLabel(say("Nom de la soirée", "Name of the night")), example.night);
  await page.locator(".preview img").waitFor();
  await shoot("tonight");

  await link(say("Règles", "Rules"));
  await link(say("Valeurs calculées", "Computed values"));
  await button(example.value).click();
  await page.getByRole("textbox", { name: say("Formule", "Formula"), exact: true }).press("Control+End");
  await page.keyboard.insertText(example.addition);
  await page.keyboard.press("Enter");
  await shoot("rule");
  await button(say("Garder", "Keep")).click();

  await link(say("Cartes", "Cards"));
  await link(example.catalog.label);
  await page.getByRole("heading", { name: example.catalog.label, level: 1 }).waitFor();
  await enter(page.getByPlaceholder(say("Nouvelle carte", "New card")), example.card[0]);
  await page.getByRole("heading", { name: example.card[0] }).waitFor();
  if (language === "fr") await page.getByRole("combobox", { name: "Emplacement" }).selectOption({ label: "Main" });
  await page.getByRole("textbox", { name: "Description" }).fill(example.card[1]);
  await page.evaluate(() => scrollTo(0, 0));
  await shoot("card");

  await link(say("Apparence", "Look"));
  await link(say("Fonds et dos de cartes", "Card backgrounds and backs"));
  await page.getByRole("combobox", { name: say("Paquet", "Deck") }).selectOption(example.catalog.key);
  await page.getByRole("combobox", { name: say("Aperçu avec", "Preview with") }).selectOption(example.card[0]);
  await page.locator("main input[type=file]").first().setInputFiles({ name: say("marais.svg", "fen.svg"), mimeType: "image/svg+xml", buffer: Buffer.from(BACKGROUND) });
  await enter(page.getByRole("spinbutton", { name: say("Hauteur", "Height") }), "46");
  await enter(page.getByRole("spinbutton", { name: /^(Haut|Top)\b/ }), "36");
  await page.evaluate(() => scrollTo(0, 0));
  await shoot("artwork");

  await link(say("Livres", "Books"));
  await enter(page.getByLabel(say("Titre du chapitre", "Title of the chapter")), example.chapter[0]);
  const empty = await page.locator(".preview img").getAttribute("src");
  await page.getByLabel(say("Texte du chapitre", "Text of the chapter"), { exact: true }).fill(`# ${example.chapter.join("\n\n")}`);
  await page.waitForFunction((old) => document.querySelector(".preview img")?.getAttribute("src") !== old, empty);
  await shoot("chapter");

  await page.getByRole("combobox", { name: say("Campagne", "Campaign") }).selectOption({ label: say("Nouveau jeu…", "New game…") });
  await page.getByLabel(say("Nom du jeu", "Name of the game")).fill(example.ownGame);
  await shoot("game");
}

const [program, only] = process.argv.slice(2);
if (!program) throw new Error("Give the path of the massicot program.");
const browser = await launchChromium();
for (const language of /** @type {const} */ (["fr", "en"])) {
  if (only && only !== language) continue;
  const folder = mkdtempSync(join(tmpdir(), "massicot-screenshots-"));
  const host = await localHost(resolve(program), folder);
  try {
    const page = await browser.newPage({ viewport: WINDOW, locale: language, reducedMotion: "reduce" });
    // The studio's draws take their seeds from it, and each run should draw the same party.
    await page.addInitScript(() => {
      let draws = 0;
      Math.random = () => (++draws * Math.SQRT2) % 1;
    });
    page.setDefaultTimeout(PATIENCE);
    await page.goto(host.address);
    await follow(page, language);
    await page.close();
  } finally {
    host.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
await browser.close();
