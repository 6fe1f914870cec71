// Ties a sheet's calculations to a PDF reader's fields. It uses none of the `AF…` functions, which differ between readers.

/**
 * @typedef {object} PdfField
 * @property {string} name
 * @property {unknown} value
 * @property {string} valueAsString
 * @property {string} type
 * @property {boolean} readonly
 * @property {number} display
 * @property {unknown} textColor
 * @property {number} numItems
 * @property {(index: number, isExport: boolean) => string} getItemAt
 * @property {(name: string, exported: string, index: number) => void} insertItemAt
 * @property {(widget: number, isTicked: boolean) => void} checkThisBox
 */
/** @typedef {{ getField: (name: string) => PdfField, calculateNow: () => void, calculate: boolean, dirty: boolean }} PdfDocument */
/** @typedef {{ viewerType: string, response: (question: string) => string | null }} PdfApp */
/** @typedef {{ target: PdfField, value: unknown, rc: boolean }} PdfEvent */

var VISIBLE = 0;
var VISIBLE_ON_SCREEN = 2;
var HIDDEN = 1;
var ALERT_COLOR = ["RGB", 0.75, 0.1, 0.1];
var MOST_ALERTS = 3;

/** @param {Alert[]} alerts */
function alertLine(alerts) {
  var texts = alerts.slice(0, MOST_ALERTS).map(function (alert) { return alert.text; });
  return texts.concat(alerts.length > MOST_ALERTS ? ["…"] : []).join("  ·  ");
}

/** PDFium takes typographic punctuation for Chinese, and draws it a whole square wide. @param {string} text */
function withPlainPunctuation(text) {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, "-").replace(/…/g, "...").replace(/\u202f/g, "\u00a0");
}

/** @param {Box} box */
function isBanner(box) {
  return box.is === "notice" || box.is === "reminder";
}

/** @param {Game} game @param {Box} box */
function holdsNumber(game, box) {
  var look = /** @type {Look | Field} */ (lookOf(game, box));
  return "type" in look && /^(integer|number)$/.test(look.type) && !look.list && look.scale === null;
}

/** pdf.js drops a value that its list lacks. @param {PdfField} field @param {string} text */
function admit(field, text) {
  if (field.type !== "combobox" || text === "") return;
  for (var index = 0; index < field.numItems; index++) if (field.getItemAt(index, true) === text) return;
  field.insertItemAt(text, text, -1);
}

/** Okular runs scripts, but lets them read only some fields: its results would be wrong. @param {SheetData} sheet @param {PdfDocument} pdf */
function canCalculate(sheet, pdf) {
  var typed = firstWhere(sheet.boxes, function (box) { return !box.isComputed; });
  var field = typed && pdf.getField(typed.name);
  var methods = field ? [pdf.calculateNow, field.insertItemAt, field.checkThisBox] : [];
  return field && typeof field.valueAsString === "string" && methods.every(function (method) { return typeof method === "function"; });
}

/** What the fields' own scripts call. In a reader that cannot calculate they only format, and the notice stays.
 * @param {SheetData} sheet @param {PdfDocument} pdf @param {PdfApp} app */
function attachToPdf(sheet, pdf, app) {
  sheet.printsFormulas = true;
  /** @type {Record<string, Function>} */
  var handlers = handlersFor(sheet, pdf, app);
  var idle = canCalculate(sheet, pdf) ? [] : Object.keys(handlers).filter(function (name) { return name !== "format"; });
  idle.forEach(function (name) { handlers[name] = function () { return undefined; }; });
  return handlers;
}

