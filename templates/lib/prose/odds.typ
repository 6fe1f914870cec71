// Tables of odds, shaded from the unlikely to the likely. They stay readable in black and white.

#import "../mark.typ": fit
#import "../palette.typ": colors, saves-ink
#import "../words.typ": word
#import "style.typ": aside, with-dice
#import "tables.typ": table-spacing, table-title

#let _bands = ("1–24", "25–49", "50–74", "75+")
/// A table of no more rows than this stays whole, with its legend.
#let _longest-kept = 10
/// The width, in ems, that "100 %" needs.
#let _roomy-column = 3.1

#let _shade(heat, style) = if heat > 0 and not saves-ink {
  let (lightness, chroma, hue, _) = oklch(style.paint).components()
  // A colour as pale as yellow turns to mud when it is darkened.
  if lightness > 78% { return style.paint.lighten((92%, 76%, 52%, 20%).at(heat - 1)) }
  rgb(oklch((97.5%, 92.5%, 86%, 78%).at(heat - 1), calc.min(chroma, (0.01, 0.028, 0.052, 0.08).at(heat - 1)), hue))
}

/// A row's or a column's value. Pools are drawn as shapes if the style asks, the first of several solid.
#let _value(heading, style, prose) = {
  let are-dice = heading.parts.flatten().any(node => type(node) != str and node.kind == "dice")
  if style.dice == "text" or not are-dice { return prose(heading.rich, style) }
  let part((at, nodes)) = prose(
    nodes.filter(node => type(node) != str or node.trim() != "+"),
    style + (dice: if at == 0 and heading.parts.len() > 1 { style.dice } else { "shapes" }),
  )
  box(heading.parts.enumerate().map(part).join(h(0.8mm)))
}

/// Hyphenated only if one of its words is wider than the room.
#let _wrapped(name) = layout(room => text(hyphenate: name.split(" ").any(word => measure-alone(word).width > room.width), name))

/// In a `narrow` column, the legend gives the unit. In any other, three figures are sure to fit.
#let _cell(cell, node, style, narrow) = table.cell(fill: _shade(cell.heat, style), {
  let is-likely = node.show == "chance" and cell.heat > 2
  set text(weight: if is-likely { 700 } else { 400 }, fill: if cell.heat == 0 { colors.muted } else { colors.ink })
  let figure = box(if narrow { cell.number } else { text(size: 1.22em, cell.number) + text(size: style.small, cell.unit) })
  if narrow or cell.number.clusters().len() > 3 { fit(node, figure) } else { figure }
})

#let _legend(node, style, narrow) = if node.note != none or node.show == "chance" {
  let key = if node.show == "chance" {
    let band((at, label)) = grid.cell(fill: _shade(at + 1, style), text(size: style.small, label))
    pdf.artifact(grid(columns: 5, inset: (x: 0.35em, y: 0.35em), if narrow { aside(style, word("table-in-percent")) }, ..if not saves-ink { _bands.enumerate().map(band) }))
  }
  block(above: 0.6em, grid(columns: if narrow { 1fr } else { (1fr, auto) }, gutter: 0.6em, align: horizon, aside(style, node.note), align(right, key)))
}

#let heat-table(node, style, prose) = {
  let style = with-dice(style, node.dice)
  let figure(body, size) = text(size: size, weight: 700, fill: style.color, body)
  let head(body) = (style.look.header-cell)(body, style)
  let column(heading) = fit(node, align(center, {
    figure(_value(heading, style + (dice: "text"), prose), 1.4em)
    if heading.name != none { block(above: 0.45em, text(size: style.small, _wrapped(heading.name))) }
  }))
  let row-head(heading) = box(figure(_value(heading, style, prose), 1.05em) + if heading.name != none { h(0.5em) + heading.name })
  let (across, row-heads) = (node.columns.len(), node.rows.map(row-head))
  let (rule, seam) = (0.7pt + style.color, 1.1pt + white)
  set par(justify: false, leading: 0.45em)
  set text(hyphenate: false)
  block(width: 100%, spacing: table-spacing(style), breakable: node.rows.len() > _longest-kept, {
    table-title(node, style)
    layout(room => {
      let corner-words = if node.row_label == none { () } else { node.row_label.split(" ").map(head) }
      let first = calc.max(room.width * 0.13, ..(row-heads + corner-words).map(body => measure-alone(body).width)) + style.size * 0.8
      let narrow = (room.width - first) / across < style.size * _roomy-column
      table(
        columns: (first, ..(1fr,) * across),
        inset: (x, y) => (x: if x == 0 { 0.2em } else { 0.05em }, y: style.size * if y < 2 { 0.3 } else { style.air }),
        align: (x, y) => if x == 0 { left + if y < 2 { bottom } else { horizon } } else { center + if y < 2 { top } else { horizon } },
        stroke: (x, y) => if y > 1 { (left: if x > 0 { seam }, top: if y == 2 { rule } else if x == 0 { 0.35pt + style.color.lighten(62%) } else { seam }, bottom: rule) },
        table.header(
          table.cell(rowspan: 2, head(node.row_label)),
          table.cell(colspan: across, head(node.column_label)),
          ..node.columns.map(column),
        ),
        ..node.rows.zip(row-heads).map(((row, head)) => (head, ..row.cells.map(cell => _cell(cell, node, style, narrow)))).flatten(),
      )
      _legend(node, style, narrow)
    })
  })
}
