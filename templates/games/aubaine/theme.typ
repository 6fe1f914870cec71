// Aubaine's motif is the leaf: two opposite round corners, and a sprig at the end of each heading.

#import "/generic/theme.typ": caption, title
#import "/lib/motif.typ": section-of
#import "/lib/motifs/named.typ": named-motifs
#import "/lib/motifs/ornaments.typ": sprig
#import "/lib/palette.typ": colors

#let (corners, frame, outline, badge, emblem, ornament, rule) = named-motifs(corners: "leaf", badge: "leaf", ornament: "sprig")

#let section = section-of(title, rule)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = box(
  width: size,
  height: size,
  radius: corners(size * 0.47),
  stroke: calc.max(0.5pt, size / 17) + color,
  fill: if ticked { color } else { white },
)
