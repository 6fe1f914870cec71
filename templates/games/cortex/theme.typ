// Cortex's motifs: dice shapes, and a double rule that ends in a lozenge.

#import "/generic/theme.typ": caption, title
#import "/lib/dice.typ": die
#import "/lib/motif.typ": section-of
#import "/lib/motifs/named.typ": named-motifs
#import "/lib/motifs/ornaments.typ": double-line, lozenge
#import "/lib/palette.typ": colors

#let (corners, frame, outline, badge, emblem, ornament, rule) = named-motifs(corners: "square", badge: "pentagon", ornament: "lozenge", stroke: 0.7pt + colors.primary)

#let section = section-of(title, rule)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = lozenge(size: size, color: color, solid: ticked)

/// The five dice on a double rule.
#let masthead = grid(
  columns: (1fr, auto, 1fr, auto),
  align: horizon,
  double-line(),
  pad(x: 2.5mm, stack(dir: ltr, spacing: 1.8mm, ..(4, 6, 8, 10, 12).map(die.with(size: 5.4mm, fill: colors.tint)))),
  double-line(),
  lozenge(),
)
