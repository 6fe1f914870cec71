// The back of Aubaine's cards.

#import "/game/theme.typ": caption, emblem, title
#import "/lib/card/parts.typ": centered, margin, shortened, wash
#import "/lib/face.typ": fitted-name
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/view.typ": game
#import "leaf.typ": leaf-frame, sprigs

#let leaf-back(card) = {
  let (width, height) = (card.width, card.height)
  let (unit, room) = (calc.min(width / 63.5, height / 88.9), width - 2 * margin - 6mm)
  leaf-frame(card, fill: wash(colors.primary))
  centered(width / 2, height * 0.15, block(width: room, fitted-name(game.name, room, title, letter: 0.6, largest: 9 * unit, height: height * 0.15)))
  centered(width / 2, height * 0.245, sprigs(17 * unit, 0pt))
  centered(width / 2, height / 2, emblem(game.icon, size: 35 * unit))
  centered(width / 2, height * 0.78, sprigs(17 * unit, 10 * unit))
  centered(width / 2, height * 0.78, icon(card.icon, size: 7.5 * unit))
  centered(width / 2, height * 0.875, context shortened(card.label, room, style: caption.with(size: calc.max(8pt, 4.8 * unit))))
}
