// Values on a line each: in a list after their labels, or on writing lines over them.

#import "/game/theme.typ": frame
#import "/lib/palette.typ": colors, fonts
#import "/lib/theme.typ": masthead
#import "/lib/words.typ": word
#import "boxes.typ": box-width, boxed, figure, gauge, is-figure, is-marked, mark-box, mark-dot, remark, stands-out, value-box, without-zero
#import "look.typ": hairline, is-fillable, label-of, small, type-size
#import "pieces.typ": abreast, at, gridded, inset, leaf, per-row, piece, stacked, underlined, words
#import "texts.typ": writing

/// A heading within a part, on a tint.
#let band(label, width, look) = {
  let inner = words(width - 3mm, label-of(look, label, size: 8.5pt), pad: 1.2mm * look.density)
  let tint(x, y, height, _) = at(x, y, width, height - 0.5mm, frame(none, corner: 1.6mm, height: height - 0.5mm, fill: look.tint, stroke: none))
  inset(inner, left: 1.5mm, bottom: 0.5mm, behind: tint) + (sticky: true)
}

#let _is-text(cell) = cell.type not in ("track", "boolean") and not is-figure(cell)

/// The room that an item takes after its label. On a form, a score that effects may change has its total too.
#let item-width(item, look) = if item == none { 0mm } else {
  box-width(item.cell, look) + (if item.current != none { 14mm } else { 0mm } + if "total" in item.cell { 7mm } else { 0mm }) * look.type
}

/// An item's value. What is computed has no frame, unless a pencil must fill it in.
#let item-box(item, width, height, look) = {
  let (cell, size) = (item.cell, type-size(look, 10.5pt))
  if item.current != none { return gauge(item.current, cell, width, height, look + (type: look.type * 0.7)) + (give: 0mm) }
  if _is-text(cell) { return underlined(writing(cell, width, size: type-size(look, 10pt), height: height), width, hairline) }
  if not is-figure(cell) { return value-box(cell, width, height, look, side: if cell.type == "track" { left } else { center }) }
  if cell.type == "computed" and (is-fillable or cell.text != "") { return figure(cell, width, height, size) }
  if "total" not in cell { return boxed(without-zero(cell), width, height, size, color: look.color) }
  let total = 7mm * look.type
  abreast((figure(cell.total, total, height, size), boxed(without-zero(cell), width - total, height, type-size(look, 9pt))), (total, width - total))
}

#let _leader = box(width: 1fr, line(length: 100%, stroke: (paint: colors.line, thickness: 0.6pt, dash: "dotted")))

#let _label(item, look) = {
  let is-bold = is-marked(item.mark) or (is-figure(item.cell) and stands-out(item.cell))
  if _is-text(item.cell) { label-of(look, item.cell.label, size: 9pt) } else {
    text(size: type-size(look, 9.5pt), weight: if is-bold { 700 } else { 400 }, item.cell.label)
  }
}

/// The widths that the lines of a list share. It needs a context.
#let _columns(items, look) = (
  mark: if items.any(item => item.mark != none) { 6mm * look.type } else { 0mm },
  label: calc.max(..items.map(item => measure-alone(_label(item, look)).width)) + 2mm,
  value: calc.max(0mm, ..items.filter(item => not _is-text(item.cell)).map(item => item-width(item, look))),
  with: range(items.first().with.len()).map(at => {
    let fellows = items.map(item => item.with.at(at)).filter(fellow => fellow != none)
    calc.max(0mm, ..fellows.map(fellow => calc.max(item-width(fellow, look), measure-alone(small(look, fellow.cell.short)).width) + 1.5mm))
  }),
  text: if items.any(item => _is-text(item.cell)) { 36mm * look.type } else { 0mm },
)

