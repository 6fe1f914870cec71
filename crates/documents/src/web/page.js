// Ties a sheet's calculations to the page: it recalculates, keeps what is typed, and saves the character's file.

/** @typedef {SheetData & { host: { original: Written, issuedMark: string, identity: object, spareRows: Box[], storage: string, stem: string | null, keys: Record<string, string> }, page: { sections: Section[], rolls: Roll[] } }} PageData */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id @param {string} tag @param {string[]} texts */
function listIn(id, tag, texts) {
  byId(id).textContent = "";
  texts.forEach(function (text) { byId(id).appendChild(document.createElement(tag)).textContent = text; });
}

/** The controls found so far, by their names: the browser would search the whole page each time. @type {Record<string, HTMLInputElement>} */
var controls = Object.create(null);

/** A new row's controls change their names. @param {Box} box */
function controlOf(box) {
  var known = controls[box.name];
  if (known && known.name === box.name) return known;
  return (controls[box.name] = /** @type {HTMLInputElement} */ (document.getElementsByName(box.name)[0]));
}

/** @type {Reader} */
function readControl(box) {
  if (!box.isTick) return cleaned(controlOf(box).value);
  return controlOf(box).checked ? TICKED : UNTICKED;
}

/** @param {Box} box @param {string} text */
function writeControl(box, text) {
  if (box.isTick) controlOf(box).checked = text === TICKED;
  else controlOf(box).value = text;
}

/** Brings the edit view up to date. @param {PageData} sheet @param {string[]} warnings What the page itself has to say. @returns {Now} */
function refresh(sheet, warnings) {
  var results = calculate(sheet, readControl);
  var now = nowOf(sheet, results);
  if (addTicks(sheet, function (next) { return Number(next.index) < Number(attempt(boxCountOf.bind(null, now.engine, now.reading, next), null)); })) return refresh(sheet, warnings);
  sheet.boxes.forEach(function (box) {
    var control = controlOf(box);
    if (box.isComputed) writeControl(box, printedText(lookOf(sheet.game, box), results.texts[box.name]));
    else if (control.nextElementSibling instanceof HTMLElement && control.nextElementSibling.className === "unmarked") {
      var bare = withoutMarks(control.value);
      control.nextElementSibling.textContent = bare === control.value ? "" : bare;
    }
    if (box.is === "rowName") /** @type {Element} */ (control.closest(".row")).classList.toggle("vacant", readControl(box) === "");
    if (box.name in results.shown) control.hidden = !results.shown[box.name];
    control.classList.toggle("wrong", results.alerts.some(function (alert) { return alert.boxes.indexOf(box) >= 0; }));
  });
  byId("name").textContent = results.character.name;
  listIn("alerts", "li", results.alerts.map(function (alert) { return alert.text; }).concat(warnings));
  listIn("points", "span", sheet.boxes.filter(function (box) { return box.is === "budget"; }).map(function (box) {
    return word("value-labelled", { label: sheet.game.budgets.items[Number(box.at)].label, value: readControl(box) || "?" });
  }));
  return addRows(sheet) ? refresh(sheet, warnings) : now;
}

/** The boxes that differ from the issued sheet, with their texts. @typedef {[string, string][]} Typed */

/** @param {PageData} sheet @returns {Typed} */
function typedOn(sheet) {
  var changed = sheet.boxes.filter(function (box) { return isChanged(readControl, [box]); });
  return changed.map(function (box) { return [box.name, readControl(box)]; });
}

/** @param {Typed} typed @param {Box} box */
function textIn(typed, box) {
  var found = firstWhere(typed, function (pair) { return pair[0] === box.name; });
  return found ? found[1] : box.issued;
}

/** Tells whether the browser kept what was typed. @param {PageData} sheet */
function remember(sheet) {
  var rows = sheet.game.slots.items.map(function (_slot, at) { return boxesFor(sheet.boxes, "rowName", at).length; });
  return attempt(function () {
    localStorage.setItem(sheet.host.storage, JSON.stringify({ rows: rows, typed: typedOn(sheet) }));
    return true;
  }, false);
}

