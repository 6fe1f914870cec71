// What gives a page number: cross-references, the table of contents and the index.

#import "/game/theme.typ": caption, title
#import "../palette.typ": colors
#import "../rich.typ": rich
#import "../view.typ": view
#import "../words.typ": word
#import "listing.typ": listing
#import "opening.typ": floating-opening, opening-height, supplements
#import "page.typ": gutter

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

/// Where the second column of the contents starts, if they fill less than a page: at the chapter that best evens the two.
#let _turn(style) = {
  let (width, height) = style.area
  let room = (width: (width - gutter) / 2, height: height - opening-height(word("book-contents"), width, style))
  let listed = query(heading.where(outlined: true)).filter(found => found.level <= 2)
  let (tops, height) = ((), 0pt)
  for found in listed {
    if found.level == 1 { tops.push((found.location(), height)) }
    let lines = calc.ceil((measure(found.body).width * 1.3 + 2 * style.size) / room.width)
    height += style.size * (1.22 * lines + if found.level == 1 { 0.7 } else { 0 })
  }
  // The first column is the one to be a little longer.
  let tallest((_, top)) = calc.max(top, height - top + 2 * style.size)
  let even = tops.sorted(key: tallest).at(0, default: none)
  if even != none and tallest(even) < room.height { even.first() }
}

#let _entries(style) = context {
  let turn = _turn(style)
  set par(justify: false)
  set text(hyphenate: false)
  show outline.entry: entry => {
    let place = entry.element.location()
    let (body, page) = (entry.element.body, str(place.page()))
    if place == turn { colbreak(weak: true) }
    if entry.element.supplement == supplements.part {
      block(width: 100%, above: 1.6em, below: 0.6em, sticky: true, inset: (bottom: 0.4em), stroke: (bottom: 0.6pt + colors.accent), link(place, caption(body, size: style.size * 1.05, color: colors.ink)))
    } else if entry.level == 1 {
      block(above: 1.05em, below: 0.55em, sticky: entry.element.supplement == supplements.chapter, link(place, {
        title(body, size: style.size * 1.12)
        h(1fr)
        text(weight: 700, fill: colors.primary, page)
      }))
    } else { block(spacing: 0.5em, link(place, par(hanging-indent: 1em, body + _leader + page))) }
  }
  outline(title: none, depth: 2)
}

#let contents(style) = page(columns: 2, floating-opening(word("book-contents"), <contents>, style, outlined: false) + _entries(style))

/// Each term once, in the order of its language, with its pages. It needs a context.
#let index-terms() = {
  let terms = (:)
  for found in query(<index-mark>) {
    let known = terms.at(found.value.order, default: found.value + (places: ()))
    if known.places == () or known.places.last().page() != found.location().page() { known.places.push(found.location()) }
    terms.insert(found.value.order, known)
  }
  terms.pairs().sorted(key: array.first)
}

/// A term with its pages fits on one line if they have no more letters than this.
#let _one-line = 20

/// A term and its pages, under its `letter` if it is the first of it.
#let _indexed(letter, term, pages, style) = {
  let line = par.with(hanging-indent: 1em, leading: 0.42em)
  if letter != none { block(inset: (top: 0.4em), below: 0.5em, title(letter, size: style.size * 1.2)) }
  // A few pages have a column of their own, so that a long term never leaves them alone on a line.
  if pages.len() > 3 { line(term + _leader + pages.join(", ")) } else {
    grid(columns: (1fr, auto), align: bottom, line(term + _leader), pages.join(", "))
  }
}

#let index(style) = {
  let items() = {
    let (items, initial) = ((), none)
    for (_, (term, letter, places)) in index-terms() {
      let head = if letter != initial and letter.contains(regex("\p{L}")) { letter }
      // Measuring is cached: short lines all measure the same sample, and long ones a text without their page numbers.
      let zeros = places.map(place => "0" * str(place.page()).len())
      let like = if (term + zeros.join(", ")).clusters().len() <= _one-line { _indexed(if head != none { "A" }, "A", ("0",), style) } else {
        _indexed(head, term, zeros, style)
      }
      items.push((body: _indexed(head, term, places.map(place => link(place, str(place.page()))), style), like: like))
      initial = letter
    }
    items
  }
  listing(word("book-index"), word("anchor-index"), items, style, count: 3, sizes: (style.small, calc.max(7.5pt, style.small * 0.85)), gap: 0.48)
}
