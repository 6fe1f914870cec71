// Scores, tracks and computed values: as tiles when they are few, as lists when they are many.

#import "/game/theme.typ": caption, corners, frame, title
#import "/lib/field.typ": field
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors, fonts
#import "/lib/title.typ": fitted-title
#import "/lib/words.typ": word
#import "boxes.typ": boxed, figure, figure-width, text-height, track
#import "cells.typ": is-settled, without-zero
#import "flow.typ": ease, gutter, per-row, row-of, tiles

#let widest-tile = 64mm

/// A title that shrinks, then wraps, to stay in its width.
#let _fitted(label, size, least, color) = layout(room => {
  let natural = measure(title(label, size: size))
  let fitted = calc.max(least, size * calc.min(1, room.width / (natural.width + 1pt)))
  // It keeps its height, so that its tile matches the others.
  if fitted < size { v(natural.height * (1 - fitted / size)) }
  if fitted > least or type(label) != str { return title(label, size: fitted, color: color) }
  fitted-title(label, title.with(color: color), fitted, room.width, 16mm)
})

#let tile-title(label, size: 10pt, least: 8pt, color: colors.primary, ..style) = block(
  width: 100%,
  inset: (x: 1mm, y: 1.8mm),
  ..style,
  align(center, _fitted(label, size, least, color)),
)

/// A tile with a tinted title. The frame clips the tint, which is too low to take so large a radius itself.
#let tile(label, body, color: colors.primary, fill: colors.tint, ..style) = frame(corner: 5mm, breakable: false, clip: true, ..style, {
  pad(0.2mm, bottom: 0mm, tile-title(label, color: color, fill: fill))
  body
})

#let score-tile(cell) = tile(cell.label, stroke: 1.1pt + colors.primary, row-of(
  (if cell.icon == none { 0mm } else { 6.2mm }, 1fr),
  inset: (x: 2.5mm, y: 0.8mm),
  icon(cell.icon, size: 6.2mm, color: if luma(colors.accent).components().first() < 70% { colors.accent } else { colors.ink }),
  if "total" not in cell { figure(cell, size: 24pt, height: 10mm) } else {
    figure(cell.total, size: 24pt, height: 10mm)
    pad(bottom: 0.8mm, align(center, boxed(cell, width: 10mm, height: 5mm, size: 10pt)))
  },
))

#let _digits = regex("^\\d+$")

/// How a value is computed, in words. It is a field, since an entry's effects change it.
#let formula-line(cell, side: center) = layout(room => {
  let note = if cell.base != none { cell.base } else { cell.note }
  let is-constant = _digits in cell.short_formula
  let words = (if not is-constant { cell.short_formula }, note).filter(words => words != none).join(" · ", default: "")
  let formula = cell + (path: "formulas." + cell.key, text: words, rich: (words,))
  let style = (size: 7.5pt, style: "plain", font: fonts.text)
  set par(leading: 0.4em)
  let height = text-height(formula, room.width, ..style)
  field(formula, height: height, multiline: true, side: side, color: colors.muted, fits-at: style.size, ..style)
})

/// A maximum, after a box in which to note what is left of it.
#let gauge(current, most) = row-of(
  (1fr, 3.2mm, 1fr),
  boxed(current, width: 100%, height: 8.4mm, size: 15pt),
  align(right, text(size: 16pt, fill: colors.line, "/")),
  figure(most, height: 8.4mm),
)

/// What stands in the tile of a computed value: its figure over its formula.
#let value-body(cell, current: none) = {
  tile-title(cell.label, inset: (x: 1mm, top: 2.2mm, bottom: 1.3mm))
  pad(x: 2mm, if current == none { figure(cell, height: 8.4mm) } else { gauge(current, cell) })
  pad(x: 0.5mm, y: 0.5mm, formula-line(cell))
}

/// Frames of one height around `bodies`, in even rows.
#let framed-tiles(bodies, least: 26mm) = layout(room => {
  let count = per-row(bodies.len(), room.width, least)
  let width = calc.min(widest-tile, (room.width - gutter * (count - 1)) / count)
  // In an unbreakable grid row, `height: 100%` inside `place` is the row's height.
  let outline = place(top + left, frame(height: 100%, breakable: false, stroke: 0.5pt + colors.primary, none))
  let framed = for body in bodies { (grid.cell(breakable: false, outline + body),) }
  grid(columns: (width,) * count, column-gutter: gutter, row-gutter: 2.5mm, ..framed)
})

#let _leader = box(width: 1fr, line(length: 100%, stroke: (paint: colors.line, thickness: 0.6pt, dash: "dotted")))

/// A label, a dotted leader, and a box.
#let score-line(cell, sign: none, height: 5mm + ease) = {
  let (width, capitals) = (figure-width(cell), 0.65em)
  let is-raised = is-settled and cell.at("given", default: false) and cell.value != 0
  let total-width = if "total" in cell { width * 0.7 } else { 0mm }
  let room = width + total-width + 0.8mm
  block(width: 100%, breakable: false, inset: (left: 1.5mm, right: room, y: (height - capitals) / 2 + 0.4mm), {
    text(top-edge: capitals)[#text(weight: if is-raised { 700 } else { 400 }, cell.label) #sign #_leader]
    place(right + horizon, dx: width + 0.8mm, boxed(if "given" in cell { without-zero(cell) } else { cell }, width: width, height: height))
    if "total" in cell { place(right + horizon, dx: room, figure(cell.total, size: 11pt, width: total-width, height: height)) }
  })
}

#let band(label) = block(width: 100%, fill: colors.tint, radius: corners(2mm), inset: (x: 1.5mm, y: 1.2mm), below: 0.6mm, caption(label, size: 8.5pt))

/// Scores in columns: one for each `group` if they have some, or else of even lengths.
#let score-list(cells, line: score-line) = layout(room => {
  let least = 23mm + calc.max(..cells.map(cell => figure-width(cell) * if "total" in cell { 1.7 } else { 1 }))
  let groups = cells.map(cell => cell.group).dedup()
  let columns = if groups.len() > 1 {
    groups.map(group => band(if group == none { word("sheet-other-scores") } else { group }) + cells.filter(cell => cell.group == group).map(line).join())
  } else {
    cells.chunks(calc.ceil(cells.len() / per-row(cells.len(), room.width, least))).map(column => column.map(line).join())
  }
  tiles(columns, least: least, most: widest-tile)
})

#let track-line(cell, label-width: auto, ..style) = grid(
  columns: (label-width, 1fr),
  column-gutter: 2.5mm,
  align: horizon,
  inset: (y: 0.8mm),
  caption(cell.label, size: 9pt),
  track(cell, ..style),
)
