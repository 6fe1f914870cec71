// Exact fractions, as in src/number.rs. What the engine would refuse throws, and shows as a question mark.

var LARGEST = 1e15;
var LARGEST_EXACT = 9e15;
var MOST_DECIMALS = 6;

/** @param {string} reason @returns {never} */
function refuse(reason) {
  throw new Error(reason);
}

/** @param {number} a @param {number} b @returns {number} */
function gcd(a, b) {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

/** @param {number} n */
function exact(n) {
  return Math.abs(n) <= LARGEST_EXACT ? n : refuse("number too large");
}

/** @param {number} n @param {number} d @returns {Fraction} */
function fraction(n, d) {
  if (d === 0) refuse("division by zero");
  var divisor = gcd(exact(n), exact(d)) * (d < 0 ? -1 : 1);
  if (Math.abs(n / divisor) > LARGEST || d / divisor > LARGEST) refuse("number too large");
  return { kind: "number", n: n === 0 ? 0 : n / divisor, d: d / divisor };
}

/** @param {number} n */
function whole(n) {
  return fraction(n, 1);
}

/** @param {Fraction} a @param {Fraction} b */
function add(a, b) {
  var common = gcd(a.d, b.d);
  return fraction(exact(a.n * (b.d / common)) + exact(b.n * (a.d / common)), (a.d / common) * b.d);
}

/** @param {Fraction} a */
function negate(a) {
  return fraction(-a.n, a.d);
}

/** @param {Fraction} a @param {Fraction} b */
function multiply(a, b) {
  var first = gcd(a.n, b.d);
  var second = gcd(b.n, a.d);
  return fraction((a.n / first) * (b.n / second), (a.d / second) * (b.d / first));
}

/** @param {Fraction} a @param {Fraction} b */
function divide(a, b) {
  return multiply(a, fraction(b.d, b.n));
}

/** @param {Fraction} a */
function floor(a) {
  var rest = a.n % a.d;
  return whole((a.n - rest) / a.d - (rest < 0 ? 1 : 0));
}

/** Negative, zero or positive. @param {Fraction} a @param {Fraction} b @returns {number} */
function compare(a, b) {
  var left = floor(a).n;
  var right = floor(b).n;
  if (left !== right) return left - right;
  var leftRest = a.n - left * a.d;
  var rightRest = b.n - right * b.d;
  // Comparing the inverses of what is left needs no product, which could be inexact.
  return leftRest && rightRest ? compare(fraction(b.d, rightRest), fraction(a.d, leftRest)) : leftRest - rightRest;
}

/** @param {string} text */
function trim(text) {
  return text.replace(/^[\s\u00a0\u202f]+|[\s\u00a0\u202f]+$/g, "");
}

/** A typed number without its thousands separators: in English, `1,000.5` is `1000.5`. Any other text stays as it is.
 * @param {string} text */
function ungrouped(text) {
  var separator = word("thousands-separator");
  var groups = trim(text).replace(/^[-−–+]/, "").split(word("decimal-separator"))[0].split(separator);
  var isGrouped = groups.every(function (group, at) { return (at === 0 ? /^[1-9]\d{0,2}$/ : /^\d{3}$/).test(group); });
  return isGrouped ? text.split(separator).join("") : text;
}

/** @param {string} text @returns {Fraction | null} */
function parseDecimal(text) {
  var parts = /^([-−–+]?)\s*(\d*(?:[\s\u00a0\u202f]\d{3})*)(?:[.,](\d*))?$/.exec(trim(text));
  if (!parts || !/\d/.test(text)) return null;
  var decimals = (parts[3] || "").replace(/0+$/, "");
  var digits = Number(parts[2].replace(/\D/g, "") + decimals);
  if (digits > LARGEST || decimals.length > 15) return null;
  return fraction(parts[1] && parts[1] !== "+" ? -digits : digits, Number("1e" + decimals.length));
}

/** Reads `3`, `+3`, `−1`, `2.5`, `2,5`, `1/3` and `12 000`. @param {string} text @returns {Fraction | null} */
function parseNumber(text) {
  var parts = ungrouped(text).split("/").map(parseDecimal);
  if (parts.length === 1) return parts[0];
  return parts.length === 2 && parts[0] && parts[1] && parts[1].n !== 0 ? divide(parts[0], parts[1]) : null;
}

/** With a true minus, and the language's separators. @param {Fraction} a */
function numberText(a) {
  var sign = a.n < 0 ? "−" : "";
  var size = Math.abs(a.n);
  var scale = Number("1e" + MOST_DECIMALS);
  if (scale % a.d !== 0) return sign + size + "/" + a.d;
  var rest = size % a.d;
  var digits = String((size - rest) / a.d);
  var decimals = String(scale + rest * (scale / a.d)).slice(1).replace(/0+$/, "");
  if (digits.length >= Number(word("thousands-from"))) digits = digits.split(/\B(?=(?:\d{3})+$)/).join(word("thousands-separator"));
  return sign + digits + (decimals && word("decimal-separator") + decimals);
}

/** @param {Fraction} a */
function signedText(a) {
  return (a.n > 0 ? "+" : "") + numberText(a);
}
