// Where a character's Compétences come from: an Espèce, and Arbres.

#import "/lib/face.typ": dotted
#import "leaf.typ": figure-of, leaf

#let espece(card) = leaf(card, card.singular, ("vitesse",), figures: (figure-of(card.entry.fields.vitesse),))

#let arbre(card) = leaf(card, dotted(card.singular, card.entry.fields.genre.text), ("genre",))
