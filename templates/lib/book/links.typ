// What gives a page number: cross-references, the table of contents and the index.

#import "/game/theme.typ": caption, title
#import "../palette.typ": colors
#import "../rich.typ": rich
#import "../view.typ": view
#import "../words.typ": word
#import "flow.typ": listing, long-listing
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
  let mark = rich((node,)) + [#metadata(none)#label("marked:" + node.key)]
  if node.key in _listed-rulings { link(label("listed:" + node.key), mark) } else { mark }
}

/// Where a chapter prints a ruling.
#let ruling-page(key) = context {
  let found = query(label("ruling:" + key)).map(mark => mark.location()).at(0, default: none)
  emph(if found == none { word("rulings-page", page: "00") } else { link(found, word("rulings-page", page: found.page())) })
}

#let index-mark(node, ..) = [#metadata((term: node.term, letter: node.letter, order: node.order))<index-mark>]

#let _leader = box(width: 1fr, inset: (x: 0.3em), pdf.artifact(repeat(gap: 0.25em, text(fill: colors.line, "."))))

/// A dotted line to the pages that print a ruling or bear its mark.
#let ruling-pages(key) = _leader + context {
  let places = query(selector(label("ruling:" + key)).or(label("marked:" + key))).map(mark => mark.location()).dedup(key: place => place.page())
  places.map(place => link(place, str(place.page()))).join(", ")
}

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

/// In ems, above a term and above a letter.
#let (_term-spacing, _letter-spacing) = (0.48, 1)
/// So many letters and digits fit on any line of an index, which then needs no grid.
#let _surely-one-line = 24
/// An index of more terms than this is long, and is set so many terms at a time.
#let (_longest-index, _terms-a-run) = (400, 20)

/// A term and its pages. A few pages have a column of their own, so that a long term never leaves them alone on a line.
#let _indexed(term, places, air) = {
  let (line, pages) = (par.with(hanging-indent: 1em, leading: 0.42em * air), places.map(place => link(place, str(place.page()))).join(", "))
  block(spacing: _term-spacing * 1em * air, breakable: places.len() > 3, if places.len() > 3 or term.len() + 5 * places.len() <= _surely-one-line { line(term + _leader + pages) } else {
    grid(columns: (1fr, auto), align: bottom, line(term + _leader), pages)
  })
}

#let _letter = regex("\p{L}")

/// Some terms, each under its letter if it `opens` one.
#let _index-lines(terms, style, air) = for (term, letter, places, opens) in terms {
  if opens { block(sticky: true, above: _letter-spacing * 1em * air, below: 0.5em * air, title(letter, size: style.size * 1.2)) }
  _indexed(term, places, air)
}

#let index(style) = page(context {
  let terms = _index-terms().map(array.last)
  let terms = ((letter: none), ..terms).zip(terms).map(((before, term)) => term + (opens: term.letter != before.letter and _letter in term.letter))
  let (head, count) = (appendix-opening(word("book-index"), label("title:" + word("anchor-index")), style), if style.area.width < 110mm { 2 } else { 3 })
  if terms.len() <= _longest-index { listing(head, _index-lines.with(terms, style), count, style, size: style.small) } else {
    let run(terms) = (_index-lines(terms, style, 1), style.small * if terms.first().opens { _letter-spacing } else { _term-spacing })
    long-listing(head, terms.chunks(_terms-a-run).map(run), count, style, style.small)
  }
})
