// A character as a stat block: who she is, her scores and her values across the top, then all that she has, in columns.

#import "/game/theme.typ": caption, corners, emblem, title
#import "../art.typ": picture
#import "../icon.typ": icon
#import "../palette.typ": colors, fallback-font, fonts, saves-ink
#import "balance.typ": balanced
#import "style.typ": aside
#import "tables.typ": data-table

/// A group of no more scores than this is a row of tiles.
#let _most-tiles = 8
/// The most letters of a figure, and of a fact that stands under the name.
#let (_longest-figure, _longest-fact) = (12, 36)
/// The most letters of a cell in a slot's table, which has half a page's width.
#let _longest-cell = 28
/// A slot with so many facts for each entry is a table across a block that is `_two-columns` wide.
#let (_many-facts, _two-columns) = (5, 100mm)
/// What is tried until the block fits its page: a scale for its type, and whether entries keep their texts.
#let _attempts = ((1, true), (0.92, true), (0.84, true), (0.92, false), (0.8, false))
/// The scales that are tried for characters who follow one another.
#let _scales = (1, 0.92, 1.12, 1.24)
/// One who must be set smaller than the others looks as bad as this share of a page left empty.
#let _odd-one-out = 0.25
/// The height of a portrait, for a width of 1.
#let tallest-portrait = 1.25
/// In ems, above and below a stat block in a book.
#let character-spacing = 2.2

#let _says(cell) = cell.text != "" and cell.value != false
#let _is-short(cell, most) = cell.type != "prose" and cell.text.clusters().len() <= most
#let _figure(cell, size) = text(font: fallback-font, size: size, weight: 700, cell.text)
#let _label(body, style) = caption(body, size: style.small, color: style.color)

/// A score with the values that stand `under` it. A step of a scale gives its place to its one value, which is what gets rolled.
#let _tiled(cell, under) = if cell.scale != none and under.len() == 1 { cell + (text: under.first().text, under: ()) } else { cell + (under: under) }

/// Its parts, sorted by how they are set. Each of the `sections` has a `label`, and `cells` or a `slot`.
#let _sorted(node) = {
  let sorted = (facts: (), texts: (), tiles: (), figures: (), sections: ())
  let found = node.parts.map(part => part + (view: node.character.at(part.in).at(part.key, default: none))).filter(part => part.view != none)
  let is-tiled(view) = view.at("type", default: none) == "group" and view.role == "score" and view.items.len() <= _most-tiles
  let members(group) = found.map(part => part.view).filter(view => view.at("family", default: none) != none and view.family.group == group)
  let tiled = found.filter(part => is-tiled(part.view)).map(part => part.key)
  let families = ()
  for (view, key, columns, ..part) in found {
    let family = view.at("family", default: none)
    if part.in == "slots" {
      if view.entries == () { continue }
      let is-name = view.single and columns == ()
      if is-name { sorted.facts.push(view.entries.first().name + (label: view.label, short: view.label)) } else { sorted.sections.push((label: view.label, slot: view, columns: columns)) }
    } else if view.type == "group" {
      let cells = view.items.values().filter(_says)
      if key in tiled {
        sorted.tiles.push(cells.map(cell => _tiled(cell, members(key).filter(member => member.family.score in (cell.key, cell.label) and _says(member)))))
      } else if members(key) == () { sorted.sections.push((label: view.label, cells: cells.filter(cell => cell.given))) }
    } else if not _says(view) { continue } else if family != none {
      if family.group in tiled or family.key in families { continue }
      families.push(family.key)
      let label = node.character.inputs.at(str(family.group), default: (label: family.key)).label
      sorted.sections.push((label: label, cells: members(family.group).filter(member => member.family.key == family.key and _says(member))))
    } else if part.in == "values" or view.role != "field" {
      if _is-short(view, _longest-figure) { sorted.figures.push(view) } else { sorted.texts.push(view) }
    } else if view.given or node.chosen {
      if _is-short(view, _longest-fact) { sorted.facts.push(view) } else { sorted.texts.push(view) }
    }
  }
  sorted + (sections: sorted.sections.filter(section => section.at("cells", default: none) != ()))
}

/// `cells` in rows of even length, each at least `least` wide.
#let _in-rows(cells, width, least, draw) = if cells != () {
  let rows = calc.ceil(cells.len() / calc.max(1, calc.floor(width / least)))
  cells.chunks(calc.ceil(cells.len() / rows)).map(row => block(spacing: 0.6em, breakable: false, draw(row))).join()
}

