// Gives a card to its game's design, and sets the face that comes back.

#import "/game/card.typ": back, front
#import "artwork.typ": on-own-background, own-back, with-own-ink
#import "pages.typ": card-style, crowded-pages, fixed-page, roomy-page

/// As a function, it is run once for all of a player's cards.
#let _holder-of(packed) = if packed != none { json(bytes(packed)) }

/// It reads the entry itself, so that its arguments are small, and Typst keeps its result for the card's later tries.
#let _face(card, is-back) = {
  card += (entry: json("/entry.json"), holder: _holder-of(card.holder))
  if not is-back { on-own-background(card, front) } else if own-back(card) != none { own-back(card) } else { back(card) }
}

/// - pass (str): "back", "front", or the later try of a front that overflows.
#let side(pass: none, card: none, spread: none) = {
  let outline = (name: card.name, width: card.width * 1mm, height: card.height * 1mm)
  let face = _face(card + outline, pass == "back")
  let data = (origin: card.origin, round: card.round and type(face) != dictionary)
  let pages = if type(face) != dictionary { fixed-page(outline, face, data) } else if pass == "front" {
    // That function holds the whole card, which is slow to pass on.
    roomy-page(outline, face + (when-continued: none), data)
  } else { crowded-pages(outline, face, data, spread: spread) }
  card-style(if pass == "back" { pages } else { with-own-ink(card, pages) })
}
