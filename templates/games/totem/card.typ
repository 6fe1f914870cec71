// Totem's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "/lib/face.typ": front-of, is-token
#import "cards/back.typ": pole-back
#import "cards/capacite.typ": capacite
#import "cards/playing.typ": cristallisee, playing-card
#import "cards/tokens.typ": reference, token, token-back
#import "cards/totem.typ": totem

#let _designs = (capacites: capacite, totems: totem, cartes: playing-card, cristallisees: cristallisee, reference: reference, tokens: token)

#let front = front-of(_designs, generic.front)

#let back(card) = if is-token(card) { token-back(card) } else if card.height < card.width { generic.back(card) } else { pole-back(card) }
