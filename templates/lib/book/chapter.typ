// A chapter: its opening, then its text, with each ruling beside the paragraphs that it bears on.

#import "../prose/entries.typ": is-passage
#import "../prose/prose.typ": anchor-of, prose
#import "../prose/style.typ": plain
#import "copyfit.typ": copyfit
#import "opening.typ": opening

/// The share of the width that a margin note takes, and by how much it may outgrow the text beside it.
#let _note = (width: 32%, gutter: 4mm, slack: 9mm)
/// More text than this beside a note would leave a hole when it moves to the next page.
#let _longest-beside = 750
/// For each kind of figure, the longest introducing paragraph, in letters, that is kept on the same page.
#let _longest-lead = (grid: 220, table: 220, example: 260, formula: 220, odds: 110, tree: 110, entry: 110)

/// The note goes in the outer margin, or under the text if that is too short to stand beside it.
#let _annotated(nodes, ruling, style) = layout(room => {
  let (text, width) = (prose(nodes, style), (room.width * _note.width))
  let note = (style.look.ruling)(ruling, prose(ruling.ruling, style), style, beside: true)
  if measure(note, width: width).height > measure(text, width: room.width - width - _note.gutter).height + _note.slack {
    return block(width: 100%, text) + prose((ruling,), style)
  }
  block(breakable: false, context {
    set par(justify: false)
    let (columns, cells) = ((1fr, width), (grid.cell.with(x: 0), grid.cell.with(x: 1)))
    if calc.even(here().page()) { (columns, cells) = (columns.rev(), cells.rev()) }
    grid(columns: columns, column-gutter: _note.gutter, cells.first()(y: 0, text), cells.last()(y: 0, note))
  })
})

/// How many letters of body text are as tall as a ruling in the margin. The text's column is twice as wide, and a ruling has a heading.
#let _as-tall(ruling) = 2 * plain(ruling.ruling).len() + 100

#let _is(kinds, node) = type(node) != str and node.kind in kinds

/// A section, less what its heading has said already: a table's label, or a choice that all its entries share.
#let _unrepeated(section) = {
  let said = lower(plain(section.first().children))
  let entries = section.filter(_is.with(("entry",)))
  let is-implied(cell) = cell.type == "choice" and lower(cell.text) in said and entries.all(entry => (
    entry.fields.at(cell.key, default: (text: none)).text == cell.text
  ))
  let implied = if entries == () { () } else { entries.first().fields.values().filter(is-implied).map(cell => cell.key) }
  section.map(node => if _is(("entry",), node) { node + (implied: implied) } else if (
    _is(("grid", "odds"), node) and node.titled == none and lower(node.label) == said
  ) { node + (titled: false) } else { node })
}

/// Adds to each entry what depends on its neighbours, so that all set a field the same way. Turns a bold equation into a `formula` node.
#let _in-context(nodes) = {
  let cells = nodes.filter(_is.with(("entry",))).map(entry => entry.fields.values() + entry.values.values()).flatten()
  let long = cells.filter(is-passage).map(cell => cell.key).dedup()
  let is-equation(node) = node.children.len() == 1 and _is(("strong",), node.children.first()) and " = " in plain(node.children)
  (("",) + nodes).zip(nodes, nodes.slice(calc.min(1, nodes.len())) + ("",)).map(((before, node, after)) => if _is(("entry",), node) {
    node + (long: long, under-heading: _is(("heading",), before), is-last: _is(("paragraph", "ruling"), after))
  } else if _is(("paragraph",), node) and is-equation(node) { node + (kind: "formula") } else { node })
}

#let _formula(node, style, prose) = block(width: 100%, spacing: 1.3em, breakable: false, inset: (x: 2em), {
  set par(justify: false)
  align(center, text(size: style.size * 1.08, fill: style.color, prose(node.children, style)))
})

#let _body(heading, nodes, style) = {
  let (sections, style) = (((heading,),), style + (kinds: style.kinds + (formula: _formula)))
  for node in _in-context(nodes) { if _is(("heading",), node) { sections.push((node,)) } else { sections.last().push(node) } }
  let waiting = ()
  for node in sections.map(_unrepeated).flatten().slice(1) {
    if _is(("paragraph", "list"), node) {
      waiting.push(node)
      continue
    }
    let beside = ()
    while _is(("ruling",), node) and waiting != () and plain(beside).len() < _as-tall(node) and plain((waiting.last(), ..beside)).len() <= _longest-beside {
      beside.insert(0, waiting.pop())
    }
    let last = waiting.at(-1, default: "")
    let is-announced = _is(_longest-lead, node) and _is(("paragraph",), last) and plain((last,)).len() <= _longest-lead.at(node.kind)
    let lead = if is-announced { block(width: 100%, sticky: true, parbreak() + prose((waiting.pop(),), style) + parbreak()) }
    parbreak() + prose(waiting, style) + parbreak() + lead
    waiting = ()
    if beside == () { prose((node,), style) } else { block(width: 100%, spacing: 1.05em, _annotated(beside, node, style)) }
    if _is(("entry",), node) and node.is-last { v(1.5em, weak: true) }
  }
  parbreak() + prose(waiting, style)
}

/// A quotation that opens a chapter is its epigraph.
#let chapter(chapter, number, style) = {
  let (heading, children) = chapter
  let first = children.at(0, default: "")
  let has-epigraph = _is(("box",), first) and first.style == "quote"
  let epigraph = if has-epigraph { prose(first.children, style) + if first.title != () [ — #prose(first.title, style)] }
  pagebreak(weak: true)
  opening(prose(heading.children, style), plain(heading.children), anchor-of(heading), style, number: number, icon: heading.icon, epigraph: epigraph)
  copyfit(str(number), _body.with(heading, children.slice(int(has-epigraph))), style, icon: heading.icon)
}
