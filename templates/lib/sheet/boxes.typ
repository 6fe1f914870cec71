// The box that suits each kind of value: a line to write on, a figure, a track to tick.

#import "/game/theme.typ": caption, corners, tick-box
#import "/lib/dice.typ": die
#import "/lib/field.typ": field, fitting-size, is-plainly-short, tick
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "cells.typ": is-blank, is-fillable, is-settled

/// Dark enough to guide a pencil on a page printed in grey.
#let hairline = 0.45pt + colors.line.darken(15%)

/// The share of a box's width that text may use: a PDF reader sets a field's text wider than Typst does.
#let _usable-width = if is-fillable { 0.86 } else { 1 }
/// How far a text shrinks to stay on one line.
#let _least-scale = 0.85
#let _padding = 2.4mm

#let _font(style) = if style == "hand" { fonts.hand } else { fonts.text }

#let _set(nodes, size, style, font) = text(
  size: size,
  font: font,
  style: if style == "hand" { "italic" } else { "normal" },
  weight: if style in ("number", "title") { 700 } else { 400 },
  rich(nodes),
)

/// The height of a box that holds all of a cell's text, and at least `lines`. It needs a context.
#let text-height(cell, width, size: 10pt, lines: 1, style: "hand", font: fonts.hand) = _padding + calc.max(
  size * (lines * 1.2 - 0.5),
  if cell.text == "" { 0pt } else { measure(_set(cell.rich, size, style, font), width: width * _usable-width).height },
)

/// The tallest box that a page can hold under a heading. It needs a context.
#let tallest() = if page.height == auto { 230mm } else { page.height - 60mm }

/// A text in a box of `width`, on one line if it fits, or else on as many as it needs. It gives the box as `body`, and its
/// `height`, which is `auto` if it flows over pages. Unless the text is empty, it needs a context.
#let sized-writing(cell, width, size: 10pt, height: 6mm, lines: 1, style: "hand", font: auto, color: colors.ink, side: left) = {
  let font = if font == auto { _font(style) } else { font }
  let look = (width: width, style: style, font: font, color: color, side: side)
  let is-prose = cell.type == "prose" or lines > 1
  if not is-prose and "\n" not in cell.text {
    let fits-at = if cell.text == "" or is-plainly-short(cell.text, size, width * _usable-width) { size } else {
      let natural = measure(_set(cell.rich, size, style, font)).width
      let least = if size > 14pt { 12pt } else { size * _least-scale }
      if natural * (least / size) <= width * _usable-width { fitting-size(size, natural, width) }
    }
    if fits-at != none { return (height: height, body: field(cell, size: size, height: height, fits-at: fits-at, ..look)) }
  }
  let size = if is-prose { size } else { calc.min(size, 12pt) * 0.92 }
  let needed = text-height(cell, width, size: size, lines: lines, style: style, font: font)
  let is-too-tall = cell.text != "" and needed > tallest()
  // A field cannot span pages, so a long final text is set as plain paragraphs instead.
  if is-too-tall and is-settled {
    return (height: auto, body: block(width: width, inset: (y: _padding / 2), align(left, _set(cell.rich, size, style, font))))
  }
  let centred = lines == 1 and needed < 2 * height
  let (height, fits-at) = if is-too-tall { (tallest(), auto) } else { (calc.max(height, needed), size) }
  (height: height, body: field(cell, size: size, height: height, multiline: true, centred: centred, fits-at: fits-at, ..look))
}

/// The same box, as wide as its room.
#let writing(cell, ..style) = if cell.text == "" { sized-writing(cell, 100%, ..style).body } else {
  layout(room => sized-writing(cell, room.width, ..style).body)
}

#let underlined(body) = block(width: 100%, stroke: (bottom: hairline), inset: (x: 0.5mm), body)

/// A line to write on, with its label under it.
#let captioned(cell, ..style) = block({
  block(sticky: true, underlined(writing(cell, ..style)))
  block(inset: (top: 1mm), caption(cell.label, size: 7.5pt))
})

#let is-die(cell) = cell.scale != none and game.scales.at(cell.scale).dice

#let _one-die = regex("^1?d(\\d+)$")

/// A number, a roll or the step of a scale. On a flat sheet, a die is drawn as its shape.
#let figure(cell, size: 18pt, width: 100%, height: 9mm, color: auto, side: center) = {
  let faces = if is-settled and cell.scale != none and is-die(cell) { cell.text.match(_one-die) }
  if faces != none {
    let is-default = not cell.at("given", default: true)
    let color = if color != auto { color } else if is-default { colors.primary.lighten(25%) } else { colors.primary }
    let shape = die(faces.captures.first(), size: calc.max(5mm, height * 0.88), color: color, fill: if is-default { white } else { colors.tint })
    block(width: width, height: height, place(side + horizon, shape))
  } else {
    let fits-at = if type(width) == length and is-plainly-short(cell.text, size, width) { size } else { auto }
    let color = if color == auto { colors.ink } else { color }
    field(cell, size: size, width: width, height: height, style: "number", side: side, color: color, fits-at: fits-at)
  }
}

/// A figure in a small frame, which stands out if the character's file gives it.
#let boxed(cell, width: 9mm, height: 5.5mm, size: 11pt, ..style) = if is-settled and is-die(cell) and cell.text != "" {
  block(width: width, figure(cell, height: height, ..style))
} else {
  let stands-out = is-settled and cell.at("given", default: false) and cell.text != ""
  block(
    width: width,
    breakable: false,
    radius: corners(1.8mm),
    inset: (x: 0.4mm),
    fill: white,
    stroke: if stands-out { 0.9pt + colors.primary } else { 0.5pt + colors.line.darken(15%) },
    figure(cell, size: size, width: if type(width) == length { width - 0.8mm } else { 100% }, height: height, ..style),
  )
}

