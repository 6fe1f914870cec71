// The pages of a book that are generated from the game's data: credits, house rules, rulings, glossary.

#import "/game/theme.typ": title
#import "../icon.typ": icon-credit
#import "../palette.typ": colors
#import "../prose/prose.typ": prose
#import "../prose/style.typ": aside
#import "../view.typ": game, view
#import "../words.typ": word
#import "copyfit.typ": copyfit
#import "flow.typ": flow, listing
#import "links.typ": ruling-page, ruling-pages
#import "opening.typ": appendix-opening
#import "page.typ": design

#let credits(book, style) = {
  let is-rulebook = not book.standalone
  set par(justify: false)
  v(1fr)
  block(above: 2em, below: 1.1em, title(game.name, size: style.size * 1.7))
  par((view.subtitle, game.tagline).filter(line => line != none).join(" · "))
  if game.credits != none { par(game.credits) }
  if book.credits != none { block(prose(book.credits, style + (least-level: 4))) }
  let marks = book.rulings.map(ruling => ruling.key) + book.at("marked_rulings", default: ())
  let about-rulings = if marks != () [ #word("book-about-rulings") #word("rulings-legend", mark: strong(marks.first()))]
  if is-rulebook { par(word("book-about-examples", badge: (style.look.badge)(word("badge-example"), style)) + about-rulings) }
  if view.booklet { par(word("book-about-booklet")) }
  par(aside(style, [#icon-credit #word("book-made-with")]))
}

#let _appendix(name, anchor, intro, nodes, count, style) = {
  let head = (appendix-opening(name, label("title:" + anchor), style),)
  copyfit(anchor, flow.with(head, ((kind: "paragraph", children: (intro,)), ..nodes), count), style)
}

#let house-rules(rules, style) = {
  let intro = word("house-rules-intro", game: rules.original)
  _appendix(word("house-rules-title"), word("anchor-house-rules"), intro, rules.tables, 1, style)
}

/// A ruling that a chapter prints gets its page, in place of its text.
#let _listed(ruling, style, prose) = block(width: 100%, spacing: style.size * style.air * 2.6, stroke: (top: 0.35pt + colors.line), inset: (top: style.size * style.air * 1.65), {
  let part(name, body) = block(spacing: 0.7em, [#text(weight: 700, fill: style.color, name) #body])
  block(sticky: true, below: 0.7em, par(justify: false, title([#ruling.key · #ruling.title], size: style.size * 1.12)) + [#metadata(none)#label("listed:" + ruling.key)])
  part(word("rulings-question"), prose(ruling.question, style) + if ruling.at("is_printed", default: false) [ #ruling-page(ruling.key)])
  if not ruling.at("is_printed", default: false) { part(word("rulings-answer"), prose(ruling.ruling, style)) }
})

/// A ruling on one line, with its pages; or with its text, if no chapter prints it or `is-marked`.
#let _brief(ruling, style, prose) = block(width: 100%, spacing: style.size * style.air * 1.7, grid(
  columns: (2.6em, 1fr),
  text(weight: 700, fill: style.color, ruling.key) + [#metadata(none)#label("listed:" + ruling.key)],
  if ruling.is-marked or ruling.at("is_printed", default: false) { par(justify: false, ruling.title + ruling-pages(ruling.key)) } else {
    ruling.title + block(above: 0.5em, text(size: style.small, prose(ruling.ruling, style)))
  },
))

#let rulings(book, style) = {
  let nodes = book.rulings.map(ruling => ruling + (kind: "listed-ruling", is-marked: ruling.key in book.at("marked_rulings", default: ())))
  let style = style + (kinds: style.kinds + (listed-ruling: if style.look.brief-rulings { _brief } else { _listed }))
  _appendix(word("rulings-title"), word("anchor-rulings"), word("rulings-intro"), nodes, design.columns, style)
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
  let head = appendix-opening(word("book-glossary"), label("title:" + word("anchor-glossary")), style)
  page(listing(head, air => terms.map(term => block(spacing: 0.9em * air, item(term))).join(), 2, style))
}
