// The motifs of a game that has no theme.typ of its own. Every theme defines these names; docs/templates.md describes them.

#import "/lib/motif.typ": layers, section-of
#import "/lib/motifs/named.typ": named-motifs
#import "/lib/palette.typ": colors, fonts

#let title(body, size: 13pt, color: colors.primary) = text(font: fonts.display, size: size, weight: 700, fill: color, body)

#let caption(body, size: 8pt, color: colors.primary) = text(font: fonts.label, size: size, weight: 500, fill: color, body)

#let (corners, frame, outline, badge, emblem, ornament, rule) = named-motifs()

#let section = section-of(title, rule)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = layers(
  size,
  size,
  square(size: size, radius: size / 5, stroke: 0.7pt + color, fill: white),
  if ticked { square(size: size * 0.62, radius: size / 10, fill: color) },
)
