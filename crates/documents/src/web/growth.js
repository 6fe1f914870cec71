// The page is not paper: its lists gain rows and its tracks gain boxes as she needs them.

var MOST_BOXES = 100;

/** @param {PageData} sheet @param {number} slot */
function addRow(sheet, slot) {
  var template = /** @type {HTMLTemplateElement} */ (byId("row-" + slot));
  var row = boxesFor(sheet.boxes, "rowName", slot).length;
  template.before(template.content.cloneNode(true));
  sheet.host.spareRows.filter(function (spare) { return spare.at === slot; }).forEach(function (spare) {
    /** @type {Box} */
    var box = JSON.parse(JSON.stringify(spare));
    box.row = row;
    box.name = spare.name.replace("." + spare.row + ".", "." + row + ".");
    controlOf(spare).name = box.name;
    sheet.boxes.push(box);
  });
}

/** Keeps one vacant row at the end of each list. Tells whether it added any. @param {PageData} sheet */
function addRows(sheet) {
  return sheet.game.slots.items.filter(function (slot, at) {
    var last = boxesFor(sheet.boxes, "rowName", at).pop();
    var isFull = !slot.single && last !== undefined && !/^\??$/.test(readControl(last));
    if (isFull) addRow(sheet, at);
    return isFull;
  }).length > 0;
}

/** Adds a box after the last of a track. @param {PageData} sheet @param {Box} last */
function addTick(sheet, last) {
  /** @type {Box} */
  var box = JSON.parse(JSON.stringify(last));
  var control = /** @type {HTMLInputElement} */ (controlOf(last).cloneNode());
  box.index = Number(last.index) + 1;
  box.issued = UNTICKED;
  box.name = control.name = last.name.replace(/\d+$/, String(box.index));
  control.title = control.title.replace(/\d+$/, String(box.index + 1));
  control.checked = false;
  controlOf(last).after(control);
  sheet.boxes.push(box);
}

/** Lengthens each track for as long as `isWanted` says so of its next box. Tells whether it added any.
 * @param {PageData} sheet @param {(next: Box) => boolean} isWanted @returns {boolean} */
function addTicks(sheet, isWanted) {
  var short = sheet.boxes.filter(function (box) {
    if (box.index === undefined || box.index + 1 >= MOST_BOXES) return false;
    var next = JSON.parse(JSON.stringify(box));
    next.name = box.name.replace(/\d+$/, String(++next.index));
    return !controlOf(next) && isWanted(next);
  });
  short.forEach(addTick.bind(null, sheet));
  return short.length > 0 && (addTicks(sheet, isWanted) || true);
}

/** Tells the style sheet how many segments a clock has, and which each box is. One alone stays a box. @param {Element} clock */
function cutClock(clock) {
  /** @type {HTMLElement[]} */
  var segments = Array.prototype.slice.call(clock.querySelectorAll("input:not([hidden])"));
  segments.forEach(function (segment, index) { segment.style.setProperty("--index", String(index)); });
  if (segments.length > 1) clock.setAttribute("style", "--count: " + segments.length);
  else clock.removeAttribute("style");
}