#let _line(item, width, look, columns, has-formulas) = {
  let (height, is-text) = (5mm * look.density, _is-text(item.cell))
  let pick = if item.mark != none and "total" in item.mark { 6mm } else { 0mm }
  let left = width - columns.mark - pick - columns.with.sum(default: 0mm)
  let label = if is-text { calc.min(columns.label, left * 0.45) } else { left - calc.min(columns.value, left * 0.72) }
  let has-leader = not is-text and not look.is-framed
  let name = words(label - 1mm, par(leading: 0.4em, _label(item, look) + if has-leader [ #_leader]), pad: 0.6mm)
  let note = remark(item, label - 1mm, look, has-formulas and item.cell.at("family", default: none) == none, side: alignment.left)
  let fellow((fellow, width)) = if fellow != none { inset(item-box(fellow, width - 1.5mm, height, look), left: 1.5mm) }
  let boxes = (mark-dot(item.mark, columns.mark, look), if note == none { name } else { stacked((inset(name, top: 0.8mm), note)) })
  boxes += (if pick > 0mm { mark-box(item.mark, pick, look) }, item-box(item, left - label, if is-text { height * 1.15 } else { height }, look), ..item.with.zip(columns.with).map(fellow))
  let line = inset(abreast(boxes, (columns.mark, label, pick, left - label, ..columns.with)), top: 0.25mm, bottom: 0.25mm) + (give: 1.6mm)
  if look.is-framed and not is-text {
    inset(line, behind: (x, y, height, _) => place(top + alignment.left, dx: x + columns.mark, dy: y + height, std.line(length: width - columns.mark, stroke: 0.35pt + colors.line)))
  } else { line }
}

/// The labels of what stands `with` each item, over its boxes.
#let _titles(items, width, look, columns) = if items.any(item => item.with.any(fellow => fellow != none and fellow.cell.short != "")) {
  let title(at) = items.map(item => item.with.at(at)).filter(fellow => fellow != none).map(fellow => fellow.cell.short).at(0, default: "")
  let titles = columns.with.enumerate().map(((at, own)) => inset(leaf(own - 1.4mm, 3mm, align(center + horizon, small(look, title(at)))), left: 1.5mm))
  abreast((none, ..titles), (width - columns.with.sum(), ..columns.with)) + (sticky: true)
}

/// One column of lines. With a `mark-width`, their dots hang from a stem. It needs a context.
#let hanging-list(items, width, look, mark-width) = {
  let columns = _columns(items, look) + (mark: mark-width)
  let lines = stacked(items.map(item => _line(item, width, look, columns, false) + (give: 2.4mm)))
  inset(lines + (split: none), behind: (x, y, height, _) => if items.any(item => item.mark != none) {
    let length = height * (1 - 0.5 / items.len())
    place(top + left, dx: x + mark-width / 2, dy: y, line(angle: 90deg, length: length, stroke: 0.6pt + colors.accent))
  })
}

/// Items in columns: one for each `group` if they have some, or else of even lengths.
#let list-part(part, width, look) = {
  let (items, columns) = (part.content, _columns(part.content, look))
  let least = columns.mark + calc.min(columns.label, 45mm) + calc.max(columns.value, columns.text) + columns.with.sum(default: 0mm)
  let has-formulas = part.formulas and items.any(item => "short_formula" in item.cell and item.cell.family == none)
  let least = calc.max(least, if has-formulas { 55mm } else { 28mm } * look.type)
  let groups = items.map(item => item.group).dedup()
  let count = if items.any(item => item.cell.text.len() > 90) { 1 } else if groups.len() > 1 { groups.len() } else { items.len() }
  let across = calc.min(if part.across == none { per-row(count, width, least, look.gap) } else { part.across }, calc.max(1, int((width + look.gap) / (least * 0.8 + look.gap))))
  let width = if part.across == none and columns.text == 0mm { calc.min(width, across * calc.max(least, 92mm)) } else { width }
  let runs = if groups.len() > 1 {
    groups.map(group => (if group == none { word("sheet-other-scores") } else { group }, items.filter(item => item.group == group)))
  } else { items.chunks(calc.ceil(items.len() / across)).map(run => (none, run)) }
  gridded(runs, across, width, look.gap, (runs, width) => {
    let longest = calc.max(..runs.map(((_, items)) => items.len()))
    runs.map(((label, items)) => {
      let lines = map-in-parallel(items, item => _line(item, width, look, columns, has-formulas))
      // A shorter column keeps the pitch of its neighbours.
      let padding = (piece(5mm * look.density + 0.5mm, (..) => none, give: 1.6mm),) * (longest - items.len())
      stacked((if label != none { band(label, width, look) }, _titles(items, width, look, columns), ..lines, ..padding))
    })
  })
}

/// A box on a writing line, over its label.
#let captioned(inner, label, width, look, side: left) = {
  let whole = stacked((underlined(inner, width, hairline), inset(words(width, label-of(look, label, size: 7.5pt), side: side + top), top: 1mm)))
  whole + (draw: (x, y, room) => (whole.draw)(x, y + room - whole.height, whole.height), give: 0mm)
}

#let written(cell, width, look) = if cell.path == "nom" {
  writing(cell, width, size: type-size(look, 26pt), height: 10mm * look.type, style: "title", font: fonts.display, color: look.color, side: left + bottom)
} else { value-box(cell, width, 6mm * look.density, look, size: if is-figure(cell) { 12pt } else { 10.5pt }) }

/// Values over their labels: side by side, unless one is long.
#let lines-part(part, width, look) = {
  let items = part.content
  let across = if items.any(item => item.cell.text.len() > 90) { 1 } else if part.across != none { part.across } else {
    per-row(items.len(), width, 16mm * look.type, look.gap)
  }
  gridded(items, across, width, look.gap, (row, width) => row.map(item => {
    let note = if item.note != none { remark(item, width, look, false, side: left) }
    let over = if item.cell.path == "nom" and masthead != none and not look.is-lean { words(width, masthead, side: left + top) }
    stacked((over, captioned(written(item.cell, width, look), item.cell.label, width, look, side: if is-figure(item.cell) { center } else { left }), note))
  }))
}
