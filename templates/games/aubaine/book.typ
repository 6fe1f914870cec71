// Aubaine's book: a leaf for a cover, and two sprigs around each chapter's emblem.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": corners, emblem, sprig, title
#import "/lib/book/look.typ": book-look, centred-opening
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "cover.typ": cover-title

#let _between-sprigs(body, width) = grid(
  columns: 3,
  column-gutter: 2mm,
  align: horizon,
  scale(x: -100%, sprig(width: width)),
  body,
  sprig(width: width),
)

#let _opening(chapter, style) = if chapter.number == none { (book-look.opening)(chapter, style) } else {
  let crest(art) = _between-sprigs(emblem(art, size: style.size * 6.5), style.size * 8)
  centred-opening(chapter, style, crest, width => line(length: width * 0.3, stroke: 0.6pt + colors.accent))
}

#let _folio(page, style) = align(if page.is-right { right } else { left }, layers(
  8mm,
  6mm,
  rect(width: 8mm, height: 6mm, radius: corners(2.8mm), stroke: 0.5pt + colors.accent, fill: colors.tint),
  text(weight: 700, fill: colors.primary, str(page.number)),
))

#let look = screen.look + (cover-title: cover-title, opening: _opening, folio: _folio)
