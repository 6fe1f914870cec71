// Aubaine's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "/lib/face.typ": front-of, is-token
#import "cards/back.typ": leaf-back
#import "cards/leaf.typ": look

#let front = front-of(generic.front, look)

#let back(card) = if is-token(card) or card.height < card.width { generic.back(card) } else { leaf-back(card) }
