// The motifs of a game that has none of its own. Every theme defines these names; docs/templates.md describes them.

#import "/lib/motif.typ": frame-of, layers, rule-to, section-of, subject
#import "/lib/palette.typ": colors, fonts

#let title(body, size: 13pt, color: colors.primary) = text(font: fonts.display, size: size, weight: 700, fill: color, body)

#let caption(body, size: 8pt, color: colors.primary) = text(font: fonts.label, size: size, weight: 500, fill: color, body)

#let rule(size: 13pt, color: colors.primary) = rule-to(
  line(length: 100%, stroke: 0.6pt + color),
  stack(dir: ltr, ..(0.11, 0.15, 0.19).map(radius => pad(left: size * 0.15, circle(radius: size * radius, fill: colors.accent)))),
)

#let section = section-of(title, rule)

#let corners(size) = (top-left: size / 2, top-right: size / 2, bottom-left: size / 2, bottom-right: size / 2)

#let frame = frame-of(corners)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = layers(
  size,
  size,
  square(size: size, radius: size / 5, stroke: 0.7pt + color, fill: white),
  if ticked { square(size: size * 0.62, radius: size / 10, fill: color) },
)

#let emblem(art, size: 28mm, color: colors.primary) = layers(
  size,
  size,
  circle(radius: size / 2 - 0.5pt, stroke: 0.9pt + color, fill: color.lighten(92%)),
  circle(radius: size * 0.45, stroke: 0.4pt + colors.accent),
  subject(art, size * 0.6, color),
)
