// Frudge's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "/lib/face.typ": front-of, is-token
#import "cards/back.typ": popularite, poster-back, token-back
#import "cards/slate.typ": look

#let front = front-of(generic.front, look, popularite: popularite)

#let back(card) = if is-token(card) { token-back(card) } else if card.height < card.width { generic.back(card) } else { poster-back(card) }
