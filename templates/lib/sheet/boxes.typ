// The box that suits each kind of value: a line to write on, a figure, a track to tick.

#import "/game/theme.typ": caption, corners, tick-box
#import "/lib/dice.typ": die
#import "/lib/field.typ": field, fitting-size, is-plainly-short, tick
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "cells.typ": is-fillable, is-settled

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
  if counts == () { 5 } else { calc.max(..counts) }
}

#let track(cell, size: 4.5mm, color: colors.primary) = {
  let count = box-count(cell)
  set par(leading: 1mm)
  if count == 0 { box(height: size, align(horizon, text(fill: colors.line, "—"))) }
  range(count).map(index => check(cell, index: index, size: size, color: color)).join(h(size / 4, weak: true) + sym.zws)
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
  if cell.type == "boolean" {
    (height: height, body: block(width: width, height: height, align(horizon + middle, check(cell, size: 3.6mm))))
  } else if not is-figure(cell) {
    sized-writing(cell, width, size: size, height: height)
  } else if is-settled and cell.text != "" and is-die(cell) {
    (height: height, body: figure(cell, width: width, height: height, size: size, side: middle))
  } else {
    sized-writing(cell, width, size: size, height: height, style: "number", side: middle)
  }
}
