// The box that suits each kind of value: a line to write on, a figure, a track to tick.

#import "/game/theme.typ": caption, corners, tick-box
#import "/lib/dice.typ": die
#import "/lib/field.typ": field, tick
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "cells.typ": is-fillable, is-settled

#let hairline = 0.45pt + colors.line

/// A form field's font and line spacing are a reader's, and may take more room than ours.
#let _slack = if is-fillable { 0.86 } else { 1 }
/// How far a text shrinks to stay on one line.
#let _squeeze = 0.85
#let _padding = 2.4mm

#let _font(style) = if style == "hand" { fonts.hand } else { fonts.text }

#let _set(cell, size, style, font) = text(
  size: size,
  font: font,
  style: if style == "hand" { "italic" } else { "normal" },
  weight: if style in ("number", "title") { 700 } else { 400 },
  rich(cell.rich),
)

/// The height of a box that holds all of a cell's text, and at least `lines`. It needs a context.
#let text-height(cell, width, size: 10pt, lines: 1, style: "hand", font: fonts.hand) = _padding + calc.max(
  size * (lines * 1.2 - 0.5),
  measure(_set(cell, size, style, font), width: width * _slack).height,
)

/// The tallest box that a page can hold under a heading. It needs a context.
#let tallest() = if page.height == auto { 230mm } else { page.height - 60mm }

/// A text on one line if it fits, or else on as many as it needs.
#let writing(cell, size: 10pt, height: 6mm, lines: 1, style: "hand", font: auto, color: colors.ink, side: left) = layout(room => {
  let font = if font == auto { _font(style) } else { font }
  let box = field.with(cell, style: style, font: font, color: color, side: side)
  if lines == 1 and cell.type != "prose" and "\n" not in cell.text {
    let least = if size > 14pt { 12pt } else { size * _squeeze }
    if measure(_set(cell, least, style, font)).width <= room.width * _slack { return box(size: size, height: height) }
  }
  let size = if cell.type == "prose" or lines > 1 { size } else { calc.min(size, 12pt) * 0.92 }
  let needed = text-height(cell, room.width, size: size, lines: lines, style: style, font: font)
  // No box runs over pages, but a text that will not change can do without one.
  if needed > tallest() and is-settled { return pad(y: _padding / 2, _set(cell, size, style, font)) }
  box(size: size, multiline: true, centred: lines == 1 and needed < 2 * height, height: calc.max(height, calc.min(needed, tallest())))
})

#let underlined(body) = block(width: 100%, stroke: (bottom: hairline), inset: (x: 0.5mm), body)

/// A line to write on, with its label under it.
#let captioned(cell, ..style) = block({
  block(sticky: true, underlined(writing(cell, ..style)))
  block(inset: (top: 1mm), caption(cell.label, size: 7.5pt))
})

#let is-die(cell) = cell.scale != none and game.scales.at(cell.scale).dice

/// A number, a roll or the step of a scale. A die that will not change takes its shape.
#let figure(cell, size: 18pt, height: 9mm, color: auto, side: center) = {
  let faces = cell.text.match(regex("^1?d(\\d+)$"))
  if is-settled and is-die(cell) and faces != none {
    let is-default = not cell.at("given", default: true)
    let color = if color != auto { color } else if is-default { colors.primary.lighten(25%) } else { colors.primary }
    let shape = die(faces.captures.first(), size: calc.max(5mm, height * 0.88), color: color, fill: if is-default { white } else { colors.tint })
    block(width: 100%, height: height, place(side + horizon, shape))
  } else {
    field(cell, size: size, height: height, style: "number", side: side, color: if color == auto { colors.ink } else { color })
  }
}

/// A figure in a small frame, which stands out if the character's file gives it.
#let boxed(cell, width: 9mm, height: 5.5mm, size: 11pt, ..style) = if is-settled and is-die(cell) and cell.text != "" {
  block(width: width, figure(cell, height: height, ..style))
} else {
  let stands-out = is-settled and cell.at("given", default: false) and cell.text != ""
  block(
    width: width,
    radius: corners(1.8mm),
    inset: (x: 0.4mm),
    fill: white,
    stroke: if stands-out { 0.9pt + colors.primary } else { 0.5pt + colors.line.darken(15%) },
    figure(cell, size: size, height: height, ..style),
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

/// Whichever box suits a cell, in the width that it is given.
#let any-box(cell, size: 10pt, height: 6mm, side: auto, ..style) = if cell.type == "boolean" {
  block(width: 100%, height: height, align(horizon + if side == auto { center } else { side }, check(cell, size: 3.6mm)))
} else if is-settled and is-die(cell) and cell.text != "" and not cell.at("list", default: false) {
  figure(cell, height: height, size: size, side: if side == auto { center } else { side })
} else if is-figure(cell) {
  writing(cell, size: size, height: height, style: "number", side: if side == auto { center } else { side }, ..style)
} else {
  writing(cell, size: size, height: height, ..style)
}
