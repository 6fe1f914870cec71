// The words of the game's language, as in the engine's `locale` module.

/** @type {Locale} */
var locale = { words: {} };

/** The words of this name, with each of `values` in its place. @param {string} name @param {Record<string, string | number>} [values] */
function word(name, values) {
  return locale.words[name].replace(/\{\$([\w-]+)\}/g, function (_placeholder, variable) {
    return String((values || {})[variable]);
  });
}
