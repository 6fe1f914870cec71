// Tables, in the styles that docs/prose.md lists.

#import "/game/theme.typ": title
#import "../icon.typ": icon
#import "../mark.typ": fit
#import "../palette.typ": colors
#import "../words.typ": word
#import "columns.typ": share-width
#import "style.typ": legible, plain

/// A table with no more rows and letters than this stays on one page; so does a row.
#let _short = (rows: 8, terms: 6, letters: 650)
/// A column of cells this short is centred.
#let _figure = 7
/// Tiles whose first cells are all this short set them large.
#let _tile-figure = 5
#let _most-pips = 8

/// The label over a table, if it is to have one.
#let table-title(node, style) = if node.label != "" and if node.titled == none { style.titled } else { node.titled } {
  block(sticky: true, below: 0.6em, inset: (top: 0.4em), title(node.label, size: style.size * 1.08, color: style.color))
}

#let _sign(row, style, size: 1.45em) = icon(row.icon, size: size, color: if row.color == none { style.color } else { legible(rgb(row.color)) })

#let _marks(row, style, prose) = {
  if "index" in row { prose((row.index,), style) }
  if row.example [ #(style.look.badge)(word("badge-example"), style)]
}

#let _has-bold(nodes) = nodes.any(node => type(node) != str and (node.kind == "strong" or _has-bold(node.at("children", default: ()))))

/// How the cells of column `x` are set.
#let _dress(node, x, is-short, style) = {
  let is-figure = x == 0 and is-short
  if is-figure and node.style == "ladder" { return text.with(size: 1.55em, weight: 700, fill: style.color) }
  if is-figure { return text.with(size: 1.12em, weight: 700, fill: style.color) }
  if x == 1 and node.style == "ladder" { return text.with(size: 1.1em, weight: 700) }
  let is-name = x == 0 and node.at("named", default: true) and not node.rows.any(row => _has-bold(row.cells.first()))
  text.with(weight: if is-name { 700 } else { 400 })
}

#let _columns(node, style, prose, has-header) = {
  let columns = node.headings.enumerate().map(((x, heading)) => {
    let words = node.rows.map(row => plain(row.cells.at(x)))
    let is-short = words.all(cell => cell.clusters().len() <= _figure) and words.any(cell => cell.contains(regex("[0-9♥♦♣♠]")))
    let dress = _dress(node, x, is-short, style)
    let cells = node.rows.zip(words).map(((row, words)) => (
      body: dress(prose(row.cells.at(x), style)) + if x == 0 { _marks(row, style, prose) },
      words: words + if x == 0 and row.example { " " + word("badge-example") },
      dress: dress,
    ))
    let head = body => (style.look.header-cell)(body, style)
    let heading = if type(heading) == str { (heading,) } else { heading }
    let header = (body: head(prose(heading, style + (dice: "text"))), words: plain(heading), dress: head)
    let side = node.at("sides", default: ()).at(x, default: if is-short { center } else { left })
    (side: side, cells: if has-header { (header, ..cells) } else { cells })
  })
  let ornament(bodies) = (
    side: center,
    cells: (if has-header { (none,) } + bodies).map(body => (body: body, words: "", dress: _ => bodies.last())),
  )
  if node.rows.any(row => row.icon != none) { columns.insert(0, ornament(node.rows.map(row => box(width: 1.45em, height: 1em, place(center + horizon, _sign(row, style)))))) }
  if node.pips and node.rows.len() <= _most-pips {
    let pips(filled) = box(height: 1em, align(horizon, stack(dir: ltr, spacing: 0.18em, ..range(node.rows.len()).map(at => (style.look.pip)(at <= filled, style)))))
    columns.push(ornament(range(node.rows.len()).map(pips)))
  }
  columns
}

