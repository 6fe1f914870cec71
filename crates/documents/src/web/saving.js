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
  return isNumber(value) && /^-?[\d,.]+$/.test(text) ? { text: text.replace(",", ".") } : writtenText(text);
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

/** Has a table say whether it amends the catalog's entry, if its fields alone would say otherwise, as in src/load/held.rs.
 * @param {PageData} sheet @param {number} at @param {Named} named @param {Written} table */
function stateSource(sheet, at, named, table) {
  var game = sheet.game;
  var fields = catalogAt(game, game.slots.items[at].catalog).fields;
  var required = fields.keys.filter(function (_key, field) { return fields.items[field].required; });
  var isWhole = required.length > 0 && required.every(function (key) { return pairOf(table, key); });
  var isNeeded = listedFor(game, at, named.name) && isWhole === !named.entry.isOwn;
  setPair(table, "from_catalog", isNeeded ? { text: String(isWhole) } : null, sheet.host.keys.fromCatalog);
}

/** What the file said of an entry that the sheet was issued with, less the fields of a slot that it has left.
 * @param {PageData} sheet @param {number} at @param {Entry} entry @returns {Written | undefined} */
function originalOf(sheet, at, entry) {
  var slots = sheet.game.slots;
  return kindredSlots(sheet.game, at).map(function (from) {
    var old = pairOf(sheet.host.original, slots.keys[from]);
    var originals = old ? old.items || [{ text: old.text, pairs: old.pairs }] : [];
    var found = originals[sheet.character.slots[from].map(function (held) { return held.entry; }).indexOf(entry)];
    var copy = found && JSON.parse(JSON.stringify(found));
    if (copy && copy.pairs && from !== at) slots.items[from].fields.keys.forEach(function (key) { setPair(copy, key, null); });
    return copy;
  }).filter(Boolean)[0];
}

/** One entry of a slot: as the file had it, or by its name, with the fields that the player changed.
 * @param {PageData} sheet @param {Reader} read @param {Box} nameBox @param {Held} held */
function savedEntry(sheet, read, nameBox, held) {
  var game = sheet.game;
  var at = Number(nameBox.at);
  var named = heldOnRow(sheet, read, at, Number(nameBox.row), read(nameBox));
  var item = originalOf(sheet, at, named.entry) || writtenText(named.name);
  var table = item.pairs ? item : { pairs: [{ key: sheet.host.keys.name, id: "name", text: item.text }] };
  /** @param {Box} box @param {Held} other */
  function differs(box, other) {
    return !attempt(function () { return rowText(game, box, other) === rowText(game, box, held); }, false);
  }
  var changed = onRow(valueBoxes(sheet, at), nameBox.row).filter(function (box) { return differs(box, named); });
  if (changed.length === 0 && named.name === named.entry.name) return item;
  if (named.name !== named.entry.name) setPair(table, "name", writtenText(named.name));
  changed.forEach(function (box) {
    var place = rowField(game, box, held);
    setPair(table, String(box.key), differs(box, unamended(game, at, named.entry)) ? writtenValue(game, place.field, place.value) : null);
  });
  stateSource(sheet, at, named, table);
  var pairs = table.pairs || [];
  return pairs.length === 1 ? { text: pairs[0].text } : table;
}

/** @param {PageData} sheet @param {Reader} read @param {Results} results @param {Written} file @param {number} at */
function saveSlot(sheet, read, results, file, at) {
  var slot = sheet.game.slots.items[at];
  var key = sheet.game.slots.keys[at];
  var source = slot.marks === null ? at : slot.marks;
  var names = boxesFor(sheet.boxes, "rowName", source);
  var boxes = (slot.marks === null ? ["rowField", "rowTrackBox"] : ["rowMark"]).reduce(function (found, is) {
    return found.concat(boxesFor(sheet.boxes, is, source));
  }, names);
  // The rows of a granted slot change with no box of theirs being touched, and their ticks with them.
  var isRegranted = slot.marks !== null && sheet.game.slots.items[source].granted && names.some(function (box) {
    return results.texts[box.name] !== box.issued;
  });
  if (!isChanged(read, boxes) && !isRegranted) return;
  var items = results.character.slots[at].map(function (held, index) {
    if (slot.marks !== null) return writtenText(held.entry.name);
    return savedEntry(sheet, read, onRow(names, results.rows[at][index])[0], held);
  });
  var isImplied = slot.allIfNone && !pairOf(file, key) && items.length === heldIn({ game: sheet.game, character: results.character, known: {} }, source).length;
  if (items.length === 0 || isImplied) setPair(file, key, null);
  else setPair(file, key, slot.single ? items[0] : { items: items });
}

/** As crates/edit/src/web_record.rs reads it. @param {PageData} sheet */
function issuedRecord(sheet) {
  /** @type {Record<string, string>} */
  var awards = {};
  sheet.game.inputs.keys.forEach(function (path, at) {
    if (isNumber(sheet.awards[at])) awards[path] = plainText(sheet.game, PLAIN_LOOK, sheet.awards[at]);
  });
  var file = (sheet.host.original.pairs || []).map(inlinePair).join("\n");
  return '{"file":' + tomlString(file) + ',"awards":' + JSON.stringify(awards) + ',"identity":' + JSON.stringify(sheet.host.identity) + "}";
}

/** The file for the GM. Its last line records what it started from, so that only the player's changes are merged.
 * @param {PageData} sheet @param {Reader} read */
function characterFile(sheet, read) {
  /** @type {Written} */
  var file = JSON.parse(JSON.stringify(sheet.host.original));
  var results = calculate(sheet, read);
  var character = results.character;
  if (isChanged(read, boxesFor(sheet.boxes, "name"))) setPair(file, "name", writtenText(character.name), sheet.host.keys.name);
  if (isChanged(read, boxesFor(sheet.boxes, "inPlay"))) setPair(file, "in_play", { text: String(character.inPlay) }, sheet.host.keys.inPlay);
  sheet.game.inputs.items.forEach(function (_field, at) { saveInput(sheet, read, character, file, at); });
  sheet.game.slots.items.forEach(function (_slot, at) { saveSlot(sheet, read, results, file, at); });
  return tomlText(file) + "\n" + sheet.host.issuedMark + issuedRecord(sheet) + "\n";
}
