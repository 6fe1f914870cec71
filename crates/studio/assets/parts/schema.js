// What a JSON Schema of Massicot's asks of a value. It is the one that checks the files: see crates/engine/src/tree/subschema.rs.

import { ask } from "../server.js";
import { redraw } from "../state.js";

/** @import { Path } from "../types.js" */

/**
 * @typedef {object} Shape
 * @property {"record" | "map" | "list" | "choice" | "formula" | "text" | "integer" | "number" | "boolean" | "any"} kind
 * @property {string} name That of its definition, such as `Field`; empty if it has none.
 * @property {any} [initial] What holds if it is left out, where the schema says.
 * @property {string[]} keys Those of a record.
 * @property {string[]} required
 * @property {string[]} words Those of a choice.
 * @property {(step: string | number) => Shape} at What lies under a key or in a row.
 */

/**
 * @param {any} root
 * @param {any} schema
 * @returns {Shape}
 */
function shapeOf(root, schema = {}, name = "", initial = schema.default) {
  const referred = schema.$ref?.split("/").at(-1);
  if (referred) return shapeOf(root, root.$defs[referred], referred, initial);
  if (schema.anyOf) return shapeOf(root, schema.anyOf[0], name, initial);
  const types = [schema.type ?? []].flat().filter((type) => type !== "null");
  const words = [schema, ...(schema.oneOf ?? [])].flatMap((one) => one.enum ?? one.const ?? []).filter(Boolean);
  /** @type {Record<string, Shape["kind"]>} */
  const kinds = { object: schema.properties ? "record" : "map", array: "list", string: "text" };
  const plain = types.length === 1 ? (kinds[types[0]] ?? types[0]) : "any";
  return {
    kind: name === "Formula" ? "formula" : words.length > 0 ? "choice" : plain,
    name,
    initial,
    keys: Object.keys(schema.properties ?? {}),
    required: schema.required ?? [],
    words,
    at: (step) => shapeOf(root, schema.properties?.[step] ?? schema.items ?? (schema.additionalProperties || {})),
  };
}

/** @type {Map<string, Shape | null>} */
const shapes = new Map();

/**
 * The shape of what lies at `path` in a kind of file. `null` until the schema has arrived, which redraws the page.
 * @param {string} file
 * @param {Path} path
 */
export function shapeAt(file, path) {
  if (!shapes.has(file)) {
    shapes.set(file, null);
    ask("read", { what: "schema", file }).then(({ result }) => {
      if (!result) return void shapes.delete(file);
      shapes.set(file, shapeOf(result, result, result.title));
      redraw();
    });
  }
  const top = shapes.get(file);
  return top ? path.reduce((shape, step) => shape.at(step), top) : null;
}

/**
 * The same in a game's rules, once their schema has arrived.
 * @param {Path} path
 */
export const ruleShape = (path) => /** @type {Shape} */ (shapeAt("game", path));
