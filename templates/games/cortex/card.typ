// Cortex's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "/lib/face.typ": front-of, is-token
#import "cards/back.typ": destin, dice-back, token-back
#import "cards/hero.typ": consequence, stunt, trait
#import "cards/loot.typ": loot
#import "cards/mat.typ": doom-mat
#import "cards/rival.typ": rival

#let _designs = (loot: loot, stunts: stunt, traits: trait, consequences: consequence, rivaux: rival, destin: destin, doom_pool: doom-mat)

#let front = front-of(_designs, generic.front)

#let back(card) = if is-token(card) { token-back(card) } else { dice-back(card) }
