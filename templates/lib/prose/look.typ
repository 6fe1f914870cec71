// The hooks that screens and books have in common, drawn from the game's theme. docs/screens.md describes them.

#import "/game/theme.typ": caption, corners, section, title
#import "../icon.typ": icon
#import "../palette.typ": colors, fonts
#import "../words.typ": word
#import "style.typ": aside, legible

#let _heading(level, body, style, note: none, sign: none) = if level <= 2 {
  section(body, note: if note != none { aside(style, note) }, icon: sign, size: style.size * 1.45, color: style.color)
} else {
  grid(
    columns: (auto, auto, 1fr, auto),
    align: horizon,
    if sign != none { pad(right: 0.35em, icon(sign, size: 1.2em, color: style.color)) },
    title(body, size: style.size * if level == 3 { 1.12 } else { 1 }, color: style.color),
    if level == 3 { pad(left: 2mm, line(length: 100%, stroke: 0.4pt + style.paint.lighten(30%))) },
    if note != none { pad(left: 2mm, aside(style, note)) },
  )
}

/// What a box of each kind is called.
#let box-names = (example: word("label-example"), note: word("box-note"), secret: word("box-gm"))

/// What heads a box: its kind's name and its own title, or that title alone where it stands for the name.
#let box-titles(kind, heading, style) = if style.at("is-named", default: true) { (box-names.at(kind), heading) } else { (heading, none) }

#let _box(kind, heading, body, style) = if kind == "quote" {
  block(width: 100%, inset: (x: 1.2em, y: 0.3em), {
    set par(justify: false)
    set text(font: fonts.hand, style: "italic", size: style.size * 1.05, hyphenate: false)
    align(center, body + if heading != none { block(above: 0.7em, aside(style, [— #heading])) })
  })
} else {
  let (name, heading) = box-titles(kind, heading, style)
  let frame = (
    example: (fill: style.tint, radius: corners(2.5mm)),
    note: (stroke: 0.6pt + style.color, radius: corners(2.5mm)),
    secret: (stroke: (paint: style.color, thickness: 0.9pt, dash: "dashed")),
  )
  block(width: 100%, inset: 0.95em, ..frame.at(kind), {
    block(sticky: true, below: 0.8em, grid(
      columns: (auto, 1fr),
      column-gutter: 1em,
      align: (left + horizon, right + horizon),
      title(name, size: style.size * 1.15, color: style.color),
      if heading != none { par(justify: false, text(font: fonts.hand, style: "italic", hyphenate: false, heading)) },
    ))
    body
  })
}

#let _ruling(ruling, body, style, beside: false, sign: none) = block(width: 100%, stroke: (left: 1.6pt + colors.accent), inset: (left: 0.8em, y: 0.25em), {
  set text(size: style.small)
  set par(justify: false, leading: 0.55em)
  let sign = if sign != none { box(baseline: 0.2em, icon(sign, size: style.size * 1.3, color: style.color)) + h(0.3em) }
  let name = sign + title(word("ruling-title", key: ruling.key), size: style.size, color: style.color)
  block(sticky: true, below: 0.6em, name + h(0.7em) + strong(ruling.title))
  body
})

#let prose-look = (
  dice: "text",
  heading: _heading,
  box: _box,
  ruling: _ruling,
  bullet: style => box(baseline: -0.12em, circle(radius: 0.17em, fill: style.color)),
  pip: (filled, style) => circle(radius: 0.27em, stroke: 0.6pt + style.color, fill: if filled { style.color }),
  header-fill: style => none,
  row-fill: (number, style) => none,
  row-rule: style => 0.35pt + style.color.lighten(62%),
  suit-color: (suit, style) => if suit in ("♥", "♦") { legible(rgb("#B5232F")) } else { colors.ink },
  header-cell: (body, style) => caption(body, size: style.small, color: style.color),
  badge: (body, style) => box(
    stroke: 0.4pt + colors.muted,
    radius: 0.25em,
    inset: (x: 0.35em),
    outset: (y: 0.25em),
    text(font: fonts.text, size: style.small, weight: 400, style: "italic", fill: colors.muted, body),
  ),
)
