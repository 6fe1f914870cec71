// Frudge's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "/lib/face.typ": front-of, is-token
#import "cards/back.typ": popularite, poster-back, token-back
#import "cards/casting.typ": defaut, don
#import "cards/magic.typ": invocation, sort, symbole

#let _designs = (dons: don, defauts: defaut, symboles: symbole, sorts: sort, invocations: invocation, popularite: popularite)

#let front = front-of(_designs, generic.front)

#let back(card) = if is-token(card) { token-back(card) } else if card.height < card.width { generic.back(card) } else { poster-back(card) }
