// The ornaments that end a heading's rule, by the names that a [theme] gives them.

#import "../motif.typ": rule-to, svg, svg-number
#import "../palette.typ": colors

#let _leaf(x, angle, scale, fill) = (
  "<path transform='translate(" + str(x) + " 18) rotate(" + svg-number(angle) + ") scale(" + str(scale) + ")'"
    + " d='M0 0C6 -5.5 14 -5 22 0C14 5 6 5.5 0 0Z' fill='" + fill + "' stroke='currentColor'/>"
)

#let sprig(width: 17mm, color: colors.accent) = {
  let pairs = ((6, 0.95), (35, 0.85), (62, 0.75))
  let leaves = pairs.map(((x, scale)) => _leaf(x, -42, scale, "currentColor") + _leaf(x + 12, 42, scale, "#fff"))
  let shapes = "<path d='M0 18H92' stroke='currentColor'/>" + leaves.join() + _leaf(86, 0, 0.9, "currentColor")
  svg(shapes, (107, 36), width: width, color: color)
}

#let lozenge(size: 2.6mm, color: colors.primary, solid: true) = box(polygon(
  fill: if solid { color } else { white },
  stroke: calc.max(0.6pt, size.abs / 18) + color,
  (size / 2, 0pt),
  (size, size / 2),
  (size / 2, size),
  (0pt, size / 2),
))

#let double-line(color: colors.primary) = stack(
  spacing: 0.7mm,
  line(length: 100%, stroke: 0.9pt + color),
  line(length: 100%, stroke: 0.35pt + color),
)

/// The striped stick of a clapperboard.
#let stripes(width: 100%, height: 2.4mm, color: colors.ink) = box(width: width, height: height, stroke: 0.7pt + color, clip: true, place(top + left, layout(room => {
  for at in range(-1, int(room.width / (height * 2.2)) + 1) {
    let corners = ((0.7, 0), (1.7, 0), (1, 1), (0, 1)).map(((x, y)) => (x * height, y * height))
    place(top + left, dx: at * height * 2.2, polygon(fill: color, ..corners))
  }
})))

/// Patterns in a cell of 10 by 6.
#let _carvings = (
  coeur: "<path d='M1 2A4 4 0 0 0 9 2M3 2A2 2 0 0 0 7 2'/>",
  carreau: "<path d='M5 0L9 3L5 6L1 3Z'/><circle cx='5' cy='3' r='.45'/>",
  trefle: "<path d='M1 .5L5 3.5L9 .5M5 0V6'/><circle cx='2' cy='4.3' r='.45'/><circle cx='8' cy='4.3' r='.45'/>",
  pique: "<path d='M1 3L5 0L9 3M1 6L5 3L9 6'/>",
)

/// A pole with one carving for each name listed, which is a suit's. Each is 0.6 `width` long.
#let pole(carvings, width: 6.5mm, color: colors.primary, lying: false) = {
  let length = carvings.len() * 6 + 2
  let carved = carvings.enumerate().map(((at, suit)) => {
    "<g transform='translate(0 " + str(at * 6 + 1) + ")'>" + _carvings.at(suit, default: _carvings.pique) + "</g>"
  })
  let turn = if lying { " transform='matrix(0 1 -1 0 " + str(length) + " 0)'" } else { "" }
  let pen = "fill='none' stroke='currentColor' stroke-width='" + svg-number(2.8mm / width) + "' stroke-linejoin='round' stroke-linecap='round'"
  let shapes = "<g " + pen + turn + ">" + carved.join() + "</g>"
  if lying { svg(shapes, (length, 10), height: width, color: color) } else { svg(shapes, (10, length), width: width, color: color) }
}

#let star(size: 3mm, color: colors.accent) = svg(
  "<path fill='currentColor' d='M50 0Q57 43 100 50Q57 57 50 100Q43 57 0 50Q43 43 50 0Z'/>",
  (100, 100),
  width: size,
  color: color,
)

/// An ornament alone, `size` high, or `none`. With `color: auto`, it has its usual colour.
#let ornament(name, size: 3mm, color: auto) = {
  let own = if color == auto { (:) } else { (color: color) }
  if name == "dots" { box(circle(radius: size * 0.3, fill: own.at("color", default: colors.accent))) }
  else if name == "star" { star(size: size, ..own) }
  else if name == "lozenge" { lozenge(size: size * 0.85, ..own) }
  else if name == "sprig" { sprig(width: size * 3, ..own) }
  else if name == "carving" { pole(("carreau",), width: size, lying: true, ..own) }
  else if name == "stripes" { stripes(width: size * 2, height: size * 0.6, ..own) }
}

/// A line across its room, for a title of `size`. A sprig is in the accent, and stripes in the ink, whatever `color` is.
#let rule(name, size: 13pt, color: colors.primary) = {
  let across(stroke) = line(length: 100%, stroke: stroke)
  let dots = (0.11, 0.15, 0.19).map(radius => pad(left: size * 0.15, circle(radius: size * radius, fill: colors.accent)))
  if name == "dots" { rule-to(across(0.6pt + color), stack(dir: ltr, ..dots)) }
  else if name == "star" { rule-to(across(0.5pt + color), pad(left: size * 0.1, star(size: size * 0.62))) }
  else if name == "lozenge" { rule-to(double-line(color: color), lozenge(size: size * 0.55, color: color)) }
  else if name == "sprig" { rule-to(across(size * 0.034 + colors.accent), sprig(width: size * 3.5)) }
  else if name == "carving" { rule-to(across(0.7pt + color), pole(("carreau", "carreau", "pique", "pique", "pique"), width: size * 0.95, color: color, lying: true)) }
  else if name == "stripes" { rule-to(across(0.7pt + colors.ink), stripes(width: size * 2.6, height: size * 0.4)) }
  else { rule-to(across(0.6pt + color), box(height: size * 0.4)) }
}
