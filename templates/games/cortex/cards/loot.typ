// An objet. Without its colour, its rareté still shows in its die, its lozenges and its rays.

#import "/game/theme.typ": lozenge
#import "/lib/card/parts.typ": is-narrow, other-passages, passage
#import "/lib/face.typ": all-facts, color-of, prose
#import "/lib/palette.typ": colors
#import "/lib/view.typ": game
#import "framed.typ": callout, deck-rule, die-of, framed
#import "hero.typ": destin-gain

#let _designed = ("rarete", "description", "de", "defaut_jumeau", "de_jumeau", "destin_jumeau", "palier_eveil")

#let _twin(card) = {
  let (defaut_jumeau, de_jumeau) = card.entry.fields
  let die = die-of(de_jumeau.text, size: if is-narrow(card.width) { 5mm } else { 7mm }, color: colors.accent)
  let gain = block(above: 1.5mm, destin-gain(card.entry.values.destin_jumeau))
  callout(die, passage(defaut_jumeau, color: colors.accent) + gain, colors.accent)
}

/// Only the GM's cards have the field.
#let _awakening(entry, color) = if "palier_eveil" in entry.fields and entry.fields.palier_eveil.text != "" {
  let outline = (paint: color, thickness: 0.5pt, dash: "dashed")
  block(width: 100%, above: 1.4mm, inset: 1.4mm, stroke: outline, passage(entry.fields.palier_eveil, color: color))
}

#let loot(card) = {
  let (entry, raretes) = (card.entry, game.tables.raretes.rows)
  let rarete = entry.fields.rarete.choice
  let (color, rank) = (color-of(rarete), raretes.position(row => row.key == rarete.key))
  let has-twin = entry.fields.defaut_jumeau.text != ""
  let pips = range(raretes.len()).map(at => lozenge(size: 1.7mm, color: color, solid: at <= rank))
  framed(
    card,
    [#rarete.label #h(0.6mm) #box(pips.join(h(0.5mm)))],
    size => die-of(entry.values.de.text, size: size, color: color, solid: true),
    color: color,
    icon: if rarete.icon == none { auto } else { rarete.icon },
    rays: 10 + 5 * rank,
    body: prose(entry.fields.description) + other-passages(entry, except: _designed, color: color),
    foot: all-facts(card, _designed, color: color) + (if has-twin { _twin(card) } else { deck-rule(card, none, color) }) + _awakening(entry, color),
  )
}
