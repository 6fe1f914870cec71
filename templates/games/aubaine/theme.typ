// Aubaine's motif is the leaf: two opposite round corners, and a sprig at the end of each heading.

#import "/generic/theme.typ": caption, title
#import "/lib/motif.typ": frame-of, layers, rule-to, section-of, subject, svg, svg-number
#import "/lib/palette.typ": colors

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

/// It is gold whatever the colour of its title.
#let rule(size: 13pt, color: none) = rule-to(line(length: 100%, stroke: size * 0.034 + colors.accent), sprig(width: size * 3.5))

#let section = section-of(title, rule)

#let corners(size) = (top-left: size, top-right: 0pt, bottom-left: 0pt, bottom-right: size)

#let frame = frame-of(corners)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = box(
  width: size,
  height: size,
  radius: corners(size * 0.47),
  stroke: calc.max(0.5pt, size / 17) + color,
  fill: if ticked { color } else { white },
)

#let emblem(art, size: 28mm, color: colors.primary) = layers(
  size,
  size,
  square(size: size, radius: corners(size * 0.29), stroke: 0.8pt + color, fill: color.lighten(92%)),
  square(size: size * 0.93, radius: corners(size * 0.255), stroke: 0.4pt + colors.accent),
  subject(art, size * 0.68, color),
)
