// The zine look: black on white, heavy rules and reversed headings, which a photocopier keeps.

#import "/game/theme.typ": caption, title
#import "../../icon.typ": icon
#import "../../motif.typ": layers, subject
#import "../../palette.typ": colors, saves-ink
#import "../../prose/look.typ": box-titles, prose-look
#import "../../prose/style.typ": aside
#import "../../title.typ": fitted-title
#import "../../view.typ": game
#import "../look.typ": cover-art, title-size
#import "../ornaments.typ": halftone

#let (_ground, _reversed) = if saves-ink { (none, black) } else { (black, white) }

/// Capitals, white on black; or in a frame, where ink is saved.
#let _tag(body, size) = block(fill: _ground, stroke: 0.8pt + black, inset: (x: size * 0.4, y: size * 0.32), spacing: 0pt, text(size: size, par(
  justify: false,
  leading: 0.35em,
  title(upper(body), size: size, color: _reversed),
)))

#let _bar(thickness) = line(length: 100%, stroke: (if saves-ink { 1pt } else { thickness }) + black)

#let _cover(cover, style) = layout(room => block(width: 100%, height: room.height, {
  let unit = room.width / 100
  set par(justify: false)
  block(spacing: 0pt, _bar(unit * 2.4))
  block(above: unit * 6, below: unit * 5, fitted-title(upper(game.name), title, unit * 30, room.width, room.height * 0.38, leading: 0.14))
  if cover.subtitle != none { _tag(cover.subtitle, unit * 4.6) }
  if game.tagline != none { block(above: unit * 3.5, text(size: unit * 4.2, weight: 700, game.tagline)) }
  block(width: 100%, height: 1fr, spacing: 0pt, layout(left => {
    let size = calc.min(unit * 84, left.height * 0.9)
    let ball(art) = layers(size, size, halftone(size), circle(radius: size * 0.33, fill: white, stroke: unit * 0.6 + black), subject(art, size * 0.48, black))
    block(width: 100%, height: left.height, align(right + horizon, cover-art(cover, size, ball, otherwise: halftone)))
  }))
  if game.credits != none { block(below: unit * 3, text(size: style.small, game.credits)) }
  block(spacing: 0pt, _bar(unit * 2.4))
}))

#let _opening(chapter, style) = layout(room => {
  let number = if chapter.number != none { pad(right: style.size, _tag(str(chapter.number), style.size * 2.6)) }
  let sign = if chapter.icon != none { pad(left: style.size, icon(chapter.icon, size: style.size * 3.8)) }
  let size = title-size(upper(chapter.words), style.size * 3.1, room.width - measure-alone(number).width - measure-alone(sign).width)
  grid(columns: (auto, 1fr, auto), align: horizon, number, text(size: size, par(leading: 0.22em, title(upper(chapter.title), size: size))), sign)
  block(above: style.size * 0.9, _bar(4pt))
  if chapter.epigraph != none { block(above: style.size * 1.1, text(size: style.size * 1.1, weight: 700, style: "italic", chapter.epigraph)) }
})

#let _heading(level, body, style, note: none, sign: none) = grid(
  columns: (auto, auto, 1fr, auto),
  align: horizon,
  if sign != none { pad(right: 0.4em, icon(sign, size: 1.6em)) },
  if level <= 2 { _tag(body, style.size * 1.15) } else { title(upper(body), size: style.size * if level == 3 { 1.1 } else { 0.95 }) },
  if level <= 3 { pad(left: if level == 3 { 0.5em } else { 0pt }, line(length: 100%, stroke: if level == 3 { 0.5pt } else { 1.4pt })) },
  if note != none { pad(left: 2mm, aside(style, note)) },
)

#let _box(kind, heading, body, style) = if kind in ("quote", "secret") { (prose-look.box)(kind, heading, body, style) } else {
  let (name, heading) = box-titles(kind, heading, style)
  block(width: 100%, stroke: (rest: 1pt + black, right: 3pt + black, bottom: 3pt + black), inset: 0.9em, {
    block(sticky: true, below: 0.75em, title(upper(name), size: style.size * 1.05) + if heading != none { h(0.7em) + strong(heading) })
    body
  })
}

#let _running-head(page, style) = block(width: 100%, stroke: (bottom: 0.8pt + black), inset: (bottom: 0.45em), align(
  if page.is-right { right } else { left },
  caption(upper(if page.is-right { page.chapter } else { game.name }), size: style.small),
))

#let look = (
  cover: _cover,
  opening: _opening,
  part: (part, style) => _tag([#part.number · #part.title], style.size * 1.8),
  heading: _heading,
  box: _box,
  drop-cap: (letter, size, style) => title(letter, size: size * 1.22),
  tailpiece: (_, style) => stack(dir: ltr, spacing: style.size * 0.6, ..(square(size: style.size * 0.6, fill: black),) * 3),
  running-head: _running-head,
  folio: (page, style) => align(if page.is-right { right } else { left }, _tag(str(page.number), style.size)),
  bullet: style => box(baseline: -0.12em, square(size: style.size * 0.36, fill: black)),
  header-fill: _ => _ground,
  header-cell: (body, style) => title(upper(body), size: style.small, color: _reversed),
  row-rule: _ => 0.35pt + colors.line,
  justify: false,
)
