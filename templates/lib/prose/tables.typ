// Tables, in the styles that docs/prose.md lists.

#import "/game/theme.typ": title
#import "../mark.typ": fit
#import "ruled.typ": longest-whole-row, row-marks, row-sign, ruled
#import "style.typ": plain, with-dice

/// A table with no more rows and letters than this stays on one page.
#let _short = (rows: 3, letters: 250)
/// Tiles whose first cells are all this short set them large.
#let _tile-figure = 5

/// The label over a table, if it is to have one.
#let table-title(node, style) = if node.label != "" and if node.titled == none { style.titled } else { node.titled } {
  block(sticky: true, below: 0.6em, inset: (top: 0.4em), title(node.label, size: style.size * 1.08, color: style.color))
}

#let _tiles(node, style, prose) = layout(room => {
  let gap = 0.45 * style.size
  let is-figure = node.rows.all(row => plain(row.cells.first()).clusters().len() <= _tile-figure)
  let lines(row) = {
    let second-size = if plain(row.cells.last()).match(regex("^\\d+$")) != none { 1.4em } else { 1em }
    let said = (row.cells.first(), ..row.cells.slice(1).filter(cell => cell != ()))
    let (first, ..rest) = said.map(cell => prose(cell, style + (die: 2.2)))
    (
      row-sign(row, style, size: 2em),
      text(size: if is-figure { 1.45em } else { 1em }, weight: 700, fill: style.color, first) + row-marks(row, style, prose),
      ..rest.enumerate().map(((at, body)) => if at == 0 and is-figure { text(size: second-size, weight: 700, body) } else { text(size: style.small, body) }),
    ).filter(line => line != none)
  }
  let tiles = node.rows.map(row => stack(spacing: 0.7em, ..lines(row)))
  let least = calc.min(11 * style.size, calc.max(..tiles.map(tile => measure-alone(tile).width))) + 2 * gap
  let most-across = calc.max(1, calc.floor((room.width + gap) / (least + gap)))
  let across = calc.ceil(tiles.len() / calc.ceil(tiles.len() / most-across))
  let tile(row, body) = grid.cell(
    breakable: false,
    fill: if row.highlight { style.tint },
    stroke: (if row.highlight { 1.3pt } else { 0.45pt }) + style.color,
    fit(node.label, align(center, body)),
  )
  grid(
    columns: (1fr,) * across,
    gutter: gap,
    align: center + horizon,
    inset: (x: gap / 2, y: style.size * (style.air * 0.6 + 0.42)),
    ..node.rows.zip(tiles).map(pair => tile(..pair)),
  )
})

#let _terms(node, style, prose) = grid(
  columns: (auto, 1fr),
  align: horizon,
  inset: (y: style.size * style.air * 0.85),
  fill: (_, y) => if node.rows.at(y).highlight { style.tint },
  ..node.rows.map(row => {
    let (term, ..rest) = row.cells
    let rest = rest.filter(cell => plain(cell) != "")
    let stop = if rest != () and not plain(term).ends-with(regex("[.!?:…]")) { "." }
    let body = text(weight: 700, fill: style.color, prose(term, style) + stop) + row-marks(row, style, prose)
    (
      if row.icon != none { pad(right: 0.55em, box(height: 1em, move(dy: -0.1em, row-sign(row, style, size: 1.5em)))) },
      grid.cell(breakable: rest.map(plain).join(default: "").len() > longest-whole-row, (body, ..rest.map(cell => prose(cell, style))).join(" ")),
    )
  }).flatten(),
)

/// The space above and below a table.
#let table-spacing(style) = style.size * (0.6 + style.air * 1.3)

/// A `grid` node.
#let data-table(node, style, prose) = if node.rows != () and node.headings != () {
  let style = with-dice(style, node.dice)
  let is-long = node.rows.len() > _short.rows or node.rows.map(row => row.cells.map(cell => plain(cell).len()).sum()).sum() > _short.letters
  set par(justify: false, leading: 0.52em)
  set text(hyphenate: false)
  block(width: 100%, spacing: style.at("around-tables", default: table-spacing(style)), breakable: is-long, {
    table-title(node, style)
    (tiles: _tiles, terms: _terms).at(node.style, default: ruled)(node, style, prose)
  })
}

/// A table written in Markdown, as the `grid` node that says the same. One that a die heads is folded as far as it fits.
#let as-grid(node) = {
  let span(cell) = if not cell.at("covered", default: false) { (colspan: cell.at("colspan", default: 1), rowspan: cell.at("rowspan", default: 1)) }
  let cells = node.children.map(row => row.children).join()
  // A header is repeated on each page, so none of its cells may reach into the rows.
  let has-spans = cells.any(cell => "covered" in cell) and node.children.first().children.all(cell => cell.at("rowspan", default: 1) == 1)
  let (header, ..rows) = node.children.map(row => (cells: row.children.map(cell => cell.children), spans: if has-spans { row.children.map(span) } else { () }))
  let has-header = header.cells.any(cell => cell != ())
  // A table that is only a header would print nothing.
  if rows == () { (rows, has-header) = ((header,), false) }
  let caption = node.at("caption", default: none)
  (
    label: if caption == none { "" } else { caption },
    titled: caption != none,
    origin: node.at("origin", default: none),
    style: "rows",
    header: has-header,
    dice: none,
    pips: false,
    named: false,
    fold: if not has-spans and plain(header.cells.first()).trim().match(regex("^1?[dD](\\d+|%)$")) != none { auto },
    sides: node.align.map(side => (left: auto, center: center, right: right).at(side)),
    headings: header.cells,
    spans: header.spans,
    rows: rows.map(row => row + (icon: none, color: none, highlight: false, example: false)),
  )
}
