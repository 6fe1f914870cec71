// The back of Totem's cards: the same either way up, but for its sun.

#import "/game/theme.typ": emblem, pole, suit-shape, suits
#import "/lib/card/parts.typ": border, centered, margin, saves-ink
#import "/lib/palette.typ": colors
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game
#import "railed.typ": label

#let pole-back(card) = {
  let (width, height, color) = (card.width, card.height, colors.primary)
  let unit = width / 63.5
  let count = int((height / 2 - margin - 5.5 * unit) / (3.9 * unit))
  let style(words, size: none) = label(text(tracking: 0.08em, upper(words)), size: size, weight: 600, color: color)
  let name = fitted-title(game.name, style, unit * calc.clamp(48 / game.name.len(), 5, 8.4), width * 0.56, height * 0.12, least: 6pt)
  let signs = game.tables.couleurs.rows.filter(row => row.key in suits).map(row => suit-shape(row.key, size: 3.8 * unit, color: rgb(row.color)))
  let half = block(width: width, height: height, {
    for x in (margin + 6.25 * unit, width - margin - 6.25 * unit) {
      if not saves-ink { centered(x, height / 2 - (2.5 + count * 1.95) * unit, pole(("pique",) * count, width: 6.5 * unit)) }
      centered(x, height / 2, circle(radius: unit, fill: color))
    }
    centered(width / 2, height * 0.146, block(width: width * 0.56, name))
    centered(width / 2, height * 0.234, stack(dir: ltr, spacing: 2.6 * unit, ..signs))
  })
  border(card, stroke: 1pt + color)
  border(card, inset: margin + 1.4mm, radius: 1.4mm, stroke: 0.4pt + color)
  place(half)
  place(rotate(180deg, half))
  centered(width / 2, height / 2, emblem(game.icon, size: calc.min(36 * unit, height * 0.43)))
}
