// The box that suits each kind of value: a line to write on, a figure, a pencil box, a track to tick.

#import "/game/theme.typ": frame
#import "/lib/dice.typ": die
#import "/lib/field.typ": field, is-plainly-short, tick
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "look.typ": hairline, is-fillable, is-settled, small, type-size
#import "pieces.typ": abreast, at, inset, leaf, piece, words
#import "texts.typ": writing
#import "tracks.typ": check, dot, track, track-width

#let _scales = game.scales
#let is-die(cell) = cell.scale != none and _scales.at(cell.scale).dice

#let _word = regex("\\p{L}{4}")

/// Whether it is a number, a roll or the step of a scale. A computed value may be words.
#let is-figure(cell) = if cell.type == "computed" { cell.scale != none or type(cell.value) not in (str, array) or _word not in cell.text } else {
  (cell.type in ("integer", "number", "dice") or cell.scale != none) and not cell.list
}

/// Whether the character's file, or an effect, has moved it from its default.
#let stands-out(cell) = is-settled and cell.at("given", default: false) and cell.value != 0 and cell.text != ""

/// A cell, emptied if it only holds a default of zero.
#let without-zero(cell) = if cell.value == 0 and cell.scale == none and not cell.at("given", default: true) {
  cell + (value: none, text: "", rich: ())
} else { cell }

#let _one-die = regex("^1?d(\\d+)$")

/// On a flat sheet, a die is drawn as its shape: `solid`, or pale if it is only the default.
#let figure(cell, width, height, size, color: auto, side: center, solid: false) = {
  let faces = if is-settled and is-die(cell) { cell.text.match(_one-die) }
  if faces != none {
    let is-default = not cell.at("given", default: true)
    let color = if color == auto { colors.primary } else { color }.lighten(if is-default { 30% } else { 0% })
    let shape = die(faces.captures.first(), size: calc.max(5mm, height * 0.88), color: color, fill: if is-default { white } else { colors.tint }, solid: solid)
    return leaf(width, calc.max(height, 5.3mm), place(side + horizon, shape))
  }
  let look = (size: size, height: height, style: "number", color: if color == auto { colors.ink } else { color })
  if not is-figure(cell) { return writing(cell, width, side: side + horizon, ..look) }
  leaf(width, height, field(cell, width: width, side: side, fits-at: if is-plainly-short(cell.text, size, width) { size } else { auto }, ..look))
}

#let _outline(x, y, width, height, stroke) = at(x, y, width, height, frame(none, corner: 1.6mm, height: height, fill: white, stroke: stroke))

/// A figure in a small frame, which stands out if the character's file gives it.
#let boxed(cell, width, height, size, color: colors.primary) = {
  if is-settled and is-die(cell) and cell.text != "" { return figure(cell, width, height, size, color: color, solid: stands-out(cell)) }
  let inner = figure(cell, width - 0.8mm, height, size)
  piece(height, (x, y, room) => {
    _outline(x, y + (room - height) / 2, width, height, if stands-out(cell) { 0.9pt + color } else { hairline })
    (inner.draw)(x + 0.4mm, y, room)
  })
}

/// A box for what changes in play. On paper it stays free for a pencil: the file's value is only recalled, small.
#let pencil(cell, width, height, look) = piece(height, give: 3mm, (x, y, room) => {
  let room = calc.min(room, 2.4 * height)
  _outline(x, y, width, room, 0.6pt + colors.muted)
  if is-fillable { (figure(cell, width - 1mm, room, type-size(look, 15pt)).draw)(x + 0.5mm, y, room) } else if without-zero(cell).text != "" {
    at(x + 1.5mm, y + 0.6mm, width - 3mm, 4mm, field(cell, size: type-size(look, 10pt), height: 4mm, style: "number", color: colors.muted))
  }
})

/// A maximum, after a box in which to note what is left of it.
#let gauge(current, most, width, height, look) = {
  let (size, widths) = (type-size(look, if width > 34mm { 20pt } else { 17pt }), (3mm, calc.min(width * 0.42, 13mm)))
  let left = width - widths.sum()
  let slash = leaf(3mm, height, align(right + horizon, text(size: size, fill: colors.line, "/")))
  abreast((pencil(current, left, height, look), slash, figure(most, widths.last(), height, size)), (left, ..widths))
}

/// How wide a value's box must be, whatever it comes to hold.
#let box-width(cell, look) = if cell.type == "track" { track-width(cell, 3.8mm * look.type) } else {
  look.type * if cell.type == "boolean" { 5mm } else if not is-figure(cell) { 34mm } else if cell.scale != none and not is-die(cell) {
    24mm
  } else if cell.type == "dice" or (cell.type == "computed" and cell.text.len() > 5) { 17mm } else if cell.unit != none { 13mm } else { 9.5mm }
}

/// Whichever box suits a cell, with no frame.
#let value-box(cell, width, height, look, size: 9.5pt, side: auto, style: "hand") = {
  let (middle, size) = (if side == auto { center } else { side }, type-size(look, size))
  if cell.type == "track" { return track(cell, width, size: 3.8mm * look.type, color: look.color, side: middle) }
  if cell.type == "boolean" { return leaf(width, height, align(horizon + middle, check(cell, size: 3.4mm * look.type, color: look.color))) }
  if not is-figure(cell) { return writing(cell, width, size: size, height: height, style: style) }
  if is-settled and is-die(cell) { return figure(cell, width, height, size, color: look.color, side: middle) }
  writing(cell, width, size: size, height: height, style: "number", side: middle + horizon)
}

#let _holds(cell) = cell.value not in (none, 0, false, "", ())
#let is-marked(cell) = is-settled and cell != none and _holds(cell)

/// The box in which a form takes the number behind a dot.
#let mark-box(cell, width, look) = {
  let own = calc.min(width, 5mm)
  inset(boxed(without-zero(cell), own, 3.8mm * look.type, type-size(look, 8pt)), left: (width - own) / 2)
}

/// A dot that is filled if `cell` holds anything. In a form it follows the value, or is the box of a number.
#let mark-dot(cell, width, look) = {
  let size = 2.9mm * look.type
  if cell == none { return none }
  let cell = cell.at("total", default: cell)
  if is-fillable and cell.type not in ("boolean", "computed") { return mark-box(cell, width, look) }
  let shape = dot.with(size: size, color: look.color)
  let ticked = if is-fillable { tick(cell + (value: _holds(cell)), size: size, shape: shape) } else { box(width: size, height: size, shape(is-marked(cell))) }
  leaf(width, size, align(center, ticked))
}

#let _digits = regex("^\\d+$")

/// What stands under a value: the layout's note, or else its formula. That is a field, since effects change it.
#let remark(item, width, look, has-formula, side: center) = {
  if item.note != none { return words(width, par(leading: 0.4em, small(look, rich(item.note))), side: side + horizon, pad: 1.1mm) }
  let cell = item.cell
  if not has-formula or "short_formula" not in cell { return none }
  let note = if cell.base != none { cell.base } else if not look.is-lean { cell.note }
  let formula = if cell.short_formula != none and _digits not in cell.short_formula { cell.short_formula }
  let shown = (formula, note).filter(words => words != none).join(" · ", default: "")
  let line = cell + (path: "formulas." + cell.key, text: shown, rich: (shown,))
  writing(line, width, size: type-size(look, 7.5pt), height: 4mm, style: "plain", color: colors.muted, side: side + horizon, is-multiline: true)
}
