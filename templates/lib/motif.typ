// What the themes build their motifs from.

#import "icon.typ": drawing, icon as draw-icon
#import "palette.typ": colors, fonts

/// A number as SVG writes it.
#let svg-number(number) = str(calc.round(number, digits: 2)).replace("−", "-")

/// A drawing from SVG shapes, in a canvas of `(width, height)` units.
#let svg(shapes, canvas, ..style) = drawing(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 " + canvas.map(svg-number).join(" ") + "'>" + shapes + "</svg>",
  ..style,
)

/// Layers of content, centred over each other in a box.
#let layers(width, height, ..layers) = box(width: width, height: height, {
  for layer in layers.pos() { place(center + horizon, layer) }
})

/// A line that takes the width left to it, and ends in `end`.
#let rule-to(line, end) = grid(columns: (1fr, auto), align: horizon, line, end)

/// Makes a theme's `section` from its `title` and its `rule`. A note that would crowd the rule goes under it.
#let section-of(title, rule) = (name, note: none, icon: none, size: 13pt, color: colors.primary) => layout(room => {
  set text(top-edge: "cap-height", bottom-edge: "baseline", hyphenate: false)
  set par(justify: false, leading: 0.5em, first-line-indent: 0pt)
  let gap = size * 0.45
  let name = title(name, size: size, color: color)
  let note = if note != none {
    text(font: fonts.text, size: calc.max(8pt, size * 0.62), weight: 400, style: "italic", fill: colors.muted, note)
  }
  let sign-width = if icon == none { 0pt } else { size * 1.2 + gap * 0.7 }
  // A hair wider than measured, so that rounding breaks no line.
  let name-width = calc.min(measure-alone(name).width + 0.01pt, room.width - sign-width)
  let note-width = if note == none { 0pt } else { measure-alone(note).width + gap + 0.01pt }
  let (left, shortest-rule) = (room.width - sign-width - name-width, size * 4 + gap)
  let is-beside = note != none and left - note-width >= shortest-rule
  let parts = (
    if icon != none { block(width: sign-width, draw-icon(icon, size: size * 1.2, color: color)) },
    block(width: name-width, inset: (y: size * 0.2), name),
    if is-beside { block(width: note-width, inset: (left: gap, top: size * 0.15), note) },
    if left >= shortest-rule { block(width: left - if is-beside { note-width } else { 0pt }, inset: (left: gap), rule(size: size, color: color)) },
  )
  block(width: 100%, breakable: false, stack(dir: ltr, ..for part in parts { if part != none { (align(start + horizon, part),) } }))
  if note != none and not is-beside { block(above: 1mm, below: 0pt, inset: (bottom: 0.5mm), note) }
})

/// An emblem's subject: an icon's name, or content such as a picture.
#let subject(art, size, color) = if type(art) == str { draw-icon(art, size: size, color: color) } else { art }