#let _strip(cells, fill, value, style) = block(fill: fill, radius: corners(style.size * 0.8), grid(
  columns: (1fr,) * cells.len(),
  align: center + horizon,
  inset: (_, y) => (x: 0.3em, top: if y == 0 { 0.6em } else { 0.25em }, bottom: if y == 0 { 0.25em } else { 0.6em }),
  stroke: (x, _) => if x > 0 { (left: 0.8pt + white) },
  ..cells.map(cell => _label(if cell.label.clusters().len() > 18 { cell.short } else { cell.label }, style)),
  ..cells.map(value),
))

#let _tile(cell, name, style) = block(width: 100%, stroke: 0.7pt + style.color, radius: corners(style.size * 0.8), inset: (x: 0.2em, y: 0.55em), fill: white, align(center, stack(
  spacing: 0.55em,
  name,
  box(grid(
    columns: 2,
    align: horizon,
    if cell.icon != none { pad(right: 0.4em, icon(cell.icon, size: 1.4em, color: style.color)) },
    _figure(cell, style.size * if _is-short(cell, 4) { 1.7 } else { 1.1 }),
  )),
  ..if cell.under != () { (text(size: style.small, cell.under.map(member => member.text).join(" · ")),) },
)))

/// A row of tiles, whose labels shrink to fit. They give way to short names only if the smallest type is too wide, so that
/// blocks of different scales agree.
#let _tiles(cells, width, style) = {
  let room = width / cells.len() - style.smallest * 1.2
  let widest = calc.max(1pt, ..cells.map(cell => measure-alone(_label(cell.label, style + (small: style.smallest))).width))
  let name(cell) = if widest > room { _label(cell.short, style) } else { _label(cell.label, style + (small: calc.min(style.small, style.smallest * (room / widest)))) }
  grid(columns: (1fr,) * cells.len(), gutter: 0.5em, ..cells.map(cell => _tile(cell, name(cell), style)))
}

#let _figures(cells, width, style) = _in-rows(cells, width, style.size * 6, row => {
  let size = style.size * if row.all(cell => _is-short(cell, 9)) { 1.45 } else { 1.05 }
  _strip(row, if saves-ink { white } else { colors.accent.lighten(84%) }, cell => _figure(cell, size), style)
})

/// A few figures take the room that no facts take beside a portrait.
#let _heads-figures(node, parts, width) = node.character.art != none and parts.facts == () and parts.figures.len() <= 3 and width >= _two-columns

#let portrait(art, width) = if art.picture == none { emblem(art.icon, size: width) } else {
  picture(art.picture, width: width, height: width * tallest-portrait, radius: corners(width * 0.12))
}

#let _head(node, parts, width, style, prose) = {
  let art = node.character.art
  let beside = if art == none { 0pt } else { width * if art.picture == none { 0.2 } else { 0.27 } }
  let rest = width - beside - if art != none { style.size * 1.2 } else { 0pt }
  let words = {
    show heading: found => block(below: 0.9em, title(found.body, size: style.size * if width > 100mm { 2.7 } else { 1.7 }, color: style.color))
    [#heading(level: 2, prose(node.heading.children, style))#label("title:" + node.heading.slug)]
    prose((node.index,), style)
    _in-rows(parts.facts, rest, style.size * 7.5, row => _strip(row, style.tint, cell => strong(if cell.value == true { "✓" } else { cell.text }), style))
    for cell in parts.texts { block(spacing: 0.8em, text(weight: 700, fill: style.color, cell.label + ". ") + prose(cell.rich, style)) }
    if _heads-figures(node, parts, width) { _figures(parts.figures, rest, style) }
    if node.caveat != none { block(aside(style, node.caveat)) }
  }
  if art == none { words } else { grid(columns: (beside, 1fr, rest), portrait(art, beside), none, words) }
}

#let _cells(entry, keys) = keys.map(key => entry.values.at(key, default: entry.fields.at(key, default: none))).filter(cell => cell != none)

