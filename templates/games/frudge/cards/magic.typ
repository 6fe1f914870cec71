// The three levels of magic: symboles, sorts and invocations.

#import "/lib/card/parts.typ": fact, is-narrow, passage
#import "/lib/face.typ": chosen-row, color-of, dotted, prose
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors, fonts
#import "/lib/view.typ": game
#import "slate.typ": highlight, slate, takes

/// A number where the eye finds it when cards lie side by side.
#let _badge(number, radius) = layers(
  11mm,
  11mm,
  square(size: 10.5mm, radius: radius, fill: highlight, stroke: 1pt + colors.ink),
  text(font: fonts.label, weight: 600, size: if number.clusters().len() > 2 { 11pt } else { 16pt }, number),
)

/// Without their colours, an action is a blast and a round badge; an élément, a disc and a square one.
#let symbole(card) = {
  let (genre, modificateur, description, en_main) = card.entry.fields
  let row = chosen-row("genres", genre)
  let is-action = row.key == "action"
  slate(
    card,
    dotted(card.singular, row.name),
    ("genre", "modificateur", "description", "en_main"),
    badge: _badge(modificateur.text, if is-action { 50% } else { 0pt }),
    calm: not is-action,
    color: color-of(row),
    body: prose(description, style: text.with(size: 1.06em)),
    foot: takes((fact(en_main),), is-narrow(card.width)),
  )
}

#let _recipe = ("effet", "incantation", "difficulte", "composantes")

#let _takes(card) = {
  let (difficulte, incantation, composantes) = card.entry.fields
  let step = game.scales.echelle.steps.find(step => step.value == difficulte.value)
  let level = (difficulte.short, if step == none { difficulte.text } else [#step.name (#step.signed)])
  takes((level, fact(incantation), fact(composantes)), is-narrow(card.width))
}

#let sort(card) = slate(card, card.singular, _recipe, body: prose(card.entry.fields.effet), foot: _takes(card))

#let invocation(card) = {
  let (nature, effet, contrainte) = card.entry.fields
  slate(
    card,
    dotted(card.singular, nature.text),
    _recipe + ("nature", "contrainte"),
    body: prose(effet) + passage(contrainte),
    foot: _takes(card),
  )
}
