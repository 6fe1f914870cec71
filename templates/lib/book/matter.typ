// The pages of a book that are generated from the game's data: credits, house rules, rulings, glossary.

#import "/game/theme.typ": title
#import "../icon.typ": icon-credit
#import "../palette.typ": colors
#import "../prose/prose.typ": prose
#import "../prose/style.typ": aside, bulk, kept
#import "../view.typ": game, view
#import "../words.typ": word
#import "copyfit.typ": copyfit
#import "listing.typ": listing
#import "opening.typ": appendix

#let credits(book, style) = {
  set par(justify: false)
  v(1fr)
  block(below: 1.1em, title(game.name, size: style.size * 1.7))
  par((view.subtitle, game.tagline).filter(line => line != none).join(" · "))
  if game.credits != none { par(game.credits) }
  if book.credits != none { block(prose(book.credits, style + (least-level: 4))) }
  par(word("book-about-examples", badge: (style.look.badge)(word("badge-example"), style)) + if book.rulings != () [ #word("book-about-rulings")])
  if view.booklet { par(word("book-about-booklet")) }
  par(aside(style, [#icon-credit #word("book-made-with")]))
}

#let house-rules(rules, style) = {
  appendix(word("house-rules-title"), word("anchor-house-rules"), style)
  par(word("house-rules-intro", game: emph(rules.original)))
  copyfit("house-rules", prose.with(rules.tables), style)
}

#let _bulk(ruling) = bulk(ruling.question + ruling.ruling + ruling.options.map(option => option.label + option.text + option.key))

#let _ruling(ruling, style) = kept(bulk: _bulk(ruling), spacing: style.size * style.air * 2.2, block(width: 100%, stroke: (top: 0.35pt + colors.line), inset: (top: style.size * style.air * 1.65), {
  let part(name, body) = block(spacing: 0.7em, [#text(weight: 700, fill: style.color, name) #body])
  let option(option) = [#word("value-labelled", label: option.label, value: option.text) (#emph(option.key))]
  block(sticky: true, below: 0.7em, title([#ruling.key · #ruling.title], size: style.size * 1.12))
  part(word("rulings-question"), prose(ruling.question, style))
  part(word("rulings-answer"), prose(ruling.ruling, style))
  if ruling.options != () {
    set text(size: style.small, hyphenate: false)
    set par(justify: false)
    part(word(if ruling.options.len() == 1 { "rulings-option" } else { "rulings-options" }), ruling.options.map(option).join[~· ])
  }
}))

#let rulings(rulings, style) = {
  appendix(word("rulings-title"), word("anchor-rulings"), style)
  par(word("rulings-intro"))
  copyfit("rulings", style => rulings.map(ruling => _ruling(ruling, style)).join(), style)
}

#let glossary(terms, style) = {
  let defined(term) = par(hanging-indent: 0.9em, leading: 0.55em, {
    prose((term.index,), style)
    text(weight: 700, fill: style.color, prose(term.term, style) + ". ")
    prose(term.definition, style)
  })
  let item(term) = {
    let runs-on = term.definition.len() > 0 and type(term.definition.first()) != str and term.definition.first().kind == "paragraph"
    defined(term + (definition: term.definition.slice(0, int(runs-on)))) + prose(term.definition.slice(int(runs-on)), style)
  }
  listing(word("book-glossary"), word("anchor-glossary"), () => terms.map(item).map(body => (body: body, like: body)), style, count: 2, sizes: (style.size, style.small), gap: 0.9)
}
