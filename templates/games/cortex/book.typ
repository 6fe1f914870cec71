// Cortex's books: titles stand under a stained-glass window, and a lozenge surrounds each folio.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": caption, lozenge, title
#import "/lib/book/look.typ": when-plain
#import "/lib/book/page.typ": width
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors, fonts
#import "/lib/title.typ": fitted-title
#import "/lib/words.typ": word
#import "cover.typ": cover-title

/// Its measures follow the paper's width, as does the wall under the window.
#let _band-title(chapter, style) = layout(room => {
  set align(center)
  let unit = width / 100
  let ember = if chapter.color == white { colors.accent.lighten(45%) } else { colors.accent }
  block(spacing: 0pt, caption(word("book-chapter", number: chapter.number), size: unit * 2.1, color: ember))
  block(above: unit * 1.6, below: 0pt, fitted-title(chapter.words, title.with(color: chapter.color), unit * 5.4, room.width, unit * 5, least: unit * 3.6))
  if chapter.epigraph != none { block(above: unit * 1.7, below: 0pt, text(font: fonts.hand, style: "italic", fill: chapter.color, chapter.epigraph)) }
})

#let _folio(page, style) = align(if page.is-right { right } else { left }, layers(
  8.5mm,
  8.5mm,
  lozenge(size: 8.5mm, solid: false),
  text(size: style.size * 0.9, weight: 700, fill: colors.primary, str(page.number)),
))

#let look = when-plain(screen.look + (cover-title: cover-title, band-title: _band-title, folio: _folio)) + (brief-rulings: true)
