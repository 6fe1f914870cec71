// Totem's motifs: the carved pole, with a pattern for each suit, and a winged sun around the art.

#import "/lib/motif.typ": layers, section-of, svg, svg-number
#import "/lib/motifs/badges.typ": sun
#import "/lib/motifs/named.typ": named-motifs
#import "/lib/motifs/ornaments.typ": pole
#import "/lib/palette.typ": colors, fonts

/// The outline of each suit, in a square of 100.
#let _suits = (
  coeur: "M50 94C38 74 4 56 4 31C4 16 15 7 28 7C38 7 46 13 50 23C54 13 62 7 72 7C85 7 96 16 96 31C96 56 62 74 50 94Z",
  carreau: "M50 1Q67 28 90 50Q67 72 50 99Q33 72 10 50Q33 28 50 1Z",
  trefle: "M50 3A21 21 0 0 1 64 40A22 22 0 1 1 54 68C55 83 59 91 67 97H33C41 91 45 83 46 68A22 22 0 1 1 36 40A21 21 0 0 1 50 3Z",
  pique: "M50 2C60 22 94 38 94 61C94 74 84 81 74 81C66 81 58 77 54 70C55 83 59 91 67 97H33C41 91 45 83 46 70C42 77 34 81 26 81C16 81 6 74 6 61C6 38 40 22 50 2Z",
)

#let suits = _suits.keys()

/// One of `suits`, drawn.
#let suit-shape(suit, size: 5mm, color: colors.primary) = svg(
  "<path fill='currentColor' d='" + _suits.at(suit) + "'/>",
  (100, 100),
  width: size,
  color: color,
)

/// The wings of a sun of `size`. They are 1.57 times as wide as it.
#let wings(size: 28mm, color: colors.primary) = {
  let feather(side, row) = {
    let (inner, outer, y) = (78.5 + side * 54, 78.5 + side * (78 - row * 5.8), 1 + row * 8)
    let points = ((inner, y), (outer, y), (outer - side * 3.6, y + 5), (inner, y + 5))
    "<polygon points='" + points.flatten().map(svg-number).join(" ") + "' fill='" + if row == 0 { "currentColor" } else { "#fff" } + "'/>"
  }
  let feathers = (-1, 1).map(side => range(3).map(row => feather(side, row))).flatten().join()
  svg("<g stroke='currentColor' stroke-width='.6' stroke-linejoin='round'>" + feathers + "</g>", (157, 23), width: size * 1.57, color: color)
}

#let title(body, size: 13pt, color: colors.primary) = text(font: fonts.display, size: if size.em != 0 { size * 0.92 } else { calc.max(size * 0.92, calc.min(size, 7pt)) }, weight: 600, fill: color, tracking: 0.03em, upper(body))

#let caption(body, size: 8pt, color: colors.primary) = text(font: fonts.label, size: size, weight: 400, fill: color, tracking: 0.04em, upper(body))

#let (corners, frame, outline, badge, emblem, ornament, rule) = named-motifs(badge: "sun", ornament: "carving")

#let section = section-of(title, rule)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = layers(
  size,
  size,
  circle(radius: size / 2, stroke: 0.8pt + color, fill: white),
  if ticked { circle(radius: size * 0.33, fill: color) },
)
