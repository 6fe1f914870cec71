// A chapter: its opening, then its text.

#import "../prose/prose.typ": anchor-of, prose
#import "../prose/style.typ": plain
#import "beside.typ": with-drop-cap
#import "copyfit.typ": copyfit
#import "flow.typ": flow, is-kind
#import "opening.typ": opening, part-heading
#import "page.typ": design, is-small

/// A section, less what its heading has said already: a table's label, or a choice that all its entries share.
#let _unrepeated(section) = {
  let said = lower(plain(section.first().children))
  let entries = section.filter(is-kind.with(("entry",)))
  let is-implied(cell) = cell.type == "choice" and lower(cell.text) in said and entries.all(entry => (
    entry.fields.at(cell.key, default: (text: none)).text == cell.text
  ))
  let implied = if entries == () { () } else { entries.first().fields.values().filter(is-implied).map(cell => cell.key) }
  section.enumerate().map(((at, node)) => if is-kind(("entry",), node) { node + (implied: implied, under-heading: at == 1) } else if (
    is-kind(("grid", "odds"), node) and node.titled == none and lower(node.label) == said
  ) { node + (titled: false) } else { node })
}

#let _is-equation(node) = is-kind(("paragraph",), node) and node.children.len() == 1 and is-kind(("strong",), node.children.first()) and " = " in plain(node.children)

#let _formula(node, style, prose) = block(width: 100%, spacing: 1.3em, breakable: false, inset: (x: 1em), {
  set par(justify: false)
  align(center, text(size: style.size * 1.08, fill: style.color, prose(node.children, style)))
})

/// The nodes under `heading`, with what each takes from its neighbours.
#let _in-context(heading, nodes, style) = {
  let sections = ((heading,),)
  for node in nodes {
    if is-kind(("heading",), node) { sections.push((node,)) } else { sections.last().push(if _is-equation(node) { node + (kind: "formula") } else { node }) }
  }
  let nodes = sections.map(_unrepeated).join().slice(1)
  let has-initial = if design.drop_caps == none { style.look.drop-caps } else { design.drop_caps }
  if has-initial and is-kind(("paragraph",), nodes.at(0, default: "")) { nodes.first().kind = "initial" }
  nodes
}

/// The picture across the top of a chapter is its heading's `art`, or the one that opens it as a band.
#let _band(heading, nodes) = {
  let at = nodes.slice(0, calc.min(2, nodes.len())).position(node => is-kind(("image",), node) and node.place == "band" and node.art.picture != none)
  let picture = heading.at("art", default: none)
  if picture == none and at != none { picture = nodes.remove(at).art.picture }
  (if picture != none { (picture: picture, title: heading.at("title", default: "below")) }, nodes)
}

/// What the hook `opening` is told `about` a chapter, its `band`, and its `nodes`. A quotation that opens it is its epigraph.
#let _read(chapter, number, style) = {
  let heading = chapter.heading
  let (band, children) = _band(heading, chapter.children)
  let first = children.at(0, default: "")
  let has-epigraph = is-kind(("box",), first) and first.style == "quote"
  let epigraph = if has-epigraph { prose(first.children, style) + if first.title != () [ — #prose(first.title, style)] }
  chapter + (
    about: (title: prose(heading.children, style), words: plain(heading.children), number: number, icon: heading.icon, epigraph: epigraph),
    band: band,
    nodes: _in-context(heading, children.slice(int(has-epigraph)), style),
    columns: (One: 1, Two: 2, Auto: if is-small { 1 } else { 2 }).at(heading.at("columns", default: ""), default: design.columns),
  )
}

/// A chapter on a new page, and those that run on from it.
#let _run((first, ..rest), style) = {
  let head(share) = {
    let blocks = (opening(first.about, anchor-of(first.heading), style, band: if first.band != none { first.band + (share: share) }),)
    // A band must be the first thing on its page.
    if first.part != none { blocks.insert(int(first.band != none), part-heading(first.part, style)) }
    blocks
  }
  let run-on(next) = (next.heading + (wide: true, opening: opening(next.about, anchor-of(next.heading), style)), ..next.nodes)
  let nodes = first.nodes + rest.map(run-on).join()
  let style = style + (kinds: style.kinds + (formula: _formula, initial: with-drop-cap))
  pagebreak(weak: true)
  copyfit(str(first.about.number), style => flow(head(style.band), nodes, first.columns, style), style, icon: first.heading.icon)
}

#let chapters(written, style, start: 1) = {
  let runs = ()
  for (number, chapter) in written.enumerate(start: start) {
    let chapter = _read(chapter, number, style)
    let runs-on = chapter.heading.at("runs_on", default: false) and chapter.band == none and runs != () and runs.last().first().columns == chapter.columns
    if runs-on { runs.last().push(chapter) } else { runs.push((chapter,)) }
  }
  for run in runs { _run(run, style) }
}
