// The entries that a slot holds, as a table that continues over pages.

#import "/game/theme.typ": caption, corners
#import "/lib/field.typ": slot-row
#import "/lib/palette.typ": colors, fonts
#import "/lib/words.typ": word
#import "boxes.typ": check, figure, figure-width, hairline, is-figure, sized-box, sized-writing, track-width
#import "cells.typ": is-blank, is-fillable, is-settled
#import "flow.typ": ease, is-page-small, part-gap, part-heading, shared-out

#let _least-name = 36mm
#let _row-height = 6.2mm + ease
#let _inset = 1.2mm
/// A row or a table with more characters than this may continue on the next page.
#let _most-unbroken = 900
#let _least-start = 40mm

/// How many characters a row holds, counting a whole line for each break.
#let _length(row) = {
  let length = 0
  for (_, cell) in row.fields + row.values { length += cell.text.len() + 80 * cell.text.matches("\n").len() }
  length
}

#let _is-narrow(cell) = is-figure(cell) or cell.type in ("boolean", "track")

/// The width of a cell's column, where a design sets none. It needs a context.
#let _width(cell) = calc.max(
  if cell.type == "computed" { 18mm } else if cell.type == "track" { track-width(cell) + 3 * _inset } else if _is-narrow(cell) { figure-width(cell) } else { 27mm },
  measure(caption(cell.short)).width + 3 * _inset,
)

/// The keys that matter most in a slot, when no design says: what it requires, what it computes, then the rest.
#let _main-keys(slot) = {
  let cells = slot.blank.fields + slot.blank.values
  let used = for key in cells.keys() {
    for row in slot.entries { if row.values.at(key, default: row.fields.at(key, default: none)).text != "" { (key,) } }
  }
  let keys = (slot.essential + slot.blank.values.keys() + used + cells.keys()).dedup()
  keys.filter(key => key in cells and not cells.at(key).at("hidden", default: false))
}

/// Sorts a slot's keys into columns, lines under every row, and details, which a row shows if it has them.
#let _plan(slot, columns, lines, omit, width) = {
  let cells = slot.blank.fields + slot.blank.values
  let keys = _main-keys(slot).filter(key => key not in omit)
  let prose = keys.filter(key => cells.at(key).type == "prose")
  let lines = if lines == auto { prose.slice(0, calc.min(1, prose.len())) } else { lines.filter(key => key in cells) }
  let wanted = if columns == auto { keys.filter(key => key not in prose).map(key => (key, auto)) } else { columns.pairs() }
  let (kept, left) = ((:), width - _least-name)
  for (key, size) in wanted.filter(((key, _)) => key in cells) {
    let size = if size == auto { _width(cells.at(key)) } else { size }
    let least = if type(size) == fraction { 45mm } else { size }
    if least <= left {
      kept.insert(key, size)
      left -= least
    }
  }
  if columns == auto {
    let texts = kept.keys().filter(key => not _is-narrow(cells.at(key)))
    for key in texts { kept.at(key) += left / (texts.len() + 1) }
  }
  let details = cells.keys().filter(key => (key in keys or key in wanted.to-dict()) and key not in kept and key not in lines)
  (columns: kept, lines: lines, details: details)
}

// A grid lays a row out twice unless it is told its height. So boxes come with theirs, which is `auto` for a text that flows.
#let _tallest(boxes) = if boxes.any(box => box.height == auto) { auto } else { calc.max(..boxes.map(box => box.height)) }
#let _stacked(boxes) = if boxes.any(box => box.height == auto) { auto } else { boxes.map(box => box.height).sum(default: 0pt) }

/// One line of values, each after its label. It needs a context.
#let _labelled(cells, widths, color) = {
  let (columns, boxes, gaps) = ((), (), ())
  for (cell, width) in cells.zip(widths) {
    let label = text(size: 8pt, weight: 700, fill: color, cell.short)
    let taken = calc.min(measure(label).width + 0.01pt, width / 2)
    let value = sized-box(cell, width - taken - 1.5mm, size: 9pt, height: if is-settled { 4.4mm } else { 4.8mm }, side: left)
    let needed = measure(label, width: taken).height + 1.4mm
    (columns, gaps) = (columns + (taken, width - taken - 1.5mm), gaps + (1.5mm, 2mm))
    boxes += ((height: needed, body: pad(top: 1.4mm, label)), value)
  }
  let height = _tallest(boxes)
  (height: height, body: grid(columns: columns, rows: height, column-gutter: gaps, ..boxes.map(box => box.body)))
}

