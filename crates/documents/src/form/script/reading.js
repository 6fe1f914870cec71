// Reads the character off the sheet. What has no box keeps the value with which the sheet was issued.

/** @typedef {{ character: Character, rows: number[][] }} Reading For each entry held, `rows` has the row that it stands on. */
/** @typedef {Held & { name: string, isNew: boolean }} Named What a row holds, before its other boxes are read. */

/** Readers interpret their scripts, and going through all the boxes for each value would take most of a calculation. So the list
 * keeps an index, which follows it as it grows.
 * @param {Box[] & { indexed?: number, byKind?: Record<string, Box[]> }} boxes @param {string} is @param {number} [at] */
function boxesFor(boxes, is, at) {
  var byKind = boxes.byKind || (boxes.byKind = {});
  for (var next = boxes.indexed || 0; next < boxes.length; boxes.indexed = ++next) {
    var kind = boxes[next].is + boxes[next].at;
    (byKind[kind] || (byKind[kind] = [])).push(boxes[next]);
  }
  return (byKind[is + at] || []).slice();
}

/** Asks `read` once for each box: a reader's fields are slow to reach. @param {Reader} read @returns {Reader} */
function remembering(read) {
  /** @type {Record<string, string>} */
  var texts = Object.create(null);
  return function (box) { return box.name in texts ? texts[box.name] : (texts[box.name] = read(box)); };
}

/** One box for each value on the rows of a slot. A track has one that stands for all its boxes.
 * @param {SheetData} sheet @param {number} at @returns {Box[]} */
function valueBoxes(sheet, at) {
  var firsts = boxesFor(sheet.boxes, "rowTrackBox", at).filter(function (box) { return box.index === 0; });
  return boxesFor(sheet.boxes, "rowField", at).concat(firsts.map(function (box) {
    return { name: box.name, is: "rowTrack", at: at, row: box.row, key: box.key, issued: "", isTick: false, isComputed: false };
  }));
}

/** The value in a box. `usual` is kept when the box still shows it, since its text may say less.
 * @param {Game} game @param {Field} field @param {Box} box @param {string} text @param {Value} usual @returns {Value} */
function boxValue(game, field, box, text, usual) {
  if (box.isTick) return (text === TICKED) === (usual === true) ? usual : text === TICKED;
  if (text === "") return null;
  return text === attempt(plainText.bind(null, game, field, usual), "") ? usual : parseTyped(game, field, text);
}

/** @param {SheetData} sheet @param {Reader} read @param {number} at @returns {Value} */
function readInput(sheet, read, at) {
  var field = sheet.game.inputs.items[at];
  var issued = sheet.character.inputs[at];
  var box = boxesFor(sheet.boxes, "input", at)[0];
  if (box) {
    var value = boxValue(sheet.game, field, box, read(box), issued);
    if (value !== null) return value;
    return sheet.awards[at] === null ? field.initial : sumOf(flattened([field.initial, sheet.awards[at]]));
  }
  var change = boxesFor(sheet.boxes, "trackBox", at).reduce(function (count, tick) {
    return count + Number(read(tick) === TICKED) - Number(tick.issued === TICKED);
  }, 0);
  return change ? sumOf(flattened([issued, whole(change)])) : issued;
}

/** @param {Game} game @param {number} at @param {string} name @returns {Entry | undefined} */
function listedFor(game, at, name) {
  return lookUp(catalogAt(game, game.slots.items[at].catalog).entries, name);
}

/** The slots that hold entries of the same catalog as this one, itself first. @param {Game} game @param {number} at */
function kindredSlots(game, at) {
  var slots = game.slots.items;
  return [at].concat(slots.map(function (_slot, other) { return other; }).filter(function (other) {
    return other !== at && slots[other].catalog === slots[at].catalog && !slots[other].granted && slots[other].marks === null;
  }));
}

/** The entry of this name that the sheet was issued with in another slot, and that the player has taken off its row.
 * @param {SheetData} sheet @param {Reader} read @param {number} at @param {string} name @returns {Entry | undefined} */
function movedEntry(sheet, read, at, name) {
  return kindredSlots(sheet.game, at).slice(1).map(function (other) {
    var named = boxesFor(sheet.boxes, "rowName", other).filter(function (box) { return equals(read(box), name); });
    var namesakes = sheet.character.slots[other].filter(function (held) { return equals(held.entry.name, name); });
    var gone = firstWhere(namesakes, function (held) { return !onRow(named, sheet.character.slots[other].indexOf(held))[0]; });
    return gone && named.length < namesakes.length ? gone.entry : undefined;
  }).filter(Boolean)[0];
}

