// The entries that a slot holds, as a table that continues over pages.

#import "/game/theme.typ": caption, corners
#import "/lib/field.typ": slot-row
#import "/lib/palette.typ": colors, fonts
#import "boxes.typ": any-box, check, figure-width, hairline, is-figure, writing
#import "cells.typ": is-blank, is-fillable, is-settled, map-values
#import "flow.typ": ease, is-page-small, part-gap, part-heading

#let _least-name = 36mm
#let _row-height = 6.2mm + ease
#let _inset = 1.2mm
/// A row or a table with more characters than this may continue on the next page.
#let _most-unbroken = 900
#let _least-start = 40mm

/// A row's fields and computed values, by key.
#let _cells-of(row) = row.fields + row.values

/// How many characters a row holds, counting a whole line for each break.
#let _length(row) = _cells-of(row).values().map(cell => cell.text.len() + 80 * cell.text.matches("\n").len()).sum(default: 0)

#let _is-narrow(cell) = is-figure(cell) or cell.type == "boolean"

/// The width of a cell's column, where a design sets none. It needs a context.
#let _width(cell) = calc.max(
  if cell.type == "computed" { 18mm } else if _is-narrow(cell) { figure-width(cell) } else { 27mm },
  measure(caption(cell.short)).width + 3 * _inset,
)

/// The keys that matter most in a slot, when no design says: what it requires, what it computes, then the rest.
#let _main-keys(slot) = {
  let cells = _cells-of(slot.blank)
  let is-used(key) = slot.entries.any(row => _cells-of(row).at(key).text != "")
  let keys = (slot.essential, slot.blank.values.keys(), cells.keys().filter(is-used), cells.keys()).flatten().dedup()
  keys.filter(key => key in cells and not cells.at(key).at("hidden", default: false))
}

/// Sorts a slot's keys into columns, lines under every row, and details, which a row shows if it has them.
#let _plan(slot, columns, lines, omit, width) = {
  let cells = _cells-of(slot.blank)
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

/// Labelled values under a row: each long one on its own line, then the short ones side by side, or after it.
#let _details(cells, width, color) = {
  let labelled(cell) = grid(
    columns: (auto, 1fr),
    column-gutter: 1.5mm,
    pad(top: 1.4mm, text(size: 8pt, weight: 700, fill: color, cell.short)),
    any-box(cell, size: 9pt, height: if is-settled { 4.4mm } else { 4.8mm }, side: left),
  )
  let is-short(cell) = cell.type != "prose" and cell.text.len() < 30
  let short = cells.filter(is-short)
  let long = cells.filter(cell => not is-short(cell))
  if long.len() == 1 and short.all(_is-narrow) and width - 30mm * short.len() > 110mm {
    return grid(columns: (1fr,) + (30mm,) * short.len(), column-gutter: 2mm, ..(long + short).map(labelled))
  }
  long.map(labelled).join()
  if short != () { grid(columns: (1fr,) * calc.min(short.len(), calc.max(1, calc.floor(width / 50mm))), column-gutter: 2mm, ..short.map(labelled)) }
}

/// The box that ticks a row in the slot `marks`.
#let mark-box(marks, slot, number, is-marked: auto) = {
  let name = slot-row(slot, number).name
  let is-marked = if is-marked == auto { marks.entries.any(row => row.name.text == name.text) } else { is-marked }
  check(name + (path: (slot.key, str(number), marks.key).join("."), value: is-marked), size: 3.6mm)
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
  let cells-of(row) = map-values(_cells-of(row), cell => if cell.key in words { cell + (type: "text") } else { cell })
  let lead-width = if lead == none { 0mm } else { lead.width }
  let plan = _plan(slot, columns, lines, omit, room.width - lead-width)
  // With no design to choose among many details, only those that the slot requires always have a box.
  let occasional = occasional + if columns == auto and plan.details.len() > 3 { plan.details.filter(key => key not in slot.essential) }
  let shares-width = plan.columns.values().any(size => type(size) == fraction)
  let widths = (lead-width, if shares-width { _least-name + 4mm } else { 1fr }) + plan.columns.values()
  let line(divider: none, ..cells) = grid(
    columns: widths,
    align: (x, _) => horizon + if x == 0 { center } else { left },
    inset: (x, _) => (x: if x > 0 { _inset } else { 0mm }),
    stroke: (x, _) => if x > 1 { (left: divider) },
    ..cells,
  )
  let column-title(cell) = align(if _is-narrow(cell) { center } else { left }, caption(cell.short, color: color))
  let titles = if plan.columns != (:) or lead != none { block(fill: tint, radius: corners(2mm), inset: (y: 1.2mm), line(
    if lead != none { caption(lead.label, color: color) },
    caption("Nom", color: color),
    ..plan.columns.keys().map(key => column-title(cells-of(slot.blank).at(key))),
  )) }

  let row(number) = {
    let entry = slot-row(slot, number)
    let cells = cells-of(entry)
    let is-open = not is-settled or entry.name.text == ""
    let is-shown(cell) = (cell.text != "" and cell.value != false) or (is-open and cell.key not in occasional)
    let texts = plan.lines.map(key => cells.at(key)).filter(cell => is-open or cell.text != "")
    let details = plan.details.filter(applies.with(entry)).map(key => cells.at(key)).filter(is-shown)
    let height = if plan.lines == () { _row-height } else { _row-height - 0.7mm }
    grid.cell(breakable: _length(entry) > _most-unbroken, stroke: (bottom: hairline), {
      line(
        divider: (paint: colors.line, thickness: 0.5pt, dash: "dotted"),
        if lead != none { (lead.body)(entry, number) },
        writing(entry.name, size: 10pt, height: height, style: "title", font: fonts.hand),
        ..plan.columns.keys().map(key => any-box(cells.at(key), size: if cells.at(key).type == "prose" { 9pt } else { 9.5pt }, height: height)),
      )
      // In a form, an empty row keeps two small lines for the text of whichever entry is chosen.
      let text-height = if is-fillable and entry.name.text == "" { 6.6mm } else { 4.8mm }
      pad(left: lead-width + _inset, right: _inset, {
        for cell in texts { writing(cell, size: 9pt, height: text-height) }
        _details(details, room.width - lead-width, color)
      })
    })
  }

  let held = slot.entries.len()
  let is-full = slot.single or slot.max != none and slot.max == slot.min and held >= slot.max
  let least = if is-page-small() and not is-blank { 1 } else { calc.max(rows, if slot.rows == none { 0 } else { slot.rows }) }
  let count = if slot.single { 1 } else { calc.max(least, held + if is-full or is-page-small() { 0 } else { spare }) }
  let is-short = count <= 4 and slot.entries.map(_length).sum(default: 0) <= _most-unbroken
  // A longer table starts only where a few of its rows fit.
  if not is-short { block(height: _least-start, breakable: false) + v(-_least-start) }
  let header = grid.header(part-heading(slot, color: color, ..heading) + titles)
  block(breakable: not is-short or is-page-small(), grid(columns: 100%, header, ..range(count).map(row)))
}))