#let check(cell, index: none, size: 4mm, color: colors.primary) = tick(
  cell,
  index: index,
  size: size,
  color: color,
  shape: tick-box.with(size: size, color: color),
)

/// How many boxes a track has. Where that may change, as many as the game ever needs.
#let box-count(cell) = {
  let counts = (cell.boxes, cell.value, if not is-settled { cell.most_boxes }).filter(count => count != none)
  if counts == () { if cell.most_boxes == none { 5 } else { cell.most_boxes } } else { calc.max(..counts) }
}

#let _dot(ticked, size: 4mm, color: colors.primary) = place(center + horizon, circle(
  radius: size * 0.42,
  stroke: 0.7pt + color,
  fill: if ticked { color } else { white },
))

/// A clock cannot gain a segment, so it has those of its entry or its character wherever that is known.
#let _segment-count(cell) = if cell.boxes == none or is-blank { box-count(cell) } else { box-count(cell + (most_boxes: none)) }

#let _clock-size(cell) = calc.max(13mm, 1.6mm * _segment-count(cell))

/// A circle whose segments fill clockwise from the top. A form's field is a rectangle, so there each segment has a dot to tick.
#let _clock(cell, color) = {
  let (count, size) = (_segment-count(cell), _clock-size(cell))
  let point(turn, radius: size / 2) = (size / 2 + radius * calc.sin(turn * 360deg), size / 2 - radius * calc.cos(turn * 360deg))
  box(width: size, height: size, {
    place(top + left, circle(radius: size / 2, fill: white, stroke: none))
    let filled = if is-fillable or cell.value == none { 0 } else { cell.value }
    let arc = range(filled * 12 + 1).map(step => point(step / 12 / count))
    if filled > 0 { place(top + left, polygon(fill: color.lighten(45%), stroke: none, (size / 2, size / 2), ..arc)) }
    for index in range(count) {
      if count > 1 { place(top + left, line(start: (size / 2, size / 2), end: point(index / count), stroke: 0.6pt + color)) }
      let (x, y) = point((index + 0.5) / count, radius: size * 0.33)
      let dot = tick(cell, index: index, size: 2.7mm, shape: _dot.with(size: 2.7mm, color: color))
      if is-fillable { place(top + left, dx: x - 1.35mm, dy: y - 1.35mm, dot) }
    }
    place(top + left, circle(radius: size / 2, stroke: 0.9pt + color))
  })
}

#let _is-clock(cell) = cell.shape == "clock" and _segment-count(cell) > 0

#let track(cell, size: 4.5mm, color: colors.primary) = {
  if _is-clock(cell) { return _clock(cell, color) }
  let count = box-count(cell)
  let one(index) = if cell.shape == "boxes" { check(cell, index: index, size: size, color: color) } else {
    tick(cell, index: index, size: size, shape: _dot.with(size: size, color: color))
  }
  set par(leading: 1mm)
  if count == 0 { box(height: size, align(horizon, text(fill: colors.line, "—"))) }
  range(count).map(one).join(h(size / 4, weak: true) + sym.zws)
}

/// The size of a box in the track of an entry, and the room that it takes with its gap.
#let _row-box = 3.6mm
#let _row-pitch = _row-box * 1.25

/// How wide the track of an entry is, with ten boxes to a line at most.
#let track-width(cell) = if cell.shape == "clock" { _clock-size(cell) } else { _row-pitch * calc.clamp(box-count(cell), 2, 10) }

/// The track of an entry in a box of `width`, as `sized-writing` gives one.
#let _sized-track(cell, width, height, side) = {
  let lines = calc.ceil(box-count(cell) / calc.max(1, calc.floor(width / _row-pitch)))
  let height = calc.max(height, 1.6mm + if _is-clock(cell) { _clock-size(cell) } else { lines * (_row-box + 1mm) })
  (height: height, body: block(width: width, height: height, align(horizon + side, track(cell, size: _row-box))))
}

#let is-figure(cell) = {
  let is-numeric = cell.type in ("integer", "number", "dice", "computed") or cell.scale != none
  is-numeric and not cell.at("list", default: false)
}

/// How wide a figure's box must be, whatever it comes to hold.
#let figure-width(cell) = {
  if cell.scale != none and not is-die(cell) { return 25mm }
  if cell.type == "dice" { return 17mm }
  if cell.unit != none or cell.type == "computed" { 14mm } else { 10mm }
}

/// Whichever box suits a cell, as `sized-writing` gives it.
#let sized-box(cell, width, size: 10pt, height: 6mm, side: auto) = {
  let middle = if side == auto { center } else { side }
  if cell.type == "track" {
    _sized-track(cell, width, height, middle)
  } else if cell.type == "boolean" {
    (height: height, body: block(width: width, height: height, align(horizon + middle, check(cell, size: 3.6mm))))
  } else if not is-figure(cell) {
    sized-writing(cell, width, size: size, height: height)
  } else if is-settled and cell.text != "" and is-die(cell) {
    (height: height, body: figure(cell, width: width, height: height, size: size, side: middle))
  } else {
    sized-writing(cell, width, size: size, height: height, style: "number", side: middle)
  }
}
