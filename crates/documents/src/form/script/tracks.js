// The tracks whose number of boxes follows the character.

/** How many boxes a track has now; null if that is fixed or unknown. @param {Engine} engine @param {number} at */
function boxCount(engine, at) {
  var field = engine.game.inputs.items[at];
  var count = limitOf(engine, field, field.boxes, []);
  return count && floor(count).n;
}

/** Whether each of their boxes is to be shown, by its name. One that is ticked always is, so that it can be unticked.
 * A track whose formula is refused, because it reads a secret or a slip, is left as it is.
 * @param {SheetData} sheet @param {Engine} engine @param {Reader} read */
function shownBoxes(sheet, engine, read) {
  /** @type {Record<string, boolean>} */
  var shown = Object.create(null);
  sheet.game.inputs.items.forEach(function (field, at) {
    var count = field.boxes ? attempt(boxCount.bind(null, engine, at), undefined) : undefined;
    if (count === undefined) return;
    boxesFor(sheet.boxes, "trackBox", at).forEach(function (box) {
      shown[box.name] = count === null || Number(box.index) < Number(count) || read(box) === TICKED;
    });
  });
  return shown;
}

/** What to say if a track has outgrown the boxes that the sheet draws. @param {SheetData} sheet @param {Engine} engine @param {number} at */
function trackFault(sheet, engine, at) {
  var count = Number(boxCount(engine, at));
  var drawn = boxesFor(sheet.boxes, "trackBox", at).length;
  var hasGrown = count > drawn && count > Number(boxCount({ game: sheet.game, character: sheet.character, known: {} }, at));
  return hasGrown ? word("form-too-few-boxes", { count: count, drawn: drawn }) : "";
}
