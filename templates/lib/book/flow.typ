// Cuts a text into the pieces that Massicot sets in columns: see crates/render/src/typeset/flow.rs.

#import "../prose/character.typ": character-spacing, common-scale
#import "../prose/picture.typ": fitted-picture
#import "../prose/prose.typ": heading-space, prose
#import "../prose/ruled.typ": table-needs
#import "../prose/style.typ": bulk, kept, plain
#import "../prose/tables.typ": as-grid, table-spacing
#import "beside.typ": beside
#import "filler.typ": filler
#import "opening.typ": clearance
#import "page.typ": area, bleed, column-width, from-paper-corner, gutter, height, width

/// For each kind of block, the longest paragraph before it, in letters, that is kept with it. Before a wide one, any of these.
#let _longest-lead = (grid: 220, table: 220, example: 260, formula: 220, odds: 110, tree: 110, entry: 160, throw: 260, list: 130, wide: 420)
/// The same for a paragraph that ends with a colon, before any of these, a box or a quotation.
#let _longest-open-lead = 600
/// The blocks that would rather start a column than be broken near its foot, and the share of it that they may leave empty.
#let _blocks = ("grid", "table", "odds", "entry", "box", "example", "ruling", "listed-ruling", "character")
#let _largest-hole = 0.22
/// An entry reads worst in two parts, so it may leave all but a quarter.
#let _largest-entry-hole = 0.235

/// The blocks that read badly in two parts, and well a little further on.
#let _figures = ("odds", "tree")
/// In one column, at least so many `tables` in a row, of at most so many `rows`, stand two abreast.
#let _pairing = (tables: 3, rows: 13)

/// In ems, above a chapter that runs on from the one before.
#let _between-chapters = 3.6

#let is-kind(kinds, node) = type(node) != str and node.kind in kinds

/// - kind (str): "text" runs on; a "figure" stays whole; a "picture" may also shrink; what is "turned" has pages of its own.
#let piece(body, above, kind: "text", ..options) = (
  (kind: kind, body: [#body], lead: [], filler: none, above: above, keeps: 0pt, is-heading: false, wide: false, opens-page: false, waits: false) + options.named()
)

/// A picture that fills a page and its bleed. Running heads and folios look for its label.
#let _full-page(node) = block(width: 100%, height: area.height, {
  [#metadata(none)<full-page>]
  from-paper-corner(image(node.art.picture.path, width: width + 2 * bleed, height: height + 2 * bleed, fit: "cover", alt: if node.alt != "" { node.alt }))
})

/// Where a block has room enough: in a "column", "wide" across the page, or "turned". It needs a context.
#let _reach(node, column, style) = {
  if node.kind in ("grid", "table") {
    let table = if node.kind == "table" { as-grid(node) } else { node }
    if table.rows == () or table.style in ("tiles", "terms") { return "column" }
    let needs = table-needs(table, style, prose)
    if needs.least > area.width and area.height > area.width { "turned" } else if needs.readable > column { "wide" } else { "column" }
  } else if node.kind == "odds" {
    if (node.columns.len() * 2.1 + 7.5) * style.size > column { "wide" } else { "column" }
  } else if node.kind == "tree" {
    let across = calc.max(..node.branches.map(branch => node.branches.filter(other => other.depth == branch.depth).len()))
    if across * 9.5 * style.size > column { "wide" } else { "column" }
  } else if node.kind == "character" and node.page or node.kind == "image" and node.place in ("wide", "page", "band") { "wide" } else { "column" }
}

/// Each block as a `node`, with the headings that `lead` it and what `\wide` and `\page` ask of it.
#let _units(nodes, column, style) = {
  let (units, lead, is-wide, opens-page) = ((), (), false, false)
  for node in nodes.map(node => if type(node) == str { (kind: "paragraph", children: (node,)) } else { node }) {
    let before = if lead == () and not opens-page { units.at(-1, default: none) }
    if node.kind == "wide" { is-wide = true } else if node.kind == "page-break" { opens-page = true } else if node.kind in ("index", "anchor") { lead.push(node) } else {
      let asks = is-wide or node.at("wide", default: none) == true
      if node.kind == "heading" and not (asks and column < area.width) { lead.push(node) } else if (
        node.kind in ("paragraph", "list") and not asks and before != none and before.node.kind == "beside"
      ) { units.last().node.children.push(node) } else {
        if node.kind == "image" and node.place in ("left", "right") { node = (kind: "beside", picture: node, children: ()) }
        let reach = _reach(node, column, style)
        let unit = (node: node, lead: lead, wide: asks or reach != "column", turned: reach == "turned", opens-page: opens-page)
        let longest = _longest-lead.at(if unit.wide and column < area.width { "wide" } else { node.kind }, default: -1)
        let is-announced = before != none and before.node.kind in ("paragraph", "initial") and not before.wide and not unit.opens-page and node.kind not in ("heading", "image", "character")
        let words = if is-announced and (longest > 0 or node.kind in ("box", "quote")) { plain(before.node.children).trim() }
        if words != none and words.len() <= if words.ends-with(":") { _longest-open-lead } else { longest } {
          unit += (lead: before.lead + (before.node,), opens-page: units.pop().opens-page)
        }
        units.push(unit)
        (lead, is-wide, opens-page) = ((), false, false)
      }
    }
  }
  units + if lead != () { ((node: (kind: "paragraph", children: ()), lead: lead, wide: false, turned: false, opens-page: opens-page),) }
}

