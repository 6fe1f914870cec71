// A book, from its front cover to its back.

#import "/game/sheet.typ": sheet
#import "/lib/book/chapter.typ": chapters
#import "/lib/book/cover.typ": back-cover, front-cover
#import "/lib/book/links.typ": contents, index
#import "/lib/book/matter.typ": credits, glossary, house-rules, rulings
#import "/lib/book/opening.typ": supplements
#import "/lib/book/page.typ": backdrop, bleed, design, gutter, height, is-small, margin, width
#import "/lib/book/style.typ": look, style
#import "/lib/palette.typ": colors, with-base-text
#import "/lib/prose/style.typ": with-style
#import "/lib/view.typ": game, view
#import "/lib/words.typ": word

#let book = view.book
/// An extract has some chapters, and nothing around them.
#let is-whole = "first_chapter" not in book

/// What running heads and folios are told of their page. It needs a context.
#let this-page() = {
  let number = here().page()
  // Asking every chapter for its page, on every page, is slow in a long book. A page's head comes before its own title.
  let titles = heading.where(level: 1, supplement: supplements.chapter).or(heading.where(level: 1, supplement: supplements.appendix))
  let next = query(titles.after(here())).at(0, default: none)
  let chapter = if next != none and next.location().page() == number { next } else { query(titles.before(here())).at(-1, default: none) }
  (
    number: number,
    is-right: calc.odd(number),
    chapter: if chapter != none { chapter.body },
    opens: chapter == none or chapter.location().page() == number,
    is-picture: query(<full-page>).any(found => found.location().page() == number),
  )
}

#let running-head = context {
  let page = this-page()
  if not page.opens and not page.is-picture { with-style(style, (look.running-head)(page, style)) }
}
#let folio = context {
  let page = this-page()
  if not page.is-picture { with-style(style, (look.folio)(page, style)) }
}
#let cover(face) = page(margin: 0pt, header: none, footer: none, background: none, with-style(style, face(style)))

#set document(title: (game.name, view.subtitle).filter(part => part != none).join(" — "))
#set page(width: width, height: height, bleed: bleed, margin: margin, header-ascent: 5.5mm, footer-descent: 4mm, background: backdrop(look))
#set columns(gutter: gutter)
#set footnote.entry(separator: line(length: 25%, stroke: 0.4pt + colors.line), gap: 0.6em, indent: 0pt)
#show footnote.entry: set text(size: style.small)
#show: with-base-text

#if view.covers { cover(front-cover) }
#if is-whole { with-style(style, page(credits(book, style))) }

#set page(header: running-head, footer: folio, numbering: "1")

#with-style(style, {
  if is-whole { contents(style) }
  set text(font: look.text-font)
  // Squeezed any more, a narrow space is lost when the text is copied.
  set par(justify: look.justify, justification-limits: (spacing: (min: 90%, max: 150%), tracking: (min: -0.005em, max: 0.012em)))
  // The eye needs more room to find the next of long lines.
  set par(leading: 0.66em) if not is-small and design.columns == 1
  // A word cut in two is lost to a reader's search.
  set text(hyphenate: false)
  if book.house_rules != none { page(house-rules(book.house_rules, style)) }
  chapters(book.chapters, style, start: book.at("first_chapter", default: 1))
  if book.rulings != () { page(rulings(book, style)) }
  if book.glossary != () { glossary(book.glossary, style) }
})

#if design.sheet and view.character != none {
  page(margin: (x: 10mm, top: 10mm, bottom: margin.bottom), header: none, background: none, {
    set text(top-edge: "cap-height", bottom-edge: "baseline")
    place({
      show heading: none
      [#heading(word("sheet-title"), supplement: supplements.appendix)#label("title:" + word("anchor-sheet"))]
    })
    sheet(view.character)
  })
}

#if book.has_index { with-style(style, index(style)) }
#if view.binding.has_back_cover { cover(back-cover) }