/** Takes from the browser's storage what another tab, or an earlier visit, has typed. A box that was typed in here keeps its text.
 * @param {PageData} sheet @param {Typed} known What the storage held when this page last read or wrote it.
 * @param {(box: Box, text: string) => void} write @returns {Typed} What it now holds. */
function recall(sheet, known, write) {
  /** @type {{ rows: number[], typed: Typed } | null} */
  var kept = attempt(function () { return JSON.parse(String(localStorage.getItem(sheet.host.storage))); }, null);
  if (!kept) return known;
  var stored = kept.typed;
  kept.rows.forEach(function (count, slot) {
    while (boxesFor(sheet.boxes, "rowName", slot).length < count) addRow(sheet, slot);
  });
  addTicks(sheet, function (next) {
    var track = next.name.replace(/\d+$/, "");
    return stored.some(function (pair) { return pair[0].indexOf(track) === 0 && Number(pair[0].slice(track.length)) >= Number(next.index); });
  });
  sheet.boxes.forEach(function (box) {
    var before = textIn(known, box);
    if (textIn(stored, box) !== before && readControl(box) === before) write(box, textIn(stored, box));
  });
  return stored;
}

/** Writes in a row's emptied box the value that counts in its place. @param {PageData} sheet @param {Box} box */
function showUsual(sheet, box) {
  var reading = readCharacter(sheet, readControl);
  var held = reading.character.slots[Number(box.at)][reading.rows[Number(box.at)].indexOf(Number(box.row))];
  if (held) writeControl(box, rowText(sheet.game, box, held));
}

/** @param {PageData} sheet */
function download(sheet) {
  var link = document.createElement("a");
  var named = fold(readControl(boxesFor(sheet.boxes, "name")[0])).replace(/[^a-z0-9]+/g, "-").replace(/^-|-$/g, "");
  link.download = (sheet.host.stem || named || word("web-character").toLowerCase()) + ".toml";
  link.href = URL.createObjectURL(new Blob([characterFile(sheet, readControl)], { type: "application/toml" }));
  link.click();
}

/** @param {PageData} sheet */
function attachToPage(sheet) {
  /** The name that each row had when its fields were last filled. @type {Record<string, string>} */
  var filledFor = {};
  /** @type {Typed} */
  var known = [];
  var show = attachViews(sheet, function (changes) {
    changes.forEach(function (change) { writeControl(change[0], change[1]); });
    update();
  });
  /** @param {Box} box @param {string} text */
  function fill(box, text) {
    writeControl(box, text);
    filledFor[box.name] = text;
  }
  function update() {
    known = recall(sheet, known, fill);
    var isKept = remember(sheet);
    if (isKept) known = typedOn(sheet);
    show(refresh(sheet, isKept ? [] : [word("web-not-kept")]));
  }
  /** @param {Event} event */
  function edit(event) {
    var box = firstWhere(sheet.boxes, function (found) { return controlOf(found) === event.target; });
    var name = box ? readControl(box) : "";
    if (box && box.is === "rowField" && name === "" && event.type === "change") showUsual(sheet, box);
    // While a name is being typed, it is no entry yet.
    if (box && box.is === "rowName" && (event.type === "change" || !heldNamed(sheet, readControl, Number(box.at), Number(box.row), name).isNew)) {
      refilledRow(sheet, readControl, box, filledFor[box.name] || "", name).forEach(function (change) { writeControl(change.box, change.text); });
      filledFor[box.name] = name;
    }
    update();
  }
  known = recall(sheet, known, writeControl);
  sheet.boxes.forEach(function (box) { if (box.is === "rowName") filledFor[box.name] = readControl(box); });
  byId("notice").hidden = true;
  byId("edit").addEventListener("input", edit);
  byId("edit").addEventListener("change", edit);
  watchFigures();
  window.addEventListener("storage", function () {
    known = recall(sheet, known, fill);
    show(refresh(sheet, []));
  });
  byId("save").addEventListener("click", function () {
    update();
    download(sheet);
  });
  byId("reset").addEventListener("click", function () {
    if (!confirm(word("web-confirm-reset"))) return;
    sheet.boxes.forEach(function (box) { fill(box, box.issued); });
    remember(sheet);
    update();
  });
  update();
}
