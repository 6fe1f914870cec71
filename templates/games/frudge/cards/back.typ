// The backs of Frudge's cards, and the popularité token.

#import "/game/theme.typ": caption, emblem, stripes, title
#import "/lib/card/parts.typ": centered, margin, saves-ink, shortened
#import "/lib/face.typ": fitted-name, token-face, token-name
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/view.typ": game
#import "slate.typ": highlight, slate-frame, stick-height

#let _coin = (
  circle(radius: 11.3mm, stroke: 1pt + colors.ink),
  circle(radius: 10.3mm, stroke: (paint: colors.primary, thickness: 0.9mm, dash: (0pt, 10.3mm * calc.pi / 16), cap: "round")),
  circle(radius: 9.3mm, fill: highlight, stroke: 0.6pt + colors.ink),
)

#let popularite(card) = token-face(card, .._coin, move(dy: -3mm, icon(card.icon, size: 9mm)), move(dy: 3.6mm, token-name(card.name, title.with(color: colors.ink), 8pt)))

#let token-back(card) = token-face(card, .._coin, icon(game.icon, size: 11.5mm, color: colors.ink))

#let poster-back(card) = {
  let (width, height) = (card.width, card.height)
  let (unit, room) = (calc.min(width / 63.5, height / 88.9), width - 2 * margin - 6mm)
  let name = fitted-name(game.name, room, title, letter: 0.55, largest: 13 * unit, height: height * 0.15)
  let sign = (card.icon, game.icon).find(name => name != none)
  slate-frame(card, colors.ink)
  if not saves-ink { place(top + left, dx: margin, dy: height - margin - stick-height, stripes(width: width - 2 * margin, height: stick-height)) }
  centered(width / 2, height * 0.19, rotate(-5deg, block(width: room, name)))
  centered(width / 2, height * 0.535, if saves-ink { icon(sign, size: 22 * unit, color: colors.ink) } else { emblem(sign, size: 48 * unit) })
  centered(width / 2, height * 0.865, context shortened(card.label, room, style: caption.with(size: calc.max(8pt, 4.8 * unit))))
}