/** The entry that a name stands for on a row: the one held, else one from another slot, else the catalog's, else a new one.
 * @param {SheetData} sheet @param {Reader} read @param {number} at @param {number} row @param {string} name @returns {Named} */
function heldNamed(sheet, read, at, row, name) {
  var issued = sheet.character.slots[at];
  var own = firstWhere(issued.slice(row, row + 1).concat(issued), function (held) { return equals(held.entry.name, name); });
  var found = own ? own.entry : movedEntry(sheet, read, at, name) || listedFor(sheet.game, at, name);
  var entry = found || { name: name, example: false, values: sheet.game.slots.items[at].preset, effects: [], isOwn: true };
  return { name: entry.name, entry: entry, values: own ? own.values : [], isNew: !found };
}

/** As `heldNamed`, but an entry of the character's own stays itself under a new name, as in crates/edit/src/row_matching.rs.
 * @param {SheetData} sheet @param {Reader} read @param {number} at @param {number} row @param {string} name @returns {Named} */
function heldOnRow(sheet, read, at, row, name) {
  var named = heldNamed(sheet, read, at, row, name);
  var was = sheet.character.slots[at][row];
  if (!named.isNew || !was || listedFor(sheet.game, at, was.entry.name)) return named;
  var isMoved = kindredSlots(sheet.game, at).some(function (slot) {
    return boxesFor(sheet.boxes, "rowName", slot).some(function (box) { return equals(was.entry.name, read(box)); });
  });
  var written = onRow(boxesFor(sheet.boxes, "rowField", at), row).filter(function (box) { return !box.isTick && box.issued !== ""; });
  var changed = written.filter(function (box) { return read(box) !== box.issued; });
  var isRewritten = changed.some(function (box) { return /^(text|prose)$/.test(rowField(sheet.game, box, was).field.type); });
  var isAlike = !isRewritten && (changed.length === 0 || changed.length < written.length);
  return isAlike && !isMoved ? { name: name, entry: was.entry, values: was.values, isNew: false } : named;
}

/** What a held entry is when the character says nothing of it. @param {Game} game @param {number} at @param {Entry} entry @returns {Held} */
function unamended(game, at, entry) {
  var listed = !entry.isOwn && listedFor(game, at, entry.name);
  return { entry: listed || { name: entry.name, example: false, values: game.slots.items[at].preset, effects: [] }, values: [] };
}

/** The field that a row's box holds, and its place among the values of `held`.
 * @param {Game} game @param {Box} box @param {Held} held */
function rowField(game, box, held) {
  var slot = game.slots.items[Number(box.at)];
  var isOfSlot = position(slot.fields, String(box.key)) >= 0;
  var fields = isOfSlot ? slot.fields : catalogAt(game, slot.catalog).fields;
  var at = position(fields, String(box.key));
  var values = isOfSlot ? held.values : held.entry.values;
  var isGiven = values[at] !== null && values[at] !== undefined;
  return { field: fields.items[at], values: values, at: at, value: isGiven ? values[at] : fields.items[at].initial };
}

/** What a row's box shows of `held`. @param {Game} game @param {Box} box @param {Held} held */
function rowText(game, box, held) {
  var place = rowField(game, box, held);
  if (box.isTick) return place.value === true ? TICKED : UNTICKED;
  return plainText(game, place.field, place.value);
}

/** @param {SheetData} sheet @param {Reader} read @param {Box[]} boxes Those of the row's fields. @param {Named} named @returns {Held} */
function amended(sheet, read, boxes, named) {
  var entry = named.entry;
  var isBare = named.isNew && boxes.every(function (box) {
    return read(box) === "" || read(box) === rowText(sheet.game, box, named) || rowField(sheet.game, box, named).values === named.values;
  });
  var held = {
    entry: { name: named.name, formerNames: entry.formerNames, example: entry.example, values: entry.values.slice(), effects: entry.effects, texts: entry.texts, requires: entry.requires, isBare: isBare },
    values: named.values.slice()
  };
  boxes.forEach(function (box) {
    var place = rowField(sheet.game, box, held);
    var value = boxValue(sheet.game, place.field, box, read(box), place.value);
    if (value !== null) place.values[place.at] = value;
    // An emptied box takes back what the character said of the entry, but not what the catalog does.
    else if (!isEmpty(place.value)) place.values[place.at] = rowField(sheet.game, box, unamended(sheet.game, Number(box.at), entry)).value;
  });
  return held;
}

/** @param {Box[]} boxes @param {number | undefined} row */
function onRow(boxes, row) {
  return boxes.filter(function (box) { return box.row === row; });
}

