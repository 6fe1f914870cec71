// The pages of a book that no one writes: credits, house rules, rulings, glossary.

#import "/game/theme.typ": title
#import "../icon.typ": icon-credit
#import "../palette.typ": colors
#import "../prose/prose.typ": prose
#import "../prose/style.typ": aside, bulk, kept
#import "../view.typ": game, view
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
  par[
    Ce qui porte la mention #(style.look.badge)("exemple", style) ou figure dans un encadré «~Exemple~» est inventé pour illustrer les
    règles. #if book.rulings != () [Un «~Arbitrage~» tranche un point que les règles d’origine laissent ouvert.]
  ]
  if view.booklet { par[Livret~: imprimez à 100~%, en recto verso sur le bord court, puis pliez et agrafez.] }
  par(aside(style, [#icon-credit Composé avec Massicot.]))
}

#let house-rules(rules, style) = {
  appendix("Règles maison", "regles-maison", style)
  par[Voici ce que notre table change à #emph(rules.original). Les chiffres et les exemples de ce livre en tiennent compte.]
  copyfit("house-rules", prose.with(rules.tables), style)
}

#let _bulk(ruling) = bulk(ruling.question + ruling.ruling + ruling.options.map(option => option.label + option.text + option.key))

#let _ruling(ruling, style) = kept(bulk: _bulk(ruling), spacing: style.size * style.air * 2.2, block(width: 100%, stroke: (top: 0.35pt + colors.line), inset: (top: style.size * style.air * 1.65), {
  let part(name, body) = block(spacing: 0.7em, [#text(weight: 700, fill: style.color, name) #body])
  let option(option) = [#option.label~: #option.text (#emph(option.key))]
  block(sticky: true, below: 0.7em, title([#ruling.key · #ruling.title], size: style.size * 1.12))
  part("La question.", prose(ruling.question, style))
  part("Notre choix.", prose(ruling.ruling, style))
  if ruling.options != () {
    set text(size: style.small, hyphenate: false)
    set par(justify: false)
    part(if ruling.options.len() == 1 { "Option." } else { "Options." }, ruling.options.map(option).join[~· ])
  }
}))

#let rulings(rulings, style) = {
  appendix("Arbitrages", "arbitrages", style)
  par[
    Là où les règles d’origine se taisent ou se contredisent, il a fallu trancher. Ces choix ne sont pas ceux de l’auteur du jeu, et
    votre table peut en faire d’autres~: le nom en italique est celui de l’option à régler dans une campagne.
  ]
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
  listing("Glossaire", "glossaire", () => terms.map(item).map(body => (body: body, like: body)), style, count: 2, sizes: (style.size, style.small), gap: 0.9)
}
