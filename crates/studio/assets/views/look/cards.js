// Her own backgrounds and backs for a deck, or for its cards that have some value.

import { h } from "../../dom.js";
import { artwork, droppedOn, isGiven } from "../../parts/artwork.js";
import { valueAt } from "../../parts/editor.js";
import { section } from "../../parts/elements.js";
import { CoveredPreview, rectangle, rectangleFields, rectangleKeys, rounded } from "../../parts/rectangles.js";
import { SchemaForm } from "../../parts/schema-form.js";
import { undo } from "../../parts/undo.js";
import { optionsOf } from "../../parts/widgets.js";
import { ask, coalesced, demand } from "../../server.js";
import { address, addressSettings, game, notify, redraw } from "../../state.js";
import { labelOf } from "../../words/keys.js";
import { lookWords } from "../../words/look.js";
import { automatic, CARD_WIDTH, chooser, switcher, usualDeck } from "./samples.js";

/** @import { Editor } from "../../parts/editor.js" */
/** @import { Movable } from "../../parts/rectangles.js" */
/** @import { Option, Path } from "../../types.js" */
/** @typedef {{ key: string, label: string, size: number[], text: number[], cases: { key: string, label: string, values: Option[] }[] }} Deck */

/** Between a field and its value, in the address and in the list: a key never holds one. */
const IS = "=";
/** Between an illustration and the text under it, in millimetres. */
const GAP = 3;

/**
 * @param {Editor} editor
 * @returns {import("../look.js").Page}
 */
