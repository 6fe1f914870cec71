// A worked example.

#import "style.typ": aside, bulk, kept

/// A part of a worked example stays on one page if it has no more bulk than this.
#let _longest-part = 300

#let _part(part, style, prose) = {
  let has-results = part.headings.len() > 2
  let row(row) = {
    let (name, detail, ..result) = row.cells.map(cell => prose(cell, style))
    (strong(name), detail, ..result.map(text.with(weight: 700, fill: style.color)))
  }
  block(sticky: true, above: 1.1em, below: 0.45em, (style.look.header-cell)(part.label, style))
  block(above: 0pt, breakable: bulk(part.rows.map(row => row.cells).flatten()) > _longest-part, table(
    columns: (28%, 1fr) + if has-results { (auto,) },
    inset: (x, _) => (left: if x > 0 { 0.7em } else { 0pt }, right: 0pt, y: style.size * style.air * 0.88),
    align: (x, _) => if x == 2 { right } else { left },
    // A row with no name goes on from the one above.
    stroke: (_, y) => (top: if part.rows.at(y).cells.first() != () { 0.35pt + style.color.lighten(if y == 0 { 0% } else { 62% }) }),
    ..part.rows.map(row).flatten().map(body => table.cell(breakable: false, body)),
  ))
}

#let worked-example(node, style, prose) = kept(spacing: 1.3em, (style.look.box)("example", node.name, {
  set par(justify: false, leading: 0.52em)
  set text(size: calc.max(style.small, style.size * 0.94))
  if node.caveat != none { block(aside(style, node.caveat)) }
  node.parts.map(part => _part(part, style, prose)).join()
}, style))
