// Values as a field holds them, as a player types them, and as a sheet prints them.

var TICKED = "Yes";
var UNTICKED = "Off";

/** The worth of a step; `1d8` is `d8`. @param {Game} game @param {Look} look @param {string} name */
function stepWorth(game, look, name) {
  var scale = look.scale === null ? null : game.scales[look.scale];
  var at = scale ? position(scale.steps, name) : -1;
  return scale && at >= 0 ? whole(scale.first + at) : null;
}

/** @param {Game} game @param {Look} look @param {Fraction} worth @returns {string | undefined} */
function stepName(game, look, worth) {
  var scale = look.scale === null ? null : game.scales[look.scale];
  return scale && worth.d === 1 ? scale.steps.keys[worth.n - scale.first] : undefined;
}

/** As a field holds it: with no plus and no unit, in characters that any keyboard has.
 * @param {Game} game @param {Look | Field} look @param {Value} value @returns {string} */
function plainText(game, look, value) {
  if (value === null) return "";
  if (isList(value)) return value.items.map(plainText.bind(null, game, look)).join(", ");
  if (typeof value === "string") return ("choices" in look && look.choices && lookUp(look.choices, value)) || value;
  if (isNumber(value) && look.fraction && value.d !== 1) return value.n + "/" + value.d;
  if (!isNumber(value) && !isDice(value)) return textOf(value);
  return (isNumber(value) && stepName(game, look, value)) || textOf(value).replace(/−/g, "-").split(word("thousands-separator")).join("");
}

/** A text less the marks of Markdown's bold and italics, which a field cannot set. @param {string} text @returns {string} */
function withoutMarks(text) {
  var bare = text
    .replace(/(^|[^\\*])(\*{1,3})([^\s*](?:.*?[^\s\\*])??)\2(?!\*)/g, "$1$3")
    .replace(/(^|[\s(«’'])(_{1,3})([^\s_](?:.*?[^\s\\_])??)\2(?=$|[\s.,;:!?)»…])/g, "$1$3");
  return bare === text ? text.replace(/\\([*_])/g, "$1") : withoutMarks(bare);
}

/** What a field's text is printed as: `+2`, `9 m`, `1d4 − 1`. @param {Look | Field} look @param {string} text */
function printedText(look, text) {
  if ("type" in look && look.type === "prose") return withoutMarks(text);
  if ("type" in look && look.type === "text") return text;
  var number = parseNumber(text);
  var unit = look.unit ? "\u00a0" + look.unit : "";
  if (number && look.fraction && number.d !== 1) return (number.n < 0 ? "−" : look.signed ? "+" : "") + Math.abs(number.n) + "/" + number.d + unit;
  if (number) return (look.signed ? signedText(number) : numberText(number)) + unit;
  return /^[-\d,.+×() ]*d[\dF][-\ddF,.+×() ]*$/.test(text) && look.scale === null ? text.replace(/-/g, "−") + unit : text;
}

/** One value of a field's type, as in src/load/value.rs; null if the text is none.
 * @param {Game} game @param {Field} field @param {string} text @returns {Value} */
function parseOne(game, field, text) {
  var hasUnit = field.unit && fold(text.slice(-field.unit.length)) === fold(field.unit);
  var number = parseNumber(hasUnit ? text.slice(0, -String(field.unit).length) : text);
  if (field.scale !== null) {
    var isWorth = number && !game.scales[field.scale].ofDice && stepName(game, field, number);
    return stepWorth(game, field, text) || (isWorth ? number : null);
  }
  switch (field.type) {
    case "integer":
      return number && number.d === 1 ? number : null;
    case "number":
      return number;
    case "dice":
      return parseDice(text);
    case "boolean":
      if (/^(true|vrai|oui|yes|x|1)$/.test(fold(text))) return true;
      return /^(false|faux|non|no|0)$/.test(fold(text)) ? false : null;
    case "choice":
      return (field.choices && field.choices.keys[position(field.choices, text)]) || null;
    case "entry":
      var at = position(catalogAt(game, Number(field.catalog)).entries, text);
      return at < 0 ? null : listedValue(game, Number(field.catalog), at);
    default:
      return text;
  }
}

/** The value of a text that is not empty. @param {Game} game @param {Field} field @param {string} text @returns {Value} */
function parseTyped(game, field, text) {
  var items = (field.list ? text.split(/[,;\n]/).map(trim).filter(Boolean) : [text]).map(function (item) {
    return attempt(parseOne.bind(null, game, field, item), null);
  });
  if (items.indexOf(null) >= 0) return { kind: "unreadable", text: text };
  return field.list ? listOf(items) : items[0];
}

/** What `compute` gives, or `otherwise` if the rules refuse it. @template T @param {() => T} compute @param {T} otherwise */
function attempt(compute, otherwise) {
  try {
    return compute();
  } catch (_refusal) {
    return otherwise;
  }
}