/** Each track of a row holds as many as are ticked. @param {Game} game @param {Reader} read @param {Box[]} ticks @param {Held} held */
function readTracks(game, read, ticks, held) {
  ticks.forEach(function (box) { held.values[rowField(game, box, held).at] = whole(0); });
  ticks.filter(function (box) { return read(box) === TICKED; }).forEach(function (box) {
    var place = rowField(game, box, held);
    held.values[place.at] = operate("+", place.value, whole(1));
  });
}

/** @param {SheetData} sheet @param {Reader} read @param {number} at @param {Reading} reading */
function readSlot(sheet, read, at, reading) {
  var names = sheet.character.slots[at].map(function (held) { return held.entry.name; });
  boxesFor(sheet.boxes, "rowName", at).forEach(function (box) { names[Number(box.row)] = read(box); });
  var fields = boxesFor(sheet.boxes, "rowField", at);
  var ticks = boxesFor(sheet.boxes, "rowTrackBox", at);
  names.forEach(function (name, row) {
    if (name === "") return;
    var held = amended(sheet, read, onRow(fields, row), heldOnRow(sheet, read, at, row, name));
    readTracks(sheet.game, read, onRow(ticks, row), held);
    reading.character.slots[at].push(held);
    reading.rows[at].push(row);
  });
}

/** @param {SheetData} sheet @param {Reader} read @param {number} at @param {number} marked @param {Reading} reading */
function readMarks(sheet, read, at, marked, reading) {
  var ticks = boxesFor(sheet.boxes, "rowMark", marked).filter(function (box) { return box.marks === at; });
  var isGranted = sheet.game.slots.items[marked].granted !== null;
  var engine = { game: sheet.game, character: reading.character, known: {} };
  attempt(heldIn.bind(null, engine, marked), []).forEach(function (held, index) {
    var tick = onRow(ticks, isGranted ? index : reading.rows[marked][index])[0];
    var wasMarked = sheet.character.slots[at].some(function (other) { return equals(other.entry.name, held.entry.name); });
    if (tick ? read(tick) === TICKED : wasMarked) reading.character.slots[at].push({ entry: held.entry, values: [] });
  });
}

/** @param {SheetData} sheet @param {Reader} read @returns {Reading} */
function readCharacter(sheet, read) {
  var slots = sheet.game.slots.items;
  var name = boxesFor(sheet.boxes, "name")[0];
  var inPlay = boxesFor(sheet.boxes, "inPlay")[0];
  /** @type {Reading} */
  var reading = {
    character: {
      name: name ? read(name) : sheet.character.name,
      inPlay: sheet.game.hasJournal || (inPlay ? read(inPlay) === TICKED : sheet.character.inPlay),
      inputs: sheet.game.inputs.items.map(function (_field, at) { return readInput(sheet, read, at); }),
      slots: slots.map(function () { return []; })
    },
    rows: slots.map(function () { return []; })
  };
  slots.forEach(function (slot, at) {
    if (!slot.granted && slot.marks === null) readSlot(sheet, read, at, reading);
  });
  slots.forEach(function (slot, at) {
    if (slot.marks !== null) readMarks(sheet, read, at, slot.marks, reading);
  });
  return reading;
}

/** What a row's boxes become when its name goes from `before` to `name`. A new entry keeps what the player typed.
 * @param {SheetData} sheet @param {Reader} read @param {Box} nameBox @param {string} before @param {string} name
 * @returns {{ box: Box, text: string }[]} */
function refilledRow(sheet, read, nameBox, before, name) {
  var at = Number(nameBox.at);
  var previous = heldNamed(sheet, read, at, Number(nameBox.row), before);
  var chosen = heldNamed(sheet, read, at, Number(nameBox.row), name);
  // The player may write an entry in its new slot before she takes it off the old.
  if (chosen.isNew) chosen = heldNamed(sheet, function () { return ""; }, at, Number(nameBox.row), name);
  var isRenamed = chosen.isNew && name !== "" && !listedFor(sheet.game, at, before);
  if (isRenamed || equals(before, name)) return [];
  var boxes = onRow(boxesFor(sheet.boxes, "rowField", at), nameBox.row).filter(function (box) {
    return !chosen.isNew || read(box) === "" || read(box) === rowText(sheet.game, box, previous);
  });
  var ticks = onRow(boxesFor(sheet.boxes, "rowTrackBox", at), nameBox.row).map(function (box) {
    var count = rowField(sheet.game, box, chosen).value;
    var isTicked = name !== "" && isNumber(count) && Number(box.index) < count.n;
    return { box: box, text: isTicked ? TICKED : UNTICKED };
  });
  return boxes.map(function (box) {
    var blank = box.isTick ? UNTICKED : "";
    return { box: box, text: name === "" ? blank : rowText(sheet.game, box, chosen) };
  }).concat(ticks);
}
