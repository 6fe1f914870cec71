// The language's operators and functions, as in src/formula/operators.rs and functions.rs.

/** @type {Record<string, (a: Fraction, b: Fraction) => Value>} */
var ON_NUMBERS = {
  "+": add,
  "-": function (a, b) { return add(a, negate(b)); },
  "*": multiply,
  "/": divide,
  "<": function (a, b) { return compare(a, b) < 0; },
  "<=": function (a, b) { return compare(a, b) <= 0; },
  ">": function (a, b) { return compare(a, b) > 0; },
  ">=": function (a, b) { return compare(a, b) >= 0; }
};

/** @param {string} operator @param {Term} left @param {Term} right @returns {Value} */
function onDice(operator, left, right) {
  if (operator === "+") return addDice(left, right);
  if (operator === "-") return addDice(left, multiplyDice(right, whole(-1)));
  if (operator === "*" && left.kind === "number") return multiplyDice(right, left);
  if (operator === "*" && right.kind === "number") return multiplyDice(left, right);
  if (operator === "/" && right.kind === "number") return multiplyDice(left, divide(whole(1), right));
  return refuse("wrong operands");
}

/** Applies an operator that needs both its sides. @param {string} operator @param {Value} left @param {Value} right @returns {Value} */
function operate(operator, left, right) {
  if (operator === "==" || operator === "!=") return equals(left, right) === (operator === "==");
  if (left === null || right === null) return null;
  if (isNumber(left) && isNumber(right)) return ON_NUMBERS[operator](left, right);
  if (operator === "+" && (typeof left === "string" || typeof right === "string")) return textOf(left) + textOf(right);
  if ((isNumber(left) || isDice(left)) && (isNumber(right) || isDice(right))) return onDice(operator, left, right);
  return refuse("wrong operands");
}

/** @param {Value[]} values @returns {Value} */
function sumOf(values) {
  return values.reduce(function (sum, value) { return operate("+", sum, value); }, whole(0));
}

/** @param {Value[]} values @returns {Value[]} */
function flattened(values) {
  /** @type {Value[]} */
  var flat = [];
  values.forEach(function (value) {
    if (value !== null) flat = flat.concat(isList(value) ? flattened(value.items) : [value]);
  });
  return flat;
}

/** One `decisive` truth settles it; failing that, one unknown truth leaves it unknown. @param {boolean} decisive @param {Value[]} values */
function decidedBy(decisive, values) {
  var truths = values.map(truthOrUnknown);
  if (truths.indexOf(decisive) >= 0) return decisive;
  return truths.indexOf(null) >= 0 ? null : !decisive;
}

/** @param {Value} value */
function knownNumber(value) {
  return numberOrUnknown(value) || refuse("not a number");
}

/** @param {number} sign @param {Value[]} values */
function extreme(sign, values) {
  return values.length === 0 ? null : values.map(knownNumber).reduce(function (kept, number) {
    return compare(number, kept) * sign > 0 ? number : kept;
  });
}

/** @param {Value} thrown @returns {Pool} */
function poolOf(thrown) {
  if (!isList(thrown)) return isDice(thrown) ? joinedPool(thrown) : refuse("not a pool");
  return thrown.items.length ? poolOf(sumOf(flattened(thrown.items))) : { kind: "pool", dice: [], keep: null };
}

/** @param {"best" | "worst"} side @param {Value[]} values @returns {Pool} */
function keeping(side, values) {
  var kept = diceCount(knownNumber(values[0]));
  var pool = poolOf(values[1]);
  var count = pool.dice.reduce(function (sum, some) { return sum + (some[0] === null ? 1 : some[0]); }, 0);
  return alike(pool, { keep: kept < count ? [side, kept] : null });
}

/** The functions that make something of an unknown value. @type {Record<string, (values: Value[]) => Value>} */
var TOLERANT = {
  has: function (values) { return !isEmpty(values[0]); },
  count: function (values) { return whole(values.length); },
  first: function (values) {
    var known = firstWhere(values, function (value) { return value !== null; });
    return known === undefined ? null : known;
  },
  list: function (values) { return listOf(flattened(values)); },
  join: function (values) { return textOf(listOf(flattened(values))); },
  any: function (values) { return decidedBy(true, values); },
  all: function (values) { return decidedBy(false, values); }
};

/** The functions that an unknown value leaves unknown. @type {Record<string, (values: Value[]) => Value>} */
var STRICT = {
  sum: sumOf,
  min: function (values) { return extreme(-1, values); },
  max: function (values) { return extreme(1, values); },
  floor: function (values) {
    var value = values[0];
    if (!isDice(value)) return floor(knownNumber(value));
    return isWholeDice(value) ? value : { kind: "floor", inner: value };
  },
  ceil: function (values) { return negate(floor(negate(knownNumber(values[0])))); },
  round: function (values) { return floor(add(knownNumber(values[0]), fraction(1, 2))); },
  abs: function (values) { return extreme(1, [values[0], negate(knownNumber(values[0]))]); },
  signed: function (values) { return signedText(knownNumber(values[0])); },
  dice: function (values) { return diceOf(diceCount(knownNumber(values[0])), dieWith(knownNumber(values[1]))); },
  best: function (values) { return keeping("best", values); },
  worst: function (values) { return keeping("worst", values); },
  blank: function (values) {
    var pool = poolOf(values[0]);
    var face = knownNumber(values[1]);
    return face.d === 1 ? alike(pool, { blanks: (pool.blanks || []).concat(face.n) }) : refuse("not a face");
  },
  explode: function (values) {
    var times = diceCount(knownNumber(values[1]));
    return times <= MOST_EXPLOSIONS ? alike(poolOf(values[0]), { explosions: times }) : refuse("too many explosions");
  }
};

/** @param {string} name @param {Value[]} values */
function applyFunction(name, values) {
  if (owns(TOLERANT, name)) return TOLERANT[name](values);
  return values.indexOf(null) >= 0 ? null : STRICT[name](values);
}
