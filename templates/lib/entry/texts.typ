// The parts that set paragraphs: plain, in a box, or in italics.

#import "../icon.typ": icon
#import "../palette.typ": colors, fonts
#import "../prose/style.typ": plain
#import "item.typ": boxes

/// On a card, a named passage of no more letters than this is not split between two faces.
#let _longest-whole = 220

#let _blocks = ("paragraph", "heading", "list", "table", "quote", "box", "rule", "image", "definitions")

/// Some nodes after a label, which runs into the first paragraph.
#let _after(label, nodes, set-nodes) = {
  let first = nodes.at(0, default: "")
  if label == none { set-nodes(nodes) } else if type(first) == str or first.kind not in _blocks { label + set-nodes(nodes) } else if first.kind == "paragraph" {
    label + set-nodes(first.children) + parbreak() + set-nodes(nodes.slice(1))
  } else { block(sticky: true, label) + set-nodes(nodes) }
}

#let _passage(item, kit, set-nodes) = {
  let sign = if item.icon != none { box(width: 1.45em, height: 0.65em, place(horizon, icon(item.icon, size: 1.2em, color: kit.color))) }
  let name = if item.label != none { text(weight: 700, fill: kit.color, item.label + if item.note != none [ (#item.note)]) }
  if item.text == "" { return sign + name + h(0.7em) + boxes(item, kit) }
  let label = if item.boxes != none { boxes(item, kit) + h(0.4em) } + sign + if name != none { name + text(weight: 700, fill: kit.color)[. ] }
  _after(label, item.rich, set-nodes)
  if name == none and item.note != none [ #text(fill: colors.muted)[(#item.note)]]
}

#let _named-passages(item, kit) = if kit.is-card {
  for node in item.rich { block(width: 100%, breakable: plain((node,)).len() > _longest-whole, (kit.rich)((node,))) }
} else { (kit.rich)(item.rich) }

/// A text that only the GM reads.
#let secret-box(body, kit) = block(width: 100%, inset: 1.4mm, radius: 1mm, stroke: (paint: kit.color, thickness: 0.5pt, dash: "dashed"), body)

#let paragraphs(part, kit) = for item in part.items {
  let body = if item.passages {
    if part.title == none and item.label != none { (kit.heading)(item.label, kit) }
    _named-passages(item, kit)
  } else { block(width: 100%, _passage(item, kit, kit.rich)) }
  if item.secret { secret-box(body, kit) } else { body }
}

#let flavor(part, kit) = {
  set text(font: fonts.hand, style: "italic")
  paragraphs(part, kit)
}

#let boxed(part, kit) = block(width: 100%, inset: (x: 1.4mm, y: 1.7mm), ..(kit.box)(kit), {
  set par(justify: false)
  for item in part.items { block(width: 100%, _passage(item, kit, kit.facts)) }
})