/// An entry with the facts and the texts that `keys` name, or else with all its facts and its first text.
/// - long (array): the keys that are texts in some entry of its slot, and so in all.
#let _held(entry, keys, long, has-text, style, prose) = {
  let is-usual(cell) = not cell.at("hidden", default: false) and cell.type != "track" and (cell.at("given", default: false) or cell.type == "computed")
  let cells = if keys == () { (entry.values.values() + entry.fields.values()).filter(is-usual) } else { _cells(entry, keys) }
  let cells = cells.filter(cell => _says(cell) and (cell.value != 0 or cell.at("given", default: false)))
  let fact(cell) = if cell.value == true { cell.label } else { box[#text(fill: colors.muted, cell.short) #strong(cell.text)] }
  let is-fact(cell) = _is-short(cell, _longest-fact) and cell.key not in long
  let (facts, texts) = (cells.filter(is-fact).map(fact), cells.filter(cell => not is-fact(cell)))
  let is-aside(cell) = cell.type == "prose" and entry.fields.values().filter(field => field.type == "prose").position(field => field.key == cell.key) not in (0, none)
  let sign = if entry.art != none and entry.art.icon != none { pad(right: 0.5em, icon(entry.art.icon, size: 1.7em, color: style.color)) }
  grid(columns: (auto, 1fr), sign, {
    par(text(weight: 700, fill: style.color, entry.name.text) + if facts.len() > 2 { linebreak() } else { h(0.6em, weak: true) } + text(size: style.small, facts.join[~· ]))
    for (at, cell) in texts.enumerate().filter(((at, _)) => has-text and (at == 0 or keys != ())) {
      block(above: 0.5em, text(size: style.small, if at > 0 or is-aside(cell) { strong(cell.label + ". ") } + prose(cell.rich, style)))
    }
  })
}

/// The columns of a slot that are texts in some entry, and so in all.
#let _long-keys(section) = section.slot.entries.map(entry => _cells(entry, section.columns).filter(cell => not _is-short(cell, _longest-cell)).map(cell => cell.key)).flatten()

/// Its other columns, less those that no entry fills.
#let _fact-keys(section) = {
  let long = _long-keys(section)
  section.columns.filter(key => key not in long and section.slot.entries.any(entry => _cells(entry, (key,)).any(_says)))
}

/// A row of facts for each entry, above its texts.
#let _slot-table(section, has-texts, style, prose) = {
  let (entries, keys, long) = (section.slot.entries, _fact-keys(section), _long-keys(section))
  let row(entry) = {
    let texts = _cells(entry, section.columns.filter(key => key in long)).filter(_says).enumerate()
    (
      cells: (entry.name.rich, ..keys.map(key => _cells(entry, (key,)).map(cell => cell.rich).join(default: ()))),
      note: if has-texts { texts.map(((at, cell)) => text(size: style.small, if at > 0 { strong(cell.label + ". ") } + prose(cell.rich, style))).join(parbreak()) },
      icon: if long != () and entry.art != none { entry.art.icon },
      color: none,
      highlight: false,
      example: false,
    )
  }
  let headings = ("", ..keys.map(key => entries.map(entry => _cells(entry, (key,))).flatten().first().short))
  data-table((label: "", titled: false, style: "rows", header: true, dice: none, pips: false, headings: headings, rows: entries.map(row)), style, prose)
}

#let _section-head(section, style) = block(inset: (top: 0.5em), below: 0.7em, sticky: true, (style.look.heading)(3, section.label, style))

/// A section as blocks, between any two of which a column may end.
#let _blocks(section, has-texts, style, prose) = {
  let (first, ..rest) = if "slot" in section {
    let long = _long-keys(section)
    if section.columns != () and long == () { (_slot-table(section, has-texts, style, prose),) } else { section.slot.entries.map(entry => _held(entry, section.columns, long, has-texts, style, prose)) }
  } else if section.cells.all(cell => _is-short(cell, _longest-figure)) {
    let line(cell) = grid(columns: (1fr, auto), align: bottom, cell.label, pad(left: 0.4em, text(weight: 700, fill: style.color, cell.text)))
    (grid(columns: (1fr, 1fr), column-gutter: 1.4em, row-gutter: 0.65em, ..section.cells.map(line)),)
  } else { section.cells.map(cell => text(weight: 700, fill: style.color, cell.label + ". ") + prose(cell.rich, style)) }
  (_section-head(section, style) + first, ..rest).map(body => block(width: 100%, spacing: 0pt, inset: (bottom: 0.75em), body))
}

