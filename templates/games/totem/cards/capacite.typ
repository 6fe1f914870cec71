// A capacité. Its suit and its coût réduit stand in the rail; with no holder, that cost is left blank, to be written in.

#import "/game/theme.typ": suit-shape, suits
#import "/lib/card/parts.typ": wash
#import "/lib/entry/card.typ": entry-card
#import "/lib/entry/scores.typ": badges
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "railed.typ": label, look, railed

// Typst reuses a call only with the very same arguments, and a cell belongs to one card: these functions take plain values.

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

#let _suit(suit, color, size) = if suit.key in suits { suit-shape(suit.key, size: size, color: color) } else { icon(suit.icon, size: size, color: color) }

#let _reduced(cost, color, size) = layers(size, size, circle(radius: size / 2, fill: white, stroke: 0.8pt + color), {
  if cost != "" { label(cost, size: size * if cost.len() > 2 { 0.42 } else { 0.56 }, weight: 600, color: color) }
})

/// A campaign's own badges stay badges.
#let _cost-bar(part, kit) = if part.items.map(item => item.key) != ("cout", "cout_reduit") { badges(part, kit) } else {
  _costs(..part.items.map(item => item.text), kit.color, kit.width < 38mm)
}

#let capacite(card) = {
  let (suit, reduced) = (card.entry.fields.couleur.choice, card.entry.values.cout_reduit.text)
  let frame = (card, color) => railed(card, color, (_suit.with(suit, color), _reduced.with(reduced, color)), (suit.key,))
  entry-card(card, ..look, frame: frame, corner: none, widgets: (badges: _cost-bar))
}
