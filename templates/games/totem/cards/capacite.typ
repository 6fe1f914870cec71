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

// Typst reuses a call only with the very same arguments, and a cell belongs to one card: these functions take plain values.

#let _cells(table, key) = game.tables.at(table).rows.find(row => row.key == key).cells

#let _aside(body) = text(fill: colors.muted, body)

/// The coût global points at the coût réduit. A narrow card has room for one word.
#let _costs(global, reduced, color, is-bare) = {
  let (middle, tip) = (if is-bare { 2.7mm } else { 3.7mm }, 2.4mm)
  let outline = (paint: color, thickness: 0.9pt, join: "round")
  set par(leading: 0.35em)
  block(width: 100%, height: 2 * middle, spacing: 0pt, breakable: false, {
    place(polygon(fill: wash(color), (0%, 0mm), (44%, 0mm), (44% + tip, middle), (44%, 2 * middle), (0%, 2 * middle)))
    place(polygon(stroke: outline, (47%, 0mm), (100%, 0mm), (100%, 2 * middle), (47%, 2 * middle), (47% + tip, middle)))
    place(horizon, dx: 3.5%, text(size: 7.5pt, fill: colors.muted, if is-bare [Coût] else [Coût\ global]))
    if not is-bare { place(horizon, dx: 47% + 4.2mm, text(size: 7.5pt, weight: 700, fill: color)[Coût\ réduit]) }
    place(right + horizon, dx: -57% - middle * 0.25, label(global, size: middle * 1.24))
    if reduced != "" { place(right + horizon, dx: -2.6mm, label(reduced, size: middle * 1.43, weight: 600, color: color)) }
  })
}

#let _dice(des, base, multiplicateur) = if des != "" { ("Dés", strong(des)) } else if base != "" or multiplicateur != "" {
  ("Dés", strong((multiplicateur, lower(base)).filter(part => part != "").join(" × ")))
}

#let _save(key, name) = ("Sauvegarde", [#_cells("sauvegardes", key).competence.text #_aside[(#name)]])

/// What a suit gives its cards: the arguments of `railed`.
#let _suited(suit, reduced) = {
  let color = if suit.color == none { colors.primary } else { rgb(suit.color) }
  let sign(size) = if suit.key in suits { suit-shape(suit.key, size: size, color: color) } else { icon(suit.icon, size: size, color: color) }
  let cost(size) = layers(size, size, circle(radius: size / 2, fill: white, stroke: 0.8pt + color), {
    if reduced != "" { label(reduced, size: size * if reduced.len() > 2 { 0.42 } else { 0.56 }, weight: 600, color: color) }
  })
  let subtitle = (suit.label, _cells("couleurs", suit.key).domaine.text).filter(word => word != "").join(" · ")
  arguments(subtitle, signs: (sign, cost), carvings: (suit.key,), icon: suit.icon, color: color)
}

#let capacite(card) = {
  let (entry, is-narrow) = (card.entry, is-narrow(card.width))
  let (couleur, caracteristique, cout, description, valeur, base, multiplicateur, sauvegarde, effet_sauvegarde) = entry.fields
  let (cout_reduit, des, seuil) = entry.values
  let suited = _suited(couleur.choice, cout_reduit.text)
  let color = suited.at("color")
  let score = if card.holder != none {
    " " + card.holder.inputs.caracteristiques.items.values().find(score => score.label == caracteristique.text).text
  }
  railed(
    card,
    ..suited,
    body: {
      _costs(cout.text, cout_reduit.text, color, is-narrow)
      if description.text != "" { block(above: 2.4mm, text(size: 1.04em, rich(description.rich))) }
      other-passages(entry, except: _designed, color: color)
    },
    foot: facts(color: color, compact: is-narrow, (
      _dice(des.text, base.text, multiplicateur.text),
      if valeur.text != "" { (valeur.label, strong(rich(valeur.rich))) },
      (caracteristique.short, caracteristique.text + score),
      if sauvegarde.choice != none { _save(sauvegarde.choice.key, sauvegarde.text) },
      if sauvegarde.choice != none and seuil.text != "" { (seuil.label, [*#seuil.text* #_aside(seuil.note)]) },
      if effet_sauvegarde.text != "" { fact(effet_sauvegarde) },
      ..other-facts(entry, except: _designed),
    )),
  )
}