/// How many of the blocks of these `heights` two columns hold in `room`.
#let _held-in(heights, room) = {
  let (column, used) = (0, 0pt)
  for (at, height) in heights.enumerate() {
    if used + height > room { (column, used) = (column + 1, 0pt) }
    if column == 2 or height > room { return at }
    used += height
  }
  heights.len()
}

/// - first-page (length): the room on its first page, if its columns are to go on overleaf.
#let _drawn(node, parts, width, scale, has-texts, style, prose, first-page: none) = {
  let size = calc.max(style.smallest, style.size * scale)
  let style = style + (size: size, small: calc.max(style.smallest, style.small * scale), least-level: 4)
  let styled(body) = {
    set text(font: fonts.text, size: size, hyphenate: false)
    set par(justify: false, leading: 0.5em, spacing: 0.7em)
    body
  }
  show: styled
  let top = block(width: 100%, below: 0.9em, _head(node, parts, width, style, prose))
  for tiles in parts.tiles { top += _in-rows(tiles, width, size * 5.6, row => _tiles(row, width, style)) }
  if not _heads-figures(node, parts, width) { top += _figures(parts.figures, width, style) }
  top
  let is-across(section) = width >= _two-columns and "slot" in section and section.slot.entries.len() > 1 and _fact-keys(section).len() >= _many-facts
  let (blocks, gutter) = (parts.sections.filter(section => not is-across(section)).map(section => _blocks(section, has-texts, style, prose)).flatten(), size * 1.8)
  if width < _two-columns or blocks.len() < 2 { blocks.join() } else {
    let height-of(body, width) = measure-alone(styled(body), width: width).height
    let heights = blocks.map(body => height-of(body, (width - gutter) / 2))
    let cut = if first-page == none { blocks.len() } else { _held-in(heights, first-page - height-of(top, width) - size * 2.5) }
    for (from, to) in ((0, cut), (cut, blocks.len())).filter(((from, to)) => from < to) {
      let is-whole = first-page != none and _held-in(heights.slice(from, to), first-page) == to - from
      block(above: 0.7em, breakable: not is-whole, grid(columns: (1fr, 1fr), column-gutter: gutter, ..balanced(blocks.slice(from, to), heights.slice(from, to), 2).map(array.join)))
    }
  }
  for section in parts.sections.filter(is-across) {
    set text(size: style.small)
    let small = style + (size: style.small, air: 0.42, around-tables: 0pt)
    block(above: 0pt, below: 0pt, _section-head(section, style) + _slot-table(section, has-texts, small, prose))
  }
}

/// The scale at which `nodes`, one after the other, fill their pages best: the first that leaves none with more than a share `hole` empty.
/// It needs a context.
#let common-scale(nodes, hole, style, prose) = {
  if nodes.len() == 1 { return 1 }
  let best = (scale: 1, worst: 1)
  for scale in _scales {
    let (used, worst) = (0, 0)
    for node in nodes {
      let share = measure-alone(_drawn(node, _sorted(node), style.area.width, scale, true, style, prose), width: style.area.width).height / style.area.height
      if used > 0 and used + share > 1 { (used, worst) = (0, calc.max(worst, 1 - used)) }
      if share > 1 { worst = calc.max(worst, _odd-one-out) }
      used += calc.min(1, share) + character-spacing * style.size / style.area.height
    }
    if worst <= hole { return scale }
    if worst < best.worst { best = (scale: scale, worst: worst) }
  }
  best.scale
}

#let character(node, style, prose) = block(width: 100%, spacing: 1.2em, layout(room => {
  let (parts, height) = (_sorted(node), node.at("room", default: style.at("area", default: room).height))
  let drawn((scale, has-texts)) = _drawn(node, parts, room.width, scale, has-texts, style, prose)
  let asked = node.at("scale", default: 1)
  let attempts = (_scales.sorted().rev().map(scale => (scale, true)) + _attempts).dedup().filter(((scale, _)) => scale <= asked)
  let chosen = attempts.find(attempt => measure-alone(drawn(attempt), width: room.width).height <= height)
  // Texts that were asked for by name are never left out.
  if node.chosen and (chosen == none or not chosen.last()) {
    _drawn(node, parts, room.width, calc.min(1, asked), true, style, prose, first-page: height)
  } else { drawn(if chosen == none { _attempts.last() } else { chosen }) }
}))