#let _ruled(node, style, prose) = layout(room => {
  let has-header = if node.header == none { node.style == "rows" and node.headings.any(heading => heading != "") } else { node.header }
  let columns = _columns(node, style, prose, has-header)
  let (first, gap) = (int(has-header), style.size * 0.42)
  let shared = share-width(columns.map(column => column.cells), room.width, 2 * gap)
  let has-signs = node.rows.any(row => row.icon != none)
  let widths = shared.widths
  if has-signs {
    let spare = calc.max(0pt, widths.first() - style.size * 1.45 - 2 * gap)
    (widths.at(0), widths.at(-1)) = (widths.first() - spare, widths.last() + spare)
  }
  // A loop: Typst hashes the arguments of each call, and a column is as long as the table.
  let row(y) = for (x, column) in columns.enumerate() {
    let cell = column.cells.at(y)
    let is-empty = y >= first and x == columns.len() - 1 and node.rows.at(y - first).cells.all(cell => plain(cell) == "")
    let body = if is-empty { box(height: 1em) } + cell.body
    (table.cell(breakable: cell.words.len() > _short.letters, if shared.fit or cell.words.len() > _short.letters { body } else { fit(node.label, body) }),)
  }
  let (strong-line, thin-line) = (0.7pt + style.color, 0.35pt + style.color.lighten(62%))
  let is-framed = node.style != "list"
  set text(hyphenate: not shared.fit)
  table(
    columns: widths,
    inset: (x: gap, y: style.size * style.air),
    align: (x, _) => columns.at(x).side + horizon,
    stroke: (_, y) => (top: if y > first { thin-line } else if y == first and (is-framed or has-header) { strong-line }, bottom: if is-framed { strong-line }),
    fill: (x, y) => if y < first { (style.look.header-fill)(style) } else if node.rows.at(y - first).highlight or (node.style == "ladder" and x <= int(has-signs)) { style.tint },
    ..if has-header { (table.header(..row(0)),) },
    ..range(first, first + node.rows.len()).map(row).flatten(),
  )
})

#let _tiles(node, style, prose) = layout(room => {
  let gap = 0.45 * style.size
  let is-figure = node.rows.all(row => plain(row.cells.first()).clusters().len() <= _tile-figure)
  let lines(row) = {
    let second-size = if plain(row.cells.last()).match(regex("^\\d+$")) != none { 1.4em } else { 1em }
    let said = (row.cells.first(), ..row.cells.slice(1).filter(cell => cell != ()))
    let (first, ..rest) = said.map(cell => prose(cell, style + (die: 2.2)))
    (
      _sign(row, style, size: 2em),
      text(size: if is-figure { 1.45em } else { 1em }, weight: 700, fill: style.color, first) + _marks(row, style, prose),
      ..rest.enumerate().map(((at, body)) => if at == 0 and is-figure { text(size: second-size, weight: 700, body) } else { text(size: style.small, body) }),
    ).filter(line => line != none)
  }
  let tiles = node.rows.map(row => stack(spacing: 0.7em, ..lines(row)))
  let least = calc.min(11 * style.size, calc.max(..tiles.map(tile => measure(tile).width))) + 2 * gap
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
    let body = text(weight: 700, fill: style.color, prose(term, style) + stop) + _marks(row, style, prose)
    (
      if row.icon != none { pad(right: 0.55em, box(height: 1em, move(dy: -0.25em, _sign(row, style, size: 1.5em)))) },
      grid.cell(breakable: rest.map(plain).join(default: "").len() > _short.letters, (body, ..rest.map(cell => prose(cell, style))).join(" ")),
    )
  }).flatten(),
)

/// A `grid` node.
#let data-table(node, style, prose) = if node.rows != () and node.headings != () {
  let style = style + (dice: if node.dice == none { style.look.dice } else { node.dice })
  let letters = node.rows.map(row => row.cells.map(cell => plain(cell).len()).sum()).sum()
  let is-long = node.rows.len() > if node.style == "terms" { _short.terms } else { _short.rows } or letters > _short.letters
  set par(justify: false, leading: 0.52em)
  set text(hyphenate: false)
  block(width: 100%, spacing: style.size * (0.6 + style.air * 1.3), breakable: is-long, {
    table-title(node, style)
    (tiles: _tiles, terms: _terms).at(node.style, default: _ruled)(node, style, prose)
  })
}

/// A table written in Markdown, as the `grid` node that says the same.
#let as-grid(node) = {
  let (header, ..rows) = node.children.map(row => row.children.map(cell => cell.children))
  (
    label: "",
    titled: false,
    style: "rows",
    header: header.any(cell => cell != ()),
    dice: none,
    pips: false,
    named: false,
    sides: node.align.map(side => (left: left, center: center, right: right).at(side)),
    headings: header,
    rows: rows.map(cells => (cells: cells, icon: none, color: none, highlight: false, example: false)),
  )
}
