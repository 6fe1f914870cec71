// What surrounds every view: the masthead, the game's errors and the notice.

import { preferences } from "../database.js";
import { h } from "../dom.js";
import { address, currentSteps, state, words } from "../state.js";
import { fileWords } from "../words/files.js";
import { errorsAmong, faults } from "./faults.js";
import { icon } from "./icon.js";
import { notices } from "./notice.js";
import { undoButtons } from "./undo.js";

/** @import { View } from "../types.js" */

const TABS = /** @type {const} */ ([
  ["start", "book-cover"],
  ["characters", "three-friends"],
  ["cards", "poker-hand"],
  ["rules", "gears"],
  ["books", "quill-ink"],
  ["screen", "guarded-tower"],
  ["look", "sparkles"],
  ["tonight", "dice-eight-faces-eight"],
  ["files", "scroll-unfurled"],
]);

/**
 * @param {View | null} view
 * @param {string} place What tells this view from the next.
 * @param {() => void} refresh
 */
export function frame(view, place, refresh) {
  const errors = errorsAmong(state.diagnostics).filter(({ code }) => code !== view?.expects && !view?.showsErrors);
  const toFiles = state.key && h("p", null, h("a.button", { href: address(state.key, "files") }, words().tabs.files));
  const unopened = errors.length > 0 && [h("h1", null, words().unopened), h("p.lead", null, words().unopenedNote), toFiles];
  const skip = () => document.querySelector("main")?.focus();
  return [
    h("button.skip", { onclick: skip }, words().skip),
    h(
      "header.masthead",
      null,
      h("a.brand", { href: address(state.key) }, h("span.logo"), "Massicot"),
      state.games.length > 0 && gameChooser(view),
      state.key && !view?.isPlain && tabs(),
      undoButtons(),
      languages(refresh),
    ),
    state.host.bar?.(),
    h(
      "div.alarms",
      { role: "alert" },
      state.isOffline && h("p", null, h("strong", null, words().offline), " ", words().offlineHint),
      !state.isOffline && errors.length > 0 && gameErrors(errors, !view),
    ),
    h("main", { key: place, tabindex: -1 }, view ? view.render() : unopened),
    h("div.notices", { role: "status" }, notices()),
  ];
}

/**
 * @param {import("../types.js").Diagnostic[]} errors
 * @param {boolean} open
 */
function gameErrors(errors, open) {
  return h(
    "details",
    { open },
    h("summary", null, words().gameErrors(errors.length), " ", (errors[0].plain ?? errors[0]).message),
    faults(errors),
  );
}

/** @param {View | null} view */
function gameChooser(view) {
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
    location.hash = target.value.startsWith("#") ? target.value : address(target.value);
  };
  const [campaign, game] = [address("", "new"), address("", "game")];
  const value = !view?.isPlain ? state.key : currentSteps()[1] === "game" ? game : campaign;
  return h(
    "select.campaigns",
    { "aria-label": words().campaign, value, onchange },
    state.games.map(({ key, name }) => h("option", { value: key }, name)),
    h("option", { value: campaign }, `${words().newCampaign}…`),
    h("option", { value: game }, `${fileWords().newGame}…`),
    !view?.isPlain && h("option", { value: address(state.key, "files") }, fileWords().manage),
  );
}

function tabs() {
  const current = currentSteps()[1] === "table" ? "tonight" : currentSteps()[1] || "start";
  const tab = (/** @type {(typeof TABS)[number]} */ [key, picture]) =>
    h(
      "a",
      { href: address(state.key, key), "aria-current": key === current && "page" },
      icon(picture),
      words().tabs[key],
    );
  return h("nav.tabs", { "aria-label": words().sections }, TABS.filter(([key]) => state.game || key === "files").map(tab));
}

/** @param {() => void} refresh */
function languages(refresh) {
  const [lang, name] = state.lang === "en" ? ["fr", "Français"] : ["en", "English"];
  const onclick = () => {
    state.lang = lang;
    preferences.lang = lang;
    refresh();
  };
  return h("button.quiet.language", { lang, onclick }, name);
}
