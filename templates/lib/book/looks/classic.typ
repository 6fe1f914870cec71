// The classic look: tinted paper, gold rules, striped tables, and a cover like a bound volume's.

#import "/game/theme.typ": caption, title
#import "../../icon.typ": icon
#import "../../motif.typ": layers, subject
#import "../../palette.typ": colors, fonts, saves-ink
#import "../../prose/look.typ": box-titles, prose-look
#import "../../prose/style.typ": aside, legible
#import "../../title.typ": fitted-title
#import "../../view.typ": game
#import "../../words.typ": word
#import "../look.typ": cover-art, title-size
#import "../ornaments.typ": rosette

#let _paper = rgb("#FAF4E4")
#let _stripe = if saves-ink { none } else { rgb("#EFE5C9") }
#let _is-bound = not saves-ink and legible(colors.primary) == colors.primary
/// The gilding of the cover, and its lettering.
#let (_gold, _lettering) = if _is-bound { (rgb("#DDBB6A"), rgb("#FBF1D5")) } else { (legible(colors.accent), legible(colors.primary)) }

#let _lozenge(size, color) = polygon(fill: color, (size / 2, 0pt), (size, size / 2), (size / 2, size), (0pt, size / 2))

/// Two rules that taper away from a lozenge.
#let _divider(width, color: colors.accent) = {
  let taper = polygon(fill: color, (0pt, 0.8pt), (width / 2 - 8pt, 0pt), (width / 2 - 8pt, 1.6pt))
  box(pdf.artifact(grid(columns: 3, column-gutter: 4pt, align: horizon, taper, _lozenge(7pt, color), scale(x: -100%, taper))))
}

#let _cover(cover, style) = layout(room => {
  let unit = room.width / 100
  let corner(side) = place(side, pad(unit * 1.6, _lozenge(unit * 2.6, _gold)))
  block(width: 100%, height: room.height, stroke: unit * 0.4 + _gold, inset: unit * 1.2, block(width: 100%, height: 100%, stroke: unit * 0.12 + _gold, {
    for side in (top + left, top + right, bottom + left, bottom + right) { corner(side) }
    set align(center)
    set par(justify: false)
    block(height: 100%, inset: (x: unit * 7, top: room.height * 0.09, bottom: room.height * 0.05), {
      if cover.subtitle != none { block(below: unit * 6, caption(cover.subtitle, size: unit * 3.6, color: _gold)) }
      block(spacing: 0pt, fitted-title(game.name, title.with(color: _lettering), unit * 13, unit * 82, room.height * 0.24, leading: 0.36))
      block(above: unit * 5, _divider(unit * 56, color: _gold))
      if game.tagline != none { block(above: unit * 4, text(font: fonts.hand, style: "italic", size: unit * 3.8, fill: _lettering, game.tagline)) }
      block(height: 1fr, spacing: 0pt, layout(left => {
        let size = calc.min(unit * 66, left.height * 0.86)
        let medal(art) = layers(size, size, rosette(size, color: _gold), circle(radius: size * 0.34, fill: if _is-bound { colors.primary } else { white }, stroke: 0.8pt + _gold), subject(art, size * 0.5, _gold))
        block(height: left.height, align(horizon, cover-art(cover, size, medal, otherwise: rosette.with(color: _gold))))
      }))
      text(size: style.small, fill: _gold, game.credits)
    })
  }))
})

#let _opening(chapter, style) = layout(room => {
  set align(center)
  let size = title-size(chapter.words, style.size * if chapter.number == none { 2.8 } else { 3.5 }, room.width)
  if chapter.icon != none { block(below: style.size, icon(chapter.icon, size: style.size * 4)) }
  if chapter.number != none { block(below: style.size * 1.2, caption(word("book-chapter", number: chapter.number), size: style.size * 1.2, color: legible(colors.accent))) }
  block(spacing: 0pt, text(size: size, par(leading: 0.4em, title(chapter.title, size: size))))
  block(above: style.size * 1.3, _divider(room.width * 0.6))
  if chapter.epigraph != none { block(above: style.size * 1.2, width: 80%, (prose-look.box)("quote", none, chapter.epigraph, style)) }
})

#let _heading(level, body, style, note: none, sign: none) = block(
  width: 100%,
  ..if level == 2 { (stroke: (bottom: 1pt + colors.accent), inset: (bottom: style.size * 0.42)) },
  grid(
    columns: (auto, 1fr, auto),
    align: horizon,
    if sign != none { pad(right: 0.4em, icon(sign, size: 1.5em, color: style.color)) },
    title(body, size: style.size * (1.55, 1.2, 1.02).at(calc.clamp(level, 2, 4) - 2), color: if level > 3 { colors.ink } else { style.color }),
    if note != none { pad(left: 2mm, aside(style, note)) },
  ),
)

#let _box(kind, heading, body, style) = if kind in ("quote", "secret") { (prose-look.box)(kind, heading, body, style) } else {
  let (name, heading) = box-titles(kind, heading, style)
  block(width: 100%, fill: _stripe, stroke: (y: 1.4pt + if kind == "note" { style.color } else { colors.accent }), inset: 0.9em, {
    block(sticky: true, below: 0.75em, par(justify: false, title(name, size: style.size * 1.1, color: style.color) + if heading != none { h(0.7em) + emph(heading) }))
    body
  })
}

#let _folio(page, style) = {
  let number = title(str(page.number), size: style.size * 1.1)
  let name = caption(if page.is-right { page.chapter } else { game.name }, size: style.small, color: legible(colors.accent))
  let parts = (line(length: 100%, stroke: 0.5pt + colors.accent), name, _lozenge(4.5pt, colors.accent), number)
  let widths = (1fr, calc.min(measure-alone(name).width + 1pt, style.area.width * 0.75), auto, auto)
  if not page.is-right { (parts, widths) = (parts.rev(), widths.rev()) }
  pad(top: 2mm, grid(columns: widths, column-gutter: 2.2mm, align: horizon, ..parts))
}

#let look = (
  cover: _cover,
  cover-fill: if _is-bound { colors.primary },
  opening: _opening,
  heading: _heading,
  box: _box,
  drop-cap: (letter, size, style) => title(letter, size: size * 1.48),
  tailpiece: (_, style) => _divider(style.size * 14),
  running-head: (..) => none,
  folio: _folio,
  bullet: style => box(baseline: -0.1em, _lozenge(style.size * 0.42, colors.accent)),
  row-fill: (number, _) => if calc.even(number) { _stripe },
  row-rule: style => if saves-ink { (prose-look.row-rule)(style) } else { 0.3pt + _stripe },
  drop-caps: true,
  paper: _paper,
)
