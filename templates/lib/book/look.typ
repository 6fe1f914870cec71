// The hooks of a book, drawn from the game's theme. docs/books.md describes them.

#import "/game/theme.typ": caption, corners, emblem, rule, title
#import "../art.typ": art-subject, picture
#import "../icon.typ": icon
#import "../palette.typ": colors, fallback-font, fonts
#import "../prose/balance.typ": even-lines
#import "../prose/look.typ": prose-look
#import "../prose/style.typ": legible
#import "../title.typ": fitted-title
#import "../view.typ": game
#import "../words.typ": word
#import "ornaments.typ": rosette

/// `hooks` in the plain look, and none in the others, which then stay as they are.
#let when-plain(hooks) = if game.look == "plain" { hooks } else { (:) }

/// The largest size, up to `size`, at which each word of a title fits in `width`. It needs a context.
#let title-size(words, size, width) = {
  let widest = calc.max(1pt, ..words.split(" ").map(word => measure-alone(title(word, size: size)).width))
  size * calc.min(1, width / widest * 0.98, calc.sqrt(28 / calc.max(1, words.clusters().len())))
}

/// `cover(art-size)`, with its art at `size`, or smaller if long texts need the room. It needs a context.
#let with-art-that-fits(cover, size, width, height) = {
  let spare = height - measure-alone(cover(size), width: width).height
  cover(if spare < 9mm { calc.max(size / 4, size + spare - 16mm) } else { size })
}

#let ornament(width, size) = box(width: width, grid(columns: (1fr, 1fr), scale(x: -100%, rule(size: size)), rule(size: size)))

/// What closes a chapter: its icon or the game's, between two rules.
#let _tailpiece(art, style) = if art != none or game.icon != none { box(width: 75%, grid(
  columns: (1fr, auto, 1fr),
  column-gutter: style.size,
  align: horizon,
  scale(x: -100%, rule(size: style.size * 1.3)),
  icon(if art == none { game.icon } else { art }, size: style.size * 4),
  rule(size: style.size * 1.3),
)) } else { ornament(40%, style.size * 1.3) }

/// The cover's picture, `size` high; or else its icon or the game's, as `draw` dresses it; or with no icon, a drawing.
#let cover-art(cover, size, draw, otherwise: rosette) = if cover.art != none and cover.art.picture != none {
  picture(cover.art.picture, width: 100%, height: size, radius: corners(6mm))
} else if cover.art == none and game.icon == none { otherwise(size) } else { draw(art-subject(cover.art, size, otherwise: game.icon)) }

/// A chapter's opening on the page's axis: its icon as `crest` draws it, its title, then `ornament`, given the width.
#let centred-opening(chapter, style, crest, ornament, color: colors.primary) = layout(room => {
  set align(center)
  let size = title-size(chapter.words, style.size * 3, room.width)
  block(crest(if chapter.icon == none { game.icon } else { chapter.icon }))
  block(above: style.size * 1.3, caption(word("book-chapter", number: chapter.number), size: style.size * 1.2, color: legible(colors.accent)))
  block(above: style.size * 1.2, text(size: size, par(leading: 0.45em, title(chapter.title, size: size, color: color))))
  block(above: style.size * 1.2, ornament(room.width))
  if chapter.epigraph != none { block(above: style.size * 1.3, (prose-look.box)("quote", none, chapter.epigraph, style)) }
})

#let _cover(cover, style, ornament: width => ornament(width * 0.75, 16pt)) = layout(room => block(
  width: 100%,
  height: room.height,
  stroke: 1.4pt + colors.primary,
  radius: corners(9mm),
  inset: 1.6mm,
  block(width: 100%, height: 100%, stroke: 0.5pt + colors.accent, radius: corners(7.5mm), inset: (x: 8mm, y: room.height * 0.075), {
    set align(center)
    set par(leading: 0.32em)
    caption(cover.subtitle, size: style.size * 1.45, color: legible(colors.accent))
    v(room.height * 0.06)
    let name-size = title-size(game.name, style.size * 5, room.width - 22mm)
    block(fitted-title(game.name, title, name-size, room.width - 22mm, room.height * 0.24, leading: 0.32))
    block(above: style.size * 2, ornament(room.width - 20mm))
    if game.tagline != none { block(above: style.size * 1.8, text(font: fonts.hand, style: "italic", size: style.size * 1.5, game.tagline)) }
    block(height: 1fr, spacing: 0pt, layout(left => {
      let size = calc.min(room.width * 0.62, left.height * 0.8)
      block(height: left.height, align(horizon, cover-art(cover, size, art => emblem(art, size: size))))
    }))
    text(size: style.small, fill: colors.muted, par(leading: 0.6em, game.credits))
  }),
))

