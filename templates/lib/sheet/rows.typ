// One row of a slot's table, and how many empty ones follow the entries.

#import "/lib/palette.typ": colors, fonts
#import "boxes.typ": figure, is-figure, value-box
#import "columns.typ": cell-inset, most-in-column
#import "look.typ": hairline, is-blank, is-fillable, is-settled, type-size
#import "pieces.typ": abreast, inset, leaf, stacked, underlined, words
#import "texts.typ": writing
#import "tracks.typ": check, dot

/// A slot of more places than this gets no row for each.
#let _most-places = 30

/// The `number`th row of a slot, with nothing in it. On paper, it numbers a place that is left.
#let empty-row(spare, number) = {
  let numbered(cell) = if cell != none { cell + (path: cell.path.replace("#", str(number))) }
  let row = spare.blank
  let place = numbered(row.place)
  if place != none and not is-fillable and spare.filled != none {
    let next = calc.ceil(spare.filled) + number - spare.held + 1
    if spare.max == none or next <= spare.max { place += (text: str(next), rich: (str(next),)) }
  }
  (name: numbered(row.name), place: place, marks: row.marks.map(numbered), cells: row.cells.pairs().map(((key, cell)) => (key, numbered(cell))).to-dict())
}

/// How many rows give each free place its own. In a form, any entry may give way to smaller ones.
#let _rows-for-places(spare) = if spare.filled == none or spare.max == none or spare.max > _most-places { 0 } else {
  calc.max(spare.held + calc.floor(spare.max - spare.filled), if is-fillable { calc.floor(spare.max) } else { 0 })
}

/// Whether no row can be added. A blank sheet's limits are not yet those of its character.
#let is-full(spare) = {
  let is-capped = spare.max != none and spare.max == spare.min and spare.held >= spare.max and spare.held > 0
  spare.single or is-capped or _rows-for-places(spare) > 0 or (spare.granted and is-settled)
}

/// How many empty rows a slot has, if its part asks for `lines`.
#let spare-count(spare, lines, look, otherwise: 1) = {
  if spare.single { return 1 - spare.held }
  let asked = (lines, if lines == none or not is-settled { spare.rows }).filter(count => count != none)
  let least = if asked == () { otherwise } else { calc.max(..asked) }
  if look.is-lean { least = calc.min(least, if lines == none { 3 } else { lines }) }
  if is-settled and (look.density < 1 or is-full(spare) or (spare.max != none and spare.max <= spare.held)) { least = 0 }
  calc.max(calc.max(least, _rows-for-places(spare)) - spare.held, int(not is-full(spare)))
}

#let row-height(look, is-open) = look.density * if is-open { 5.8mm } else { 5.2mm }

/// One line of values, each after its label. It needs a context.
#let _labelled(details, widths, look, style) = {
  let (boxes, columns) = ((), ())
  for ((label, cell), width) in details.zip(widths) {
    let label = text(size: type-size(look, 8pt), weight: 700, fill: look.color, label)
    let taken = calc.min(measure-alone(label).width + 1.5mm, width / 2)
    let value = value-box(cell, width - taken - 2mm, 4.4mm * look.type, look, size: 8.8pt, side: left, style: style)
    if value.split != none { return stacked((words(width, label, pad: 1mm, sticky: true), value)) }
    boxes += (words(taken, label, side: left + if value.height > 6mm { top } else { horizon }, pad: 1.2mm), value)
    columns += (taken, width - taken)
  }
  abreast(boxes, columns)
}

/// The lines under a row: its first long text with no label, the other long ones, then the short ones side by side.
#let _under(details, width, look, style, is-empty) = {
  let (first, ..others) = details
  let lines = if first.is-main {
    // In a form, an empty row keeps two small lines for the text of whichever entry is chosen.
    (writing(first.cell, width, size: type-size(look, 8.8pt), height: look.type * if is-fillable and is-empty { 6.4mm } else { 4.4mm }, style: style),)
  } else { others = details; () }
  let is-short(detail) = detail.cell.type != "prose" and detail.cell.text.len() < 30
  let pairs(details) = details.map(detail => (detail.label, detail.cell))
  let short = others.filter(is-short)
  let count = calc.max(1, calc.min(short.len(), calc.floor(width / 42mm)))
  let long = others.filter(detail => not is-short(detail))
  if long.len() == 1 and short.all(detail => is-figure(detail.cell) and detail.label.len() < 12) and width - 26mm * short.len() > 100mm {
    return lines + (_labelled(pairs(long + short), (width - 26mm * short.len(),) + (26mm,) * short.len(), look, style),)
  }
  lines += long.map(detail => _labelled(pairs((detail,)), (width,), look, style))
  lines + short.chunks(count).map(line => _labelled(pairs(line), (width / count,) * count, look, style))
}

