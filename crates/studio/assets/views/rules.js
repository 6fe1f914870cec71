// The rules of a game, or the house rules of a campaign: one part at a time, and one thing of it.

import { h } from "../dom.js";
import { focusOnceDrawn, rove } from "../focus.js";
import { idOf } from "../parts/controls.js";
import { isConfirmed } from "../parts/dialog.js";
import { Editor, valueAt } from "../parts/editor.js";
import { pills, removeButton, signButton } from "../parts/elements.js";
import { generatorName } from "../parts/generators.js";
import { houseRule, houseRules } from "../parts/house-rules.js";
import { icon } from "../parts/icon.js";
import { nameOf, thingsIn } from "../parts/rule-shapes.js";
import { SchemaForm } from "../parts/schema-form.js";
import { ruleShape, shapeAt } from "../parts/schema.js";
import { FEW, matches, searchBox } from "../parts/search.js";
import { tableRows } from "../parts/table-rows.js";
import { address, addressSettings, game, redraw, remembered, words } from "../state.js";
import { labelOf } from "../words/keys.js";
import { ruleWords } from "../words/rules.js";

/** @import { Form, Path, View } from "../types.js" */

/** The parts that every game is offered, then those that few need. */
const PARTS = ["options", "scores", "derived", "fields", "tracks", "catalogs", "slots", "budgets", "checks", "tables", "scales", "rolls"];
const RARE_PARTS = ["decks", "generators", "odds", "kinds", "glossary", "rulings"];
/** The two pages that are no part of the rules. */
const [HOUSE, ABOUT] = /** @type {const} */ (["house", "about"]);

/**
 * @param {string | undefined} asked The part to open.
 * @returns {View}
 */
