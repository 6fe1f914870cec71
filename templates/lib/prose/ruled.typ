// Tables of rows under a header: their columns, their folds, and the size of type at which they fit.

#import "/game/theme.typ": caption
#import "../icon.typ": icon
#import "../mark.typ": fit
#import "../words.typ": word
#import "columns.typ": column-bounds, share-width
#import "style.typ": legible, plain, with-dice

/// A row with no more letters than this in a cell stays on one page.
#let longest-whole-row = 400
/// A column of cells this short is centred.
#let _figure = 7
#let _most-pips = 8
/// In ems: a cell's padding on each side; the space between two folds; the width under which wrapped text reads badly.
#let (_padding, _seam, _readable) = (0.42, 0.9, 9)
/// A cell of more lines than this asks for a wider column.
#let _deepest = 3
/// In ems, the least space above and below a row of wrapped text in a book: less would run it into the next.
#let _least-air = 0.42
/// A table that folds by itself has at least so many rows in each part, and at most so many parts.
#let _folding = (rows: 5, parts: 4)

#let row-sign(row, style, size: 1.45em) = icon(row.icon, size: size, color: if row.color == none { style.color } else { legible(rgb(row.color)) })

#let row-marks(row, style, prose) = {
  if "index" in row { prose((row.index,), style) }
  if row.example [~#(style.look.badge)(word("badge-example"), style)]
}

#let _has-bold(nodes) = nodes.any(node => type(node) != str and (node.kind == "strong" or _has-bold(node.at("children", default: ()))))

/// How the cells of column `x` are set.
#let _dress(node, x, is-short, style) = {
  let is-figure = x == 0 and is-short
  if is-figure and node.style == "ladder" { return text.with(size: 1.55em, weight: 700, fill: style.color) }
  if is-figure and node.at("named", default: true) { return text.with(size: 1.12em, weight: 700, fill: style.color) }
  if x == 1 and node.style == "ladder" { return text.with(size: 1.1em, weight: 700) }
  let is-name = x == 0 and node.at("named", default: true) and not node.rows.any(row => _has-bold(row.cells.first()))
  text.with(weight: if is-name { 700 } else { 400 })
}

#let _has-header(node) = if node.header == none { node.style == "rows" and node.headings.any(heading => heading != "") } else { node.header }

/// The `colspan` and `rowspan` of a cell; nothing if another covers it.
#let _single = (colspan: 1, rowspan: 1)
#let _span(row, x) = row.at("spans", default: ()).at(x, default: _single)

/// Each has its `side`, its `header` and its `cells`. Icons and pips are columns too.
#let _columns(node, style, prose) = {
  let said = node.headings.enumerate().map(((x, _)) => node.rows.map(row => plain(row.cells.at(x))))
  let are-short = said.map(words => words.all(cell => cell.clusters().len() <= _figure) and words.any(cell => cell.contains(regex("[0-9♥♦♣♠]"))))
  // In a table that its author has folded, each part opens on the numbers of a die.
  let is-count(x) = x < said.len() - 1 and not are-short.at(x + 1) and said.at(x).all(cell => cell.match(regex("^[0-9 –+-]*$")) != none)
  let columns = node.headings.enumerate().map(((x, heading)) => {
    let opens-part = are-short.at(x) and not node.at("named", default: true) and (x == 0 or is-count(0)) and is-count(x)
    let dress = if opens-part { text.with(weight: 700, fill: style.color) } else { _dress(node, x, are-short.at(x), style) }
    let is-alone(span) = span != none and span.colspan == 1
    let cells = node.rows.zip(said.at(x)).map(((row, words)) => (
      body: dress(if row.cells.at(x) == (words,) { words } else { prose(row.cells.at(x), style) }) + if x == 0 { row-marks(row, style, prose) },
      words: if is-alone(_span(row, x)) { words } else { "" },
      span: _span(row, x),
      dress: dress,
    ))
    let head = body => (style.look.header-cell)(body, style)
    let heading = if type(heading) == str { (heading,) } else { heading }
    let side = node.at("sides", default: ()).at(x, default: auto)
    (
      is-tight: opens-part,
      side: if side != auto { side } else if are-short.at(x) { center } else { left },
      header: (body: head(prose(heading, style + (dice: "text"))), words: if is-alone(_span(node, x)) { plain(heading) } else { "" }, span: _span(node, x), dress: head),
      cells: cells,
    )
  })
  let ornament(bodies) = {
    let cell(body) = (body: body, words: "", span: _single, dress: _ => bodies.last())
    (side: center, is-tight: true, is-ornament: true, header: cell(none), cells: bodies.map(cell))
  }
  if node.rows.any(row => row.icon != none) { columns.insert(0, ornament(node.rows.map(row => box(width: 1.45em, height: 1em, place(center + horizon, row-sign(row, style)))))) }
  if node.pips and node.rows.len() <= _most-pips {
    let pips(filled) = box(height: 1em, align(horizon, stack(dir: ltr, spacing: 0.18em, ..range(node.rows.len()).map(at => (style.look.pip)(at <= filled, style)))))
    columns.push(ornament(range(node.rows.len()).map(pips)))
  }
  columns
}

#let _bounds(columns, has-header) = columns.map(column => (
  column-bounds(if has-header { (column.header,) } + column.cells) + (is-tight: column.is-tight)
))

