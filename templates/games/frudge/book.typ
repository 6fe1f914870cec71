// Frudge's book: a clapperboard beside each chapter's title, and over each example and each folio.

#import "/game/screen.typ" as screen
#import "/game/theme.typ": caption, stripes, title
#import "/lib/book/look.typ": title-size, when-plain
#import "/lib/palette.typ": colors, fonts
#import "/lib/prose/look.typ": prose-look
#import "/lib/words.typ": word
#import "cover.typ": cover-title

#let _outline = 0.7pt + colors.ink

/// An open clapperboard, with the chapter's number on it.
#let _slate(number, style) = box(width: style.size * 6.6, stack(
  rotate(-9deg, origin: bottom + left, stripes(height: style.size * 0.55)),
  stripes(height: style.size * 0.55),
  box(width: 100%, height: style.size * 2.5, stroke: _outline, align(center + horizon, caption(word("book-chapter", number: number), size: style.size * 0.95))),
))

/// The title leans as the strip of film above it does.
#let _under-band(chapter, style) = layout(room => {
  let slate = _slate(chapter.number, style)
  let gutter = style.size * 1.2
  let width = room.width - measure-alone(slate).width - 2 * gutter
  let size = title-size(chapter.words, room.width / 12.5, width)
  block(spacing: 0pt, grid(
    columns: (auto, 1fr),
    column-gutter: gutter,
    align: horizon,
    slate,
    rotate(-3deg, reflow: true, text(size: size, par(leading: 0.36em, title(chapter.title, size: size)))),
  ))
  if chapter.epigraph != none {
    block(width: 100%, above: style.size, stroke: (y: _outline), inset: (y: style.size * 0.6), align(center, text(font: fonts.hand, style: "italic", chapter.epigraph)))
  }
})

#let _box(kind, heading, body, style) = if kind != "example" { (prose-look.box)(kind, heading, body, style) } else {
  block(width: 100%, fill: colors.tint, stroke: _outline, inset: 0.95em, {
    block(sticky: true, below: 0.8em, pad(x: -0.95em, top: -0.95em, block(fill: white, spacing: 0pt, stripes(height: 2.2mm))) + block(above: 0.8em, grid(
      columns: (auto, 1fr),
      align: (left + horizon, right + horizon),
      title("Exemple", size: style.size * 1.2),
      if heading != none { par(justify: false, caption(heading, size: style.size * 0.9)) },
    )))
    body
  })
}

#let _ruling(ruling, body, style, beside: false) = (prose-look.ruling)(ruling, body, style, beside: beside, sign: "megaphone")

/// Not in the font of titles, whose 7 reads as a 1.
#let _folio(page, style) = align(if page.is-right { right } else { left }, box(width: 9mm, stack(
  stripes(height: 1.5mm),
  box(width: 100%, height: 5.5mm, stroke: _outline, align(center + horizon, caption(str(page.number), size: style.size * 1.05, color: colors.ink))),
)))

#let look = when-plain(screen.look + (cover-title: cover-title, under-band: _under-band, box: _box, ruling: _ruling, folio: _folio))
