// A rulebook, from its cover to its index.

#import "/game/book.typ" as own
#import "/game/sheet.typ": sheet
#import "/lib/book/chapter.typ": chapter
#import "/lib/book/links.typ": contents, index, index-mark, reference
#import "/lib/book/listing.typ": gutter
#import "/lib/book/look.typ": book-look
#import "/lib/book/matter.typ": credits, glossary, house-rules, rulings
#import "/lib/mark.typ": fit
#import "/lib/palette.typ": with-base-text
#import "/lib/prose/style.typ": style-of, with-style
#import "/lib/view.typ": game, view
#import "/lib/words.typ": word

#let book = view.book
#let (width, height) = (view.paper.width * 1mm, view.paper.height * 1mm)
#let is-small = width < 180mm
#let margin = if is-small { (inside: 15mm, outside: 12mm, top: 19mm, bottom: 19mm) } else { (inside: 27mm, outside: 24mm, top: 25mm, bottom: 24mm) }
/// What the margins leave of a page.
#let area = (width: width - margin.inside - margin.outside, height: height - margin.top - margin.bottom)
#let look = book-look + own.look
#let style = style-of(look, if is-small { 9.5pt } else { 11pt }, 7.5pt, kinds: (reference: reference, index: index-mark)) + (area: area)

/// What running heads and folios are told of their page. It needs a context.
#let this-page() = {
  let number = here().page()
  // Asking every chapter for its page, on every page, is slow in a long book. A page's head comes before its own title.
  let titles = heading.where(level: 1)
  let next = query(titles.after(here())).at(0, default: none)
  let chapter = if next != none and next.location().page() == number { next } else { query(titles.before(here())).at(-1, default: none) }
  (
    number: number,
    is-right: calc.odd(number),
    chapter: if chapter != none { chapter.body },
    opens: chapter == none or chapter.location().page() == number,
  )
}

#let running-head = context {
  let page = this-page()
  if not page.opens { with-style(style, (look.running-head)(page, style)) }
}
#let folio = context with-style(style, (look.folio)(this-page(), style))

#set document(title: game.name + " — " + view.subtitle)
#set page(width: width, height: height, margin: margin, header-ascent: 5.5mm, footer-descent: 4mm)
#set columns(gutter: gutter)
#show: with-base-text

#with-style(style, {
  page(margin: 10mm, fit(game.name, height: 100%, (look.cover)((subtitle: view.subtitle, art: book.cover), style)))
  page(credits(book, style))
})

#set page(header: running-head, footer: folio, numbering: "1")

#with-style(style, {
  contents(style)
  // Squeezed any more, a narrow space is lost when the text is copied.
  set par(justify: true, justification-limits: (spacing: (min: 90%, max: 150%)))
  // The eye needs more room to find the next of long lines.
  set par(leading: 0.66em) if not is-small
  // A word cut in two is lost to a reader's search.
  set text(hyphenate: false)
  if book.house_rules != none { page(house-rules(book.house_rules, style)) }
  for (number, written) in book.chapters.enumerate(start: 1) { chapter(written, number, style) }
  if book.rulings != () { page(rulings(book.rulings, style)) }
  if book.glossary != () { glossary(book.glossary, style) }
})

#page(margin: (x: 10mm, top: 10mm, bottom: margin.bottom), header: none, {
  set text(top-edge: "cap-height", bottom-edge: "baseline")
  place({
    show heading: none
    [#heading(word("sheet-title"))#label("title:" + word("anchor-sheet"))]
  })
  sheet(view.character)
})

#with-style(style, index(style))
