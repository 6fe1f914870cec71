// Aubaine's book: a serif text, a leaf around each initial and each folio, and trees with boughs.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": corners, title
#import "/lib/book/look.typ": when-plain
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors, fonts
#import "cover.typ": cover-title
#import "tree.typ": tree

#let _folio(page, style) = align(if page.is-right { right } else { left }, layers(
  8mm,
  6mm,
  rect(width: 8mm, height: 6mm, radius: corners(2.8mm), stroke: 0.5pt + colors.accent, fill: colors.tint),
  text(weight: 700, fill: colors.primary, str(page.number)),
))

#let _drop-cap(letter, size, _) = box(layers(
  size,
  size,
  rect(width: size, height: size, radius: corners(size * 0.36), fill: colors.primary),
  title(letter, size: size * 0.85 / letter.clusters().len(), color: colors.accent.lighten(60%)),
))

#let look = when-plain(screen.look + (cover-title: cover-title, drop-cap: _drop-cap, folio: _folio, text-font: fonts.hand, tree: tree))
