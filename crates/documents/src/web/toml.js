// A character's file as a tree, and its writing as TOML.

/**
 * @typedef {object} Written A value, with its key if it has one.
 * @property {string} [key]
 * @property {string} [id] The game's spelling of its key.
 * @property {string} [text] A lone value, as TOML.
 * @property {Written[]} [pairs]
 * @property {Written[]} [items]
 */

/** @param {string} text */
function tomlString(text) {
  return JSON.stringify(text).replace(/\x7f/g, "\\u007f");
}

/** @param {Written} pair */
function tomlKey(pair) {
  return /^[\w-]+$/.test(String(pair.key)) ? String(pair.key) : tomlString(String(pair.key));
}

/** @param {Written} node @returns {string} */
function inlineValue(node) {
  if (node.items) return "[" + node.items.map(inlineValue).join(", ") + "]";
  if (!node.pairs) return String(node.text);
  return "{ " + node.pairs.map(inlinePair).join(", ") + " }";
}

/** @param {Written} pair @returns {string} */
function inlinePair(pair) {
  return tomlKey(pair) + " = " + inlineValue(pair);
}

/** @param {Written} pair */
function pairLines(pair) {
  var items = pair.items || [];
  if (!items.some(function (item) { return item.pairs; })) return inlinePair(pair) + "\n";
  var lines = items.map(function (item) { return "  " + inlineValue(item) + ",\n"; });
  return tomlKey(pair) + " = [\n" + lines.join("") + "]\n";
}

/** @param {Written} file */
function tomlText(file) {
  var pairs = file.pairs || [];
  var loose = pairs.filter(function (pair) { return !pair.pairs; }).map(pairLines);
  var tables = pairs.filter(function (pair) { return pair.pairs; }).map(function (table) {
    return "\n[" + tomlKey(table) + "]\n" + (table.pairs || []).map(pairLines).join("");
  });
  return loose.concat(tables).join("");
}

/** @param {Written} table @param {string} id */
function pairOf(table, id) {
  return firstWhere(table.pairs || [], function (pair) { return pair.id === id; });
}

/** Gives a key its value, keeping its spelling, or removes it. `key` spells it if it is new.
 * @param {Written} table @param {string} id @param {Written | null} value @param {string} [key] */
function setPair(table, id, value, key) {
  var pairs = table.pairs || [];
  var old = pairOf(table, id) || { key: key || id, id: id };
  var at = pairs.indexOf(old);
  var kept = value && { key: old.key, id: id, text: value.text, pairs: value.pairs, items: value.items };
  table.pairs = at < 0 ? pairs.concat(kept || []) : pairs.slice(0, at).concat(kept || [], pairs.slice(at + 1));
}
