// The boxes of a sheet that become form fields.

#import "mark.typ": mark
#import "palette.typ": colors
#import "rich.typ": rich
#import "view.typ": view
#import "words.typ": word

// Read once here: a function that refers to `view` itself loses Typst's cache whenever any value changes.
#let _is-blank = view.at("blank", default: false)
#let _is-fillable = view.at("fillable", default: false)

#let _smallest = 7pt

/// Shows Massicot the font, the colour and the digits of a field, even an empty one. It is never printed.
#let _sample = align(top, block(height: 0pt, spacing: 0pt, breakable: false, text(size: 0.1pt, "0123456789")))

/// Whether a line fits `width` even if all its letters are of the widest. Measuring is slow.
#let is-plainly-short(words, size, width) = words.len() * size * 1.05 <= width

/// The largest size, from `size` down, at which a line fits `width`, given how wide it is at `size`.
#let fitting-size(size, natural, width) = if natural <= width or size <= _smallest { size } else {
  calc.max(_smallest, size - calc.ceil(size * (1 - width / natural) / 0.5pt) * 0.5pt)
}

/// A text at the largest size, from `size` down, at which it fits the room that it is given.
#let _shrunk(words, body, size, multiline) = layout(room => {
  let size = size
  if multiline {
    while size > _smallest and measure-alone(text(size: size, body), width: room.width).height > room.height {
      size = calc.max(_smallest, size - 0.5pt)
    }
  } else if not is-plainly-short(words, size, room.width) {
    size = fitting-size(size, measure-alone(text(size: size, body)).width, room.width)
  }
  text(size: size, body)
})

/// The box of one value. It draws no frame. It sets the value, shrinking it to fit; on a fillable
/// sheet, that becomes what its form field shows.
/// - cell (dictionary): a cell of the view. Its `path` names the field.
/// - style (str): "hand" for what a player writes, "number" for figures, "title" for a name, "plain" for a remark.
/// - side (alignment): left, center or right.
/// - centred (bool): several lines stand in the middle of the box, as one always does.
/// - fits-at (auto, length): the size at which the value fits, if that is known already.
#let field(
  cell,
  width: 100%,
  height: 6mm,
  size: 10pt,
  style: "hand",
  side: left,
  multiline: false,
  centred: false,
  color: colors.ink,
  font: auto,
  fits-at: auto,
) = {
  let is-formula = cell.path.starts-with("formulas.")
  // A reader that doesn't calculate would leave a blank sheet's results as they are.
  let is-result = cell.at("type", default: none) == "computed" and not is-formula
  let shown = if _is-fillable and _is-blank and is-result { "" } else { cell.text }
  let data = (
    origin: cell.origin,
    field: cell.path,
    text: shown,
    widget: if multiline { "lines" } else { "line" },
    size: size.pt(),
    style: style,
    side: repr(side),
  )
  let body = if shown != "" {
    let value = if fits-at == auto { _shrunk(shown, rich(cell.rich), size, multiline) } else { text(size: fits-at, rich(cell.rich)) }
    align(side + if multiline and not centred { top } else { horizon }, value)
  }
  if _is-fillable { body = _sample + body }
  let lettering = (fill: color, top-edge: "cap-height", bottom-edge: "baseline")
  if font != auto { lettering.font = font }
  if style == "hand" { lettering.style = "italic" } else if style != "plain" { lettering.weight = 700 }
  mark(data, width: width, height: height, inset: if multiline { (y: 0.8mm) } else { (:) }, if body != none { text(..lettering, body) })
}

/// A box to tick: the `index`th of a track, from 0, or with `index: none` a cell that is true or false.
/// - shape (function): draws it, given whether it is ticked.
#let tick(cell, index: none, size: 3.5mm, shape: ticked => none, color: colors.primary) = {
  let is-ticked = if index == none { cell.value == true } else { cell.value != none and index < cell.value }
  let path = if index == none { cell.path } else { cell.path + "." + str(index) }
  let data = (origin: cell.origin, field: path, widget: "tick", ticked: is-ticked)
  let ticked = if shape(true) == none { place(center + horizon, circle(radius: size / 3, fill: color)) } else { shape(true) }
  let empty = place(top + left, box(width: size, height: size, shape(false)))
  // Where the number of boxes follows the character, a form hides those that she lacks: its fields draw the empty box too.
  if _is-fillable and index != none and cell.at("boxes_vary", default: false) {
    let is-spare = not _is-blank and cell.boxes != none and index >= cell.boxes and not is-ticked
    let (stroke-room, outer) = (size / 10, size * 1.2)
    let look(data, body) = place(center + horizon, mark(data, width: outer, height: outer, inset: stroke-room, align(top + left, body)))
    return box(width: size, height: size, {
      look(data + (widget: "unticked"), empty)
      look(data + (hidden: is-spare, outline: rgb(color).components(alpha: false).map(float)), empty + ticked)
    })
  }
  box(width: size, height: size, {
    // The page keeps the empty box, and the field lays the ticked one over it.
    if _is-fillable { empty }
    mark(data, width: size, height: size, if _is-fillable or is-ticked { ticked } else { shape(false) })
  })
}

/// What a form says above the page: that this reader doesn't calculate, or which readers do; and which rules are broken.
#let form-lines(margin) = if _is-fillable {
  let banner(name, words, paper: none, ink: black) = {
    let body = block(width: 100%, height: 100%, fill: paper, align(center + horizon, text(size: 7.5pt, fill: ink, words)))
    place(top + center, dy: 3.2mm, mark((field: name), width: 100% - 2 * margin, height: 3.2mm, body))
  }
  banner("massicot.notice", word("sheet-notice"), paper: rgb("#FFF1C2"))
  banner("massicot.reminder", word("sheet-reminder"), ink: luma(30%))
  let alerts = (origin: none, path: "massicot.alerts", text: "")
  place(top + center, dy: 6.5mm, field(alerts, width: 100% - 2 * margin, height: 3.4mm, size: 8pt, style: "title", side: center, color: rgb("#B3261E")))
}

/// The `number`th row of a slot, from 0: the entry that it holds, or else an empty one.
#let slot-row(slot, number) = if number < slot.entries.len() { slot.entries.at(number) } else {
  let (row, number) = (slot.blank, str(number))
  row.name.path = row.name.path.replace("#", number)
  if "place" in row { row.place.path = row.place.path.replace("#", number) }
  for part in ("fields", "values") {
    for (key, cell) in row.at(part) { row.at(part).at(key).path = cell.path.replace("#", number) }
  }
  row
}