export function cardsPage(editor) {
  const asked = addressSettings();
  const chosen = { deck: asked.get("deck") ?? "", back: asked.has("back"), only: asked.get("only") ?? "", card: asked.get("card") ?? "" };
  /** @type {Deck[]} */
  let decks = [];
  const deckKey = () => (chosen.deck in game().decks ? chosen.deck : usualDeck());
  const deck = () => decks.find(({ key }) => key === deckKey());
  const names = () => (chosen.only ? [] : (game().catalogs.find(({ key }) => key === deckKey())?.entries.map(({ name }) => name) ?? []));
  const only = () => (chosen.only ? [chosen.only.split(IS)[0], chosen.only.slice(chosen.only.indexOf(IS) + 1)] : null);
  const pathOf = (/** @type {string[] | null} */ value) => {
    const side = chosen.back ? "back" : "background";
    return ["decks", deckKey(), ...(value ? [`${side}s`, ...value] : [side])];
  };
  /** What the cards take: their case's, or else their deck's. */
  const inForce = (/** @type {string} */ key) => editor.get([...pathOf(only()), key]) ?? editor.get([...pathOf(null), key]);

  const refine = (/** @type {Path} */ path) => (path.at(-1) === "panel" ? { initial: inForce("panel") } : { ...automatic(), ...(path.at(-1) === "bleed" && { type: "number" }) });
  const form = new SchemaForm(editor, "game", refine);
  const sample = () => ({ kind: "sample", of: "card", deck: deckKey(), entry: names().find((name) => name === chosen.card), case: only() });
  const preview = new CoveredPreview(sample, CARD_WIDTH);
  preview.pager = () => null;
  const loadDecks = coalesced(async () => {
    decks = (await ask("read", { what: "decks", game: game().key })).result ?? decks;
    redraw();
  });
  const showCard = () => {
    preview.page = Number(chosen.back);
    if (deckKey()) preview.refresh();
  };
  const choose = (/** @type {Partial<typeof chosen>} */ change) => {
    Object.assign(chosen, change);
    showCard();
  };

  const hasArt = () => isGiven(inForce("picture")) || isGiven(inForce("frame"));
  /**
   * Nothing if the cards have no such area.
   * @param {"text" | "image"} key
   * @returns {Movable | null}
   */
  const movable = (key) => {
    const shape = deck();
    const area = inForce(key) ?? (key === "text" ? shape?.text.map(rounded) : null);
    if (!shape || !hasArt() || !Array.isArray(area) || (chosen.back && key === "text")) return null;
    const set = (/** @type {number[]} */ next, /** @type {boolean | undefined} */ isTyping) => void editor.set([...pathOf(only()), key], next, isTyping);
    return { id: `area-${key}`, label: labelOf("CardArt", key), area, page: shape.size, set, take: () => editor.startGesture() };
  };
  preview.cover = () => [movable("image"), movable("text")].map((one) => one && rectangle(one));

  /**
   * @param {"text" | "image"} key
   * @param {Deck} shape
   */
  const areaFields = (key, { text }) => {
    const [shown, path] = [movable(key), [...pathOf(only()), key]];
    const usual = key === "text" ? text : [text[0], text[1], text[2], Math.round(text[3] / 3)];
    // Only a text can be switched off over what the deck, or the game that it comes from, gives.
    const isLocked = key === "image" && shown && (editor.get(path) === null || !form.isAdded(path));
    const onchange = () => {
      editor.set(path, shown ? (key === "text" ? "none" : null) : usual.map(rounded));
      // A text that she has not placed makes room for the illustration.
      const taken = usual[3] + GAP;
      if (key === "image" && !shown && !chosen.back && inForce("text") === null)
        editor.set([...pathOf(only()), "text"], [text[0], text[1] + taken, text[2], text[3] - taken].map(rounded));
    };
    const tick = h("input", { type: "checkbox", checked: Boolean(shown), disabled: Boolean(isLocked), onchange });
    return [h("label.field.tick", null, tick, lookWords().hasArea[key]), shown && rectangleFields(shown)];
  };
  const caseChooser = (/** @type {Deck} */ { cases }) => {
    const group = (/** @type {Deck["cases"][0]} */ { key, label, values }) => {
      const mark = (/** @type {string} */ value) => (editor.get(pathOf([key, value])) ? " ✓" : "");
      return h("optgroup", { label }, optionsOf(values.map((one) => ({ value: key + IS + one.value, label: one.label + mark(one.value) }))));
    };
    const all = h("option", { value: "" }, lookWords().wholeDeck);
    return chooser(lookWords().forCards, chosen.only, [all, ...cases.map(group)], (value) => choose({ only: value }));
  };
  const shareButton = (/** @type {Deck} */ { key, size }) => {
    const others = decks.filter((other) => other.key !== key && other.size.join() === size.join());
    const files = (/** @type {any} */ rules) => ["picture", "frame"].some((file) => isGiven(valueAt(rules, [...pathOf(null), file])));
    const onclick = async () => {
      const isDone = await demand("write", { what: "artwork", game: game().key, deck: key, back: chosen.back });
      if (isDone) notify({ text: lookWords().shared(others.map(({ label }) => label)), undo });
    };
    const isOffered = !only() && others.length > 0 && files(editor.form?.own) && !files(editor.form?.inherited);
    return isOffered && h("div.actions", null, h("button.small", { onclick }, lookWords().share));
  };
  const controls = () => {
    const [shape, path] = [deck(), pathOf(only())];
    if (!shape) return !deckKey() && h("p.aside", null, lookWords().noDeck);
    const sides = [{ value: "", label: lookWords().face }, { value: "back", label: labelOf("", "back") }];
    const options = decks.map(({ key, label }) => ({ value: key, label }));
    const name = chosen.back ? labelOf("", "back") : labelOf("", "background");
    return [
      h(
        "div.choosers",
        null,
        chooser(lookWords().deck, shape.key, options, (key) => choose({ deck: key, only: "", card: "" })),
        caseChooser(shape),
        switcher(lookWords().side, chosen.back ? "back" : "", sides, (side) => choose({ back: Boolean(side) })),
      ),
      section(
        name,
        lookWords().cardNote(shape.size),
        only() && h("p.keys", null, lookWords().caseNote),
        artwork(form, [...path, "picture"], { takesNone: true }),
        artwork(form, [...path, "frame"], { label: lookWords().frame, takesNone: true }),
        hasArt() && form.render(path, ["bleed"]),
      ),
      hasArt() && !chosen.back && section(labelOf("", "text"), null, areaFields("text", shape), movable("text") && form.render(path, ["color", "ink", "panel"])),
      hasArt() && section(lookWords().illustration, null, areaFields("image", shape)),
      (movable("text") || movable("image")) && rectangleKeys(),
      shareButton(shape),
      editor.get(path) && form.actions(path, name),
    ];
  };
  const paper = () => {
    const cards = [{ value: "", label: lookWords().anyCard }, ...names().map((value) => ({ value, label: value }))];
    if (!deckKey()) return null;
    const hasBack = ["back", "backs"].some((key) => editor.get(["decks", deckKey(), key]));
    const print = h("a.button", { href: address(game().key, "cards", deckKey(), "print") + (hasBack ? "?layout=duplex" : "") }, lookWords().print);
    return preview.render(game().decks[deckKey()], null, [chooser(lookWords().shownWith, chosen.card, cards, (card) => choose({ card })), print]);
  };
  const drop = (/** @type {File} */ file) => void (deck() && editor.setPicture(file, droppedOn([...pathOf(only()), "picture"])));
  return { controls, paper, drop, refresh: () => void [loadDecks(), showCard()], settings: () => chosen };
}
