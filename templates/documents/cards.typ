// One side of one card, at its cut size. Massicot lays the faces on sheets afterwards.

#import "/game/card.typ": back, front
#import "/lib/card/artwork.typ": on-own-background, own-back, with-own-ink
#import "/lib/card/pages.typ": card-style, crowded-pages, fixed-page, roomy-page

/// As a function, it is run once for all of a player's cards.
#let holder-of(packed) = if packed != none { json(bytes(packed)) }

#{
  let (pass, card, spread) = (spread: none) + json("/item.json")
  let outline = (name: card.name, width: card.width * 1mm, height: card.height * 1mm)
  card += outline + (entry: if card.entry != none { json(bytes(card.entry)) }, holder: holder-of(card.holder))
  let face = if pass != "back" { on-own-background(card, front) } else if own-back(card) != none { own-back(card) } else { back(card) }
  let pages = if type(face) != dictionary { fixed-page } else if pass == "front" { roomy-page } else { crowded-pages.with(spread: spread) }
  show: card-style
  show: with-own-ink.with(if pass != "back" { card })
  pages(outline, face, (origin: card.origin, round: card.round and type(face) != dictionary))
}
