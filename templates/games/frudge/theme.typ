// Frudge's motifs: a clapperboard's stripes, and a halftone blast.

#import "/lib/motif.typ": layers, section-of
#import "/lib/motifs/badges.typ": blast
#import "/lib/motifs/named.typ": named-motifs
#import "/lib/motifs/ornaments.typ": stripes
#import "/lib/palette.typ": colors, fonts

#let title(body, size: 13pt, color: colors.primary) = text(font: fonts.display, size: size * 1.12, weight: 400, fill: color, tracking: 0.03em, body)

#let caption(body, size: 8pt, color: colors.ink) = text(font: fonts.label, size: size, weight: 400, fill: color, tracking: 0.05em, upper(body))

#let (corners, frame, outline, badge, emblem, ornament, rule) = named-motifs(corners: "square", badge: "burst", ornament: "stripes", stroke: 0.8pt + colors.ink)

#let section = section-of(title, rule)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = layers(
  size,
  size,
  square(size: size, radius: size / 6, stroke: 0.8pt + colors.ink, fill: white),
  ..if ticked { (45deg, -45deg).map(angle => rotate(angle, rect(width: size * 0.85, height: size * 0.16, fill: color))) },
)

/// The sticks of a clapperboard, open.
#let masthead = {
  block(inset: (top: 3.2mm, bottom: 0.4mm), spacing: 0pt, layout(room => rotate(-calc.atan(3mm / room.width), origin: bottom + left, stripes(height: 2.8mm))))
  block(inset: (bottom: 1mm), spacing: 0pt, stripes(height: 2.8mm))
}