#let _opening(chapter, style) = layout(room => {
  let art = if chapter.number != none and (chapter.icon != none or game.icon != none) { emblem(if chapter.icon == none { game.icon } else { chapter.icon }, size: style.size * 9) }
  let size = title-size(chapter.words, style.size * if art == none { 2.6 } else { 3.1 }, room.width - measure-alone(art).width - 5mm)
  grid(columns: (1fr, auto), column-gutter: if art == none { 0mm } else { 5mm }, align: bottom, {
    if chapter.number != none { block(below: style.size * 1.1, caption(word("book-chapter", number: chapter.number), size: style.size * 1.25, color: legible(colors.accent))) }
    block(below: style.size * 1.1, text(size: size, par(leading: 0.4em, title(chapter.title, size: size))))
    rule(size: style.size * 1.7)
  }, art)
  if chapter.epigraph != none { block(above: style.size * 1.5, (style.look.box)("quote", none, chapter.epigraph, style)) }
})

#let _running-head(page, style) = {
  let names = (caption(game.name, size: style.small), caption(page.chapter, size: style.small, color: colors.muted))
  // Each wraps in its own share of the line, where both don't fit on it.
  let widths = names.map(name => measure-alone(name).width)
  if widths.sum() > style.area.width - 10mm {
    names = names.zip(widths).map(((name, width)) => block(width: (style.area.width - 10mm) * calc.clamp(width / widths.sum(), 0.3, 0.7), par(justify: false, name)))
  }
  let (first, last) = if page.is-right { names } else { names.rev() }
  grid(columns: (auto, 1fr, auto), align: horizon, first, pad(x: 2.5mm, line(length: 100%, stroke: 0.35pt + colors.line)), last)
}

#let _folio(page, style) = align(if page.is-right { right } else { left }, box(
  width: style.size * 2.6,
  height: style.size * 1.6,
  fill: colors.tint,
  radius: corners(1.6mm),
  align(center + horizon, text(weight: 700, fill: colors.primary, str(page.number))),
))

/// A cover's words, to stand over a picture.
#let _cover-title(cover, style) = layout(room => {
  set align(center)
  let (unit, in-color) = (room.width / 100, title.with(color: cover.color))
  if cover.subtitle != none { block(below: unit * 6, caption(cover.subtitle, size: unit * 3.6, color: cover.color)) }
  block(spacing: 0pt, fitted-title(game.name, in-color, unit * 18, room.width * 0.86, room.width * 0.45, leading: 0.3))
  if game.tagline != none { block(above: unit * 6, text(font: fonts.hand, style: "italic", size: unit * 4.2, fill: cover.color, game.tagline)) }
})

/// A chapter's words, to stand over its band.
#let _band-title(chapter, style) = layout(room => {
  let size = title-size(chapter.words, room.width / 7.5, room.width)
  block(below: size * 0.42, caption(word("book-chapter", number: chapter.number), size: style.size * 1.25, color: chapter.color))
  block(spacing: 0pt, text(size: size, par(leading: 0.36em, title(chapter.title, size: size, color: chapter.color))))
  if chapter.epigraph != none {
    block(above: size * 0.5, text(font: fonts.hand, style: "italic", fill: chapter.color, even-lines(par(leading: 0.5em, chapter.epigraph))))
  }
})

#let _part(part, style) = block(width: 100%, stroke: (y: 0.8pt + colors.accent), inset: (y: style.size), align(center, {
  caption(word("book-part", number: part.number), size: style.size * 1.1, color: legible(colors.accent))
  block(above: style.size * 0.8, title(part.title, size: style.size * 2))
}))

#let _drop-cap(letter, size, style) = box(
  width: size,
  height: size,
  fill: colors.tint,
  stroke: 0.6pt + colors.accent,
  radius: corners(size * 0.26),
  align(center + horizon, title(letter, size: size * 0.82 / letter.clusters().len() * if letter.clusters().len() > 1 { 1.7 } else { 1 })),
)

#let book-look = prose-look + (
  cover: _cover,
  cover-fill: none,
  cover-title: _cover-title,
  part: _part,
  opening: _opening,
  band-title: _band-title,
  drop-cap: _drop-cap,
  tailpiece: _tailpiece,
  running-head: _running-head,
  folio: _folio,
  badge: (_, style) => super(typographic: false, size: calc.max(7pt, style.size * 0.75), text(font: fallback-font, weight: 400, style: "normal", fill: colors.muted, "◊")),
  text-font: fonts.text,
  drop-caps: false,
  brief-rulings: false,
  justify: true,
  paper: none,
)
