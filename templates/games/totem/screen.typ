// Totem's screen: a winged sun and the four suits at its head, and a carved pole between its columns.

#import "/game/theme.typ": emblem, pole, suit-shape, suits, wings
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "/lib/screen/look.typ": panel-title, with-formulas
#import "/lib/screen/poster.typ": in-turn, poster, poster-sign
#import "/lib/view.typ": game

#let color-of(suit) = {
  let row = game.tables.couleurs.rows.find(row => row.key == suit)
  if row == none or row.color == none { colors.primary } else { rgb(row.color) }
}

/// How many carvings a pole of this width has in a length.
#let _carvings(length, width) = calc.max(1, calc.floor((length / width - 0.2) / 0.6))

#let winged(sign, size: 15mm, color: colors.primary) = layers(size * 1.57, size, wings(size: size, color: color), emblem(sign, size: size, color: color))

/// Each suit, followed by its carving if there is room.
#let _frieze(width, size: 5.5mm) = {
  let left = width / suits.len() - size * 1.6
  let part(suit) = (
    suit-shape(suit, size: size, color: color-of(suit)),
    ..if left > size { (pole((suit,) * _carvings(left, size), width: size, color: color-of(suit), lying: true),) },
  )
  align(center + horizon, stack(dir: ltr, spacing: size * 0.3, ..suits.map(part).flatten()))
}

/// A pole with a stretch of each suit's carving.
#let _pole(height, width: 3mm, color: colors.line.lighten(25%)) = {
  let count = _carvings(height, width)
  pole(range(count).map(at => suits.at(calc.quo(at * suits.len(), count))), width: width, color: color)
}

#let _formula(body, style, inset) = block(width: 100%, inset: inset, stroke: (x: 3pt + style.color, y: 0.6pt + style.color), text(fill: style.color, body))

#let _signs = ("totem", "wolf-head", "raven", "bear-head")

#let _facing(number, _) = layout(room => {
  let color = color-of(in-turn(suits, number))
  let post = _pole(room.height, width: 12mm, color: color)
  let art(size) = winged(poster-sign(_signs, number), size: size, color: color)
  grid(columns: (auto, 1fr, auto), rows: room.height, column-gutter: 10mm, align: horizon, post, poster(art, ornament: _frieze.with(size: 9mm)), post)
})

#let look = (
  panel-title: panel-title.with(ornament: _frieze, badge: winged),
  divider: _pole,
  facing: _facing,
  box: with-formulas(_formula),
  bullet: style => suit-shape("carreau", size: style.size * 0.66, color: colors.accent),
  header-fill: style => style.tint,
)
