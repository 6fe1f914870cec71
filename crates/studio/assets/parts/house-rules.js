// The list of what a campaign changes in its game, each with the button that takes it back.

import { h, isRepeat } from "../dom.js";
import { game, words } from "../state.js";
import { formWords, labelOf } from "../words/keys.js";
import { ruleWords } from "../words/rules.js";
import { valueAt } from "./editor.js";
import { wordsAt } from "./formula-field.js";
import { writeNumber } from "./numbers.js";
import { isTable, nameOf } from "./rule-shapes.js";
import { ruleShape } from "./schema.js";

/** @import { Path } from "../types.js" */
/** @import { SchemaForm } from "./schema-form.js" */

/**
 * The path of each thing that is added, and of each value that is changed, in these parts of the rules.
 * @param {SchemaForm} form
 * @param {string[]} parts
 */
export function houseRules({ editor }, parts) {
  /** @type {(path: Path) => Path[]} */
  const under = (path) => {
    const [own, inherited] = [valueAt(editor.form?.own, path), valueAt(editor.form?.inherited, path)];
    const shape = ruleShape(path);
    // A catalog has a deck, whether or not its game describes it.
    const isThere = isTable(inherited) || (path[0] === "decks" && path.length === 2 && valueAt(editor.form?.values, ["catalogs", path[1]]) !== null);
    const isOpened = isTable(own) && shape.name !== "Wording" && (isThere || shape.kind === "map");
    return isOpened ? Object.keys(own).flatMap((key) => under([...path, key])) : own === null ? [] : [path];
  };
  return parts.flatMap((part) => under([part]));
}

/**
 * @param {SchemaForm} form
 * @param {Path} path
 * @param {(path: Path) => string | undefined} addressOf Where it is edited.
 * @param {(path: Path, name: string) => void} takeBack
 */
export function houseRule(form, path, addressOf, takeBack) {
  const { editor, rules } = form;
  const step = (/** @type {string | number} */ key, /** @type {number} */ at) => {
    const owner = ruleShape(path.slice(0, at));
    if (path[0] === "exclude" && at === 1) return key === "examples" ? ruleWords().examples : nameOf(rules.catalogs?.[key], String(key));
    if (owner.kind === "record") return labelOf(owner.name, String(key));
    if (path[0] === "decks" && at === 1 && game().decks[key]) return game().decks[key];
    const thing = valueAt(rules, path.slice(0, at + 1));
    return nameOf(thing, owner.kind === "map" ? String(key) : nameOf(rules.tables?.[path[1]]?.columns?.[key], labelOf("", String(key))));
  };
  const [part, ...steps] = (path[0] === "options" && path[2] === "value" ? path.slice(0, 2) : path).map(step);
  const [name, shape] = [steps.join(" › "), ruleShape(path)];
  /** @type {(value: any) => string} */
  const shown = (value) => {
    if (shape.kind === "formula") return wordsAt(editor, path).print(String(value));
    if (shape.kind === "choice") return labelOf(shape.name, value);
    if (Array.isArray(value)) return value.map(shown).join(", ");
    if (typeof value === "boolean") return formWords()[value ? "yes" : "no"];
    return isTable(value) ? (value.fr ?? "…") : writeNumber(value);
  };
  const [now, was] = [valueAt(rules, path), valueAt(editor.form?.inherited, path)];
  const isNew = was === null && isTable(now);
  const formula = isNew && (now.formula ?? now.rule ?? now.total);
  const change = isNew
    ? [ruleWords().added, formula && [" · ", h("b", null, wordsAt(editor, path).print(String(formula)))]]
    : [was !== null && [h("s", null, shown(was)), " → "], h("b", null, shown(now))];
  const onclick = (/** @type {Event} */ event) => void (isRepeat(event, "removal") || takeBack(path, name));
  const href = addressOf(path);
  return h(
    "li",
    { key: path.join() },
    h("div", null, h("small", null, part), h(href ? "a" : "strong", { href }, name), h("p", null, change)),
    isNew
      ? h("button", { "aria-label": words().remove(name), onclick }, ruleWords().withdraw)
      : h("button", { "aria-label": formWords().takeBackOf(name), onclick }, formWords().takeBack),
  );
}
