// Totem's motifs: the carved pole, with a pattern for each suit, and a winged sun around the art.

#import "/generic/theme.typ": corners, frame
#import "/lib/motif.typ": layers, rule-to, section-of, subject, svg, svg-number
#import "/lib/palette.typ": colors, fonts

/// For each suit: its outline in a square of 100, and its carving in a cell of 10 by 6.
#let _suits = (
  coeur: (
    "M50 94C38 74 4 56 4 31C4 16 15 7 28 7C38 7 46 13 50 23C54 13 62 7 72 7C85 7 96 16 96 31C96 56 62 74 50 94Z",
    "<path d='M1 2A4 4 0 0 0 9 2M3 2A2 2 0 0 0 7 2'/>",
  ),
  carreau: (
    "M50 1Q67 28 90 50Q67 72 50 99Q33 72 10 50Q33 28 50 1Z",
    "<path d='M5 0L9 3L5 6L1 3Z'/><circle cx='5' cy='3' r='.45'/>",
  ),
  trefle: (
    "M50 3A21 21 0 0 1 64 40A22 22 0 1 1 54 68C55 83 59 91 67 97H33C41 91 45 83 46 68A22 22 0 1 1 36 40A21 21 0 0 1 50 3Z",
    "<path d='M1 .5L5 3.5L9 .5M5 0V6'/><circle cx='2' cy='4.3' r='.45'/><circle cx='8' cy='4.3' r='.45'/>",
  ),
  pique: (
    "M50 2C60 22 94 38 94 61C94 74 84 81 74 81C66 81 58 77 54 70C55 83 59 91 67 97H33C41 91 45 83 46 70C42 77 34 81 26 81C16 81 6 74 6 61C6 38 40 22 50 2Z",
    "<path d='M1 3L5 0L9 3M1 6L5 3L9 6'/>",
  ),
)

#let suits = _suits.keys()

/// One of `suits`, drawn.
#let suit-shape(suit, size: 5mm, color: colors.primary) = svg(
  "<path fill='currentColor' d='" + _suits.at(suit).first() + "'/>",
  (100, 100),
  width: size,
  color: color,
)

/// A pole with one carving for each suit listed. Each is 0.6 `width` long.
#let pole(carvings, width: 6.5mm, color: colors.primary, lying: false) = {
  let length = carvings.len() * 6 + 2
  let carved = carvings.enumerate().map(((at, suit)) => {
    "<g transform='translate(0 " + str(at * 6 + 1) + ")'>" + _suits.at(suit, default: _suits.pique).last() + "</g>"
  })
  let turn = if lying { " transform='matrix(0 1 -1 0 " + str(length) + " 0)'" } else { "" }
  let pen = "fill='none' stroke='currentColor' stroke-width='" + svg-number(2.8mm / width) + "' stroke-linejoin='round' stroke-linecap='round'"
  let shapes = "<g " + pen + turn + ">" + carved.join() + "</g>"
  if lying { svg(shapes, (length, 10), height: width, color: color) } else { svg(shapes, (10, length), width: width, color: color) }
}

#let sun(size: 28mm, color: colors.primary, rays: 24) = {
  let point(radius, turn) = (calc.cos, calc.sin).map(axis => svg-number(50 + radius * axis(turn / rays * 360deg))).join(" ")
  let ray(at) = (
    "<path d='M" + point(42, at - 0.42) + "L" + point(49.3, at) + "L" + point(42, at + 0.42) + "Z'"
      + " fill='" + if calc.even(at) { "currentColor" } else { "#fff" } + "'/>"
  )
  let disc = "<circle cx='50' cy='50' r='39.5' stroke-width='.9' fill='" + color.lighten(92%).to-hex() + "'/>"
  let shapes = "<g stroke='currentColor' stroke-width='.6' stroke-linejoin='round'>" + range(rays).map(ray).join() + disc + "</g>"
  svg(shapes, (100, 100), width: size, color: color)
}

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

#let title(body, size: 13pt, color: colors.primary) = text(font: fonts.display, size: size * 0.92, weight: 600, fill: color, tracking: 0.03em, upper(body))

#let caption(body, size: 8pt, color: colors.primary) = text(font: fonts.label, size: size, weight: 400, fill: color, tracking: 0.04em, upper(body))

#let rule(size: 13pt, color: colors.primary) = rule-to(
  line(length: 100%, stroke: 0.7pt + color),
  pole(("carreau", "carreau", "pique", "pique", "pique"), width: size * 0.95, color: color, lying: true),
)

#let section = section-of(title, rule)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = layers(
  size,
  size,
  circle(radius: size / 2, stroke: 0.8pt + color, fill: white),
  if ticked { circle(radius: size * 0.33, fill: color) },
)

#let emblem(art, size: 28mm, color: colors.primary) = layers(size, size, sun(size: size, color: color), subject(art, size * 0.57, color))
