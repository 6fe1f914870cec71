// The play view: what she reads, spends and throws in a turn. It holds nothing, and writes in the boxes of the edit view.

/** @typedef {{ label: string, short?: string, box: Box, when?: Expr | null, mark?: Box | null }} Labelled */
/** @typedef {{ kind: "tiles" | "lines", title: string | null, items: Labelled[] }} FiguresBlock */
/** @typedef {{ kind: "texts", title: string | null, items: Labelled[] }} TextsBlock */
/** @typedef {Labelled & { shape: string, note?: string | null }} LabelledTrack */
/** @typedef {{ kind: "tracks", title: string | null, items: LabelledTrack[] }} TracksBlock */
/** @typedef {{ kind: "counters", title: string | null, items: (Labelled & { most?: Box })[] }} CountersBlock */
/** @typedef {{ kind: "table", title: string | null, headings: string[], rows: { label: string, boxes: Box[] }[] }} TableBlock */
/**
 * @typedef {object} ListBlock A slot's entries. Its boxes are those of its first row.
 * @property {"list"} kind
 * @property {string | null} title
 * @property {number} at
 * @property {Labelled[]} columns What stays in sight.
 * @property {Labelled[]} details
 * @property {LabelledTrack[]} tracks
 * @property {Expr | null} when Which entries it shows.
 * @property {Labelled | null} group
 * @property {[string, string][]} headings Those of some values of `group`.
 */
/** @typedef {FiguresBlock | TextsBlock | TracksBlock | CountersBlock | TableBlock | ListBlock} Block */
/** @typedef {{ title: string | null, isFolded: boolean, blocks: (Block & { conditions: Expr[] })[] }} Section */

var LONGEST_FACT = 140;
var DICE_IN_TEXT = /(\b\d{1,3}d(?:\d{1,3}|F)\b(?:\s?[+−]\s?\d{1,3}\b(?!\s?[×*/%]))?)/;

/** A condition that cannot be told hides nothing. @param {Now} now @param {Expr | null | undefined} condition @param {Subject} [subject] */
function applies(now, condition, subject) {
  return attempt(holds.bind(null, now.engine, condition, subject ? aboutEntry(subject) : []), null) !== false;
}

/** @template {Labelled} T @param {Now} now @param {T[]} items @param {Subject} [subject] */
function applicable(now, items, subject) {
  return items.filter(function (item) { return applies(now, item.when, subject); });
}

/** A value, as a button if a tap throws dice. @param {Now} now @param {Actions} actions @param {Shown} shown
 * @param {string} classes @param {Content} content */
function throwable(now, actions, shown, classes, content) {
  var made = attemptFrom(now, shown);
  return made ? element("button.rolls." + classes, { type: "button", onclick: begin.bind(null, now, actions, made) }, content) : element("div." + classes, {}, content);
}

/** A text whose dice a tap throws. @param {Now} now @param {Actions} actions @param {string} label @param {string} text @returns {Content} */
function withDice(now, actions, label, text) {
  return text.split(DICE_IN_TEXT).map(function (piece, at) {
    var dice = at % 2 ? attempt(parseDice.bind(null, piece), null) : null;
    return dice ? element("button.inline", { type: "button", onclick: begin.bind(null, now, actions, attemptAt(plainRoll(label, dice))) }, piece) : piece;
  });
}

/** @param {Now} now @param {Actions} actions @param {FiguresBlock} block */
function figuresBlock(now, actions, block) {
  var figures = applicable(now, block.items).map(function (item) {
    var shown = shownIn(now, item.box);
    var mark = item.mark ? shownIn(now, item.mark).value : null;
    var isMarked = mark === true || (isNumber(mark) && mark.n > 0);
    return shown.text !== "" && throwable(now, actions, shown, "tile" + (shown.text.length > 6 ? ".long" : "") + (isMarked ? ".marked" : ""), [element("span", {}, item.label), " ", element("b", {}, shown.text)]);
  }).filter(Boolean);
  return figures.length > 0 && element("div." + block.kind, {}, figures);
}

