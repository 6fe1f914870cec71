// A Compétence: what it costs to play, what it does, and its further Niveaux, ticked once they are bought.

#import "/game/theme.typ": tick-box
#import "/lib/card/parts.typ": fact
#import "/lib/face.typ": dotted
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "leaf.typ": figure-of, leaf, sum-row

#let _designed = (
  "arbre", "espece", "prerequis", "prix", "activation", "energie", "karma", "portee", "caracteristique", "aptitude",
  "defense", "sort", "prix_2", "niveau_2", "prix_3", "niveau_3", "niveau", "px", "dd", "attaque",
)

#let _level(fields, level) = {
  let (effect, price) = ("niveau_", "prix_").map(start => fields.at(start + str(level)))
  if effect.text == "" and price.text == "" { return none }
  block(spacing: 1.7mm, grid(
    columns: (4mm, 1fr),
    place(dy: -0.4mm, tick-box("niveau" in fields and fields.niveau.value >= level, size: 2.8mm)),
    text(fill: colors.primary, strong(effect.label) + if price.text != "" [ (#price.text)] + [. ]) + rich(effect.rich),
  ))
}

#let _rolls(entry) = {
  let (caracteristique, aptitude, defense, sort) = entry.fields
  let pair = (caracteristique.text, aptitude.text)
  (
    if sort.text != "" { sum-row(entry.values.attaque) },
    if defense.text != "" { sum-row(entry.values.dd) } else if pair != ("", "") { ("Jet", dotted(..pair)) },
    fact(defense),
  )
}

#let competence(card) = {
  let fields = card.entry.fields
  leaf(
    card,
    dotted(card.singular, card.entry.values.source.text, fields.prix.text),
    _designed,
    figures: (fields.activation, if fields.energie.value != 0 { fields.energie }, fields.karma, fields.portee).filter(cell => cell != none).map(figure-of),
    more: (2, 3).map(_level.with(fields)).join(),
    rows: (.._rolls(card.entry), fact(fields.prerequis)),
  )
}
