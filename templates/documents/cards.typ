// The faces of some cards, one a page and at their cut size. Massicot lays them on sheets afterwards.

#import "/game/card.typ": back, front
#import "/lib/card/pages.typ": crowded-pages, fixed-page, roomy-page
#import "/lib/palette.typ": with-base-text
#import "/lib/view.typ": view

#show: with-base-text.with(size: 8.5pt)
#set text(top-edge: "cap-height", bottom-edge: "baseline")
#set par(leading: 0.52em, spacing: 0.95em)
#set block(spacing: 0.95em)
#set list(indent: 0pt, body-indent: 0.4em)
#set enum(indent: 0pt, body-indent: 0.4em)

#let unpacked(part) = if part != none { json(bytes(part)) }

#for (number, card) in view.cards.enumerate() {
  let card = card + (width: card.width * 1mm, height: card.height * 1mm)
  let whole = card + (entry: unpacked(card.entry), holder: unpacked(card.holder))
  let face = if view.pass == "backs" { back(whole) } else { front(whole) }
  let pages = if type(face) != dictionary { fixed-page } else if view.pass == "fronts" { roomy-page } else { crowded-pages }
  pages((name: card.name, width: card.width, height: card.height), face, (card: number, origin: card.origin))
}
