// Sets the parts of an entry's layout. A `kit` holds all that differs between a card and a page.

#import "/game/theme.typ": section
#import "../palette.typ": colors, is-monochrome, wash
#import "../prose/style.typ": legible
#import "facts.typ": fact-line, fact-list
#import "item.typ": whole
#import "scores.typ": badges, fact-grid, row
#import "texts.typ": boxed, flavor, paragraphs

/// The colour that a layout gives its entry.
#let color-of(layout, otherwise: colors.primary) = if layout.color == none or is-monochrome { otherwise } else if layout.color in colors { colors.at(layout.color) } else { rgb(layout.color) }

#let _heading(name, kit) = block(width: 100%, sticky: true, above: kit.gap * 1.2, below: kit.gap * 0.55, section(name, size: kit.size * 1.04, color: kit.color))

#let _widgets = (badges: badges, row: row, grid: fact-grid, list: fact-list, line: fact-line, text: paragraphs, box: boxed, flavor: flavor)

/// - size, fact-size, small (length): of a number in a grid; of a list of facts; of a label.
/// - gap (length): between two parts.
/// - rich, facts (function): set the nodes of a paragraph; those of a fact.
/// - widgets (dictionary): for the parts that are drawn otherwise, a function of the part and the kit.
/// - own: `is-card`; `is-ruled`, for lines between the facts of a list; `fill`; `heading`; `box`, the look of a box.
#let kit-of(color, width, size, fact-size, small, gap, rich, facts, widgets: (:), ..own) = (
  color: legible(color),
  fill: wash(color),
  width: width,
  size: size,
  fact-size: fact-size,
  small: small,
  gap: gap,
  rich: rich,
  facts: facts,
  widgets: _widgets + widgets,
  is-card: false,
  is-ruled: false,
  heading: _heading,
  box: kit => (fill: kit.fill, stroke: (y: 0.5pt + kit.color)),
  ..own.named(),
)

/// Whether a part is a text, which may be long, rather than facts.
#let is-text(part) = part.widget in ("text", "flavor")

/// It is told nothing of its neighbours but these two things, so that Typst reuses it for every entry that says the same.
#let _part(part, kit, is-under-lines, is-last) = {
  let part = (title: none, blank: "–", across: none, tone: none) + part + (items: part.items.map(whole))
  // A ruled list goes on from the lines above it.
  part.is-joined = kit.is-ruled and part.widget == "list" and part.title == none and is-under-lines
  let kit = if part.tone == none { kit } else {
    kit + (color: legible(colors.at(part.tone)), fill: if kit.fill != none { wash(colors.at(part.tone)) })
  }
  let drawn = kit.widgets.at(part.widget)(part, kit)
  if part.title != none { (kit.heading)(part.title, kit) }
  if is-text(part) { drawn } else if drawn != none {
    let above = if part.title == none { kit.gap } else { kit.gap * 0.55 }
    if part.is-joined { v(0pt, weak: true) }
    block(width: 100%, above: above, below: kit.gap, sticky: part.widget == "badges" and not is-last, breakable: part.widget in ("list", "line", "box", "tree"), {
      set par(justify: false)
      drawn
    })
  }
}

#let parts(list, kit) = for (at, part) in list.enumerate() {
  _part(part, kit, at > 0 and list.at(at - 1).widget in ("grid", "row", "list"), at + 1 == list.len())
}
