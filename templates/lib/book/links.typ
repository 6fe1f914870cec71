// What gives a page number: cross-references, the table of contents and the index.

#import "/game/theme.typ": caption, title
#import "../palette.typ": colors
#import "../rich.typ": rich
#import "../view.typ": view
#import "../words.typ": word
#import "flow.typ": listing
#import "opening.typ": appendix-opening, supplements

#let _listed-rulings = if view.spine == none { view.book.rulings.map(ruling => ruling.key) } else { () }

/// The text of a link, and the page of its heading.
#let reference(node, style, prose) = context {
  let found = query(label("anchor:" + node.target)) + query(label("title:" + node.target))
  let words = prose(node.children, style)
  // Typst's first pass knows no page numbers. A placeholder as wide as one gives the same line breaks as the final pass.
  if found == () and query(<contents>) == () { word("book-reference", text: words, page: "00") } else if found == () { words } else {
    let place = found.first().location()
    link(place, word("book-reference", text: text(fill: style.color, words), page: place.page()))
  }
}

/// The mark of a ruling, which leads to it in their appendix.
#let ruling-mark(node, ..) = {
  let mark = rich((node,))
  if node.key in _listed-rulings { link(label("listed:" + node.key), mark) } else { mark }
}

/// Where a chapter prints a ruling.
#let ruling-page(key) = context {
  let found = query(label("ruling:" + key)).map(mark => mark.location()).at(0, default: none)
  emph(if found == none { word("rulings-page", page: "00") } else { link(found, word("rulings-page", page: found.page())) })
}

#let index-mark(node, ..) = [#metadata((term: node.term, letter: node.letter, order: node.order))<index-mark>]

#let _leader = box(width: 1fr, inset: (x: 0.3em), pdf.artifact(repeat(gap: 0.25em, text(fill: colors.line, "."))))

/// Contents of no more lines than this stand in one column.
#let _short-contents = 24

/// - listed (array): the headings that it lists.
#let _entries(listed, style, air) = {
  let with-sections = listed.windows(2).filter(((_, next)) => next.level == 2).map(pair => pair.first().location())
  set par(justify: false)
  set text(hyphenate: false)
  show outline.entry: entry => {
    let place = entry.element.location()
    let (body, page) = (entry.element.body, str(place.page()))
    if entry.element.supplement == supplements.part {
      block(width: 100%, above: 1.6em, below: 0.6em, sticky: true, inset: (bottom: 0.4em), stroke: (bottom: 0.6pt + colors.accent), link(place, caption(body, size: style.size * 1.05, color: colors.ink)))
    } else if entry.level == 1 {
      block(above: 1.05em * air, below: 0.55em * air, sticky: place in with-sections, link(place, grid(
        columns: (1fr, auto),
        align: bottom,
        par(leading: 0.45em, title(body, size: style.size * 1.12) + _leader),
        text(weight: 700, fill: colors.primary, page),
      )))
    } else { block(spacing: 0.5em * air, link(place, par(hanging-indent: 1em, body + _leader + page))) }
  }
  outline(title: none, depth: 2)
}

#let contents(style) = page(context {
  let listed = query(heading.where(outlined: true)).filter(found => found.level <= 2)
  let head = appendix-opening(word("book-contents"), <contents>, style, outlined: false)
  listing(head, _entries.with(listed, style), if listed.len() > _short-contents { 2 } else { 1 }, style)
})

/// Each term once, in the order of its language, with its pages. It needs a context.
#let _index-terms() = {
  let terms = (:)
  for found in query(<index-mark>) {
    let known = terms.at(found.value.order, default: found.value + (places: ()))
    if known.places == () or known.places.last().page() != found.location().page() { known.places.push(found.location()) }
    terms.insert(found.value.order, known)
  }
  terms.pairs().sorted(key: array.first)
}

/// A term and its pages. A few pages have a column of their own, so that a long term never leaves them alone on a line.
#let _indexed(term, places, air) = {
  let (line, pages) = (par.with(hanging-indent: 1em, leading: 0.42em * air), places.map(place => link(place, str(place.page()))).join(", "))
  block(spacing: 0.48em * air, breakable: places.len() > 3, if places.len() > 3 { line(term + _leader + pages) } else {
    grid(columns: (1fr, auto), align: bottom, line(term + _leader), pages)
  })
}

#let index(style) = page(context listing(appendix-opening(word("book-index"), label("title:" + word("anchor-index")), style), air => {
  let initial = none
  for (_, (term, letter, places)) in _index-terms() {
    if letter != initial and letter.contains(regex("\p{L}")) { block(sticky: true, above: 1em * air, below: 0.5em * air, title(letter, size: style.size * 1.2)) }
    _indexed(term, places, air)
    initial = letter
  }
}, if style.area.width < 110mm { 2 } else { 3 }, style, size: style.small))