/** @param {Now} now @param {Actions} actions @param {TableBlock} block */
function tableBlock(now, actions, block) {
  var headings = block.headings.map(function (heading) { return element("th", { scope: "col" }, heading); });
  return element("div.table", {}, element("table", {}, [element("tr", {}, [element("td", {}), headings]), block.rows.map(function (row) {
    return element("tr", {}, [element("th", { scope: "row" }, row.label), row.boxes.map(function (box) {
      var shown = shownIn(now, box);
      return element("td", {}, throwable(now, actions, shown, shown.text.length > 4 ? "cell.long" : "cell", shown.text));
    })]);
  })]));
}

/** @param {Now} now @param {Actions} actions @param {string} owner @param {string} label @param {string} text */
function paragraph(now, actions, owner, label, text) {
  return text !== "" && element("p.text", {}, [label && element("b", {}, label + " "), withDice(now, actions, owner, text)]);
}

/** What is left, out of its `most`. An empty box means that nothing is spent.
 * @param {Now} now @param {Actions} actions @param {CountersBlock["items"][number]} item */
function counter(now, actions, item) {
  var box = boxesFor(now.sheet.boxes, "input", item.box.at)[0];
  var most = item.most && shownIn(now, item.most);
  var full = most && isNumber(most.value) ? most.value : null;
  var text = readControl(box) || (full ? plainText(now.sheet.game, PLAIN_LOOK, full) : "");
  var field = now.sheet.game.inputs.items[Number(box.at)];
  return element("div.counter", {}, [
    element("span", {}, item.label),
    stepper(now, field, text, function (typed) { actions.write([[box, typed]]); }, full),
    element("small", {}, most && most.text && "/ " + most.text)
  ]);
}

/** A tap ticks all the boxes up to one, or unticks the last. @param {Actions} actions @param {LabelledTrack} track @param {Box[]} all */
function trackBoxes(actions, track, all) {
  var boxes = all.filter(function (box) { return !controlOf(box).hidden; });
  var count = boxes.filter(function (box) { return readControl(box) === TICKED; }).length;
  var ticks = boxes.map(function (_box, index) {
    function tick() {
      var wanted = index + 1 === count ? index : index + 1;
      actions.write(boxes.map(function (box, at) { return [box, at < wanted ? TICKED : UNTICKED]; }));
    }
    return element("input", { type: "checkbox", checked: index < count, onclick: tick, "aria-label": track.label + " " + (index + 1) });
  });
  return boxes.length > 0 && element("div.track", {}, [element("span", {}, [track.label, track.note && element("small", {}, track.note)]), element("div.ticks." + (track.shape === "boxes" ? "" : track.shape), {}, ticks)]);
}

/** @param {Now} now @param {Actions} actions @param {ListBlock} block @param {number} row */
function listRow(now, actions, block, row) {
  var name = entryNameOf(now, { name: "", is: "rowName", at: block.at, row: row, issued: "", isTick: false, isComputed: true });
  /** @param {Labelled[]} items */
  function said(items) {
    return applicable(now, items, subjectOn(now, block.at, row)).map(function (item) { return { label: item.label, short: item.short, shown: shownIn(now, onOtherRow(item.box, row)) }; })
      .filter(function (one) { return one.shown.text !== "" && one.shown.value !== false; });
  }
  /** @param {string} is */
  function boxesOf(is) {
    return onRow(boxesFor(now.sheet.boxes, is, block.at), row);
  }
  var columns = said(block.columns);
  var rolls = columns.filter(function (one) { return attemptFrom(now, one.shown); });
  var facts = columns.filter(function (one) { return rolls.indexOf(one) < 0 && one.shown.text.length <= LONGEST_FACT; });
  var folded = columns.filter(function (one) { return rolls.concat(facts).indexOf(one) < 0; }).concat(said(block.details));
  var marks = boxesOf("rowMark").map(function (box) {
    var isTicked = readControl(box) === TICKED;
    var label = word("value-labelled", { label: now.sheet.game.slots.items[Number(box.marks)].label, value: name });
    return element("input", { type: "checkbox", checked: isTicked, "aria-label": label, title: label, onclick: actions.write.bind(null, [[box, isTicked ? UNTICKED : TICKED]]) });
  });
  var heading = element("b", {}, name);
  return element("li", {}, [marks, element("div.about", {}, [
    folded.length === 0 ? heading : element("details", {}, [element("summary", {}, heading), folded.map(function (one) {
      return paragraph(now, actions, name, one.label, one.shown.text);
    })]),
    facts.length > 0 && element("p.facts", {}, facts.map(function (one) {
      var isWords = typeof one.shown.value === "string" && one.shown.text.length > 24;
      return element(isWords ? "span.words" : "span", {}, one.shown.value === true ? one.label : [!isWords && one.short && element("i", {}, one.short + " "), withDice(now, actions, name, one.shown.text)]);
    })),
    block.tracks.map(function (track) {
      return trackBoxes(actions, track, boxesOf("rowTrackBox").filter(function (box) { return box.key === track.box.key; }));
    })
  ]), rolls.length > 0 && element("div.throws", {}, rolls.map(function (one) {
    return throwable(now, actions, one.shown, "tile", [element("span", {}, one.short), " ", element("b", {}, one.shown.text)]);
  }))]);
}

