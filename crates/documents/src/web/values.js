// The character's values as she uses them in play: with their effects, and her numbers in her texts.

/** @typedef {{ sheet: PageData, engine: Engine, reading: Reading, results: Results }} Now The sheet as it is filled in. */
/** @typedef {{ box: Box, label: string, value: Value, text: string }} Shown */

/** @param {PageData} sheet @param {Results} results @returns {Now} */
function nowOf(sheet, results) {
  var engine = { game: sheet.game, character: results.character, known: {} };
  return { sheet: sheet, engine: engine, reading: { character: results.character, rows: results.rows }, results: results };
}

/** @param {Box} box */
function isOfRow(box) {
  return box.row !== undefined;
}

/** The numbers of the rows on which a slot has an entry. @param {Now} now @param {number} at */
function heldRows(now, at) {
  if (!now.sheet.game.slots.items[at].granted) return now.reading.rows[at];
  return attempt(heldIn.bind(null, now.engine, at), []).map(function (_subject, row) { return row; });
}

/** @param {Now} now @param {number} at @param {number} row */
function subjectOn(now, at, row) {
  return heldIn(now.engine, at)[heldRows(now, at).indexOf(row)];
}

/** The same box on another row of its slot. @param {Box} box @param {number} row @returns {Box} */
function onOtherRow(box, row) {
  var moved = JSON.parse(JSON.stringify(box));
  moved.row = row;
  moved.name = box.name.replace("." + box.row + ".", "." + row + ".");
  return moved;
}

/** The box itself, or for a slot's column one for each entry. @param {Now} now @param {Box} box */
function onEachRow(now, box) {
  return isOfRow(box) ? heldRows(now, Number(box.at)).map(onOtherRow.bind(null, box)) : [box];
}

/** @param {Now} now @param {Box} box */
function entryNameOf(now, box) {
  return shownIn(now, { name: "", is: "rowName", at: box.at, row: box.row, issued: "", isTick: false, isComputed: true }).text;
}

/** @param {Now} now @param {Box} box @returns {Shown} */
function shownIn(now, box) {
  var sheet = now.sheet;
  var look = /** @type {Field} */ (lookOf(sheet.game, box));
  /** @type {Value} */
  var value = null;
  var text = attempt(function () {
    value = box.is === "input" ? scoreValue(now.engine, Number(box.at)) : computedValue(sheet, now.engine, now.reading, box);
    return plainText(sheet.game, look, value);
  }, box.name in now.results.texts ? now.results.texts[box.name] : "?");
  var filled = withValues(now.engine, look.personal || [], text);
  // A range of "20/60" is no fraction.
  var isPlain = typeof value === "string" && look.type !== "prose";
  return { box: box, label: look.label, value: value, text: isPlain ? filled : printedText(look, filled) };
}

/** A value as a roll takes it: a step of a scale of dice is its die. @param {Game} game @param {Shown} shown @returns {Value} */
function rolledValue(game, shown) {
  var look = lookOf(game, shown.box);
  var isDie = look.scale !== null && game.scales[look.scale].ofDice && isNumber(shown.value);
  return isDie ? parseDice(plainText(game, look, shown.value)) : shown.value;
}
