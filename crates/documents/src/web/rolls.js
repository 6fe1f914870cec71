// A game's roll on the page: what she may pick, the dice that follow, and the outcome of a throw.

/** @typedef {{ key: string, label: string, several: boolean, from: Box[], values: Expr[] }} RollPick */
/** @typedef {{ key: string, field: Field, help: string | null, given: Expr | null }} Argument */
/** @typedef {{ label: string, when?: Expr | null, least?: number, most?: number | null }} Outcome */
/** @typedef {{ label: string, formula: Expr, args: Argument[], picks: RollPick[], outcomes: Outcome[] }} Roll */
/** @typedef {{ id: string, label: string, text: string, value: Value }} Offer One of a pick's values. Its `id` is its box's name. */
/**
 * @typedef {object} Attempt A roll that is being made.
 * @property {Roll} roll
 * @property {string[][]} picked The ids of what she took of each pick.
 * @property {Record<string, string>} typed The arguments that she changed.
 * @property {Throw & { outcome: string }} [result]
 */

/** @param {Roll} roll @returns {Attempt} */
function attemptAt(roll) {
  return { roll: roll, picked: roll.picks.map(function () { return []; }), typed: Object.create(null) };
}

/** Dice that need nothing more. @param {string} label @param {Dice} dice @returns {Roll} */
function plainRoll(label, dice) {
  return { label: label, formula: { op: "value", of: [], value: dice }, args: [], picks: [], outcomes: [] };
}

/** @param {Now} now @param {RollPick} pick @returns {Offer[]} */
function offersOf(now, pick) {
  /** @type {Offer[]} */
  var offers = [];
  pick.from.forEach(function (source) {
    onEachRow(now, source).forEach(function (box) {
      var shown = shownIn(now, box);
      var label = isOfRow(box) ? entryNameOf(now, box) : shown.label;
      offers.push({ id: box.name, label: label, text: shown.text, value: rolledValue(now.sheet.game, shown) });
    });
  });
  pick.values.forEach(function (formula, at) {
    var value = attempt(evaluate.bind(null, now.engine, formula, []), null);
    // An option holds its die as a text.
    if (typeof value === "string") value = attempt(parseDice.bind(null, value), null) || value;
    offers.push({ id: String(at), label: "", text: textOf(value), value: value });
  });
  return offers.filter(function (offer) { return offer.value !== null; });
}

/** What she took of each pick. @param {Now} now @param {Attempt} made */
function takenIn(now, made) {
  return made.roll.picks.map(function (pick, at) {
    return offersOf(now, pick).filter(function (offer) { return made.picked[at].indexOf(offer.id) >= 0; });
  });
}

/** The attempt that a tap on a value begins, if it is one that a roll picks, or dice. @param {Now} now @param {Shown} shown */
function attemptFrom(now, shown) {
  var box = shown.box;
  /** @param {RollPick} pick */
  function sourceIn(pick) {
    return firstWhere(pick.from, function (source) {
      return source.at === box.at && source.key === box.key && source.is.replace("total", "input") === box.is.replace("total", "input");
    });
  }
  var roll = shown.value === null ? undefined : firstWhere(now.sheet.page.rolls, function (one) { return one.picks.some(sourceIn); });
  if (!roll) {
    var dice = rolledValue(now.sheet.game, shown);
    var label = isOfRow(box) ? word("value-labelled", { label: entryNameOf(now, box), value: shown.label }) : shown.label;
    return isDice(dice) ? attemptAt(plainRoll(label, dice)) : null;
  }
  var made = attemptAt(roll);
  var pick = roll.picks.filter(sourceIn)[0];
  var source = /** @type {Box} */ (sourceIn(pick));
  made.picked[roll.picks.indexOf(pick)] = [isOfRow(box) ? onOtherRow(source, Number(box.row)).name : source.name];
  return made;
}

/** The arguments that she sets herself. @param {Roll} roll */
function openArguments(roll) {
  return roll.args.filter(function (argument) {
    return !argument.given && !roll.picks.some(function (pick) { return pick.key === argument.key; });
  });
}

/** @param {Game} game @param {Attempt} made @param {Argument} argument */
function typedArgument(game, made, argument) {
  return argument.key in made.typed ? made.typed[argument.key] : plainText(game, argument.field, argument.field.initial);
}

/** The roll's arguments. It refuses while a pick is still to make. @param {Now} now @param {Attempt} made @returns {Variables} */
function argumentsOf(now, made) {
  var game = now.sheet.game;
  /** @type {Variables} */
  var picks = takenIn(now, made).map(function (offers, at) {
    var pick = made.roll.picks[at];
    var values = offers.map(function (offer) { return offer.value; });
    return [pick.key, pick.several ? listOf(values) : values.length ? values[0] : refuse("still to pick")];
  });
  return made.roll.args.map(function (argument) {
    var picked = firstWhere(picks, function (pick) { return pick[0] === argument.key; });
    if (argument.given) return [argument.key, evaluate(now.engine, argument.given, picks)];
    if (picked) return [argument.key, isList(picked[1]) && !argument.field.list ? sumOf(picked[1].items) : picked[1]];
    var text = typedArgument(game, made, argument);
    return [argument.key, text === "" ? argument.field.initial : parseTyped(game, argument.field, text)];
  });
}

/** Its dice, or why it cannot be thrown: nothing is said while a pick is still to make.
 * @param {Now} now @param {Attempt} made @returns {Term | string} */
function diceFor(now, made) {
  var taken = takenIn(now, made);
  if (made.roll.picks.some(function (pick, at) { return !pick.several && taken[at].length === 0; })) return "";
  return attempt(function () {
    var variables = argumentsOf(now, made);
    var faults = made.roll.args.map(function (argument, at) {
      var fault = valueFault(now.engine, argument.field, variables[at][1], variables);
      return fault && word("value-labelled", { label: argument.field.label, value: fault });
    });
    var dice = faults.filter(Boolean)[0] || evaluate(now.engine, made.roll.formula, variables);
    return typeof dice === "string" || ((isDice(dice) || isNumber(dice)) && countOfDice(dice) <= MOST_THROWN) ? dice : refuse("no dice");
  }, /** @type {Term | string} */ (word("web-cannot-roll")));
}

/** Nothing if it depends on a target, which only the GM knows. @param {Now} now @param {Attempt} made @param {Throw} result */
function outcomeOf(now, made, result) {
  var faces = /** @type {number[]} */ ([]).concat.apply([], result.dice.map(function (die) { return die.faces; }));
  /** @type {Variables} */
  var own = [["faces", listOf(faces.sort(function (one, other) { return other - one; }).map(whole))], ["total", result.total], ["target", null]];
  var variables = own.concat(argumentsOf(now, made));
  var total = result.total.n / result.total.d;
  var truths = made.roll.outcomes.map(function (outcome) {
    if (outcome.least !== undefined) return total >= outcome.least && (outcome.most === null || total <= Number(outcome.most));
    return attempt(holds.bind(null, now.engine, outcome.when, variables), null);
  });
  var at = truths.indexOf(true);
  return at < 0 || truths.slice(0, at).indexOf(null) >= 0 ? "" : made.roll.outcomes[at].label;
}

/** Throws it, if it is ready. @param {Now} now @param {Attempt} made */
function throwAttempt(now, made) {
  var dice = diceFor(now, made);
  if (typeof dice === "string") return;
  var result = thrown(dice, Math.random);
  made.result = { total: result.total, dice: result.dice, outcome: outcomeOf(now, made, result) };
}
