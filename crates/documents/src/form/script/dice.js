// Dice as values, as in src/formula/dice.rs.

var MOST_DICE = 10000;
var MOST_FACES = 10000;
var MOST_EXPLOSIONS = 20;
var MOST_WORTH = 1000;

/** @param {Fraction} count */
function diceCount(count) {
  return count.d === 1 && count.n >= 0 && count.n <= MOST_DICE ? count.n : refuse("not a count of dice");
}

/** @param {Fraction} faces */
function dieWith(faces) {
  return faces.d === 1 && faces.n >= 1 && faces.n <= MOST_FACES ? "d" + faces.n : refuse("not a count of faces");
}

/** @param {number | null} count @param {string} die @returns {Pool} */
function diceOf(count, die) {
  return { kind: "pool", dice: [[count, die]], keep: null };
}

/** @param {Term} dice @returns {Term[]} */
function termsOf(dice) {
  return dice.kind === "sum" ? dice.terms : [dice];
}

/** @param {Term} left @param {Term} right @returns {Term} */
function addDice(left, right) {
  var fixed = whole(0);
  /** @type {Term[]} */
  var terms = termsOf(left).concat(termsOf(right)).filter(function (term) {
    if (term.kind === "number") fixed = add(fixed, term);
    return term.kind !== "number";
  });
  if (fixed.n !== 0 || terms.length === 0) terms.push(fixed);
  return terms.length === 1 ? terms[0] : { kind: "sum", terms: terms };
}

/** @param {Term} dice @param {Fraction} factor @returns {Term} */
function multiplyDice(dice, factor) {
  if (factor.n === factor.d) return dice;
  if (dice.kind === "number") return multiply(dice, factor);
  if (dice.kind === "times") return multiplyDice(dice.inner, multiply(dice.factor, factor));
  return { kind: "times", factor: factor, inner: dice };
}

/** @param {Term} dice @returns {boolean} */
function isWholeDice(dice) {
  if (dice.kind === "number") return dice.d === 1;
  if (dice.kind === "sum") return dice.terms.every(isWholeDice);
  return dice.kind !== "times" || (dice.factor.d === 1 && isWholeDice(dice.inner));
}

/** @param {Pool} pool */
function isCounted(pool) {
  return typeof pool.counted === "string";
}

/** A pool that neither keeps nor counts, with some changes. @param {Pool} pool @param {Partial<Pool>} changes @returns {Pool} */
function alike(pool, changes) {
  var explosions = changes.explosions === undefined ? pool.explosions : changes.explosions;
  return {
    kind: "pool", dice: changes.dice || pool.dice, keep: changes.keep || null, counted: changes.counted, worths: changes.worths,
    blanks: changes.blanks || pool.blanks, explosions: explosions
  };
}

/** The same dice, with each face counting for what `worth` says; null if it doesn't know.
 * @param {Pool} pool @param {(face: Fraction) => Fraction | null} worth @returns {Pool | null} */
function counting(pool, worth) {
  /** @type {{ first: number, last: number, worth: number }[]} */
  var runs = [];
  /** @type {Record<number, number>} */
  var worths = {};
  var isFudge = pool.dice.some(function (some) { return some[1] === "dF"; });
  var most = Math.max.apply(null, pool.dice.map(function (some) { return Number(some[1].slice(1)) || 1; }));
  for (var face = isFudge ? -1 : 1; face <= most; face++) {
    var found = worth(whole(face));
    if (!found) return null;
    if (found.d !== 1 || Math.abs(found.n) > MOST_WORTH) refuse("not the worth of a face");
    worths[face] = found.n;
    var run = runs[runs.length - 1];
    if (run && run.last === face - 1 && run.worth === found.n) run.last = face;
    else if (found.n !== 0) runs.push({ first: face, last: face, worth: found.n });
  }
  var faces = runs.map(function (some) {
    return some.first + (some.last === some.first ? "" : "–" + some.last) + (some.worth === 1 ? "" : " → " + some.worth);
  });
  return alike(pool, { counted: faces.join(", ").replace(/-/g, "−"), worths: worths });
}

/** All its dice as one pool, if it is a plain sum of dice that have the same blank faces and explode alike.
 * @param {Term} dice */
function joinedPool(dice) {
  var pools = termsOf(dice).map(function (term) {
    return term.kind === "pool" && !term.keep && !isCounted(term) ? term : refuse("not a pool");
  });
  return pools.reduce(function (joined, pool) {
    var isAlike = String(joined.blanks) === String(pool.blanks) && (joined.explosions || 0) === (pool.explosions || 0);
    return isAlike ? alike(joined, { dice: joined.dice.concat(pool.dice) }) : refuse("not a pool");
  });
}

/** @param {Term} dice @returns {string} */
function factorText(dice) {
  if (dice.kind === "floor") return factorText(dice.inner);
  var isLoose = dice.kind === "sum" || (dice.kind === "pool" && dice.dice.length > 1 && !dice.keep && !isCounted(dice));
  return isLoose ? "(" + diceText(dice) + ")" : diceText(dice);
}

/** @param {Pool} pool */
function poolText(pool) {
  var dice = pool.dice.map(function (some) {
    return (some[0] === null ? "" : some[0]) + some[1];
  }).join(" + ");
  if (isCounted(pool)) return (pool.dice.length > 1 ? "(" + dice + ")" : dice) + " [" + pool.counted + "]";
  if (!pool.keep) return dice;
  var names = pool.keep[0] === "best" ? ["value-best-die", "value-best-dice"] : ["value-worst-die", "value-worst-dice"];
  return word(names[pool.keep[1] === 1 ? 0 : 1], { count: pool.keep[1], dice: dice });
}

/** @param {Term} dice @returns {string} */
function diceText(dice) {
  switch (dice.kind) {
    case "number":
      return numberText(dice);
    case "pool":
      return poolText(dice);
    case "floor":
      return diceText(dice.inner);
    case "times":
      return (dice.factor.n === -dice.factor.d ? "−" : numberText(dice.factor) + " × ") + factorText(dice.inner);
    default:
      return dice.terms.map(function (term, at) {
        var isNegative = (term.kind === "number" && term.n < 0) || (term.kind === "times" && term.factor.n < 0);
        if (at === 0) return diceText(term);
        return isNegative ? " − " + factorText(multiplyDice(term, whole(-1))) : " + " + diceText(term);
      }).join("");
  }
}

/** Reads `d8`, `2D6 + 1` and `d6, d8`. @param {string} text @returns {Dice | null} */
function parseDice(text) {
  var signed = ("+" + text).replace(/[−–]/g, "-").replace(/,(?=[^,]*d)/gi, "+").replace(/\s*([-+])\s*/g, "$1");
  if (!/^([-+](\d{0,4}d(\d{1,4}|f)|\d{1,9}))+$/i.test(signed)) return null;
  var terms = (signed.match(/[-+][^-+]+/g) || []).map(function (written) {
    var parts = written.slice(1).toLowerCase().split("d");
    var count = parts[0] === "" ? null : Number(parts[0]);
    var term = parts.length === 1 ? whole(Number(count)) : diceOf(count, parts[1] === "f" ? "dF" : dieWith(whole(Number(parts[1]))));
    return multiplyDice(term, whole(written.charAt(0) === "-" ? -1 : 1));
  });
  var dice = terms.reduce(addDice);
  return dice.kind === "number" ? null : dice;
}
