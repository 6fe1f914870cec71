// A totem. Its pole has the carvings of every suit.

#import "/game/theme.typ": suits
#import "/lib/card/parts.typ": fact, other-passages
#import "/lib/face.typ": all-facts, prose
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "railed.typ": label, railed

#let _designed = ("description", "utilisation", "en_pratique")

#let totem(card) = {
  let (description, utilisation, en_pratique) = card.entry.fields
  railed(
    card,
    "Un seul par personnage",
    signs: (size => icon(card.icon, size: size),),
    carvings: suits,
    body: {
      if utilisation.text != "" {
        let use = label(utilisation.text, size: 1.3em, weight: 600, color: colors.primary)
        block(width: 100%, inset: (x: 1mm, y: 2.2mm), stroke: 0.9pt + colors.primary, align(center, use))
      }
      prose(description, style: text.with(size: 1.04em))
      other-passages(card.entry, except: _designed)
    },
    foot: all-facts(card, _designed, fact(en_pratique), if card.text != none { ("Limite", rich(card.text)) }),
  )
}
