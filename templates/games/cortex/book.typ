// Cortex's books: a lozenge around each folio.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": lozenge
#import "/lib/book/look.typ": when-plain
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "cover.typ": cover-title

#let _folio(page, style) = align(if page.is-right { right } else { left }, layers(
  8.5mm,
  8.5mm,
  lozenge(size: 8.5mm, solid: false),
  text(size: style.size * 0.9, weight: 700, fill: colors.primary, str(page.number)),
))

#let look = when-plain(screen.look + (cover-title: cover-title, folio: _folio))