/** @param {SheetData} sheet @param {PdfDocument} pdf @param {PdfApp} app */
function handlersFor(sheet, pdf, app) {
  /** @type {Record<string, Box>} */
  var boxes = Object.create(null);
  /** The last text that each field was given. @type {Record<string, string>} */
  var typed = Object.create(null);
  /** The usual colour of each field that is in red. @type {Record<string, unknown>} */
  var colors = Object.create(null);
  /** What each text with its holder's numbers last showed. @type {Record<string, string>} */
  var personalTexts = Object.create(null);
  /** @type {Results | null} */
  var results = null;
  /** PDFium saves whatever a script has hidden or locked, and tells no script first: it only takes the focus away.
   * So there a result is locked while it has the focus, and a reminder that is true in every reader follows the notice. */
  var isPdfium = app.viewerType === "pdfium";
  var drawable = isPdfium ? withPlainPunctuation : String;

  /** Readers turn what looks like a number into one, and so `0x10` into 0. @type {Reader} */
  function read(box) {
    var field = pdf.getField(box.name);
    var text = String(field.valueAsString);
    var last = typed[box.name];
    if (box.isTick) return text === TICKED ? TICKED : UNTICKED;
    return cleaned(last !== undefined && String(parseFloat(last.replace(",", "."))) === text ? last : text);
  }

  /** @param {Box} box @param {string} text */
  function write(box, text) {
    var field = pdf.getField(box.name);
    typed[box.name] = text;
    admit(field, text);
    if (box.isTick) field.checkThisBox(0, text === TICKED);
    else field.value = text;
  }

  /** @param {Alert[]} alerts */
  function paint(alerts) {
    sheet.boxes.forEach(function (box) {
      var isWrong = alerts.some(function (alert) { return alert.boxes.indexOf(box) >= 0; });
      if (isWrong === box.name in colors) return;
      var field = pdf.getField(box.name);
      var usual = colors[box.name];
      if (isWrong) colors[box.name] = field.textColor;
      else delete colors[box.name];
      field.textColor = isWrong ? ALERT_COLOR : usual;
    });
  }

  /** @param {"notice" | "reminder"} banner @param {boolean} isShown */
  function show(banner, isShown) {
    boxesFor(sheet.boxes, banner).forEach(function (box) { pdf.getField(box.name).display = isShown ? VISIBLE_ON_SCREEN : HIDDEN; });
  }

  /** Hides the notice and locks the results, or the reverse for a reader that may not calculate. @param {boolean} isLive */
  function setLive(isLive) {
    var wasDirty = pdf.dirty;
    show("notice", !isLive);
    show("reminder", isLive && isPdfium);
    sheet.boxes.forEach(function (box) {
      if (!isPdfium && box.isComputed && !isBanner(box) && box.is !== "alerts") pdf.getField(box.name).readonly = isLive;
    });
    // Acrobat takes these for changes, and would ask to save a file that has just been opened or saved.
    if (!wasDirty) pdf.dirty = false;
  }

  /** A reader formats a field again only when its value changes, but these texts also follow the scores. */
  function refreshPersonalTexts() {
    var wasCalculating = pdf.calculate;
    sheet.boxes.forEach(function (box) {
      var look = /** @type {Field} */ (lookOf(sheet.game, box));
      if (box.is !== "rowField" || !(look.personal || []).some(function (one) { return read(box).indexOf(one.label) >= 0; })) return;
      var text = read(box);
      var shown = shownText(sheet, read, box, text);
      if (shown === personalTexts[box.name]) return;
      personalTexts[box.name] = shown;
      pdf.calculate = false;
      write(box, "");
      write(box, text);
      pdf.calculate = wasCalculating;
    });
  }

  function recalculate() {
    // PDFium saves a number as it was typed, and pdf.js would open its `1,000` as 1.
    sheet.boxes.forEach(function (box) {
      var text = !box.isComputed && holdsNumber(sheet.game, box) ? read(box) : "";
      if (ungrouped(text) !== text) write(box, ungrouped(text));
    });
    var found = calculate(sheet, read);
    sheet.boxes.forEach(function (box) {
      if (box.is === "alerts") found.texts[box.name] = drawable(alertLine(found.alerts));
      if (box.isComputed && box.isTick && read(box) !== found.texts[box.name]) write(box, found.texts[box.name]);
    });
    Object.keys(found.shown).forEach(function (name) {
      var display = found.shown[name] ? VISIBLE : HIDDEN;
      if (pdf.getField(name).display !== display) pdf.getField(name).display = display;
    });
    paint(found.alerts);
    refreshPersonalTexts();
    results = found;
    return found;
  }

  /** @param {Box} box @param {string} name */
  function refill(box, name) {
    var changes = refilledRow(sheet, read, box, cleaned(typed[box.name]), cleaned(name));
    var wasCalculating = pdf.calculate;
    pdf.calculate = false;
    changes.forEach(function (change) { write(change.box, change.text); });
    pdf.calculate = wasCalculating;
  }

  sheet.boxes.forEach(function (box) {
    boxes[box.name] = box;
    if (box.is === "rowName") typed[box.name] = read(box);
  });

  return {
    setLive: setLive,
    recalculate: recalculate,
    /** Another reader may have changed the sheet, and calculated nothing. */
    start: function () {
      var filled = sheet.boxes.filter(function (box) { return !isBanner(box); });
      var opened = filled.map(read);
      if (filled.some(function (box, at) { return opened[at] !== box.issued; })) pdf.calculateNow();
      if (filled.every(function (box, at) { return read(box) === opened[at]; })) pdf.dirty = false;
      setLive(true);
    },
    /** @param {PdfEvent} event */
    compute: function (event) {
      event.value = (results || recalculate()).texts[event.target.name];
    },
    /** The calculation of a typed field: none, but that pdf.js goes on to format it. @param {PdfEvent} event */
    keep: function (event) {
      event.rc = app.viewerType === "PDF.js";
    },
    /** Also as the mouse goes down, which is when PDFium decides whether the box takes typing. @param {PdfEvent} event */
    enter: function (event) {
      if (isPdfium) event.target.readonly = true;
    },
    /** @param {PdfEvent} event */
    leave: function (event) {
      if (isPdfium) event.target.readonly = false;
    },
    /** The drop-downs of pdf.js take no typing: there, one more line asks for the name. @param {PdfEvent} event */
    offerTyping: function (event) {
      if (app.viewerType === "PDF.js") admit(event.target, word("form-other-name"));
    },
    /** @param {PdfEvent} event */
    accept: function (event) {
      var box = boxes[event.target.name];
      if (box.is === "rowName" && event.value === word("form-other-name")) event.value = app.response(word("form-which-name")) || typed[box.name];
      // pdf.js would keep `1,000` as 1.
      if (holdsNumber(sheet.game, box)) event.value = ungrouped(String(event.value));
      var text = String(event.value);
      admit(event.target, text);
      if (box.is === "rowName") refill(box, text);
      typed[box.name] = text;
    },
    /** @param {PdfEvent} event */
    format: function (event) {
      // A reader's own numbers have a decimal point, which in German would separate thousands.
      var text = typeof event.value === "number" ? String(event.value).replace(".", word("decimal-separator")) : String(event.value);
      event.value = drawable(shownText(sheet, read, boxes[event.target.name], text));
    }
  };
}
