// What gives a page number: cross-references, the table of contents and the index.

#import "/game/theme.typ": title
#import "../palette.typ": colors

/// The text of a link, and the page of its heading.
#let reference(node, style, prose) = context {
  let found = query(label("anchor:" + node.target)) + query(label("title:" + node.target))
  let words = prose(node.children, style)
  if found == () { words } else {
    let place = found.first().location()
    link(place, [#text(fill: style.color, words) (p.~#place.page())])
  }
}

#let index-mark(node, ..) = [#metadata((term: node.term, order: node.order))<index-mark>]

#let _leader = box(width: 1fr, inset: (x: 0.3em), pdf.artifact(repeat(gap: 0.25em, text(fill: colors.line, "."))))

#let contents(style) = {
  set par(justify: false)
  set text(hyphenate: false)
  show outline.entry: entry => {
    let place = entry.element.location()
    let (body, page) = (entry.element.body, str(place.page()))
    if entry.level == 1 {
      block(above: 1.05em, below: 0.55em, sticky: entry.element.supplement == [Chapitre], link(place, {
        title(body, size: style.size * 1.12)
        h(1fr)
        text(weight: 700, fill: colors.primary, page)
      }))
    } else { block(spacing: 0.5em, link(place, par(hanging-indent: 1em, body + _leader + page))) }
  }
  outline(title: none, depth: 2)
}

/// Each term once, in French order, with its pages. It needs a context.
#let index-terms() = {
  let terms = (:)
  for found in query(<index-mark>) {
    let known = terms.at(found.value.order, default: (term: found.value.term, places: ()))
    if known.places == () or known.places.last().page() != found.location().page() { known.places.push(found.location()) }
    terms.insert(found.value.order, known)
  }
  terms.pairs().sorted(key: array.first)
}

#let index(style) = context {
  set par(justify: false, hanging-indent: 1em, leading: 0.42em)
  set text(size: style.small, hyphenate: false)
  let initial = none
  for (order, (term, places)) in index-terms() {
    let letter = upper(order.clusters().at(0, default: ""))
    if letter != initial and letter.contains(regex("\p{L}")) { block(sticky: true, above: 0.9em, below: 0.5em, title(letter, size: style.size * 1.2)) }
    initial = letter
    block(spacing: 0.48em, par(term + _leader + places.map(place => link(place, str(place.page()))).join(", ")))
  }
}