#let _with-bold-dice(nodes) = nodes.map(node => if type(node) == str { node } else if node.kind == "dice" {
  (kind: "strong", children: (node,))
} else if node.kind == "paragraph" { node + (children: _with-bold-dice(node.children)) } else { node })

#let _cell(cell, column, height, look, style) = {
  let width = column.size - 2 * cell-inset
  // On paper, what the catalog says of an entry is no box to tick.
  if cell.type == "boolean" and is-settled and not column.cell.own {
    return if cell.value == true { leaf(column.size, height, dot(true, size: 2mm, color: colors.ink)) }
  }
  if cell.type == "computed" and not column.is-narrow {
    return inset(writing(cell, width, size: type-size(look, 9.2pt), height: height, style: if cell.text.len() < 32 { "number" } else { style }), left: cell-inset)
  }
  if cell.type == "prose" { cell.rich = _with-bold-dice(cell.rich) }
  inset(value-box(cell, width, height, look, size: if column.is-narrow { 9.5pt } else if is-fillable and cell.type == "prose" { 8pt } else { 8.8pt }, style: style), left: cell-inset)
}

/// Dotted lines that show a pencil where each column starts.
#let _dividers(start, sizes, x, y, height, _) = for size in sizes {
  place(top + left, dx: x + start, dy: y + 1mm, line(angle: 90deg, length: height - 1mm, stroke: (paint: colors.line, thickness: 0.5pt, dash: "dotted")))
  start += size
}

/// - lead (dictionary): the width of the `label`, the `marks` and the `place` that stand before the name.
/// - label (none, str): the place in which the entry is kept.
#let table-row(row, plan, lead, width, look, style, label: none) = {
  let is-empty = row.name.text == ""
  let (height, indent) = (row-height(look, is-empty), lead.values().sum())
  let marks = if row.marks != () {
    leaf(lead.marks, height, align(center + horizon, stack(dir: ltr, spacing: 2mm, ..row.marks.map(check.with(size: 3.2mm * look.type, color: look.color)))))
  }
  let place = if row.place != none { figure(row.place, lead.place, height, type-size(look, 9pt), color: look.color) }
  let font = if look.is-framed { fonts.text } else { fonts.hand }
  let name = writing(row.name, plan.name - 2 * cell-inset, size: type-size(look, 9.5pt), height: height, style: "title", font: font)
  let label = if label != none { inset(words(lead.label - cell-inset, label), left: cell-inset) }
  let (boxes, details) = ((label, marks, place, inset(name, left: cell-inset)), ())
  for column in plan.columns {
    let cell = row.cells.at(column.key, default: none)
    let is-long = cell != none and cell.text.len() > most-in-column
    if is-long { details.push((label: column.label, cell: cell, is-main: false)) }
    boxes.push(if cell != none and not is-long { _cell(cell, column, height, look, style) })
  }
  let main = if plan.columns.all(column => column.cell.type != "prose") { plan.details.find(detail => detail.cell.type == "prose") }
  let listed = for detail in plan.details.sorted(key: detail => int(detail != main)) {
    let cell = row.cells.at(detail.key, default: none)
    let has-box = detail.needed and (is-fillable or (is-blank and detail.chosen) or (is-empty and detail == main))
    if cell != none and ((cell.text != "" and cell.value != false) or has-box) { ((label: detail.label, cell: cell, is-main: detail == main),) }
  }
  let details = listed + details
  let first = abreast(boxes, (..lead.values(), plan.name, ..plan.columns.map(column => column.size)))
  if is-empty { first = inset(first, behind: _dividers.with(indent + plan.name, plan.columns.map(column => column.size))) }
  let under = if details != () { _under(details, width - indent - 2 * cell-inset, look, style, is-empty).map(inset.with(left: indent + cell-inset)) }
  underlined(stacked((first + (give: 1.2mm, sticky: under != none),) + under), width, hairline)
}