export function rulesView(asked) {
  /** @type {{ form: Form | null, part?: string, things: Record<string, string>, shown: Set<string> }} */
  const last = remembered("rules", () => ({ form: null, things: {}, shown: new Set() }));
  const editor = new Editor({ rules_of: game().key });
  /** @type {SchemaForm} */
  const form = new SchemaForm(editor, "game", (path) => (path[0] === "options" && path[2] === "value" ? option(String(path[1])) : undefined));
  [editor.form, form.shown, form.flagsHouseRules, form.offersOrder] = [last.form, last.shown, true, true];
  const isCampaign = () => Object.keys(editor.form?.inherited ?? {}).length > 0;
  const pages = () => [...(isCampaign() ? [HOUSE] : []), ...PARTS, ...RARE_PARTS, ABOUT];
  const part = () => [asked, last.part].find((page) => page && pages().includes(page)) ?? (isCampaign() ? HOUSE : "scores");
  const titleOf = (/** @type {string} */ page) => (page === HOUSE || page === ABOUT ? ruleWords()[page] : labelOf("Game", page));
  const linkTo = (/** @type {Path} */ [page, key]) =>
    pages().includes(String(page)) ? `${address(game().key, "rules", String(page))}?${new URLSearchParams({ open: String(key) })}` : undefined;
  let [wanted, sought] = [addressSettings().get("open"), ""];
  const openKey = () => {
    const keys = Object.keys(form.rules[part()] ?? {});
    return [wanted, last.things[part()]].find((key) => key && keys.includes(key)) ?? keys.at(0);
  };
  const open = (/** @type {string} */ key) => {
    wanted = last.things[part()] = key;
    redraw();
  };

  /** The deck of a catalog has its name. */
  const named = (/** @type {string} */ page) =>
    thingsIn(form.rules, [page]).map(({ value, label }) => ({ value, label: (page === "decks" && game().decks[value]) || (page === "generators" ? generatorName(value) : label) }));

  const option = (/** @type {string} */ key) => ({ label: nameOf(form.rules.options?.[key], key) });
  /** The option of the campaign's that gives this one its value, if any does. */
  const setter = (/** @type {string} */ key) => {
    const own = Object.keys(editor.form?.own?.options ?? {});
    return !own.includes(key) && own.map((other) => valueAt(editor.form?.inherited, ["options", other])).find((other) => key in (other?.also_sets ?? {}));
  };
  const options = () => {
    const row = (/** @type {{ value: string, label: string }} */ { value: key, label }) => {
      const [at, other] = [["options", key], setter(key)];
      const isRenamed = form.shown.has(idOf([...at, "label"]));
      const rename = signButton(icon("quill-ink"), ruleWords().rename(label), { "aria-expanded": String(isRenamed), onclick: () => form.show([...at, "label"], !isRenamed) });
      const removal = form.isAdded(at) && [rename, form.moves(at, label), removeButton(label, () => form.remove(at, label))];
      if (!other) return h("div.option", { key }, form.render([...at, "value"]), removal, isRenamed && h("div.renaming", null, form.render([...at, "label"])));
      const onclick = () => editor.set([...at, "value"], other.also_sets[key]);
      const note = h("small", null, ruleWords().follows(String(other.also_sets[key]), other.label));
      return h("div.option", { key }, h("p", null, label, h("br"), note), h("button.small", { onclick }, ruleWords().setApart));
    };
    const all = thingsIn(form.rules, ["options"]);
    return h("div.panel", null, all.length > 0 && h("div.game-options", null, all.map(row)), form.newThing(["options"], ruleShape(["options", ""]), titleOf("options")));
  };

  const remove = async (/** @type {Path} */ path, /** @type {string} */ name) => {
    const cards = (path.length === 2 && path[0] === "catalogs" && game().catalogs.find(({ key }) => key === path[1])?.entries.length) || 0;
    const isAgreed = cards === 0 || (await isConfirmed(words().confirmRemoval(name), h("p", null, ruleWords().withCards(cards)), words().delete));
    if (isAgreed) form.remove(path, name);
  };
  const house = () => {
    const all = houseRules(form, [...PARTS, ...RARE_PARTS, "exclude"]).map((path) => houseRule(form, path, linkTo, remove));
    return h("div.panel", null, all.length > 0 ? h("ul.house-rules", null, all) : h("p.lead", null, ruleWords().noHouseRule));
  };

  /** Where a catalog's cards are written, and whether characters can hold them. */
  const catalogLinks = (/** @type {string} */ catalog, /** @type {string} */ name) => {
    const isHeld = Object.values(form.rules.slots ?? {}).some((/** @type {any} */ slot) => slot.catalog === catalog);
    const onclick = () => form.add(["slots"], ruleShape(["slots", ""]), name, { catalog });
    return h("div.line.shortcuts", null, h("a.button", { href: address(game().key, "cards", catalog, "edit") }, ruleWords().writeCards), !isHeld && h("button", { onclick }, ruleWords().letHold));
  };
  /** A campaign cannot remove an inherited check, but it can turn it off. */
  const checkSwitch = (/** @type {Path} */ path) => {
    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => editor.set([...path, "when"], target.checked ? null : false);
    const box = h("input", { type: "checkbox", checked: editor.get([...path, "when"]) !== false, onchange });
    return !form.isAdded(path) && h("div.line.shortcuts", null, h("label.chip", null, box, ruleWords().applies));
  };
  const thing = (/** @type {string} */ key) => {
    const [path, page] = [[part(), key], part()];
    const name = named(page).find(({ value }) => value === key)?.label ?? key;
    const without = (/** @type {string[]} */ ...keys) => form.record(path, ruleShape(path), undefined, keys);
    // A name of the campaign's own would make it another catalog, with none of its fields or cards.
    const isReplaceable = valueAt(editor.form?.inherited, [...path, "replaceable"]);
    const content =
      page === "tables"
        ? [form.render(path, ["label"]), tableRows(form, path), without("label", "rows")]
        : isReplaceable
          ? without("label", "replaceable")
          : form.content(path, ruleShape(path), page === "glossary" ? ruleWords().definition : name);
    const removal = h("button.small", { "aria-label": words().remove(name), onclick: () => remove(path, name) }, words().delete);
    // The glossary is printed in the order of the alphabet, and its keys are its words.
    const [moves, word] = page === "glossary" ? [null, form.isAdded(path) && h("div.renaming", null, form.keyField(path, ruleWords().word, open))] : [form.moves(path, name)];
    const heading = h("header.byline", null, h("h2", null, name), form.isAdded(path) ? h("div.actions", null, moves, removal) : form.takeBack(path, name));
    return h("div.panel", { key }, heading, word, page === "catalogs" && catalogLinks(key, name), page === "checks" && checkSwitch(path), content);
  };
  const index = () => {
    const [page, current] = [part(), openKey()];
    const all = named(page);
    const found = all.filter(({ label }) => matches(label, sought));
    const stop = found.find(({ value }) => value === current) ?? found[0];
    const row = (/** @type {(typeof all)[0]} */ one) => {
      const button = { tabindex: one === stop ? 0 : -1, "aria-current": one.value === current && "true", onclick: () => open(one.value) };
      return h("li", { key: one.value }, h("button", button, icon(form.rules[page][one.value].icon), one.label, form.flag([page, one.value])));
    };
    const seek = (/** @type {string} */ text) => {
      sought = text;
      redraw();
    };
    const added = (/** @type {string} */ key) => {
      sought = "";
      focusOnceDrawn(idOf([page, key, page === "derived" ? "formula" : page === "checks" ? "rule" : "label"]));
      open(key);
    };
    return h(
      "div.index",
      null,
      all.length > FEW && searchBox(ruleWords().search, sought, seek),
      all.length > 0 && h("ul", { "aria-label": titleOf(page), "data-empty": words().nothingFound, onkeydown: rove }, found.map(row)),
      form.newThing([page], ruleShape([page, ""]), titleOf(page), added),
    );
  };
  const body = () => {
    const [page, key] = [part(), openKey()];
    if (page === HOUSE) return house();
    if (page === ABOUT) return h("div.panel", null, form.render([], ["name", "tagline", "credits"]));
    if (page === "options") return options();
    return h("div.rulebench", null, index(), key === undefined ? h("p.lead", null, ruleWords().nothingYet) : thing(key));
  };

  const render = () => {
    last.form = editor.form;
    if (!editor.form || !shapeAt("game", [])) return h("h1", null, words().tabs.rules);
    const page = (last.part = part());
    const link = (/** @type {string} */ other) => ({ href: address(game().key, "rules", other), label: titleOf(other), isCurrent: other === page });
    return h(
      "div.rules",
      null,
      pills(words().tabs.rules, pages().map(link)),
      h("header.byline", null, h("h1", null, titleOf(page)), h("span.status", null, editor.status())),
      h("p.aside", null, ruleWords().notes[page]),
      body(),
    );
  };
  const settings = () => ({ open: [HOUSE, ABOUT, "options"].includes(part()) ? [] : (openKey() ?? wanted ?? []) });
  return { render, settings, refresh: editor.refresh };
}
