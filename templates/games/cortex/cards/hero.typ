// What a hero is made of: traits, stunts and conséquences.

#import "/lib/card/parts.typ": is-narrow, other-passages
#import "/lib/face.typ": all-facts, chosen-row, color-of, dotted, prose, reminder
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "framed.typ": callout, deck-rule, die-of, framed

/// What accepting a défaut earns.
#let destin-gain(cell) = if cell.text != "" {
  text(weight: 700, fill: colors.accent)[+#cell.text #if cell.value == 1 [point] else [points] de destin]
}

#let _die-or-icon(name, sign, color) = size => {
  if name == "" { icon(sign, size: size, color: color) } else { die-of(name, size: size, color: color, solid: true) }
}

#let _body(card, designed, color) = prose(card.entry.fields.description) + other-passages(card.entry, except: designed, color: color)

#let trait(card) = {
  let (genre, de) = card.entry.fields
  let (row, designed) = (chosen-row("genres", genre), ("genre", "de", "destin", "description"))
  let (color, gain) = (color-of(row), destin-gain(card.entry.values.destin))
  let dice = if row.key == "distinction" and not is-narrow(card.width) {
    ("de_distinction", "de_distinction_genante").map(key => die-of(game.options.at(key).text, size: 5.6mm, color: color)).join(h(0.5mm))
  }
  framed(
    card,
    row.name,
    _die-or-icon(de.text, row.icon, color),
    color: color,
    icon: row.icon,
    body: _body(card, designed, color),
    foot: {
      all-facts(card, designed, color: color)
      callout(dice, if gain != none { block(below: 1.5mm, gain) } + rich(row.cells.usage.rich), color)
      reminder(card)
    },
  )
}

/// Its holder's card gives her die beside the trait's name. As a badge, it would pass for a die to add to the pool.
#let stunt(card) = {
  let (trait, designed) = (card.entry.fields.trait.text, ("trait", "description"))
  let scores = if card.holder == none { () } else { (card.holder.inputs.attributs.items + card.holder.inputs.competences.items).values() }
  let score = scores.find(score => lower(trait) in (lower(score.label), score.key))
  framed(
    card,
    dotted(card.singular, if score == none { trait } else { trait + " " + score.text }),
    size => icon(card.icon, size: size, color: colors.primary),
    body: _body(card, designed, colors.primary),
    foot: all-facts(card, designed) + deck-rule(card, icon("star-swirl", size: 4.5mm), colors.primary),
  )
}

/// A conséquence with no holder shows every die, for the players to circle one.
#let consequence(card) = {
  let (fields, designed, color) = (card.entry.fields, ("piste", "de", "description"), colors.accent)
  let de = if "de" in fields { fields.de.text } else { "" }
  let dice = game.scales.des.steps.map(step => die-of(step.name, size: 5.6mm, color: color))
  framed(
    card,
    dotted(card.singular, fields.piste.text),
    _die-or-icon(de, (fields.piste.choice.icon, card.icon).find(name => name != none), color),
    color: color,
    body: _body(card, designed, color),
    foot: {
      all-facts(card, designed, color: color)
      if de == "" { grid(columns: (1fr,) * dice.len(), align: center, ..dice) }
      deck-rule(card, none, color)
    },
  )
}
