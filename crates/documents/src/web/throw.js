// One throw of some dice, as in the engine's dice/throw.rs.

/** @typedef {{ die: string, faces: number[], worth: number, isKept: boolean, isSubtracted: boolean }} Thrown */
/** @typedef {{ total: Fraction, dice: Thrown[] }} Throw */

var MOST_THROWN = 300;

/** @param {Pool} pool @param {string} die @param {() => number} random @returns {Thrown} */
function thrownDie(pool, die, random) {
  var least = die === "dF" ? -1 : 1;
  var most = die === "dF" ? 1 : Number(die.slice(1));
  /** @type {number[]} */
  var faces = [];
  do faces.push(least + Math.floor(random() * (most - least + 1)));
  while (faces.length <= (pool.explosions || 0) && faces[faces.length - 1] === most);
  var worth = faces.reduce(function (sum, face) {
    if ((pool.blanks || []).indexOf(face) >= 0) return sum;
    return sum + (pool.worths ? pool.worths[face] : face);
  }, 0);
  return { die: die, faces: faces, worth: worth, isKept: true, isSubtracted: false };
}

/** @param {Pool} pool @param {() => number} random @returns {Throw} */
function thrownPool(pool, random) {
  /** @type {Thrown[]} */
  var dice = [];
  pool.dice.forEach(function (some) {
    for (var left = some[0] === null ? 1 : some[0]; left > 0; left--) dice.push(thrownDie(pool, some[1], random));
  });
  if (pool.keep) {
    var sign = pool.keep[0] === "best" ? -1 : 1;
    var ranked = dice.slice().sort(function (one, other) { return sign * (one.worth - other.worth); });
    ranked.slice(pool.keep[1]).forEach(function (die) { die.isKept = false; });
  }
  return { total: whole(dice.reduce(function (sum, die) { return sum + (die.isKept ? die.worth : 0); }, 0)), dice: dice };
}

/** @param {Term} dice @param {() => number} random Gives a number from 0 up to 1. @returns {Throw} */
function thrown(dice, random) {
  if (dice.kind === "number") return { total: dice, dice: [] };
  if (dice.kind === "pool") return thrownPool(dice, random);
  if (dice.kind === "sum") {
    return dice.terms.map(function (term) { return thrown(term, random); }).reduce(function (sum, one) {
      return { total: add(sum.total, one.total), dice: sum.dice.concat(one.dice) };
    });
  }
  var inner = thrown(dice.inner, random);
  if (dice.kind === "floor") return { total: floor(inner.total), dice: inner.dice };
  if (dice.factor.n < 0) inner.dice.forEach(function (die) { die.isSubtracted = !die.isSubtracted; });
  return { total: multiply(inner.total, dice.factor), dice: inner.dice };
}

/** @param {Term} dice @returns {number} */
function countOfDice(dice) {
  if (dice.kind === "number") return 0;
  if (dice.kind === "sum") return dice.terms.reduce(function (sum, term) { return sum + countOfDice(term); }, 0);
  if (dice.kind !== "pool") return countOfDice(dice.inner);
  return dice.dice.reduce(function (sum, some) { return sum + (some[0] === null ? 1 : some[0]); }, 0);
}
