// Totem's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "cards/back.typ": pole-back
#import "cards/capacite.typ": capacite

#let _designs = (capacites: capacite)

#let front(card) = _designs.at(card.deck, default: generic.front)(card)

#let back(card) = if card.round or card.width < 40mm or card.height < card.width { generic.back(card) } else { pole-back(card) }
