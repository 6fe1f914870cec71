// Cortex's motifs: dice shapes, and a double rule that ends in a lozenge.

#import "/generic/theme.typ": caption, title
#import "/lib/dice.typ": die-outline
#import "/lib/motif.typ": frame-of, layers, rule-to, section-of, subject
#import "/lib/palette.typ": colors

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

#let rule(size: 13pt, color: colors.primary) = rule-to(double-line(color: color), lozenge(size: size * 0.55, color: color))

#let section = section-of(title, rule)

#let corners(size) = (top-left: 0pt, top-right: 0pt, bottom-left: 0pt, bottom-right: 0pt)

#let frame = frame-of(corners, stroke: 0.7pt + colors.primary)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = lozenge(size: size, color: color, solid: ticked)

#let emblem(art, size: 28mm, color: colors.primary) = layers(
  size,
  size,
  die-outline(12, size: size * 0.96, color: color, fill: color.lighten(93%)),
  move(dy: size * 0.005, polygon.regular(vertices: 5, size: size * 0.93, stroke: 0.35pt + color)),
  move(dy: size * 0.05, subject(art, size * 0.52, color)),
)
