// What the schema of the rules cannot say: which keys are worth showing, what a key may name, and how a new thing starts.

import { formWords, labelOf } from "../words/keys.js";
import { ruleWords } from "../words/rules.js";

/** @import { Control, Option, Path } from "../types.js" */
/** @import { Shape } from "./schema.js" */

/** The parts whose keys formulas use bare, and so must all differ. */
export const ROOTS = ["scores", "tracks", "fields", "slots", "derived"];
const INPUTS = ROOTS.slice(0, 3);

/** The keys that a form shows even when they are not given, in their order. For a field, by its role. @type {Record<string, string[]>} */
const USUAL = {
  scores: ["label", "icon", "default", "min", "max", "description"],
  tracks: ["label", "icon", "boxes", "shape"],
  fields: ["label", "type", "required"],
  columns: ["label", "type"],
  args: ["label", "type", "default"],
  items: ["label", "short", "icon", "description"],
  Block: ["title", "icon", "text"],
  Budget: ["label", "title", "total", "costs"],
  Catalog: ["label", "singular", "icon", "fields", "derived", "checks"],
  Check: ["label", "severity", "rule", "message"],
  Deck: ["label", "size", "copies"],
  Derived: ["label", "icon", "formula", "description"],
  Generator: ["catalog", "steps"],
  Outcome: ["label", "when"],
  Roll: ["label", "formula", "success", "args", "outcomes"],
  Scale: ["label", "first", "steps"],
  Slot: ["label", "catalog", "single", "min", "max"],
  Table: ["label", "columns"],
};

/** By `Definition.key`, or by the key: the type of control for a text that is more than a line of words. @type {Record<string, string>} */
const TYPES = Object.fromEntries(
  Object.entries({
    prose: ["text", "description", "question", "ruling", "Book.credits", "fr", "en"],
    icon: ["icon"],
    picture: ["picture", "gm_picture", "frame", "logo", "background"],
    image: ["cover", "gm_cover"],
    color: ["CardArt.color", "FrontCover.color", "BackCover.color", "primary", "accent", "tint", "Colors.line", "ink"],
  }).flatMap(([type, keys]) => keys.map((key) => [key, type])),
);

/** The parts of the rules among which a key chooses; `groups` are the inputs that have items. @type {Record<string, string[]>} */
const NAMED = {
  catalog: ["catalogs"],
  current: INPUTS,
  kind: ["kinds"],
  marks: ["slots"],
  roll: ["rolls"],
  scale: ["scales"],
  table: ["tables"],
  "Check.at": ROOTS.slice(0, 4),
  "Deck.each": ["tables"],
  "Derived.each": ["groups", "tables"],
  "EntryTree.of": ["catalogs"],
  "Field.each": ["tables"],
  "Field.of": ["tables", "groups"],
  "Field.personal": ["derived"],
  "Ruling.options": ["options"],
};

/** Truths that hold when they are left out, and those that then depend on something else. */
const TRUE = ["must_spend", "build", "Book.sheet", "Sheet.formulas", "SheetPart.blank"];
const AUTOMATIC = ["active", "drop_caps", "players_side", "Deck.players", "SheetPart.formulas"];

/** Keys are the same whatever their case and their accents. */
export const isSameKey = (/** @type {string} */ one, /** @type {string} */ other) =>
  one.localeCompare(other, undefined, { sensitivity: "base" }) === 0;

