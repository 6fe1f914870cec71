// The parts that set facts as words: one under another, or running on.

#import "../icon.typ": icon
#import "../palette.typ": colors
#import "item.typ": breadth, value

/// The largest share of a list's width that its labels take. A longer label runs into its value.
#let _widest-label = 0.4
/// A fact of no more letters is not split between two faces or columns.
#let _longest-whole = 200

#let _digit = regex("\d")
#let _word = regex("\p{L}{3}")

#let _label(item, kit) = {
  if item.icon != none { box(width: 1.35em, height: 0.65em, place(horizon, icon(item.icon, size: 1.1em, color: kit.color))) }
  if item.label != none { text(weight: 700, fill: kit.color, item.label) }
}

/// A value that is a number or dice, with no word but a unit, is what the eye looks for.
#let _value(item, kit) = value(item, kit, style: if _digit in item.text and _word not in item.text { strong } else { body => body })

#let _run-in(item, kit) = if item.label == none { _label(item, kit) + emph(_value(item, kit)) } else [#_label(item, kit)~#h(0.12em)#_value(item, kit)]

#let fact-line(part, kit) = text(size: kit.fact-size, hyphenate: false, part.items.filter(item => item.text != "" or item.boxes != none).map(item => {
  let is-short = breadth(item.label, kit.fact-size) + breadth(item.text, kit.fact-size) < kit.width * 0.6 and item.note == none
  if is-short { box(_run-in(item, kit)) } else { _run-in(item, kit) }
}).join[~· ])

/// A block of its own and no row of a grid, which Typst lays out twice and cannot share between cards.
#let _list-row(item, column, blank, rule, kit) = block(
  width: 100%,
  spacing: if kit.is-ruled { 0pt } else { 0.55em },
  inset: (left: column, y: if kit.is-ruled { 0.42em } else { 0pt }),
  stroke: (top: rule),
  breakable: item.text.len() > _longest-whole,
  if column == 0pt { _run-in(item, kit) } else {
    place(top + left, dx: -column, box(width: 2 * column, _label(item, kit)))
    if item.text == "" and item.boxes == none { text(fill: colors.muted, blank) } else { _value(item, kit) }
  },
)

#let fact-list(part, kit) = {
  let widths = for item in part.items {
    let width = breadth(item.label, kit.fact-size) + if item.icon != none { kit.fact-size * 1.35 } else { 0pt } + kit.fact-size * 0.75
    (if item.label != none and width <= kit.width * _widest-label { width } else { 0pt },)
  }
  let column = calc.max(..widths)
  set text(size: kit.fact-size)
  for (at, item) in part.items.enumerate() {
    let rule = if not kit.is-ruled { none } else if at == 0 and not part.is-joined { 0.7pt + kit.color } else { 0.35pt + kit.color.lighten(55%) }
    _list-row(item, if widths.at(at) == 0pt { 0pt } else { column }, part.blank, rule, kit)
  }
}
