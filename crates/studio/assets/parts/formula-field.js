// Where a formula is typed: in words, with completion, over what it would do to the party.

import { h } from "../dom.js";
import { redraw, state } from "../state.js";
import { ruleWords } from "../words/rules.js";
import { catalogAt, termsAt } from "./formula-scope.js";
import { FormulaWords } from "./formula-words.js";
import { nameOf } from "./rule-shapes.js";
import { trialReport } from "./trial.js";

/** @import { Answer, Path, Store, Term, Trial } from "../types.js" */
/** @import { Binding } from "./widgets.js" */

/** How long typing must pause before the formula is tried, in milliseconds. */
const PAUSE = 300;
const MOST_NAMES = 8;

/**
 * The one field that has the focus. `text` is what was typed in it, if anything was.
 * @type {{ id: unknown, text?: string, start: number, names: string[], chosen: number, trial?: Answer<Trial>, isTrying?: boolean } | null}
 */
let active = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {WeakMap<Term[], Map<string, FormulaWords>>} */
const vocabularies = new WeakMap();

/**
 * The words of the formula at `path`: the game's, with those of the entry or the roll that it is about.
 * @param {Store} store
 * @param {Path} path
 */
export function wordsAt(store, path) {
  const [[part, key], terms, target] = [path, state.game?.terms ?? [], store.target];
  const get = (/** @type {Path} */ at) => store.get(at);
  const catalog = target && "catalog" in target ? target.catalog : catalogAt(get, path);
  const args = Object.entries((part === "rolls" && store.get([part, key, "args"])) || {}).map(([name, arg]) => [name, nameOf(arg, name)]);
  const locals = [...args, ...Object.entries(part === "rolls" ? ruleWords().ofRoll : ruleWords().ofThing)].map(([name, words]) => ({ words, paths: [name] }));
  const scope = part === "generators" ? [key, path[3], get([part, key])] : [Boolean(get(["tables"]) ?? get(["catalogs"])), get([part, key, "each"])];
  const [known, id] = [vocabularies.get(terms) ?? new Map(), JSON.stringify([catalog, locals, state.lang, scope])];
  vocabularies.set(terms, known);
  if (!known.has(id)) known.set(id, new FormulaWords([...locals, ...termsAt(get, path, terms, ruleWords().entries)], state.lang, catalog));
  return /** @type {FormulaWords} */ (known.get(id));
}

/** @param {Binding} binding */
export function formula({ common, value, set, draft, store, path }) {
  const [words, own] = [wordsAt(store, path), active?.id === common.id ? active : null];
  const written = (/** @type {string} */ text) => (/^-?\d{1,9}$/.test(words.read(text)) ? Number(words.read(text)) : words.read(text) || null);
  const rest = () => {
    clearTimeout(timer);
    active = { id: common.id, start: 0, names: [], chosen: -1 };
  };
  const keep = () => {
    const text = active?.id === common.id ? active?.text : undefined;
    rest();
    if (text !== undefined) set(written(text));
  };
  const abandon = () => {
    rest();
    draft(null);
  };
  const tryOut = async (/** @type {string} */ text) => {
    const trial = text.trim() ? await store.trial?.(path, written(text)) : undefined;
    if (active?.id !== common.id || active?.text !== text) return;
    active = { ...active, trial, isTrying: false };
    redraw();
  };
  const typed = (/** @type {HTMLTextAreaElement} */ box, isDone = false) => {
    const { start, names, isWhole } = words.complete(box.value.slice(0, box.selectionStart));
    const offered = { start, names: isDone || (isWhole && names.length === 1) ? [] : names.slice(0, MOST_NAMES), chosen: isWhole ? -1 : 0 };
    active = { id: common.id, trial: active?.trial, text: box.value, isTrying: true, ...offered };
    clearTimeout(timer);
    timer = setTimeout(tryOut, PAUSE, box.value);
    draft(words.read(box.value));
  };
  const insert = (/** @type {string} */ name) => {
    const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(String(common.id)));
    box.setRangeText(name, active?.start ?? 0, box.selectionStart, "end");
    typed(box, true);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const { key } = event;
    if (!active || event.isComposing) return;
    const { names, chosen, text } = active;
    const step = Number(key === "ArrowDown") - Number(key === "ArrowUp");
    if (key === "ArrowLeft" || key === "ArrowRight") active.names = [];
    if (step && names.length > 0) active.chosen = (Math.max(chosen, -step, -1) + step + names.length) % names.length;
    else if (names[chosen] && (key === "Enter" || (key === "Tab" && !event.shiftKey))) insert(names[chosen]);
    else if (key === "Enter") keep();
    else if (key === "Escape" && names.length > 0) active.names = [];
    else if (key === "Escape" && text !== undefined) abandon();
    else return;
    event.preventDefault();
    event.stopPropagation();
    redraw();
  };
  const onblur = () => {
    keep();
    active = null;
    redraw();
  };
  const box = h("textarea", {
    ...common,
    ...{ rows: 1, spellcheck: "false", autocapitalize: "off", "aria-autocomplete": "list", onkeydown, onblur, onfocus: rest },
    "aria-activedescendant": own?.names[own.chosen] && `formula-name-${own.chosen}`,
    value: own?.text ?? words.print(String(value ?? "")),
    oninput: (/** @type {{ target: HTMLTextAreaElement }} */ { target }) => typed(target),
    onclick: () => void (active && (active.names = [])),
  });
  const name = (/** @type {string} */ text, /** @type {number} */ at) =>
    h("li", { id: `formula-name-${at}`, role: "option", "aria-selected": String(at === own?.chosen), onclick: () => insert(text) }, text);
  // The field keeps the focus, and so the keyboard is enough: these buttons need no stop of their own.
  const button = (/** @type {string} */ selector, /** @type {string} */ label, /** @type {() => void} */ onclick) =>
    h(selector, { type: "button", tabindex: -1, onclick }, label);
  const help =
    own?.text !== undefined &&
    h(
      "div.formula-help",
      { onmousedown: (/** @type {Event} */ event) => event.preventDefault() },
      own.names.length > 0 && h("ul", { role: "listbox", "aria-label": ruleWords().names }, own.names.map(name)),
      h("div.trial", { role: "status", "aria-busy": String(own.isTrying) }, own.trial && !own.names[own.chosen] && trialReport(own.trial, words)),
      h("footer", null, h("small", null, ruleWords().formulaHelp), button("button.small", ruleWords().abandon, abandon), button("button.small.primary", ruleWords().keep, keep)),
    );
  return h("div.formula-box", null, box, help);
}
