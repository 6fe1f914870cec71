// The playing cards, and the blank cartes cristallisées that stand in for them.

#import "/game/theme.typ": emblem, pole, suit-shape, suits, tick-box
#import "/lib/card/artwork.typ": own-face
#import "/lib/card/parts.typ": border, flow, is-narrow, margin, saves-ink, wash
#import "/lib/face.typ": color-of, fitted-name, reminder, with-drawing
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers, svg
#import "/lib/palette.typ": colors
#import "/lib/view.typ": game
#import "railed.typ": label

#let _court = (valet: "fox-head", dame: "owl", roi: "stag-head")

/// For each value: how many pips stand in each side column, and the heights of those between, from −1 to 1.
#let _pips = (
  "2": (0, (-0.75, 0.75)),
  "3": (0, (-1, 0, 1)),
  "4": (2, ()),
  "5": (2, (0,)),
  "6": (3, ()),
  "7": (3, (-0.5,)),
  "8": (3, (-0.5, 0.5)),
  "9": (4, (0,)),
  "10": (4, (-0.667, 0.667)),
)

#let _sign(suit, size) = if suit.key in suits { suit-shape(suit.key, size: size, color: color-of(suit)) } else {
  icon(suit.icon, size: size, color: color-of(suit))
}

#let _rail-width(card) = calc.min(8.6mm, card.width * 0.135)

/// An index in two opposite corners, each above its pole.
#let _frame(card, index, carvings, color) = {
  let (width, height) = (_rail-width(card), card.height - 2 * margin)
  let count = int((height - width * 2.2 - 3mm) / (width * 0.39))
  let carved = range(calc.max(0, count)).map(row => carvings.at(calc.rem(row, carvings.len())))
  let rail = block(width: width, height: height, radius: (left: 2.5mm), fill: wash(color), {
    place(top + center, dy: width * 0.27, index(width))
    if not saves-ink { place(bottom + center, dy: -2mm, pole(carved, width: width * 0.65, color: color)) }
    place(top + right, line(length: height, angle: 90deg, stroke: 0.5pt + color))
  })
  place(top + left, dx: margin, dy: margin, rail)
  place(top + left, dx: card.width - margin - width, dy: margin, rotate(180deg, rail))
  border(card, stroke: 1pt + color)
}

/// The indexes alone, over a user's own background. One that has an `ink` is trusted to show it.
#let _corners(card, index) = {
  let width = _rail-width(card)
  let tab = block(width: width, inset: (y: width * 0.27), radius: 1.5mm, fill: if card.background.ink == none { white }, align(center, index(width)))
  place(top + left, dx: margin, dy: margin, tab)
  place(top + left, block(width: card.width - margin, height: card.height - margin, align(bottom + right, rotate(180deg, tab))))
}

#let _face(card, name, index, carvings, color, draw, foot) = {
  let side = margin + _rail-width(card) * 1.2
  let own = own-face(card)
  let sides = (left: side, right: side)
  if own != none { sides = (left: calc.max(side, own.inset.left), right: calc.max(side, own.inset.right)) }
  let width = card.width - sides.left - sides.right
  let title(name, size: none) = label(upper(name), size: size, weight: 600)
  let face = flow(
    card,
    size: if is-narrow(card.width) { 7pt } else { 8pt * calc.min(1.2, card.height / 88.9mm) },
    inset: (..sides, bottom: margin + 2.6mm),
    frame: _frame(card, index, carvings, color),
    head: align(center, fitted-name(name, width, title, letter: 0.55, largest: width * 0.107)),
    foot: align(center, foot),
  )
  if own != none { face += (frame: face.frame + _corners(card, index), inset: face.inset + sides) }
  with-drawing(face, draw, (9mm, card.height))
}

#let _pattern(suit, (column, between), room) = {
  let size = calc.min(room.height / 5, room.width / 3.4)
  let pip(x, y) = move(
    dx: x * room.width * 0.29,
    dy: y * (room.height * 0.9 - size) / 2,
    rotate(if y > 0.01 { 180deg } else { 0deg }, _sign(suit, calc.round(size.mm()) * 1mm)),
  )
  let sides = range(column).map(row => (-1, 1).map(x => pip(x, 2 * row / (column - 1) - 1))).flatten()
  layers(room.width, room.height, ..sides, ..between.map(y => pip(0, y)))
}

#let _picture(suit, rank, room) = {
  let (color, size) = (color-of(suit), calc.floor(calc.min(room.width, room.height).mm()) * 1mm)
  let value = rank.cells.valeur.text
  if saves-ink { return stack(spacing: size * 0.12, label(rank.cells.indice.text, size: size * 0.55, color: color), _sign(suit, size * 0.25)) }
  if value in _pips { return _pattern(suit, _pips.at(value), room) }
  let sun = emblem(_court.at(rank.key, default: _sign(suit, size * 0.45)), size: size, color: color)
  let pip = calc.min(8mm, (room.height - size) / 2 - 2mm)
  if rank.key in _court and pip > 3mm { stack(spacing: 1.2mm, _sign(suit, pip), sun, rotate(180deg, _sign(suit, pip))) } else { sun }
}

#let playing-card(card) = {
  let (couleurs: suit, cartes: rank) = card.rows
  let color = color-of(suit)
  let index(width) = stack(spacing: width * 0.16, label(rank.cells.indice.text, size: width * 0.76, weight: 600, color: color), _sign(suit, width * 0.7))
  _face(card, rank.name + " de " + suit.name, index, (suit.key,), color, _picture.with(suit, rank), {
    block(width: 100%, below: 2mm, inset: (y: 1.5mm), stroke: 0.9pt + color, {
      label(upper[Valeur ], size: 1.1em, color: color) + label(rank.cells.valeur.text, size: 1.8em, weight: 600, color: color)
    })
    block(below: 1.5mm, label(upper(suit.cells.domaine.text), size: 1.15em, weight: 600, color: color))
    block(below: 1.7mm, suit.cells.usage.text)
    text(size: 7pt, reminder(card))
  })
}

/// A crystal whose largest facet is left to write on.
#let _crystal(room) = {
  let facets = "M50 2L96 30V100L50 128L4 100V30ZM50 2V20M96 30L82 39M96 100L82 91M50 128V110M4 100L18 91M4 30L18 39M50 2L82 39L96 100L50 110L4 100L18 39Z"
  let shapes = "<g stroke='currentColor' stroke-width='.8' stroke-linejoin='round'><path fill='" + wash(colors.primary).to-hex() + "' d='" + facets + "'/><path fill='#fff' d='M50 20L82 39V91L50 110L18 91V39Z'/></g>"
  let width = calc.min(room.width, room.height / 1.3)
  layers(width, width * 1.3, svg(shapes, (100, 130), width: width), move(dy: width * 0.27, label(upper[Valeur], size: 7pt, color: colors.primary)))
}

#let cristallisee(card) = {
  let index(width) = rect(width: width * 0.76, height: width * 1.5, radius: 1mm, fill: white, stroke: 0.6pt + colors.primary)
  let choices = game.tables.couleurs.rows.map(suit => stack(spacing: 1.2mm, _sign(suit, card.width * 0.075), tick-box(false, size: card.width * 0.065)))
  _face(card, card.name, index, suits, colors.primary, _crystal, grid(columns: (1fr,) * choices.len(), ..choices) + reminder(card))
}
