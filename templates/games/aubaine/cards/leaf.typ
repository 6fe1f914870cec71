// The look of Aubaine's cards: a leaf, with sprigs around its art.

#import "/game/theme.typ": corners, emblem, sprig
#import "/lib/card/parts.typ": border, margin
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors

#let leaf-frame(card, color: colors.primary, fill: none) = {
  border(card, radius: corners(6mm), stroke: 1.1pt + color, fill: fill)
  border(card, inset: margin + 0.9mm, radius: corners(5.1mm), stroke: 0.4pt + colors.accent)
}

/// Two sprigs that point away from each other, `gap` apart.
#let sprigs(length, gap) = stack(dir: ltr, spacing: gap, scale(x: -100%, sprig(width: length)), sprig(width: length))

#let _wreathed(name, size, width, color) = {
  let size = calc.min(size - 1mm, calc.floor(width.mm() * 0.58) * 1mm)
  layers(width, size + 1mm, sprigs(calc.min(17mm, (width - size) / 2), size), emblem(name, size: size, color: color))
}

#let look = (
  frame: (card, color) => leaf-frame(card, color: color),
  inset: _ => (left: margin + 3mm, right: margin + 3mm, top: margin + 2.6mm, bottom: margin + 2.8mm),
  has-edge: false,
  title-size: 13.5pt,
  subtitle: (body, _) => text(size: 8pt, style: "italic", body),
  vignette: _wreathed,
  size: 9pt,
  kit: (is-ruled: true, fact-size: 8pt, box: kit => (fill: kit.fill, stroke: 0.5pt + kit.color, radius: corners(2.4mm))),
)
