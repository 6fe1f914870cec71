// Cortex's books: the five dice under each title, and a lozenge around each folio.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": emblem, lozenge
#import "/lib/book/look.typ": book-look, centred-opening
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "cover.typ": cover-title

#let _opening(chapter, style) = if chapter.number == none { (book-look.opening)(chapter, style) } else {
  centred-opening(chapter, style, art => emblem(art, size: style.size * 7), screen.dice-rule.with(size: 6.5mm))
}

#let _folio(page, style) = align(if page.is-right { right } else { left }, layers(
  8.5mm,
  8.5mm,
  lozenge(size: 8.5mm, solid: false),
  text(size: style.size * 0.9, weight: 700, fill: colors.primary, str(page.number)),
))

#let look = screen.look + (
  cover-title: cover-title,
  cover: book-look.cover.with(ornament: screen.dice-rule.with(size: 9mm)),
  opening: _opening,
  folio: _folio,
)
