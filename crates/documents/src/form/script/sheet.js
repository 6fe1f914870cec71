// Works out each computed box of a sheet from the others.

/** @typedef {{ texts: Record<string, string>, shown: Record<string, boolean>, alerts: Alert[], character: Character, rows: number[][] }} Results */

/** @type {Look} */
var PLAIN_LOOK = { label: "", scale: null, signed: false, fraction: false, unit: null };

/** How a derived value is made: "14 + Adr + 1". @param {Engine} engine @param {number} at */
function formulaText(engine, at) {
  var applied = effectsOn(engine, at);
  var derived = engine.game.derived[at];
  var base = derived.takesBest ? baseAmong(engine, applied, true) : having(applied, "base")[0];
  return effectsText(engine, base ? base.effect.words : derived.words, applied, function () { return ""; });
}

/** The formula of a derived value, if it is no longer the one with which the sheet was issued.
 * @param {SheetData} sheet @param {Engine} engine @param {number} at */
function changedFormula(sheet, engine, at) {
  var issued = { game: sheet.game, character: sheet.character, known: {} };
  /** @param {Engine} of */
  function sources(of) {
    return effectsOn(of, at).map(function (one) { return one.source.entry.name; }).join();
  }
  var now = formulaText(engine, at);
  return now === formulaText(issued, at) && sources(engine) === sources(issued) ? null : now;
}

/** How a box's numbers are printed. @param {Game} game @param {Box} box @returns {Look} */
function lookOf(game, box) {
  var at = Number(box.at);
  if (box.is === "input" || box.is === "total") return game.inputs.items[at];
  if (box.is === "value") return game.derived[at];
  if (box.is !== "rowField" && box.is !== "rowDerived") return PLAIN_LOOK;
  var slot = game.slots.items[at];
  var catalog = catalogAt(game, slot.catalog);
  var key = String(box.key);
  return lookUp(slot.derived, key) || lookUp(slot.fields, key) || lookUp(catalog.derived, key) || lookUp(catalog.fields, key) || PLAIN_LOOK;
}

/** @param {SheetData} sheet @param {Engine} engine @param {Reading} reading @param {Box} box @returns {Value} */
function computedValue(sheet, engine, reading, box) {
  var at = Number(box.at);
  if (box.is === "value") return derivedValue(engine, at);
  if (box.is === "total") return scoreValue(engine, at);
  if (box.is === "effects") return effectList(engine);
  if (box.is === "budget") return budgetAmount(engine, at, String(box.key));
  if (box.is === "formula") return changedFormula(sheet, engine, at) || box.issued;
  var index = sheet.game.slots.items[at].granted ? Number(box.row) : reading.rows[at].indexOf(Number(box.row));
  var subject = heldIn(engine, at)[index];
  if (!subject) return null;
  var look = /** @type {Partial<Derived>} */ (lookOf(sheet.game, box));
  var entry = subjectValue(subject);
  if ((look.printedWith || []).some(function (key) { return isEmpty(attempt(memberOf.bind(null, engine, entry, key), null)); })) return null;
  if (box.is === "rowPlace") return placeText(engine, at, index);
  var texts = subject.entry.texts;
  if (texts && box.key && owns(texts, box.key)) return filledText(engine, subject, texts[box.key]);
  var member = box.key ? entryMember(engine, subject, box.key) : subject.entry.title || subject.entry.name;
  return member === undefined ? refuse("no such member") : usable(member);
}

/** A text with its holder's numbers in place of their labels, as `with_values` in view/personal.rs: "2d6 − 1".
 * @param {Engine} engine @param {Field["personal"]} personal @param {string} text */
function withValues(engine, personal, text) {
  var longestFirst = personal.slice().sort(function (left, right) { return right.label.length - left.label.length; });
  return longestFirst.reduce(function (filled, one) {
    var value = attempt(derivedValue.bind(null, engine, one.at), null);
    if (value === null || one.label === "") return filled;
    var number = textOf(value);
    var label = one.label.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    var words = new RegExp("(^|[^A-Za-zÀ-ÖØ-öø-ž+−-]|[+−-] *)" + label + "(?![0-9A-Za-zÀ-ÖØ-öø-ž])", "g");
    return filled.replace(words, function (_all, before) {
      if (number.charAt(0) !== "−" || !/^[+−-]/.test(before)) return before + number;
      return (before.charAt(0) === "+" ? "−" : "+") + before.slice(1) + number.slice(1);
    });
  }, text);
}

/** What a box prints for its text. @param {SheetData} sheet @param {Reader} read @param {Box} box @param {string} text */
function shownText(sheet, read, box, text) {
  var look = /** @type {Field} */ (lookOf(sheet.game, box));
  var named = (look.personal || []).filter(function (one) { return text.indexOf(one.label) >= 0; });
  return printedText(look, named.length === 0 ? text : attempt(function () {
    return withValues({ game: sheet.game, character: readCharacter(sheet, read).character, known: {} }, named, text);
  }, text));
}

/** @param {SheetData} sheet @param {Reader} readAnew @returns {Results} */
function calculate(sheet, readAnew) {
  var read = remembering(readAnew);
  var reading = readCharacter(sheet, read);
  /** @type {Engine} */
  var engine = { game: sheet.game, character: reading.character, known: {} };
  var isAsIssued = sheet.boxes.every(function (box) { return box.isComputed || read(box) === box.issued; });
  /** @type {Record<string, string>} */
  var texts = Object.create(null);
  sheet.boxes.forEach(function (box) {
    if (!box.isComputed || box.at === undefined) return;
    // A value that depends on a secret is known for the character that was issued, and for no other.
    texts[box.name] = attempt(function () {
      var value = computedValue(sheet, engine, reading, box);
      if (box.isTick) return value === true || (isNumber(value) && value.n !== 0) ? TICKED : UNTICKED;
      return plainText(sheet.game, lookOf(sheet.game, box), value);
    }, (isAsIssued && box.issued) || "?");
  });
  return { texts: texts, shown: shownBoxes(sheet, engine, reading, read), alerts: alertsOf(sheet, engine, reading), character: reading.character, rows: reading.rows };
}

/** A field's text, whatever a reader put around it. @param {string} text */
function cleaned(text) {
  return trim(text.replace(/\r\n?/g, "\n"));
}
