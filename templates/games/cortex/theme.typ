// Cortex's motifs: dice shapes, and a double rule that ends in a lozenge.

#import "/generic/theme.typ": caption, title
#import "/lib/motif.typ": section-of
#import "/lib/motifs/named.typ": named-motifs
#import "/lib/motifs/ornaments.typ": double-line, lozenge
#import "/lib/palette.typ": colors

#let (corners, frame, outline, badge, emblem, ornament, rule) = named-motifs(corners: "square", badge: "pentagon", ornament: "lozenge", stroke: 0.7pt + colors.primary)

#let section = section-of(title, rule)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = lozenge(size: size, color: color, solid: ticked)
