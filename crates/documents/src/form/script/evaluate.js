// Evaluates a formula's tree, as in src/formula/eval.rs.

/** The elements of a `for`, a list or a collection; null if it is unknown.
 * @param {Engine} engine @param {Expr} expr @param {Variables} variables @returns {Item[] | null} */
function itemsOf(engine, expr, variables) {
  if (expr.op !== "for") return spread(engine, evaluate(engine, expr, variables));
  return repeated(engine, expr, itemsOf(engine, expr.of[1], variables), variables);
}

/** What a `for` makes of the `items` that it goes through.
 * @param {Engine} engine @param {Expr} expr @param {Item[] | null} items @param {Variables} variables @returns {Item[] | null} */
function repeated(engine, expr, items, variables) {
  /** @type {Item[]} */
  var kept = [];
  (items || []).forEach(function (item) {
    var inner = variables.concat([[String(expr.name), item.value]]);
    if (!holds(engine, expr.of[2], inner)) return;
    kept.push({ key: item.key, label: item.label, value: evaluate(engine, expr.of[0], inner) });
  });
  return items && kept;
}

/** The `sum` or the `count` of a `for`. Over dice, it says what each face counts for.
 * @param {Engine} engine @param {string} name @param {Expr} each @param {Variables} variables @returns {Value} */
function tally(engine, name, each, variables) {
  var collection = evaluate(engine, each.of[1], variables);
  if (!isDice(collection)) {
    var items = repeated(engine, each, spread(engine, collection), variables);
    return items && applyFunction(name, valuesOf(items));
  }
  return counting(joinedPool(collection), function (face) {
    var inner = variables.concat([[String(each.name), face]]);
    var isKept = holds(engine, each.of[2], inner);
    if (isKept && name === "sum") return numberOrUnknown(evaluate(engine, each.of[0], inner));
    return isKept === null ? null : whole(Number(isKept));
  });
}

/** @param {Engine} engine @param {Value} collection @returns {Item[] | null} */
function spread(engine, collection) {
  /** @param {Value} value */
  function labelled(value) {
    return { key: value, label: textOf(value), value: value };
  }
  if (collection === null) return null;
  if (isList(collection)) return collection.items.map(labelled);
  if (!isThing(collection)) return refuse("not a list");
  return subjectOf(engine, collection) ? [labelled(collection)] : membersOf(engine, collection);
}

/** @param {Item[]} items */
function valuesOf(items) {
  return items.map(function (item) { return item.value; });
}

/** Whether a condition holds. No condition does; an unknown one is null.
 * @param {Engine} engine @param {Expr | null | undefined} condition @param {Variables} variables */
function holds(engine, condition, variables) {
  return condition ? truthOrUnknown(evaluate(engine, condition, variables)) : true;
}

/** @param {Engine} engine @param {Value} wanted @param {Value} collection */
function isAmong(engine, wanted, collection) {
  if (wanted === null || collection === null) return false;
  if (isList(collection)) return collection.items.some(function (item) { return equals(item, wanted); });
  return isThing(collection) ? contains(engine, collection, wanted) : refuse("not a list");
}

/** @param {Engine} engine @param {Expr} expr @param {Variables} variables @returns {Value} */
function evaluate(engine, expr, variables) {
  /** @param {Expr} inner */
  function value(inner) {
    return evaluate(engine, inner, variables);
  }
  var name = String(expr.name);
  var first, second, items;
  switch (expr.op) {
    case "value":
      return usable(/** @type {Value} */ (expr.value));
    case "name":
      var local = variables.filter(function (variable) { return variable[0] === name; }).pop();
      return local ? local[1] : rootValue(engine, name);
    case "dice":
      first = numberOrUnknown(value(expr.of[0]));
      return first && diceOf(diceCount(first), name);
    case "list":
      return listOf(expr.of.map(value));
    case "member":
      first = value(expr.of[0]);
      second = value(expr.of[1]);
      if (first === null || second === null) return null;
      return isThing(first) ? memberOf(engine, first, second) : refuse("no members");
    case "not":
      first = holds(engine, expr.of[0], variables);
      return first === null ? null : !first;
    case "if":
      first = holds(engine, expr.of[0], variables);
      return first === null ? null : value(expr.of[first ? 1 : 2]);
    case "and":
    case "or":
      first = holds(engine, expr.of[0], variables);
      return first === (expr.op === "or") ? first : decidedBy(expr.op === "or", [first, value(expr.of[1])]);
    case "??":
      first = value(expr.of[0]);
      return first === null ? value(expr.of[1]) : first;
    case "in":
      return isAmong(engine, value(expr.of[0]), value(expr.of[1]));
    case "for":
      items = itemsOf(engine, expr, variables);
      return items && listOf(valuesOf(items));
    case "call":
      return applyFunction(name, expr.of.map(value));
    case "reduce":
      if (expr.of[0].op === "for" && (name === "sum" || name === "count")) return tally(engine, name, expr.of[0], variables);
      items = itemsOf(engine, expr.of[0], variables);
      return items && applyFunction(name, valuesOf(items));
    default:
      return operate(expr.op, value(expr.of[0]), value(expr.of[1]));
  }
}
