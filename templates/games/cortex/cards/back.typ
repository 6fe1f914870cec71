// The backs of Cortex's cards, and the destin token.

#import "/game/theme.typ": caption, emblem, title
#import "/lib/card/parts.typ": centered, margin, saves-ink, shortened, wash
#import "/lib/face.typ": fitted-name, token-face, token-name
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": svg
#import "/lib/palette.typ": colors
#import "/lib/view.typ": game
#import "framed.typ": die-of, double-frame, radiance

#let _coin = {
  let stud(at) = "<path transform='rotate(" + str(at * 18) + " 50 50)' d='M50 3.4L52.4 6.4L50 9.4L47.6 6.4Z'/>"
  let rings = "<g stroke='currentColor'><circle cx='50' cy='50' r='49' fill='none' stroke-width='1.5'/><circle cx='50' cy='50' r='38.5' stroke-width='.6' fill='" + wash(colors.primary).to-hex() + "'/></g>"
  svg(rings + "<g fill='currentColor'>" + range(20).map(stud).join() + "</g>", (100, 100), width: 23mm)
}

#let destin(card) = token-face(card, _coin, move(dy: -2.2mm, icon(card.icon, size: 9.5mm)), move(dy: 4.4mm, token-name(card.name, caption, 7.5pt)))

#let token-back(card) = token-face(card, _coin, icon(game.icon, size: 12.5mm))

#let dice-back(card) = {
  let (width, height) = (card.width, card.height)
  let (unit, room) = (calc.min(width / 63.5, height / 88.9), width - 2 * margin - 6mm)
  let dice = game.scales.des.steps.map(step => die-of(step.name, size: calc.max(5mm, 6.6 * unit)))
  if not saves-ink { centered(width / 2, height / 2, radiance(width - 2 * margin - 2mm, height - 2 * margin - 2mm, 20, colors.primary.lighten(25%))) }
  double-frame(width, height, colors.primary)
  centered(width / 2, height * 0.17, block(width: room, fitted-name(game.name, room, title, letter: 0.7, largest: 5.5 * unit, height: height * 0.17)))
  centered(width / 2, height * 0.48, emblem((card.icon, game.icon).find(name => name != none), size: 36 * unit))
  centered(width / 2, height * 0.77, context shortened(card.label, room, style: title.with(size: calc.max(8pt, 4.4 * unit), color: colors.accent)))
  centered(width / 2, height * 0.87, stack(dir: ltr, spacing: 1.6 * unit, ..dice))
}