/// The lines of details under a row: each long one on its own, then the short ones side by side, or after it.
#let _details(cells, width, color) = {
  let is-short(cell) = cell.type != "prose" and cell.text.len() < 30
  let (short, long) = (cells.filter(is-short), cells.filter(cell => not is-short(cell)))
  let line(cells, columns) = _labelled(cells, shared-out(columns, width - 2 * _inset - 2mm * (columns.len() - 1)), color)
  if long.len() == 1 and short.all(_is-narrow) and width - 30mm * short.len() > 110mm {
    return (line(long + short, (1fr,) + (30mm,) * short.len()),)
  }
  let count = calc.max(1, calc.min(short.len(), calc.floor(width / 50mm)))
  long.map(cell => line((cell,), (1fr,))) + short.chunks(count).map(cells => line(cells, (1fr,) * count))
}

/// The box that ticks a row in the slot `marks`.
#let mark-box(marks, slot, number) = {
  let entry = slot-row(slot, number)
  let name = entry.name
  let key(entry) = entry.at("key", default: entry.name.text)
  let ticked = if marks.all_if_none and marks.entries == () { slot.entries } else { marks.entries }
  let is-marked = ticked.any(row => key(row) == key(entry))
  check(name + (path: (slot.key, str(number), marks.key).join("."), value: is-marked), size: 3.6mm)
}

#let _place-width = 11mm
/// A slot of more places than this gets no row for each.
#let _most-places = 30

/// The numbers of the places that a row fills. On paper, the empty rows number those that are left.
#let _place(slot, row, number) = {
  let cell = row.place
  if number >= slot.entries.len() and not is-fillable and slot.filled != none {
    let next = calc.ceil(slot.filled) + number - slot.entries.len() + 1
    if slot.max == none or next <= slot.max { cell += (text: str(next), rich: (str(next),)) }
  }
  figure(cell, size: 9pt, width: _place-width, height: 5mm, color: colors.primary)
}

/// The first column of a slot whose entries have a size: their places, then what the design puts there.
#let _with-places(slot, lead) = if "place" not in slot.blank { lead } else if lead == none {
  (label: none, width: _place-width, body: _place.with(slot))
} else {
  let body(row, number) = grid(columns: (_place-width, lead.width), align: center + horizon, _place(slot, row, number), (lead.body)(row, number))
  (label: lead.label, width: _place-width + lead.width, body: body)
}

/// How many rows give each free place its own. In a form, any entry may give way to smaller ones.
#let _rows-for-places(slot) = if slot.filled == none or slot.max == none or slot.max > _most-places { 0 } else {
  calc.max(slot.entries.len() + calc.floor(slot.max - slot.filled), if is-fillable { calc.floor(slot.max) } else { 0 })
}

