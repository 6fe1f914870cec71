// A chapter: its opening, then its text, with each ruling beside the paragraphs that it bears on.

#import "../mark.typ": fit
#import "../prose/prose.typ": anchor-of, prose
#import "../prose/style.typ": plain
#import "look.typ": tailpiece

/// The share of the width that a margin note takes, and by how much it may outgrow the text beside it.
#let _note = (width: 32%, gutter: 4mm, slack: 9mm)
/// More text than this beside a note would leave a hole when it moves to the next page.
#let _longest-beside = 750
/// A paragraph no longer than this stays with the figure that it announces.
#let _longest-lead = 220
/// A last page with more room left than this gets a tailpiece.
#let _emptiest-end = 55mm
#let _figures = ("grid", "odds", "tree", "entry", "table")

/// The heading of a chapter, or with no `number`, of an appendix. It spans the columns of the page that it opens.
#let opening(body, words, anchor, style, number: none, icon: none, epigraph: none, outlined: true) = {
  let chapter = (title: body, words: words, number: number, icon: icon, epigraph: epigraph)
  show heading: _ => {
    set text(size: style.size, weight: 400, hyphenate: false)
    set par(justify: false)
    fit(words, (style.look.opening)(chapter, style))
  }
  let supplement = if number == none [Annexe] else [Chapitre]
  place(top, scope: "parent", float: true, clearance: style.size * 1.8, [#heading(body, supplement: supplement, outlined: outlined, bookmarked: true)#anchor])
}

/// The note goes in the outer margin, or under the text if that is too short to stand beside it.
#let _annotated(nodes, ruling, style) = layout(room => {
  let (text, width) = (prose(nodes, style), (room.width * _note.width))
  let note = (style.look.ruling)(ruling, prose(ruling.ruling, style), style, beside: true)
  if measure(note, width: width).height > measure(text, width: room.width - width - _note.gutter).height + _note.slack {
    return block(text) + prose((ruling,), style)
  }
  block(breakable: false, context {
    set par(justify: false)
    let (columns, cells) = ((1fr, width), (grid.cell.with(x: 0), grid.cell.with(x: 1)))
    if calc.even(here().page()) { (columns, cells) = (columns.rev(), cells.rev()) }
    grid(columns: columns, column-gutter: _note.gutter, cells.first()(y: 0, text), cells.last()(y: 0, note))
  })
})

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

#let _body(heading, nodes, style) = {
  let sections = ((heading,),)
  for node in nodes { if _is(("heading",), node) { sections.push((node,)) } else { sections.last().push(node) } }
  let waiting = ()
  for node in sections.map(_unrepeated).flatten().slice(1) {
    if _is(("paragraph", "list"), node) {
      waiting.push(node)
      continue
    }
    let beside = ()
    while _is(("ruling",), node) and waiting != () and plain((waiting.last(), ..beside)).len() <= _longest-beside {
      beside.insert(0, waiting.pop())
    }
    let last = waiting.at(-1, default: "")
    let is-announced = _is(_figures, node) and _is(("paragraph",), last) and plain((last,)).len() <= _longest-lead
    let lead = if is-announced { block(width: 100%, sticky: true, parbreak() + prose((waiting.pop(),), style) + parbreak()) }
    parbreak() + prose(waiting, style) + parbreak() + lead
    waiting = ()
    if beside == () { prose((node,), style) } else { block(width: 100%, spacing: 1.05em, _annotated(beside, node, style)) }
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
  _body(heading, children.slice(int(has-epigraph)), style)
  block(width: 100%, height: 1fr, spacing: 0pt, layout(left => if left.height > _emptiest-end {
    block(width: 100%, height: left.height * 0.8, align(center + horizon, tailpiece(heading.icon, style)))
  }))
}
