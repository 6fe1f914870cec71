// The parts that set numbers large: badges, a row of scores, a grid of facts. Their sizes are fixed, so that they keep their
// place on a card whose text shrinks.

#import "../dice.typ": die
#import "../icon.typ": icon
#import "../palette.typ": colors
#import "../theme.typ": badge
#import "item.typ": boxes, breadth, letters, value

#let _one-die = regex("^1?d(\d+)$")
#let _before-unit = regex("(\d) (\p{L})")
#let _sign = regex("\s([+−])\s")

#let _tag(label, kit) = text(size: kit.small, weight: 700, fill: kit.color, tracking: 0.03em, label)

/// Labels that are all abbreviations are set in capitals.
#let _with-tags(items) = if items.any(item => letters(item.label) > 5) { items } else {
  items.map(item => item + (label: if item.label != none { upper(item.label) }))
}

#let _hint(words, kit) = text(size: kit.small, fill: colors.muted, words)

#let _hair(kit) = 0.4pt + kit.color.lighten(55%)

/// How many of `count` things stand on each line, when `most` fit and the lines are to be even.
#let _evenly(count, most) = calc.ceil(count / calc.ceil(count / calc.max(1, int(most))))

/// An item's value in its shape.
/// - label (bool): whether the shape holds its label too.
#let figure(item, size, kit, label: false) = {
  if item.text == "" and item.boxes != none { item.text = str(item.boxes.first()) }
  let faces = item.text.match(_one-die)
  if item.shape == "die" and faces != none { return die(faces.captures.first(), size: size * 0.94, color: kit.color, solid: kit.fill != none and kit.fill != white) }
  let has-label = label and item.label != none
  let share = (0.47, 0.47, 0.47, 0.38, 0.3, 0.26).at(letters(item.text), default: 0.22)
  let number = text(size: calc.max(kit.small, size * calc.min(share, if has-label { 0.39 } else { 1 })), weight: 700, fill: colors.ink, item.text)
  let inside = if has-label { stack(spacing: size * 0.07, _tag(_with-tags((item,)).first().label, kit), number) } else { number }
  let shape = if item.shape in (none, "die") { auto } else { item.shape }
  badge(box(width: size * 1.5, align(center, inside)), size: size, color: kit.color, fill: kit.fill, shape: shape)
}

/// A note that breaks before a sign, and never between a number and its unit.
#let _in-short-lines(note) = {
  let tied = note.replace(_before-unit, found => found.captures.join("\u{a0}"))
  tied.replace(_sign, found => " " + found.captures.first() + "\u{a0}")
}

/// Each label stands beside its badge if all have the room, or else under it.
#let badges(part, kit) = {
  part.items = _with-tags(part.items)
  let (size, count) = (kit.size * 3.35, part.items.len())
  let label-width = calc.max(..part.items.map(item => breadth(item.label, kit.small)))
  let is-beside = kit.width / count >= size + label-width + 0.4mm
  let one(item) = {
    let note = if item.note != none { _hint(_in-short-lines(item.note), kit) }
    let words = par(leading: 0.36em, (if item.label != none { _tag(item.label, kit) }, note, boxes(item, kit)).filter(line => line != none).join(linebreak()))
    if is-beside { grid(columns: (size + 0.6mm, 1fr), align: horizon, figure(item, size, kit), words) } else {
      align(center, stack(spacing: 0.9mm, figure(item, size, kit), words))
    }
  }
  let across = if is-beside { count } else { _evenly(count, kit.width / (calc.max(size, label-width) + 0.6mm)) }
  let column = calc.min(kit.width / across, size * 3)
  grid(columns: (if is-beside { column } else { 1fr },) * across, row-gutter: 1.2mm, ..part.items.map(one))
}

/// Cells between two rules. The last one takes what is left of its line.
#let _cells(cells, across, kit, ..style) = {
  let rows = calc.ceil(cells.len() / across)
  let rule = 0.7pt + kit.color
  grid(
    columns: (1fr,) * across,
    fill: kit.fill,
    stroke: (x, y) => (top: if y == 0 { rule } else { _hair(kit) }, bottom: rule, left: if x > 0 { _hair(kit) }),
    ..style,
    ..cells.slice(0, -1),
    grid.cell(colspan: rows * across - cells.len() + 1, cells.last()),
  )
}

/// A score from which another value is computed stands small beside its label, and that value large.
#let row(part, kit) = {
  part.items = _with-tags(part.items)
  let large(item) = if item.computed != none { item.computed } else if item.text == "" { part.blank } else { item.text }
  let widths = part.items.map(item => calc.max(
    breadth(item.label, kit.small) + if item.computed != none { breadth(item.text, kit.small) * 0.6 } else { 0pt },
    breadth(large(item), kit.size) * 0.8,
  ))
  let across = if part.across != none { part.across } else { _evenly(part.items.len(), kit.width / (calc.max(..widths) + 0.6mm)) }
  let one(item) = stack(
    spacing: kit.size * 0.45,
    par(leading: 0.35em, _tag(item.label, kit) + if item.computed != none [ #_hint(item.text, kit)]),
    {
      let size = calc.clamp(((kit.width / across - 1mm) / calc.max(1pt, breadth(large(item), 1pt))), kit.small.pt(), kit.size.pt() * 1.35) * 1pt
      box(height: kit.size * 0.9) + if item.text != "" or item.boxes == none { text(size: size, weight: 700, large(item)) }
      if item.boxes != none { if item.text != "" { linebreak() } + boxes(item, kit) }
      if item.note != none { linebreak() + _hint(item.note, kit) }
    },
  )
  _cells(part.items.map(one), across, kit, align: center + top, inset: (y: kit.size * 0.48))
}

#let fact-grid(part, kit) = {
  let count = part.items.len()
  let across = if part.across != none { calc.min(part.across, count) } else if kit.is-card { if count == 3 and kit.width > 48mm { 3 } else { calc.min(2, count) } } else {
    _evenly(count, kit.width / (kit.size * if part.items.any(item => item.icon != none) { 8.5 } else { 6 }))
  }
  let (sign, inset) = (kit.size * 1.2, kit.size * 0.38)
  let one(item) = {
    let room = kit.width / across - 1.5 * inset - if item.icon != none { sign * 1.25 } else { 0pt }
    let said = item.text + if item.note != none { " (" + item.note + ")" }
    let size = calc.clamp(calc.floor(2 * (room / calc.max(1pt, breadth(said, 1pt)))) / 2, kit.small.pt(), kit.size.pt()) * 1pt
    let said = if item.text == "" and item.boxes == none { text(fill: colors.muted, part.blank) } else { value(item, kit, style: strong) }
    let words = stack(
      spacing: kit.size * 0.36,
      ..if item.label != none { (text(size: kit.small, fill: kit.color, item.label),) },
      text(size: size, par(leading: 0.38em, box(height: kit.size * 0.66) + said)),
    )
    if item.icon == none { return words }
    let drawn = icon(item.icon, size: sign, color: kit.color)
    // Words with a label are taller than their icon, and so need no grid, which would lay them out twice more.
    if item.label == none { grid(columns: (sign * 1.25, 1fr), align: horizon, drawn, words) } else {
      block(width: 100%, inset: (left: sign * 1.25), place(left + horizon, dx: -sign * 1.25, drawn) + words)
    }
  }
  _cells(part.items.map(one), across, kit, align: left + top, inset: (left: inset, right: inset / 2, y: kit.size * 0.42))
}
