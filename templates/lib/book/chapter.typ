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

/// A quotation that opens a chapter is its epigraph.
#let chapter(chapter, number, style) = {
  let (heading, part) = (chapter.heading, chapter.at("part", default: none))
  let (band, children) = _band(heading, chapter.children)
  let first = children.at(0, default: "")
  let has-epigraph = is-kind(("box",), first) and first.style == "quote"
  let epigraph = if has-epigraph { prose(first.children, style) + if first.title != () [ — #prose(first.title, style)] }
  let about = (title: prose(heading.children, style), words: plain(heading.children), number: number, icon: heading.icon, epigraph: epigraph)
  let head(share) = {
    let blocks = (opening(about, anchor-of(heading), style, band: if band != none { band + (share: share) }),)
    // A band must be the first thing on its page.
    if part != none { blocks.insert(int(band != none), part-heading(part, style)) }
    blocks
  }
  let count = (One: 1, Two: 2, Auto: if is-small { 1 } else { 2 }).at(heading.at("columns", default: ""), default: design.columns)
  let nodes = _in-context(heading, children.slice(int(has-epigraph)), style)
  let style = style + (kinds: style.kinds + (formula: _formula, initial: with-drop-cap))
  pagebreak(weak: true)
  copyfit(str(number), style => flow(head(style.band), nodes, count, style), style, icon: heading.icon)
}