/// A slot under its heading, with a row for each entry and some to spare.
/// - columns (auto, dictionary): the width of each key's column, or `auto`. Those that find no room become details.
/// - lines (auto, array): the keys of the long texts that run under each row.
/// - omit (array): keys that are not printed. Any other is a detail, with a box under each row.
/// - occasional (array): details that have a box only where they have a value.
/// - applies (function): given a row and a key, whether that detail concerns it.
/// - words (array): computed values that are words rather than figures.
/// - lead (none, dictionary): a first column, as `(label:, width:, body: (row, number) => content)`.
/// - rows (int): at least so many, if the game asks for fewer.
#let slot-table(
  slot,
  columns: auto,
  lines: auto,
  omit: (),
  occasional: (),
  applies: (row, key) => true,
  words: (),
  lead: none,
  rows: 1,
  spare: 1,
  color: colors.primary,
  tint: colors.tint,
  ..heading,
) = block(above: part-gap, layout(room => {
  if is-page-small() and is-settled and slot.entries == () { return }
  let cells-of(row) = {
    let cells = row.fields + row.values
    for key in words { if key in cells { cells.at(key).type = "text" } }
    cells
  }
  let lead = _with-places(slot, lead)
  let lead-width = if lead == none { 0mm } else { lead.width }
  let plan = _plan(slot, columns, lines, omit, room.width - lead-width)
  // With no design to choose among many details, only those that the slot requires always have a box.
  // But an entry may move between the slots of one catalog, so each of those has every box.
  let occasional = occasional + if columns == auto and plan.details.len() > 3 and not slot.shares_catalog { plan.details.filter(key => key not in slot.essential) }
  let shares-width = plan.columns.values().any(size => type(size) == fraction)
  let widths = shared-out((lead-width, if shares-width { _least-name + 4mm } else { 1fr }) + plan.columns.values(), room.width)
  let blank = cells-of(slot.blank)
  let column-title(cell) = align(if _is-narrow(cell) { center } else { left }, caption(cell.short, color: color))
  let titles = if plan.columns != (:) or lead != none { block(fill: tint, radius: corners(2mm), inset: (y: 1.2mm), breakable: false, stack(
    dir: ltr,
    ..(
      align(center, if lead != none { caption(lead.label, color: color) }),
      align(left, caption(word("label-name"), color: color)),
      ..for key in plan.columns.keys() { (column-title(blank.at(key)),) },
    ).zip(widths).enumerate().map(((at, (title, width))) => align(horizon, block(width: width, inset: (x: if at > 0 { _inset } else { 0mm }), title))),
  )) }
  let divider = (left: (paint: colors.line, thickness: 0.5pt, dash: "dotted"))

  let row(number) = {
    // Typst hashes the arguments of each call, and the slot holds all its entries.
    let entry = if number < slot.entries.len() { slot.entries.at(number) } else { slot-row(slot + (entries: ()), number) }
    let cells = cells-of(entry)
    let is-open = not is-settled or entry.name.text == ""
    let least = if plan.lines == () { _row-height } else { _row-height - 0.7mm }
    let boxes = (sized-writing(entry.name, widths.at(1) - 2 * _inset, size: 10pt, height: least, style: "title", font: fonts.hand),)
    for (key, width) in plan.columns.keys().zip(widths.slice(2)) {
      let cell = cells.at(key)
      boxes.push(sized-box(cell, width - 2 * _inset, size: if cell.type == "prose" { 9pt } else { 9.5pt }, height: least))
    }
    let first = (height: _tallest(boxes))
    first.body = grid(
      columns: widths,
      rows: first.height,
      align: center + horizon,
      stroke: (none, none) + (divider,) * plan.columns.len(),
      if lead != none { (lead.body)(entry, number) },
      ..for box in boxes { (box.body,) },
    )

    let (under, details) = ((), ())
    for key in plan.lines {
      // In a form, an empty row keeps two small lines for the text of whichever entry is chosen.
      let height = if is-fillable and entry.name.text == "" { 6.6mm } else { 4.8mm }
      if is-open or cells.at(key).text != "" {
        under.push(sized-writing(cells.at(key), room.width - lead-width - 2 * _inset, size: 9pt, height: height))
      }
    }
    for key in plan.details {
      let cell = cells.at(key)
      let is-shown = (cell.text != "" and cell.value != false) or (is-open and key not in occasional)
      if is-shown and applies(entry, key) { details.push(cell) }
    }
    under += _details(details, room.width - lead-width, color)
    let body = first.body + if under != () { pad(left: lead-width + _inset, for box in under { box.body }) }
    let is-long = _length(entry) > _most-unbroken
    (height: if is-long { auto } else { _stacked((first,) + under) }, body: grid.cell(breakable: is-long, stroke: (bottom: hairline), body))
  }

  let held = slot.entries.len()
  let is-full = slot.single or slot.max != none and slot.max == slot.min and held >= slot.max or _rows-for-places(slot) > 0
  let least = if is-page-small() and not is-blank { 1 } else { calc.max(rows, _rows-for-places(slot), if slot.rows == none { 0 } else { slot.rows }) }
  let count = if slot.single { 1 } else { calc.max(least, held + if is-full or is-page-small() { 0 } else { spare }) }
  let is-short = count <= 4 and slot.entries.map(_length).sum(default: 0) <= _most-unbroken
  // A longer table starts only where a few of its rows fit.
  if not is-short { block(height: _least-start, breakable: false) + v(-_least-start) }
  let header = grid.header(part-heading(slot, color: color, ..heading) + titles)
  let rows = range(count).map(row)
  let table = grid(columns: 100%, rows: (auto, ..rows.map(row => row.height)), header, ..rows.map(row => row.body))
  block(breakable: not is-short or is-page-small(), table)
}))
