// The tracks whose number of boxes follows the character, or the entry on their row.

/** How many boxes a track has now; null if that is fixed or unknown. @param {Engine} engine @param {number} at */
function boxCount(engine, at) {
  var field = engine.game.inputs.items[at];
  var count = limitOf(engine, field, field.boxes, []);
  return count && floor(count).n;
}

/** Whether each of their boxes is to be shown, by its name. One that is ticked always is, so that it can be unticked.
 * A track whose formula is refused, because it reads a secret or a slip, is left as it is.
 * @param {SheetData} sheet @param {Engine} engine @param {Reading} reading @param {Reader} read */
function shownBoxes(sheet, engine, reading, read) {
  /** @type {Record<string, boolean>} */
  var shown = Object.create(null);
  sheet.boxes.forEach(function (box) {
    var isFixed = box.is !== "rowTrackBox" && !(box.is === "trackBox" && sheet.game.inputs.items[Number(box.at)].boxes);
    var count = isFixed ? undefined : attempt(boxCountOf.bind(null, engine, reading, box), undefined);
    if (count !== undefined) shown[box.name] = count === null || Number(box.index) < count || read(box) === TICKED;
  });
  return shown;
}

/** How many boxes the track of this one has now; null if that is fixed or unknown.
 * @param {Engine} engine @param {Reading} reading @param {Box} box */
function boxCountOf(engine, reading, box) {
  if (box.is === "trackBox") return boxCount(engine, Number(box.at));
  var subject = heldIn(engine, Number(box.at))[reading.rows[Number(box.at)].indexOf(Number(box.row))];
  return subject ? rowBoxCount(engine, box, subject) : null;
}

/** How many boxes a track has for the entry on its row; null if that is fixed. An entry that gives no number has none.
 * @param {Engine} engine @param {Box} box @param {Subject} subject */
function rowBoxCount(engine, box, subject) {
  var field = rowField(engine.game, box, subject).field;
  return field.boxes && floor(limitOf(engine, field, field.boxes, aboutEntry(subject)) || whole(0)).n;
}

/** As `trackFault`, for the track of an entry. @param {SheetData} sheet @param {Engine} engine @param {Box} box @param {Subject} subject */
function rowTrackFault(sheet, engine, box, subject) {
  var count = box.is === "rowTrack" ? Number(rowBoxCount(engine, box, subject)) : 0;
  var drawn = onRow(boxesFor(sheet.boxes, "rowTrackBox", box.at), box.row).filter(function (tick) { return tick.key === box.key; }).length;
  return count > drawn ? word("form-too-few-boxes", { count: count, drawn: drawn }) : "";
}

/** What to say if a track has outgrown the boxes that the sheet draws. @param {SheetData} sheet @param {Engine} engine @param {number} at */
function trackFault(sheet, engine, at) {
  var count = Number(boxCount(engine, at));
  var drawn = boxesFor(sheet.boxes, "trackBox", at).length;
  var hasGrown = count > drawn && count > Number(boxCount({ game: sheet.game, character: sheet.character, known: {} }, at));
  return hasGrown ? word("form-too-few-boxes", { count: count, drawn: drawn }) : "";
}
