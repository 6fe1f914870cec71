// A game's rules applied to a character: entries and budgets, as in src/rules.

/**
 * @typedef {object} Engine
 * @property {Game} game
 * @property {Character} character
 * @property {Record<string, (() => Value) | undefined>} known
 * @property {Record<string, number[]>} [acting] By the path of an effect, the slots that may hold an entry that has it.
 * @property {boolean} [ignoresScoreEffects]
 */

/** Computes a value once, and remembers its failure too.
 * @param {Engine} engine @param {string} id @param {() => Value} compute */
function once(engine, id, compute) {
  var recall = engine.known[id];
  if (recall) return recall();
  engine.known[id] = function () { return refuse("cycle"); };
  try {
    var value = compute();
    engine.known[id] = function () { return value; };
    return value;
  } catch (fault) {
    engine.known[id] = function () { throw fault; };
    throw fault;
  }
}

/** @param {Game} game @param {number} at */
function catalogAt(game, at) {
  return game.catalogs.items[at] || refuse("catalog left out");
}

/** @param {Game} game @param {number} catalog @param {number} at @returns {Listed} */
function listedValue(game, catalog, at) {
  var entry = catalogAt(game, catalog).entries.items[at];
  return { kind: "listed", name: entry.name, formerNames: entry.formerNames, catalog: catalog, at: at };
}

/** @param {Subject} subject @returns {HeldValue} */
function subjectValue(subject) {
  return { kind: "held", name: subject.entry.name, formerNames: subject.entry.formerNames, subject: subject };
}

/** The local names of a formula on an entry. @param {Subject} subject @returns {Variables} */
function aboutEntry(subject) {
  return [["entry", subjectValue(subject)]];
}

/** The entry that a value stands for, if it stands for one. @param {Engine} engine @param {Value} value @returns {Subject | null} */
function subjectOf(engine, value) {
  if (!isThing(value) || (value.kind !== "held" && value.kind !== "listed")) return null;
  if (value.kind === "held") return value.subject;
  var entry = catalogAt(engine.game, value.catalog).entries.items[value.at];
  return { id: "listed " + value.catalog + " " + value.at, catalog: value.catalog, slot: null, entry: entry, values: [] };
}

/** The entries in a slot: those that the character lists, or those that the slot grants.
 * @param {Engine} engine @param {number} at @returns {Subject[]} */
function heldIn(engine, at) {
  var slot = engine.game.slots.items[at];
  var formula = slot.granted;
  if (!formula) {
    return engine.character.slots[at].map(function (held, row) {
      return { id: "held " + at + " " + row, catalog: slot.catalog, slot: at, entry: held.entry, values: held.values };
    });
  }
  var granted = once(engine, "granted " + at, evaluate.bind(null, engine, formula, []));
  var items = isList(granted) ? granted.items : flattened([granted]);
  var subjects = items.map(function (item) { return subjectOf(engine, item) || refuse("not an entry"); });
  var ids = subjects.map(function (subject) { return subject.id; });
  return subjects.filter(function (subject, row) { return slot.repeat || ids.indexOf(subject.id) === row; });
}

/** @param {Engine} engine @param {Subject} subject @param {Members} members @param {Value[]} values @param {string} key */
function declaredMember(engine, subject, members, values, key) {
  var derived = position(members.derived, key);
  if (derived >= 0) return entryValue(engine, subject, members.derived.keys[derived], members.derived.items[derived]);
  var at = position(members.fields, key);
  if (at < 0) return undefined;
  return values[at] === null || values[at] === undefined ? members.fields.items[at].initial : values[at];
}

/** For an entry of a `marks` slot, the same entry in the slot that lists it. @param {Engine} engine @param {Subject} subject */
function tickedBy(engine, subject) {
  var slots = engine.game.slots.items;
  var listing = subject.slot === null ? null : slots[subject.slot].marks;
  if (listing === null || slots[listing].marks !== null) return null;
  return firstWhere(heldIn(engine, listing), function (held) { return equals(held.entry.name, subject.entry.name); });
}

/** A member of an entry. One that only another slot declares has its default there, or is unknown.
 * @param {Engine} engine @param {Subject} subject @param {string} key @returns {Value | undefined} */
function entryMember(engine, subject, key) {
  var slots = engine.game.slots.items;
  var found = subject.slot === null ? undefined : declaredMember(engine, subject, slots[subject.slot], subject.values, key);
  if (found === undefined) found = declaredMember(engine, subject, catalogAt(engine.game, subject.catalog), subject.entry.values, key);
  if (found !== undefined) return found;
  var ticked = tickedBy(engine, subject);
  if (ticked) return entryMember(engine, ticked, key);
  if (/^(name|nom)$/.test(fold(key))) return subject.entry.name;
  if (/^ex[ae]mple$/.test(fold(key))) return subject.entry.example;
  var other = firstWhere(slots, function (slot) {
    return slot.catalog === subject.catalog && Boolean(lookUp(slot.fields, key) || lookUp(slot.derived, key));
  });
  var field = other && lookUp(other.fields, key);
  return other && (field ? field.initial : null);
}

/** An entry's text, with the holder's numbers in place of its formulas. @param {Engine} engine @param {Subject} subject @param {Phrase} phrase */
function filledText(engine, subject, phrase) {
  return phrase.parts.map(function (part) {
    var value = evaluate(engine, part[1], aboutEntry(subject));
    return part[0] + (value === null ? part[2] : textOf(value));
  }).join("") + phrase.ending;
}

/** @param {Engine} engine @param {number} at @param {string} amount "total", "spent" or "left". @returns {Value} */
function budgetAmount(engine, at, amount) {
  if (amount === "left") return operate("-", budgetAmount(engine, at, "total"), budgetAmount(engine, at, "spent"));
  var budget = engine.game.budgets.items[at];
  return once(engine, amount + " " + at, function () {
    if (amount === "total") return numberOrUnknown(evaluate(engine, budget.total, []));
    var paying = withWrittenScores(engine);
    return sumOf(budget.costs.map(function (formula) { return numberOrUnknown(evaluate(paying, formula, [])); }));
  });
}
