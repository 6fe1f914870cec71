// Shares the width of a slot's table among its columns.

#import "boxes.typ": box-width, is-figure
#import "look.typ": is-fillable, is-settled, label-of, type-size
#import "pieces.typ": asked-width, shared-out
#import "texts.typ": styled, usable-width

/// On each side of a cell.
#let cell-inset = 1.2mm
/// A longer text runs under its row, across the table.
#let most-in-column = 400

#let _between(length, least, most) = calc.max(least, calc.min(length, most))

/// How wide the longest of some cells is on one line. It needs a context.
#let _longest(cells, size, style) = {
  let longest = cells.filter(cell => cell.text != "" and cell.text.len() <= most-in-column).sorted(key: cell => -cell.text.len())
  calc.max(0mm, ..longest.slice(0, calc.min(3, longest.len())).map(cell => measure-alone(styled(cell.rich, size, style)).width)) / usable-width + 2 * cell-inset + 0.5mm
}

/// A column, with the `size` that it would like and its `least`.
#let _sized(column, rows, look, style) = {
  let cells = rows.map(row => row.cells.at(column.key, default: none)).filter(cell => cell != none)
  let is-tick = column.cell.type in ("boolean", "track")
  let asked = asked-width(column.width, look, otherwise: none)
  let is-narrow = is-tick or (is-figure(column.cell) and cells.all(is-figure) and type(asked) != fraction)
  let title = measure-alone(label-of(look, column.label)).width + 2 * cell-inset + 0.1mm
  let size = if asked != none { asked } else if column.cell.type == "prose" { 1fr } else if is-tick {
    calc.max(title, ..(cells + (column.cell,)).map(cell => box-width(cell, look) + 2 * cell-inset * int(cell.type == "track")))
  } else if is-narrow {
    let open = if column.cell.type == "computed" and not is-settled { 14mm * look.type } else { box-width(column.cell, look) }
    calc.max(title, open, _longest(cells, type-size(look, 9.5pt), "number"))
  } else { calc.max(title, _between(_longest(cells, type-size(look, 9pt), style), look.type * if cells == () { 20mm } else { 12mm }, 45mm)) }
  let least = if type(size) == fraction { look.type * if column.cell.type == "prose" and not look.is-lean { 44mm } else { 18mm } } else if is-narrow or asked != none { size } else { calc.min(size, calc.max(title, 15mm * look.type)) }
  column + (size: size, least: least, is-narrow: is-narrow, is-used: cells.any(cell => cell.text != "" and cell.value != false))
}

/// The width of the `name`, the `columns` that fit with the `size` of each, and the `details` that go under a row.
#let plan(slots, rows, width, look, style) = {
  // A heading cannot follow a row that is edited, so there the field that sorts the rows has its box.
  let sorts = slots.group != none and (is-fillable or (rows == () and not slots.has_places)) and slots.columns.all(it => it.key != slots.group.key)
  let is-told(column) = not is-settled or slots.chosen or slots.group == none or column.key != slots.group.key
  let columns = (if sorts { (slots.group,) } + slots.columns.filter(is-told)).map(column => _sized(column, rows, look, style))
  if not slots.chosen {
    let is-wanted(column) = column.is-used or (column.needed and column.cell.own)
    columns = columns.filter(is-wanted) + if not is-settled or rows == () { columns.filter(column => not is-wanted(column)) }
  }
  let name = _between(_longest(rows.map(row => row.name), type-size(look, 9.5pt), "title"), look.type * if is-settled { 24mm } else { 32mm }, 52mm)
  let least-name = calc.min(name, 26mm * look.type)
  let (kept, spilled, left) = ((), (), width - if slots.chosen { least-name } else { name })
  // A long text is the first to go, since it reads as well under its row. A lean table has nothing there.
  for column in columns.sorted(key: it => int(it.cell.type == "prose") * if look.is-lean { -1 } else { 1 }) {
    let needed = if slots.chosen or type(column.size) == fraction { column.least } else { column.size }
    if needed <= left { (kept, left) = (kept + (column.key,), left - needed) } else { spilled.push(column) }
  }
  let all = ((size: name, least: least-name, is-narrow: false, width: none),) + columns.filter(it => it.key in kept)
  let wish(column) = if type(column.size) == fraction { column.least } else { column.size }
  let slack = width - all.map(wish).sum()
  let sizes = if slack < 0mm {
    let yielded = all.map(it => wish(it) - it.least).sum()
    all.map(it => wish(it) + if yielded > 0mm { slack * ((wish(it) - it.least) / yielded) } else { 0mm })
  } else if all.any(it => type(it.size) == fraction) { shared-out(all.map(it => it.size), width) } else {
    let is-open(column) = not column.is-narrow and column.width == none
    all.map(it => it.size + if is-open(it) { slack / all.filter(is-open).len() } else { 0mm })
  }
  let is-used(detail) = rows.any(row => row.cells.at(detail.key, default: (text: "")).text != "")
  let details = slots.details.sorted(key: detail => int(not slots.chosen and not is-used(detail)))
  (
    name: sizes.first(),
    columns: all.zip(sizes).slice(1).map(((column, size)) => column + (size: size)),
    details: if look.is-lean { () } else { (spilled + details).map(detail => detail + (chosen: slots.chosen)) },
  )
}
