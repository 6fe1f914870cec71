// The names that a formula has only where it stands in the rules, and the members of what it names.

/** @import { Path, Term } from "../types.js" */
/** @typedef {(path: Path) => any} Get Reads the rules. */

const INPUTS = ["scores", "tracks", "fields"];
/** Where an `entry` is one of a slot or a catalog that some enclosing part names. */
const LAYOUTS = ["sheet", "kinds", "layouts", "decks"];

const labelOf = (/** @type {any} */ thing) => (typeof thing === "string" ? thing : thing?.label);
const spaced = (/** @type {string} */ key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/**
 * The label of the field, the score or the slot that a generator's step fills, if it fills one.
 * @param {Get} get
 * @param {Path} path That of the step.
 * @returns {string | undefined}
 */
function filledBy(get, [, generator, , step]) {
  const [catalog, [key, item]] = [get(["generators", generator, "catalog"]), String(step).split(".")];
  if (catalog) return labelOf(get(["catalogs", catalog, "fields", key]));
  const root = [...INPUTS, "slots"].map((part) => get([part, key])).find(Boolean);
  return root && [labelOf(root) ?? spaced(key), item && (labelOf(root.items?.[item]) ?? spaced(item))].filter(Boolean).join(" › ");
}

/**
 * @param {Get} get
 * @param {Path} path That of a generator's step.
 */
export const stepName = (get, path) => filledBy(get, path) ?? spaced(String(path[3]));

/**
 * The catalog of the entry that the formula at `path` is about.
 * @param {Get} get
 * @param {Path} path
 * @returns {string | undefined}
 */
export function catalogAt(get, path) {
  const [part, key] = path;
  const ofSlot = (/** @type {unknown} */ slot) => (typeof slot === "string" && get(["slots", slot, "catalog"])) || undefined;
  if (part === "catalogs") return String(key);
  if (part === "slots" || part === "checks") return ofSlot(part === "slots" ? key : get([part, key, "each"]));
  if (!LAYOUTS.includes(String(part))) return undefined;
  const named = path.flatMap((step, at) => [step, ...["show", "slot", "catalog"].flatMap((name) => get([...path.slice(0, at), name]))]);
  const names = named.reverse().map((name) => name?.show ?? name);
  return names.map((name) => ofSlot(name) ?? (typeof name === "string" && get(["catalogs", name]) && name)).find(Boolean);
}

/**
 * The game's `terms` with their members, after those of the generator or the table that the formula at `path` is about.
 * @param {Get} get
 * @param {Path} path
 * @param {Term[]} terms
 * @param {{ drawn: string, row: string }} said What an `entry` is called there.
 * @returns {Term[]}
 */
export function termsAt(get, path, terms, said) {
  /** @type {(table: string) => string[][]} */
  const columns = (table) => Object.entries(get(["tables", table, "columns"]) ?? {}).map(([key, column]) => [key, labelOf(column) ?? spaced(key)]);
  /** @type {(catalog: unknown) => string[][]} */
  const fields = (catalog) => terms.filter((term) => catalog && term.catalog === catalog).map(({ words, paths }) => [paths[0].slice("entry.".length), words]);
  const ofSource = (/** @type {unknown} */ formula) => {
    const [, part, key] = String(formula).match(/^\s*(tables|catalogs)\.([\p{L}\d_]+)\s*(?:\[.*\])?$/u) ?? [];
    return part === "tables" ? columns(key) : fields(key);
  };
  const withMembers = terms.map((term) => {
    const [first, key, ...rest] = term.paths[0].split(".");
    const field = term.catalog ? get(["catalogs", term.catalog, "fields", key]) : get(["fields", first]);
    const of = [field?.of ?? []].flat().flatMap(field?.type === "entry" ? fields : columns);
    const members = first === "tables" && rest.length === 0 ? columns(key) : [...of, ...fields(term.holds)];
    return members.length > 0 ? { ...term, members } : term;
  });
  const [part, key, , own] = path;
  if (part !== "generators") {
    const row = ["checks", "derived", "decks"].includes(String(part)) ? columns(String(get([part, key, "each"])).replace(/^tables\./, "")) : [];
    return row.length > 0 ? [{ words: said.row, paths: ["entry"], members: row }, ...withMembers] : withMembers;
  }
  const [steps, catalog] = [get([part, key, "steps"]) ?? {}, get([part, key, "catalog"])];
  const isVariable = (/** @type {string} */ step) => catalog || !filledBy(get, [part, key, "steps", step]);
  const variables = Object.keys(steps).filter(isVariable).map((step) => {
    const { text, value, from } = steps[step] ?? {};
    return { words: stepName(get, [part, key, "steps", step]), paths: [step], members: text ? [] : ofSource(value ?? from) };
  });
  const members = steps[own]?.from || catalog ? ofSource(steps[own]?.from) : fields(own && get(["slots", own, "catalog"]));
  return [{ words: said.drawn, paths: ["entry"], members }, ...variables, ...withMembers];
}
