// Cortex's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "/lib/face.typ": front-of, is-token
#import "cards/back.typ": destin, dice-back, token-back
#import "cards/mat.typ": doom-mat
#import "cards/framed.typ": look

#let front = front-of(generic.front, look, destin: destin, doom_pool: doom-mat)

#let back(card) = if is-token(card) { token-back(card) } else { dice-back(card) }
