// A capacité. Its holder's card has her numbers; any other has a box to write the coût réduit in.

#import "/game/theme.typ": suit-shape, suits
#import "/lib/card/parts.typ": fact, facts, is-narrow, other-facts, other-passages, wash
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "railed.typ": label, railed

#let _designed = (
  "couleur", "caracteristique", "cout", "description", "valeur", "base", "multiplicateur", "sauvegarde",
  "effet_sauvegarde", "cout_reduit", "seuil", "des",
)

#let _row(table, cell) = game.tables.at(table).rows.find(row => row.key == cell.choice.key)

#let _aside(body) = text(fill: colors.muted, body)

/// The coût global points at the coût réduit. A narrow card has room for one word.
#let _costs(global, reduced, color, is-bare) = {
  let (middle, tip) = (if is-bare { 2.7mm } else { 3.7mm }, 2.4mm)
  let outline = (paint: color, thickness: 0.9pt, join: "round")
  set par(leading: 0.35em)
  block(width: 100%, height: 2 * middle, spacing: 0pt, {
    place(polygon(fill: wash(color), (0%, 0mm), (44%, 0mm), (44% + tip, middle), (44%, 2 * middle), (0%, 2 * middle)))
    place(polygon(stroke: outline, (47%, 0mm), (100%, 0mm), (100%, 2 * middle), (47%, 2 * middle), (47% + tip, middle)))
    place(horizon, dx: 3.5%, text(size: 7.5pt, fill: colors.muted, if is-bare [Coût] else [Coût\ global]))
    if not is-bare { place(horizon, dx: 47% + 4.2mm, text(size: 7.5pt, weight: 700, fill: color)[Coût\ réduit]) }
    place(right + horizon, dx: -57% - middle * 0.25, label(global, size: middle * 1.24))
    if reduced != "" { place(right + horizon, dx: -2.6mm, label(reduced, size: middle * 1.43, weight: 600, color: color)) }
  })
}

#let _dice(entry) = {
  let (base, multiplicateur) = entry.fields
  if entry.values.des.text != "" { ("Dés", strong(entry.values.des.text)) } else if base.text != "" or multiplicateur.text != "" {
    ("Dés", strong((multiplicateur.text, lower(base.text)).filter(part => part != "").join(" × ")))
  }
}

#let _save(entry) = {
  let (save, seuil) = (entry.fields.sauvegarde, entry.values.seuil)
  if save.choice == none { return () }
  let skill = [#_row("sauvegardes", save).cells.competence.text #_aside[(#save.text)]]
  (("Sauvegarde", skill), if seuil.text != "" { (seuil.label, [*#seuil.text* #_aside(seuil.note)]) })
}

#let capacite(card) = {
  let entry = card.entry
  let (couleur, caracteristique, cout, description, valeur, effet_sauvegarde) = entry.fields
  let (suit, reduced) = (couleur.choice, entry.values.cout_reduit.text)
  let color = if suit.color == none { colors.primary } else { rgb(suit.color) }
  let sign(size) = if suit.key in suits { suit-shape(suit.key, size: size, color: color) } else { icon(suit.icon, size: size, color: color) }
  let cost(size) = layers(size, size, circle(radius: size / 2, fill: white, stroke: 0.8pt + color), {
    if reduced != "" { label(reduced, size: size * if reduced.len() > 2 { 0.42 } else { 0.56 }, weight: 600, color: color) }
  })
  railed(
    card,
    (suit.label, _row("couleurs", couleur).cells.domaine.text).filter(word => word != "").join(" · "),
    signs: (sign, cost),
    carvings: (suit.key,),
    icon: suit.icon,
    color: color,
    body: {
      _costs(cout.text, reduced, color, is-narrow(card.width))
      if description.text != "" { block(above: 2.4mm, text(size: 1.04em, rich(description.rich))) }
      other-passages(entry, except: _designed, color: color)
    },
    foot: facts(color: color, compact: is-narrow(card.width), (
      _dice(entry),
      if valeur.text != "" { (valeur.label, strong(rich(valeur.rich))) },
      (caracteristique.short, caracteristique.text + if card.holder != none {
        " " + card.holder.inputs.caracteristiques.items.values().find(score => score.label == caracteristique.text).text
      }),
      .._save(entry),
      fact(effet_sauvegarde),
      ..other-facts(entry, except: _designed),
    )),
  )
}
