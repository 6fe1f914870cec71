// Loads the project, opens the view that the address names, and keeps both up to date.

import { h, morph, restyle } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { withSteps } from "./history.js";
import { openArchive } from "./parts/archive.js";
import { themeOf } from "./parts/colors.js";
import { announceErrors } from "./parts/faults.js";
import { entryFiles } from "./parts/dropped.js";
import { frame } from "./parts/frame.js";
import { ask, coalesced, followChanges } from "./server.js";
import { currentSteps, notify, redraw, state, visit, words, writeSettings } from "./state.js";
import { booksView } from "./views/books.js";
import { cardsView } from "./views/cards.js";
import { chapterView } from "./views/chapter.js";
import { characterView } from "./views/character.js";
import { documentsView } from "./views/documents.js";
import { filesView } from "./views/files.js";
import { lookView } from "./views/look.js";
import { looseFilesView } from "./views/loose-files.js";
import { newGameView } from "./views/new-game.js";
import { partyView } from "./views/party.js";
import { printerView } from "./views/printer.js";
import { allDocumentsView, documentView } from "./views/reader.js";
import { rulesView } from "./views/rules.js";
import { screenView } from "./views/screen.js";
import { tableView } from "./views/table.js";
import { tonightView } from "./views/tonight.js";
import { welcomeView } from "./views/welcome.js";

/** @import { Host, View } from "./types.js" */

const page = /** @type {HTMLElement} */ (document.getElementById("page"));

/** @type {View | null} */
let view = null;
/** The address for which `view` was made. */
let opened = "";
const place = () => [visit(), state.key, state.games.length > 0].join();
/** @type {Record<string, string>} */
let theme = {};

/** @returns {View | null} */
function chooseView() {
  const [key, tab, first, second] = currentSteps();
  // The project's settings can be mended before it has any game.
  if (tab === "files" && (state.key || (!key && first))) return filesView(first);
  if (state.models.length > 0 && !key && tab === "game") return newGameView(first === "copied");
  if (state.models.length > 0 && (state.games.length === 0 || (!key && tab === "new"))) return welcomeView();
  if (!state.game) return null;
  if (tab === "characters") return first ? characterView(first) : partyView();
  if (tab === "cards") return cardsView(first, second);
  if (tab === "rules") return rulesView(first);
  if (tab === "books") return first ? chapterView(first) : booksView();
  if (tab === "screen") return screenView(first, second);
  if (tab === "look") return lookView(first);
  if (tab === "tonight") return tonightView(first);
  if (tab === "table") return tableView();
  if (first === "all") return allDocumentsView();
  if (first === "file") return looseFilesView();
  if (first === "printer") return printerView();
  return first ? documentView(first) : documentsView();
}

const load = coalesced(async () => {
  const [asked, key] = [visit(), currentSteps()[0] || null];
  const { result, diagnostics } = await ask("read", { what: "project", game: key });
  if (asked !== visit()) return;
  state.diagnostics = diagnostics;
  if (result) {
    state.lang ||= result.lang;
    state.project = result.project;
    state.root = result.root;
    state.key = result.key ?? "";
    // Another tab may have added to the history.
    withSteps(() => false);
    state.games = result.games;
    state.models = result.models;
    // A game that no longer loads stays on the screen, under its errors.
    if (result.game || result.key !== state.game?.key) state.game = result.game;
  }
  if (place() === opened && view) return void redraw();
  [view, opened] = [chooseView(), place()];
  view?.refresh?.();
  redraw();
  scrollTo(0, 0);
});

state.reload = load;

function refresh() {
  view?.refresh?.();
  load();
}

let isDrawing = false;
addEventListener("redraw", () => {
  // Removing a focused field fires its `change`, which may ask for another drawing.
  if (isDrawing) return queueMicrotask(redraw);
  isDrawing = true;
  try {
    const next = view?.isPlain || !state.game ? {} : themeOf(state.game);
    restyle(document.documentElement, next, theme);
    theme = next;
    document.documentElement.lang = state.lang;
    keepingFocus(page, () => morph(page, h("div", null, frame(view, opened, refresh))));
    if (view?.settings && place() === opened) writeSettings(view.settings());
    announceErrors();
    const names = [page.querySelector("h1")?.textContent, !view?.isPlain && state.game?.name, "Massicot"];
    document.title = [...new Set(names.filter(Boolean))].join(" · ");
  } finally {
    isDrawing = false;
  }
});

addEventListener("hashchange", load);
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  page.toggleAttribute("data-dragging", Boolean(view?.drop));
});
addEventListener("dragleave", (event) => event.relatedTarget || page.removeAttribute("data-dragging"));
addEventListener("drop", async (event) => {
  page.removeAttribute("data-dragging");
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const isSeveral = files.length > 1 || entries.some((entry) => entry.isDirectory);
  const dropSeveral = view?.dropSeveral;
  if (isSeveral && dropSeveral) {
    const found = entries.length > 0 ? Promise.all(entries.map((entry) => entryFiles(entry, view?.accepts))) : Promise.resolve([files]);
    await found.then(
      (all) => (all.flat().length > 0 ? dropSeveral(all.flat()) : notify({ text: words().nothingToDrop })),
      () => notify({ text: words().unreadable(files[0].name) }),
    );
  } else if (isSeveral) notify({ text: words().oneFileOnly });
  else if (/\.zip$/i.test(files[0].name)) openArchive(files[0]);
  else if (view?.drop) view.drop(files[0]);
  else notify({ text: words().nothingToDrop });
});

/** @param {Host} host */
export function start(host) {
  state.host = host;
  followChanges(refresh);
}
