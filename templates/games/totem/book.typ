// Totem's book: a ring around each folio.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": title
#import "/lib/book/look.typ": when-plain
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "cover.typ": cover-title

#let _folio(page, style) = align(if page.is-right { right } else { left }, layers(
  7mm,
  7mm,
  circle(radius: 3.5mm, stroke: 0.8pt + colors.primary),
  title(str(page.number), size: style.size),
))

#let look = when-plain(screen.look + (cover-title: cover-title, folio: _folio))
