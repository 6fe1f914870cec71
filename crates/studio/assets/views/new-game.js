// A game of her own: from a few questions, or as a copy of another.

import { h, submitted } from "../dom.js";
import { field } from "../parts/controls.js";
import { covers } from "../parts/covers.js";
import { pills } from "../parts/elements.js";
import { scratch } from "../parts/scratch.js";
import { ask, demand } from "../server.js";
import { address, addressSettings, LANGUAGES, redraw, state } from "../state.js";
import { fileWords } from "../words/files.js";

/** @import { View } from "../types.js" */

const LISTS = ["attributes", "decks"];

function questions() {
  const given = addressSettings();
  let language = given.get("language") ?? state.lang;
  /** What the game has in that language unless she changes it. @type {Record<string, any> | null} */
  let usual = null;
  /** @type {Record<string, any>} */
  const changes = {};
  for (const key of Object.keys(fileWords().outline).filter((key) => given.has(key)))
    changes[key] = LISTS.includes(key) ? given.getAll(key) : given.get(key);
  const store = {
    ...scratch(redraw),
    get: (/** @type {import("../types.js").Path} */ [key]) => (key in changes ? changes[key] : (usual?.[key] ?? null)),
    set(/** @type {import("../types.js").Path} */ [key], /** @type {unknown} */ value) {
      changes[key] = value;
      redraw();
    },
  };
  const refresh = async () => {
    const asked = language;
    const { result } = await ask("read", { what: "outline", language });
    if (asked === language) usual = result ?? usual;
    redraw();
  };
  const chip = (/** @type {string} */ name, /** @type {string} */ label, /** @type {boolean} */ checked, /** @type {() => unknown} */ onchange) =>
    h("label.chip", null, h("input", { type: "radio", name, checked, onchange }), label);
  const chips = (/** @type {string} */ legend, /** @type {HTMLElement[]} */ all) =>
    h("fieldset", { key: legend }, h("legend", null, legend), h("div.chips", null, all));
  const question = (/** @type {"tagline" | "attributes" | "decks"} */ key, note = "") =>
    h(
      "div",
      { key },
      field(store, { key, label: fileWords().outline[key], type: "text", list: LISTS.includes(key) }, [key]),
      note && h("p.aside", null, note),
    );
  const speak = (/** @type {string} */ chosen) => {
    language = chosen;
    refresh();
  };
  const render = () => [
    chips(fileWords().language, LANGUAGES.map(({ value, label }) => chip("language", label, value === language, () => speak(value)))),
    usual && [
      question("tagline"),
      question("attributes", fileWords().attributesNote),
      chips(
        fileWords().outline.dice,
        Object.keys(usual.targets).map((dice) => chip("dice", dice, dice === store.get(["dice"]), () => store.set(["dice"], dice))),
      ),
      question("decks", fileWords().decksNote),
    ],
    h("p.aside", null, fileWords().laterNote),
  ];
  return { render, refresh, origin: () => ({ outline: { language, changes } }), settings: () => ({ language, ...changes }) };
}

function copying() {
  let original = addressSettings().get("original");
  const choose = (/** @type {string} */ key) => {
    original = key;
    redraw();
  };
  const render = () => {
    const own = state.games.map((game) => ({ ...game, tagline: null, icon: "book-cover", colors: {}, fonts: {} }));
    const shipped = state.models.filter((model) => own.every(({ key }) => key !== model.key));
    return [covers(fileWords().original, [...shipped, ...own], original, choose), h("p.aside", null, fileWords().copyNote)];
  };
  return { render, refresh: () => {}, origin: () => ({ copy_of: original }), settings: () => ({ original }) };
}

/**
 * @param {boolean} isCopy
 * @returns {View}
 */
export function newGameView(isCopy) {
  const way = isCopy ? copying() : questions();
  let name = addressSettings().get("name") ?? "";
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    name = target.value;
    redraw();
  };
  const onsubmit = submitted(async () => {
    const key = await demand("write", { what: "game", name, origin: way.origin() });
    if (key) location.hash = address(key);
  });
  const link = (/** @type {"guided" | "copied"} */ other) => ({
    href: address("", "game", other) + (name && `?${new URLSearchParams({ name })}`),
    label: fileWords()[other],
    isCurrent: (other === "copied") === isCopy,
  });
  const render = () =>
    h(
      "form.new-game",
      { onsubmit, "data-copy": isCopy },
      h("h1", null, fileWords().newGame),
      h("p.lead", null, fileWords().newGameLead),
      pills(fileWords().ways, [link("guided"), link("copied")]),
      h(
        "div.panel",
        null,
        h(
          "div.field",
          null,
          h("label", { for: "game-name" }, fileWords().gameName),
          h("input", { id: "game-name", type: "text", required: true, autocomplete: "off", value: name, oninput }),
        ),
        way.render(),
        h("div.actions", null, h("button.primary", null, fileWords().createGame)),
      ),
    );
  return { render, refresh: way.refresh, settings: () => ({ name, ...way.settings() }), isPlain: true };
}
