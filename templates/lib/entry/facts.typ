// The parts that set facts as words: one under another, or running on.

#import "../icon.typ": icon
#import "../palette.typ": colors
#import "item.typ": breadth, value

/// The largest share of a list's width that its labels take. A longer label runs into its value.
#let _widest-label = 0.4

#let _label(item, kit) = {
  if item.icon != none { box(width: 1.35em, height: 0.65em, place(horizon, icon(item.icon, size: 1.1em, color: kit.color))) }
  if item.label != none { text(weight: 700, fill: kit.color, item.label) }
}

/// A value that is a number or dice, with no word but a unit, is what the eye looks for.
#let _value(item, kit) = value(item, kit, style: if item.text.contains(regex("\d")) and not item.text.contains(regex("\p{L}{3}")) { strong } else { body => body })

#let _run-in(item, kit) = if item.label == none { _label(item, kit) + emph(_value(item, kit)) } else [#_label(item, kit)~#h(0.12em)#_value(item, kit)]

#let fact-line(part, kit) = text(size: kit.fact-size, hyphenate: false, part.items.filter(item => item.text != "" or item.boxes != none).map(item => {
  let is-short = breadth(item.label, kit.fact-size) + breadth(item.text, kit.fact-size) < kit.width * 0.6 and item.note == none
  if is-short { box(_run-in(item, kit)) } else { _run-in(item, kit) }
}).join[~· ])

#let fact-list(part, kit) = {
  let width-of(item) = breadth(item.label, kit.fact-size) + if item.icon != none { kit.fact-size * 1.35 } else { 0pt } + 1.8mm
  let has-column(item) = item.label != none and width-of(item) <= kit.width * _widest-label
  let one(item) = if not has-column(item) { grid.cell(colspan: 2, _run-in(item, kit)) } else {
    (_label(item, kit), if item.text == "" and item.boxes == none { text(fill: colors.muted, part.blank) } else { _value(item, kit) })
  }
  let ruled = (inset: (y: 0.42em), stroke: (_, y) => (top: if y == 0 and not part.is-joined { 0.7pt + kit.color } else { 0.35pt + kit.color.lighten(55%) }))
  set text(size: kit.fact-size)
  grid(
    columns: (calc.max(0pt, ..part.items.filter(has-column).map(width-of)), 1fr),
    ..if kit.is-ruled { ruled } else { (row-gutter: 0.55em) },
    ..part.items.map(one).flatten(),
  )
}
