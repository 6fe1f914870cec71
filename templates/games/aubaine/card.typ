// Aubaine's cards: which design each deck gets.

#import "/generic/card.typ" as generic
#import "/lib/face.typ": front-of, is-token
#import "cards/back.typ": leaf-back
#import "cards/competence.typ": competence
#import "cards/equipement.typ": equipement
#import "cards/origin.typ": arbre, espece

#let _designs = (competences: competence, equipement: equipement, especes: espece, arbres: arbre)

#let front = front-of(_designs, generic.front)

#let back(card) = if is-token(card) or card.height < card.width { generic.back(card) } else { leaf-back(card) }