/// The units of a text in one column, as those of two columns that all span but for runs of small tables under their own
/// headings. Nothing if it has no such run. It needs a context.
#let _with-small-tables-paired(units, style) = {
  let is-section(node) = node.kind == "heading" and node.level <= 2
  let is-small(unit) = (
    unit.node.kind == "table" and not unit.wide and not unit.opens-page and unit.node.children.len() <= _pairing.rows
      and unit.lead.all(node => node.kind in ("heading", "anchor")) and unit.lead != () and not is-section(unit.lead.last())
      and table-needs(as-grid(unit.node), style, prose).readable * 1.1 < column-width(2)
  )
  let runs = ()
  for unit in units {
    let small = is-small(unit)
    if small and runs != () and runs.last().small and not unit.lead.any(is-section) { runs.last().units.push(unit) } else { runs.push((small: small, units: (unit,))) }
  }
  let is-paired(run) = run.small and run.units.len() >= _pairing.tables
  if not runs.any(is-paired) { return none }
  runs.map(run => if not is-paired(run) { run.units.map(unit => unit + (wide: true)) } else {
    let (first, ..rest) = run.units
    let (..above, own) = first.lead
    (..above.map(node => first + (node: node, lead: (), wide: true)), first + (lead: (own,)), ..rest)
  }).flatten()
}

#let _set(node, style) = if node.kind == "column-break" { colbreak(weak: true) } else if "opening" in node {
  block(width: 100%, sticky: true, breakable: false, below: style.size * clearance, node.opening)
} else if node.kind == "paragraph" {
  parbreak() + prose(node.children, style) + parbreak()
} else if node.kind == "list" and node.children.len() == 2 {
  kept(bulk: bulk(node.children) / 2, prose((node,), style))
} else { prose((node,), style) }

#let _lead(nodes, style) = nodes.map(node => if node.kind in ("paragraph", "initial") { block(width: 100%, sticky: true, _set(node, style)) } else { _set(node, style) }).join(default: [])

#let _space-above(unit, before, style) = {
  let first = (..unit.lead.filter(node => node.kind not in ("index", "anchor")), unit.node).first()
  let own(node) = if node.kind == "entry" { style.size * 1.6 } else if node.kind == "character" { style.size * character-spacing } else if node.kind == "listed-ruling" { style.size * style.air * 2.6 } else if node.kind in _blocks + ("image", "tree") { table-spacing(style) * 1.15 } else { par.spacing.to-absolute() }
  if "opening" in first { return style.size * _between-chapters }
  if before != none and before.node.kind == "heading" { return style.size * if "opening" in before.node { clearance } else { 1 } }
  let under = if before == none { style.size * clearance } else { own(before.node) }
  let changes = before != none and before.wide != unit.wide
  calc.max(under, if first.kind == "heading" { heading-space(first.level, style) } else { own(first) }, if changes { style.size * 1.5 } else { 0pt })
}

/// Gives the characters that follow one another, a page each at most, one `scale`. The first `announces` them all. It needs a context.
#let _with-characters-matched(units, style) = {
  let is-character(unit) = unit.node.kind == "character" and unit.node.page
  let runs = ()
  for unit in units {
    if is-character(unit) and runs != () and is-character(runs.last().last()) { runs.last().push(unit) } else { runs.push((unit,)) }
  }
  for run in runs {
    if is-character(run.first()) {
      let nodes = run.map(unit => unit.node)
      let scale = common-scale(nodes, _largest-hole, style, prose)
      run.enumerate().map(((at, unit)) => unit + (scale: scale, announces: if at == 0 { nodes } else { () }))
    } else { run }
  }
}

/// A paragraph that calls a note is a piece of its own, since it may have to be set twice.
#let _has-note(node) = type(node) != str and (node.kind == "footnote" or node.at("children", default: ()).any(_has-note))

