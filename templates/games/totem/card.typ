// Totem's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "/lib/face.typ": front-of, is-token
#import "cards/back.typ": pole-back
#import "cards/capacite.typ": capacite
#import "cards/playing.typ": cristallisee, playing-card
#import "cards/tokens.typ": reference, token, token-back
#import "cards/railed.typ": look

#let front = front-of(generic.front, look, capacites: capacite, cartes: playing-card, cristallisees: cristallisee, reference: reference, tokens: token)

#let back(card) = if is-token(card) { token-back(card) } else if card.height < card.width { generic.back(card) } else { pole-back(card) }