/** @param {Now} now @param {Actions} actions @param {ListBlock} block @returns {Content} */
function listBlock(now, actions, block) {
  var group = block.group;
  var listed = heldRows(now, block.at).filter(function (row) { return applies(now, block.when, subjectOn(now, block.at, row)); });
  var rows = listed.map(function (row) { return { row: row, under: group && shownIn(now, onOtherRow(group.box, row)) }; });
  var texts = rows.map(function (one) { return one.under ? one.under.text : ""; });
  var firsts = rows.filter(function (_one, at) { return texts.indexOf(texts[at]) === at; }).map(function (one) { return one.under; });
  firsts.sort(function (one, other) { return one && other && isNumber(one.value) && isNumber(other.value) ? compare(one.value, other.value) : 0; });
  return firsts.map(function (under) {
    var members = rows.filter(function (_one, at) { return texts[at] === (under ? under.text : ""); });
    var written = under && firstWhere(block.headings, function (pair) { return equals(pair[0], textOf(under.value)); });
    return [
      group && under && under.text && element("h4", {}, written ? written[1] : isNumber(under.value) ? group.label + " " + under.text : under.text),
      element("ul", {}, members.map(function (one) { return listRow(now, actions, block, one.row); }))
    ];
  });
}

/** @param {Now} now @param {Actions} actions @param {Block} block @returns {Content} */
function blockContent(now, actions, block) {
  switch (block.kind) {
    case "tiles":
    case "lines":
      return figuresBlock(now, actions, block);
    case "table":
      return tableBlock(now, actions, block);
    case "counters":
      return applicable(now, block.items).map(counter.bind(null, now, actions));
    case "tracks":
      var tracks = applicable(now, block.items).map(function (track) {
        return trackBoxes(actions, track, boxesFor(now.sheet.boxes, "trackBox", track.box.at).concat(boxesFor(now.sheet.boxes, "input", track.box.at)));
      });
      return tracks.some(Boolean) && element("div.tracks", {}, tracks);
    case "texts":
      return applicable(now, block.items).map(function (item) { return paragraph(now, actions, item.label, item.label, shownIn(now, item.box).text); });
    default:
      return listBlock(now, actions, block);
  }
}

/** Opens a section, and scrolls to it. @param {string} id */
function goTo(id) {
  var fold = byId(id).firstChild;
  if (fold instanceof HTMLDetailsElement) fold.open = true;
  byId(id).scrollIntoView();
}

/** What has nothing to say is left out. @param {Now} now @param {Actions} actions @returns {Content} */
function playView(now, actions) {
  /** @type {Content[]} */
  var links = [];
  var sections = now.sheet.page.sections.map(function (section, at) {
    var heading = section.title;
    var blocks = section.blocks.map(function (block) {
      var content = flatContent(block.conditions.every(function (when) { return applies(now, when); }) && blockContent(now, actions, block));
      if (content.length === 0) return false;
      var isNew = block.title && block.title !== heading;
      heading = block.title || heading;
      return [isNew && element("h3", {}, block.title), content];
    });
    var title = section.title && element("h2", {}, section.title);
    var content = section.isFolded ? element("details", {}, [element("summary", {}, title), blocks]) : [title, blocks];
    links.push(blocks.some(Boolean) && section.title && element("button", { type: "button", onclick: goTo.bind(null, "section-" + at) }, section.title));
    return element("section", { id: "section-" + at, hidden: !blocks.some(Boolean) }, content);
  });
  return [element("div.links", {}, links), sections];
}