/// The width of one part of a table: the `least` for its words, one at which it is `readable`, and the `most` it can use.
#let _widths(bounds, size) = {
  let total(width) = bounds.map(column => width(column) + size * 2 * _padding + 0.6pt).sum()
  (
    least: total(column => column.least),
    readable: total(column => calc.max(column.least, calc.min(column.unwrapped, size * _readable), calc.min(column.unwrapped / _deepest, size * 2 * _readable))),
    most: total(column => column.most),
  )
}

#let _asked-parts(node) = if node.at("fold", default: none) in (none, auto) { 1 } else { calc.min(node.fold, node.rows.len()) }

/// The least share of its size to which a table's type shrinks. Only a page of prose lets it.
#let _least-scale(style) = if style.at("shrinks", default: false) { calc.clamp(style.smallest / style.size, 0.78, 1) } else { 1 }

/// The `least` width of a table, and that at which it is `readable`, in its smallest type. It needs a context.
#let table-needs(node, style, prose) = {
  let style = with-dice(style, node.dice)
  let (parts, widths) = (_asked-parts(node), _widths(_bounds(_columns(node, style, prose), _has-header(node)), style.size))
  let whole(width) = (width * parts + style.size * _seam * (parts - 1)) * _least-scale(style)
  (least: whole(widths.least), readable: whole(widths.readable) * 1.08)
}

#let _rows(node, columns, rows, shared, style) = {
  let (has-header, strong-line, thin-line) = (_has-header(node), 0.7pt + style.color, (style.look.row-rule)(style))
  let (is-framed, signs) = (node.style != "list", int("is-ornament" in columns.first()))
  let source = if node.at("origin", default: none) == none { node.label } else { (origin: node.origin) }
  let air = style.size * if shared.wraps and style.at("shrinks", default: false) { calc.max(style.air, _least-air) } else { style.air }
  let line(cells, fill, top, has-note: false) = {
    for (x, cell) in cells.enumerate() {
      if cell.span == none { continue }
      let is-long = cell.words.len() > longest-whole-row or cell.span != _single
      (table.cell(
        ..cell.span,
        breakable: is-long,
        fill: if node.style == "ladder" and x <= signs and top != auto { style.tint } else { fill },
        stroke: (top: if top != auto { top }, bottom: if is-framed and (x < signs or not has-note) { strong-line }),
        if shared.fit or is-long { cell.body } else { fit(source, cell.body) },
      ),)
    }
  }
  // A loop that calls nothing with the table: Typst hashes the arguments of each call.
  let body = for y in rows {
    let (row, top) = (node.rows.at(y), if y > rows.first() { thin-line } else if is-framed or has-header { strong-line })
    if "band" in row {
      let band = table.cell(colspan: columns.len(), align: left, fill: style.tint, stroke: (top: top, bottom: thin-line), caption(row.band, size: style.small, color: style.color))
      (table.header(level: 2, band),)
    }
    let cells = for column in columns { (column.cells.at(y),) }
    if row.cells.all(cell => cell == ()) { cells.last().body += box(height: 1em) }
    let (fill, note) = (if row.highlight { style.tint } else { (style.look.row-fill)(y - rows.first(), style) }, row.at("note", default: none))
    if note != none and signs == 1 { cells.first().span.rowspan = 2 }
    line(cells, fill, if "band" in row { thin-line } else { top }, has-note: note != none)
    if note != none {
      (table.cell(colspan: columns.len() - signs, align: left, inset: (top: air * 0.3), fill: fill, stroke: (top: none, bottom: if is-framed { strong-line }), note),)
    }
  }
  set text(hyphenate: not shared.fit)
  table(
    columns: shared.widths,
    inset: (x: style.size * _padding, y: air),
    align: columns.map(column => column.side + horizon),
    stroke: none,
    ..if has-header { (table.header(..line(columns.map(column => column.header), (style.look.header-fill)(style), auto)),) },
    ..body,
  )
}

#let ruled(node, style, prose) = layout(room => {
  let columns = _columns(node, style, prose)
  let bounds = _bounds(columns, _has-header(node))
  let (widths, seam, parts) = (_widths(bounds, style.size), style.size * _seam, _asked-parts(node))
  if node.at("fold", default: none) == auto {
    let most = calc.min(_folding.parts, calc.quo(node.rows.len(), _folding.rows), calc.floor((room.width + seam) / (widths.most * 0.9 + seam)))
    parts = range(calc.max(1, most), 0, step: -1).find(count => calc.rem(node.rows.len(), count) == 0 or count <= 2)
  }
  let width = (room.width + seam) / parts - seam
  let scale = calc.clamp(width / widths.readable, _least-scale(style), 1)
  let style = style + (size: style.size * scale, small: calc.max(style.smallest, style.small * scale))
  set text(size: 1em * scale)
  if scale < 1 { columns = _columns(node, style, prose) }
  let scaled = bounds.map(column => column + (least: column.least * scale, unwrapped: column.unwrapped * scale, most: column.most * scale))
  let shared = share-width(scaled, width, 2 * style.size * _padding, saves-lines: style.at("shrinks", default: false))
  let tables = range(node.rows.len()).chunks(calc.ceil(node.rows.len() / parts)).map(rows => _rows(node, columns, rows, shared, style))
  if parts == 1 { tables.first() } else { grid(columns: (width,) * parts, column-gutter: seam, ..tables) }
})
