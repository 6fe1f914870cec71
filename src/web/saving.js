// Writes what the player changed into the character's file. All else stays as the GM wrote it.

/** @param {string} text @returns {Written} */
function writtenText(text) {
  return { text: tomlString(text) };
}

/** What cannot be read is saved as it was typed, for the GM to see.
 * @param {Game} game @param {Field} field @param {Value} value @returns {Written} */
function writtenValue(game, field, value) {
  if (isList(value)) return { items: value.items.map(writtenValue.bind(null, game, field)) };
  if (typeof value === "boolean") return { text: String(value) };
  if (typeof value === "string") return writtenText(value);
  if (isCompound(value) && value.kind === "unreadable") return writtenText(value.text);
  var text = plainText(game, field, value);
  return isNumber(value) && /^-?[\d,]+$/.test(text) ? { text: text.replace(",", ".") } : writtenText(text);
}

/** @param {Reader} read @param {Box[]} boxes */
function isChanged(read, boxes) {
  return boxes.some(function (box) { return !box.isComputed && read(box) !== box.issued; });
}

/** @param {SheetData} sheet @param {Reader} read @param {Character} character @param {Written} file @param {number} at */
function saveInput(sheet, read, character, file, at) {
  var boxes = boxesFor(sheet.boxes, "input", at).concat(boxesFor(sheet.boxes, "trackBox", at));
  if (!isChanged(read, boxes)) return;
  var value = character.inputs[at];
  // The journal will add its awards again.
  if (isNumber(value) && sheet.awards[at]) value = operate("-", value, sheet.awards[at]);
  var written = read(boxes[0]) === "" ? null : writtenValue(sheet.game, sheet.game.inputs.items[at], value);
  var path = sheet.game.inputs.keys[at].split(".");
  var table = path.length === 1 ? file : pairOf(file, path[0]) || { pairs: [] };
  setPair(table, path[path.length - 1], written);
  if (table !== file) setPair(file, path[0], table);
}

/** One entry of a slot: as the file had it, or by its name, with the fields that the player changed.
 * @param {SheetData} sheet @param {Reader} read @param {Box} nameBox @param {Written[]} originals @param {Held} held */
function savedEntry(sheet, read, nameBox, originals, held) {
  var at = Number(nameBox.at);
  var named = heldNamed(sheet, at, Number(nameBox.row), read(nameBox));
  var entries = sheet.character.slots[at].map(function (issued) { return issued.entry; });
  /** @type {Written} */
  var item = JSON.parse(JSON.stringify(originals[entries.indexOf(named.entry)] || writtenText(named.entry.name)));
  var table = item.pairs ? item : { above: item.above, beside: item.beside, pairs: [{ key: "nom", id: "name", text: item.text }] };
  var boxes = onRow(boxesFor(sheet.boxes, "rowField", at), nameBox.row);
  var changed = boxes.filter(function (box) {
    var after = rowField(sheet.game, box, held).value;
    return read(box) === "" || !attempt(equalsExactly.bind(null, rowField(sheet.game, box, named).value, after), false);
  });
  // A table that gives the required fields no longer amends the catalog's entry: it must say all.
  var standsAlone = changed.some(function (box) { return read(box) !== "" && rowField(sheet.game, box, held).field.required; });
  (standsAlone ? boxes : changed).forEach(function (box) {
    var place = rowField(sheet.game, box, held);
    var isGiven = !isEmpty(place.values[place.at] === undefined ? null : place.values[place.at]) && read(box) !== "";
    setPair(table, String(box.key), isGiven ? writtenValue(sheet.game, place.field, place.value) : null);
  });
  return table !== item && (table.pairs || []).length === 1 ? item : table;
}

/** @param {Value} left @param {Value} right */
function equalsExactly(left, right) {
  return textOf(left) === textOf(right);
}

/** @param {SheetData} sheet @param {Reader} read @param {Results} results @param {Written} file @param {number} at */
function saveSlot(sheet, read, results, file, at) {
  var slot = sheet.game.slots.items[at];
  var key = sheet.game.slots.keys[at];
  var source = slot.marks === null ? at : slot.marks;
  var names = boxesFor(sheet.boxes, "rowName", source);
  if (!isChanged(read, names.concat(boxesFor(sheet.boxes, slot.marks === null ? "rowField" : "rowMark", source)))) return;
  var old = pairOf(file, key);
  var originals = old ? old.items || [{ text: old.text, pairs: old.pairs }] : [];
  var items = results.character.slots[at].map(function (held, index) {
    if (slot.marks !== null) return writtenText(held.entry.name);
    return savedEntry(sheet, read, onRow(names, results.rows[at][index])[0], originals, held);
  });
  if (items.length === 0) setPair(file, key, null);
  else setPair(file, key, slot.single ? items[0] : { items: items });
}

/** @param {SheetData} sheet @param {Reader} read @param {Written} original */
function characterFile(sheet, read, original) {
  /** @type {Written} */
  var file = JSON.parse(JSON.stringify(original));
  var results = calculate(sheet, read);
  var character = results.character;
  if (isChanged(read, boxesFor(sheet.boxes, "name"))) setPair(file, "name", writtenText(character.name), "nom");
  if (isChanged(read, boxesFor(sheet.boxes, "inPlay"))) setPair(file, "in_play", { text: String(character.inPlay) }, "en_jeu");
  sheet.game.inputs.items.forEach(function (_field, at) { saveInput(sheet, read, character, file, at); });
  sheet.game.slots.items.forEach(function (_slot, at) { saveSlot(sheet, read, results, file, at); });
  return tomlText(file);
}