export const isTable = (/** @type {unknown} */ value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {Path} path That of a field. */
const roleOf = (path) => String(path.at(-2));

/**
 * @param {any} rules
 * @param {string[]} parts
 * @returns {Option[]}
 */
export function thingsIn(rules, parts) {
  const of = (/** @type {string} */ part) => Object.entries(rules[part] ?? {});
  const groups = INPUTS.flatMap(of).filter(([, input]) => input.items || input.each);
  const sources = Object.fromEntries([...groups, ...of("tables")]);
  const option = (/** @type {[string, any]} */ [value, thing]) => {
    const name = nameOf(thing, value);
    return { value, label: name.includes("…") && thing.each ? `${name} (${nameOf(sources[thing.each], thing.each)})` : name };
  };
  return parts.flatMap((part) => (part === "groups" ? groups : of(part))).map(option);
}

/**
 * What a thing is called. A family's name has a blank for that of each member.
 * @param {any} thing
 * @param {string} key
 */
export const nameOf = (thing, key) => String(thing?.label || thing?.title || thing?.name || key).replace(/\{\{.*?\}\}/g, "…");

/**
 * @param {Path} path
 * @param {Shape} shape
 * @param {any} given
 */
export function usualKeys(path, shape, given) {
  const usual = USUAL[shape.name === "Field" ? roleOf(path) : shape.name] ?? shape.keys.filter((key) => key === "label");
  const source = given?.type === "choice" && !given.of ? ["values"] : [];
  return [...usual, ...source, ...shape.required];
}

/**
 * The control for a value of a field: its default, or a cell of its column.
 * @param {any} rules
 * @param {any} field
 * @returns {Partial<Control>}
 */
export function valueControl(rules, { type, scale, values, of = [], list }) {
  const listed = rules.scales?.[scale]?.steps ?? values;
  const members = (/** @type {string} */ key) => rules.tables?.[key]?.rows ?? INPUTS.map((part) => rules[part]?.[key]?.items).find(Boolean);
  const named = type === "entry" ? [] : of.flatMap((/** @type {string} */ key) => thingsIn({ members: members(key) }, ["members"]));
  const options = [...(listed ?? []).map((/** @type {unknown} */ value) => ({ value, label: String(value) })), ...named];
  const isPlain = ["integer", "number", "boolean", "prose"].includes(type);
  return { type: isPlain ? type : "name", list, options: options.length > 0 ? options : undefined };
}

/**
 * What is known of the control for a key of a record.
 * @param {any} rules
 * @param {Path} path
 * @param {Shape} owner
 * @param {(path: Path) => any} get
 * @returns {Partial<Control> & { isAutomatic?: boolean }}
 */
export function knownOf(rules, path, owner, get) {
  const key = String(path.at(-1));
  const [names, record] = [[`${owner.name}.${key}`, key], path.slice(0, -1)];
  const find = (/** @type {Record<string, any>} */ table) => names.map((name) => table[name]).find(Boolean);
  if (owner.kind !== "record") return path[0] === "glossary" ? { type: "prose" } : {};
  if (key === "kinds") return { options: [{ value: "character", label: labelOf("", "character") }, ...thingsIn(rules, ["kinds"])] };
  if (key === "of" && get([...record, "type"]) === "entry") return { options: thingsIn(rules, ["catalogs"]) };
  if (find(NAMED)) return { options: thingsIn(rules, find(NAMED)) };
  if (owner.name === "Field") {
    const isItem = roleOf(record) === "items";
    const group = isItem ? get(record.slice(0, -2)) : {};
    const isWhole = ["scores", "tracks"].includes(roleOf(isItem ? record.slice(0, -2) : record));
    const field = { type: isWhole ? "integer" : "text", ...group, ...get(record) };
    if (key === "default") return String(field.default).includes("{{") ? { type: "name" } : { ...valueControl(rules, field), initial: group.default };
    if (key === "type") return roleOf(record) === "columns" ? {} : { initial: field.values || field.of ? "choice" : field.scale ? "integer" : field.type };
    if (key === "shape") return { initial: group.shape ?? "boxes" };
    if (["signed", "fraction", "secret", "required", "list", "unit"].includes(key)) return { initial: group[key] };
  }
  if (owner.at(key).kind === "text" && find(TYPES)) return { type: find(TYPES) };
  if (names.some((name) => AUTOMATIC.includes(name))) return { isAutomatic: true };
  return names.some((name) => TRUE.includes(name)) ? { initial: true } : {};
}

/**
 * What a field needs beside its type for the game to load.
 * @param {any} rules
 * @param {string} type
 */
export function sourceFor(rules, type) {
  if (type === "entry") return { of: Object.keys(rules.catalogs ?? {}).slice(0, 1) };
  return type === "choice" ? { values: ["A", "B"] } : {};
}

/**
 * The ways in which a new thing of the map at `path` may start. `needs` is a part of the rules that must have something first.
 * @param {any} rules
 * @param {Path} path
 * @param {Shape} shape That of a thing.
 * @returns {{ label?: string, value: Record<string, unknown>, needs?: string }[]}
 */
export function startsOf(rules, path, shape) {
  const ofType = (/** @type {string} */ type) => ({ label: labelOf("Type", type), value: { type, ...sourceFor(rules, type) } });
  const loneOrGroup = (/** @type {Record<string, unknown>} */ value) => [
    { label: formWords().lone, value },
    ...(path.length === 1 ? [{ label: formWords().group, value: { ...value, items: {} } }] : []),
  ];
  const first = (/** @type {string} */ part) => Object.keys(rules[part] ?? {})[0];
  const option = (/** @type {string} */ type, /** @type {unknown} */ value) => ({ label: labelOf("Type", type), value: { value } });
  /** @type {Record<string, ReturnType<typeof startsOf>>} */
  const starts = {
    scores: loneOrGroup({ default: 0 }),
    tracks: loneOrGroup({ boxes: 5 }),
    fields: ["text", "prose", "integer", "boolean", "dice", "choice"].map(ofType),
    args: [{ value: { type: "integer", default: 0 } }],
    Budget: [{ value: { total: 10, costs: { base: { label: labelOf("", "costs"), formula: 0 } } } }],
    Catalog: [{ value: { fields: { description: { label: labelOf("", "description"), type: "prose" } } } }],
    Check: [{ value: { rule: true } }],
    Derived: [{ value: { formula: 0 } }],
    Cost: [{ value: { formula: 0 } }],
    GameOption: [option("number", 0), option("boolean", false), option("text", "…")],
    Generator: [{ value: { steps: { name: { text: "…" } } } }],
    Roll: [{ value: { formula: "2d6" } }],
    Scale: [{ value: { steps: ["d4", "d6", "d8", "d10", "d12"] } }],
    Table: [{ value: { columns: { key: { label: ruleWords().row }, value: { label: labelOf("", "value") } } } }],
    Slot: [{ value: { catalog: first("catalogs") }, needs: "catalogs" }],
    Odds: [{ value: { roll: first("rolls"), rows: { arg: "target", values: [1] }, columns: { values: [{}] } }, needs: "rolls" }],
  };
  return starts[shape.name === "Field" ? String(path.at(-1)) : shape.name] ?? [{ value: {} }];
}

/** Words that a formula would not take for a name. */
const RESERVED = /^(\d.*|d\d+|df|if|then|else|for|in|and|or|not|true|false|none|entry|key|label|target|total|name|nom|image|secret|id|jeu|game|format|kind|sorte|options|tables|scales|catalogs|budgets|values|title|titre)$/;

/**
 * A key for a thing of this name, which formulas can use.
 * @param {string} name
 * @param {(key: string) => boolean} isTaken
 */
export function freeKey(name, isTaken) {
  const words = name.toLowerCase().replace(/œ/g, "oe").normalize("NFD").replace(/\p{M}/gu, "").match(/[\p{L}\d]+/gu);
  const plain = words?.join("_") ?? "x";
  const stem = RESERVED.test(plain) ? `x_${plain}` : plain;
  for (let count = 1; ; count += 1) {
    const key = count === 1 ? stem : `${stem}_${count}`;
    if (!isTaken(key)) return key;
  }
}

/**
 * The other things of the rules that have the key of this one in a formula or as a setting, each after its part.
 * @param {any} rules
 * @param {Path} path
 */
export function usersOf(rules, path) {
  /** @type {(value: any, key: string) => boolean} */
  const names = (value, key) =>
    typeof value === "object" && value !== null
      ? Object.entries(value).some(([inner, held]) => names(held, inner))
      : !["label", "description", "note", "icon", "type"].includes(key) && String(value).split(/[^\p{L}\d_]+/u).includes(String(path.at(-1)));
  const isItself = (/** @type {string} */ part, /** @type {string} */ key) => path.length === 2 && path[0] === part && path[1] === key;
  return Object.entries(rules).flatMap(([part, things]) => {
    const found = Object.entries(typeof things === "object" ? things : {}).filter(([key, thing]) => !isItself(part, key) && names(thing, key));
    return found.map(([key, thing]) => `${labelOf("Game", part)} › ${nameOf(thing, labelOf("", key))}`);
  });
}
