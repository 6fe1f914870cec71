// What is wrong with the character on the sheet, in a few words, as in src/rules/limits.rs and checks.rs.

/** @typedef {{ text: string, boxes: Box[] }} Alert */

/** @param {Engine} engine @param {Field} field @param {Expr | null} bound @param {Variables} variables */
function limitOf(engine, field, bound, variables) {
  var value = bound && evaluate(engine, bound, variables);
  return stepWorth(engine.game, field, textOf(value)) || numberOrUnknown(value);
}

/** Why a value doesn't suit its field; nothing if it does.
 * @param {Engine} engine @param {Field} field @param {Value} value @param {Variables} variables */
function valueFault(engine, field, value, variables) {
  /** @param {Fraction} number */
  function shown(number) {
    return printedText(field, plainText(engine.game, field, number));
  }
  if (isCompound(value) && value.kind === "unreadable") return word("form-unreadable", { text: value.text });
  if (!isNumber(value)) return "";
  var min = limitOf(engine, field, field.min, variables);
  if (min && compare(value, min) < 0) return word("form-below-minimum", { value: shown(value), limit: shown(min) });
  var max = limitOf(engine, field, field.max, variables);
  return max && compare(value, max) > 0 ? word("form-above-maximum", { value: shown(value), limit: shown(max) }) : "";
}

/** @param {Engine} engine @param {number} at */
function budgetFault(engine, at) {
  var left = budgetAmount(engine, at, "left");
  return isNumber(left) && left.n < 0 ? word("form-overspent", { amount: numberText(negate(left)) }) : "";
}

/** @param {SheetData} sheet @param {Engine} engine @param {number} at */
function slotFault(sheet, engine, at) {
  var slot = sheet.game.slots.items[at];
  var names = heldIn(engine, at).map(function (subject) { return subject.entry.name; });
  var max = numberOrUnknown(slot.max && evaluate(engine, slot.max, []));
  var filled = placesFilled(engine, at, names.length);
  if (max && filled && compare(filled, max) > 0) return word("form-too-many", { count: numberText(filled), limit: numberText(max) });
  var folded = names.map(fold);
  var twice = names.filter(function (_name, row) { return !slot.repeat && folded.indexOf(folded[row]) < row; });
  if (twice.length) return word("form-twice", { name: twice[0] });
  var wasTicked = sheet.boxes.some(function (box) { return box.marks === at && box.issued === TICKED; });
  if (slot.allIfNone && wasTicked && names.length === 0 && heldIn(engine, Number(slot.marks)).length > 0) return word("form-none-ticked");
  var room = Math.max(boxesFor(sheet.boxes, "rowName", at).length, sheet.character.slots[at].length);
  return slot.granted && room && names.length > room ? word("form-also-granted", { names: names.slice(room).join(", ") }) : "";
}

/** Why an entry may not be held in its slot; nothing if it may. @param {Engine} engine @param {Slot} slot @param {Subject} subject */
function entryFault(engine, slot, subject) {
  var requires = slot.isActive && subject.entry.requires;
  var name = subject.entry.name;
  if (subject.entry.isBare && !slot.free) return word("form-not-listed", { name: name });
  if (holds(engine, slot.accepts, aboutEntry(subject)) === false) return word("form-not-accepted", { name: name });
  return requires && holds(engine, requires.rule, aboutEntry(subject)) === false ? word("form-requires", { name: name, rule: requires.words }) : "";
}

/** The message of a check's first breach. @param {Engine} engine @param {Check} check */
function checkFault(engine, check) {
  /** @type {Variables[]} */
  var cases = check.each === null ? [[]] : (itemsOf(engine, check.each, []) || []).map(function (item) {
    return [["entry", item.value], ["key", item.key], ["label", item.label]];
  });
  var broken = firstWhere(cases, function (variables) {
    return holds(engine, check.when, variables) === true && holds(engine, check.rule, variables) === false;
  });
  return broken ? check.message.map(function (part) { return textOf(evaluate(engine, part, broken || [])); }).join("") : "";
}

/** @param {SheetData} sheet @param {Engine} engine @param {Reading} reading @returns {Alert[]} */
function alertsOf(sheet, engine, reading) {
  var game = sheet.game;
  /** @type {Alert[]} */
  var alerts = [];
  /** @param {string[]} keys Those that waive it. @param {string} label @param {() => string} find @param {Box[]} boxes */
  function watch(keys, label, find, boxes) {
    var isWaived = keys.some(function (key) { return sheet.waivers.indexOf(fold(key)) >= 0; });
    var fault = isWaived ? "" : attempt(find, "");
    if (fault) alerts.push({ text: label ? word("value-labelled", { label: label, value: fault }) : fault, boxes: boxes });
  }
  game.inputs.items.forEach(function (field, at) {
    var path = game.inputs.keys[at];
    var find = valueFault.bind(null, engine, field, engine.character.inputs[at], []);
    watch([path, path.split(".")[0]], field.label, find, boxesFor(sheet.boxes, "input", at));
    if (field.boxes) watch([], field.label, trackFault.bind(null, sheet, engine, at), []);
  });
  game.budgets.items.forEach(function (budget, at) {
    watch([game.budgets.keys[at]], budget.label, budgetFault.bind(null, engine, at), boxesFor(sheet.boxes, "budget", at));
  });
  game.slots.items.forEach(function (slot, at) {
    var keys = [game.slots.keys[at]];
    var fields = valueBoxes(sheet, at);
    watch(keys, slot.label, slotFault.bind(null, sheet, engine, at), []);
    var marked = slot.marks === null ? null : game.slots.items[slot.marks];
    var isJudgedHere = !marked || (marked.granted && !marked.isActive);
    (isJudgedHere ? attempt(heldIn.bind(null, engine, at), []) : []).forEach(function (subject, index) {
      var name = onRow(boxesFor(sheet.boxes, "rowName", at), slot.granted ? index : reading.rows[at][index]);
      watch(keys, slot.label, entryFault.bind(null, engine, slot, subject), name);
    });
    reading.rows[at].forEach(function (row, index) {
      var subject = heldIn(engine, at)[index];
      onRow(fields, row).forEach(function (box) {
        var place = rowField(game, box, subject);
        var isMissing = place.values === subject.entry.values && place.field.required && isEmpty(place.value);
        watch(keys, place.field.label + " (" + subject.entry.name + ")", function () {
          if (isMissing) return word("form-missing");
          return valueFault(engine, place.field, place.value, aboutEntry(subject)) || rowTrackFault(sheet, engine, box, subject);
        }, [box]);
      });
    });
  });
  game.checks.forEach(function (check) { watch([check.key], "", checkFault.bind(null, engine, check), []); });
  game.derived.forEach(function (derived, at) {
    var isShown = boxesFor(sheet.boxes, "value", at).length > 0;
    if (isShown) watch([], derived.label, effectsFault.bind(null, sheet, engine, at), []);
  });
  return alerts;
}

/** Two entries that replace one formula; or a formula printed on the page, which effects have outdated.
 * @param {SheetData} sheet @param {Engine} engine @param {number} at */
function effectsFault(sheet, engine, at) {
  var names = having(effectsOn(engine, at), "base").map(function (one) { return one.source.entry.name; });
  if (names.length > 1 && !engine.game.derived[at].takesBest) return word("form-two-bases", { first: names.slice(0, -1).join(", "), second: names[names.length - 1] });
  var formula = !sheet.printsFormulas || boxesFor(sheet.boxes, "formula", at).length ? null : changedFormula(sheet, engine, at);
  return formula === null ? "" : word("form-new-formula", { formula: formula });
}