#let _pieces(units, style) = {
  let units = if units == () { () } else { _with-characters-matched(units, style) }
  let pieces = ()
  for (before, unit, after) in (none, ..units).zip(units, (..units, none).slice(1)) {
    let (node, lead) = (unit.node, _lead(unit.lead, style))
    let own = piece.with(wide: unit.wide, opens-page: unit.opens-page)
    if node.kind == "entry" and unit.lead != () and unit.lead.last().kind == "paragraph" { lead += v(style.size * 1.6, weak: true) }
    let above = _space-above(unit, before, style)
    // Headings stay behind only above some text of their own.
    let can-wait = not unit.opens-page and (unit.lead == () or unit.lead.last().kind in ("paragraph", "initial") or after != none and after.lead == () and not after.opens-page)
    if node.kind == "image" and node.place == "page" and node.art.picture != none {
      if not can-wait and unit.lead != () { pieces.push(own(lead, above, wide: false)) }
      pieces.push(own(_full-page(node), above, kind: "figure", waits: not unit.opens-page, lead: if can-wait { lead } else { [] }))
    } else if node.kind == "image" {
      let usual = if unit.wide { (usual: (height: area.height)) }
      pieces.push(own(fitted-picture(node, style, ..usual), above, kind: "picture", waits: can-wait, lead: lead, keeps: if can-wait { 0pt } else { area.height * _largest-hole }))
    } else if unit.turned {
      pieces.push(own(_set(node, style), above, kind: "turned", lead: lead, waits: can-wait))
    } else if node.kind in _figures and can-wait and measure-alone(_set(node, style), width: if unit.wide { area.width } else { style.column }).height < area.height * 0.6 {
      pieces.push(own(_set(node, style), above, kind: "figure", waits: true, lead: lead, keeps: area.height * _largest-hole))
    } else if node.kind == "character" and node.page {
      let room = area.height - if unit.lead != () { measure-alone(lead, width: area.width).height + 2 * style.size } else { 0pt }
      pieces.push(own(lead + _set(node + (room: room, scale: unit.scale), style), above, keeps: area.height, filler: filler(unit.announces, style)))
    } else if node.kind in _blocks or unit.lead.any(node => "opening" in node) {
      // An entry is made only as it is set, so that Typst need not remember the making of a whole catalog.
      let body = if node.kind == "entry" { context _set(node, style) } else { _set(node, style) }
      pieces.push(own(lead + body, above, keeps: area.height * if node.kind == "entry" { _largest-entry-hole } else { _largest-hole }))
    } else if node.kind == "heading" {
      pieces.push(own(lead + _set(node, style), above, is-heading: true, keeps: if "opening" in node { area.height * _largest-hole } else { 0pt }))
    } else if unit.lead == () and not unit.opens-page and not _has-note(node) and pieces != () and pieces.last().at("runs-on", default: false) and pieces.last().wide == unit.wide {
      pieces.last().body += _set(node, style)
    } else { pieces.push(own(lead + _set(node, style), above, runs-on: not _has-note(node))) }
  }
  pieces
}

#let _set-pieces(head, pieces, count, style) = block(width: 100%, spacing: 0pt, metadata((massicot-flow: (
  columns: count,
  gutter: gutter,
  line: style.size * 1.3,
  text-spacing: calc.max(style.size, par.spacing.to-absolute()),
  filler: filler((), style),
  pieces: head.map(body => piece(body, style.size * clearance, wide: true)) + pieces,
))))

/// `nodes` in `count` columns, under the blocks of their `head`, which span them.
#let flow(head, nodes, count, style) = context {
  let style = style + (column: column-width(count), kinds: style.kinds + (beside: beside))
  let units = _units(nodes, style.column, style)
  let paired = if count == 1 { _with-small-tables-paired(units, style) }
  if paired == none { _set-pieces(head, _pieces(units, style), count, style) } else { _set-pieces(head, _pieces(paired, style), 2, style) }
}

/// For a listing, the shares of its size and of its spaces that may save its last page, and those that may fill it.
#let _listing = (tighter: ((1, 0.8), (0.93, 0.8), (0.86, 0.65)), looser: ((1, 1.4), (1.08, 1.5), (1.15, 1.7)))
/// A last page filled to less than this share holds only a few lines.
#let _few-lines = 0.3

/// Short lines in `count` columns, under a `title` that spans them. They are set so as not to end on a few lines.
/// - lines (function): draws them, from the share of their usual spaces that they keep.
#let listing(title, lines, count, style, size: auto) = {
  set par(justify: false)
  set text(hyphenate: false)
  context {
    let usual = if size == auto { style.size } else { size }
    let head = measure-alone(title, width: area.width).height + style.size * clearance
    let drawn((size, air)) = text(size: calc.max(style.smallest, usual * size), lines(air))
    // Columns don't end exactly at their foot.
    let pages(setting) = (head + measure-alone(drawn(setting), width: column-width(count)).height * 1.035 / count) / area.height
    let (setting, needed) = ((1, 1), pages((1, 1)))
    if needed > 1 and calc.fract(needed) < needed * 0.25 {
      let better = _listing.tighter.find(setting => pages(setting) <= calc.floor(needed))
      if better == none and calc.fract(needed) < _few-lines { better = _listing.looser.find(setting => pages(setting) > calc.floor(needed) + _few-lines) }
      if better != none { setting = better }
    }
    _set-pieces((title,), (piece(drawn(setting), style.size * clearance),), count, style)
  }
}

/// As `listing`, for so many lines that measuring them, or setting them all at each try to even the last page, would be slow.
/// - runs (array): the lines, a few at a time, each run with the space above it.
#let long-listing(title, runs, count, style, size) = {
  set par(justify: false)
  set text(hyphenate: false)
  let pieces = runs.enumerate().map(((at, (body, above))) => piece(text(size: size, body), if at == 0 { style.size * clearance } else { above }))
  context _set-pieces((title,), pieces, count, style)
}
