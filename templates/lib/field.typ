// The boxes of a sheet that become form fields.

#import "mark.typ": mark
#import "palette.typ": colors
#import "rich.typ": rich
#import "view.typ": view

// Taken apart from the view: a function that names the whole of it is run again whatever changes in it.
#let _is-blank = view.at("blank", default: false)
#let _is-fillable = view.at("fillable", default: false)

#let _smallest = 7pt

/// Shows Massicot the font, the colour and the digits of a field, even an empty one. It is never printed.
#let _sample = place(top + left, text(size: 0.1pt, "0123456789"))

/// `body` at the largest size, from `size` down, at which it fits the room that it is given.
#let _shrunk(body, size, multiline) = layout(room => {
  let size = size
  let fits(size) = if multiline {
    measure(text(size: size, body), width: room.width).height <= room.height
  } else {
    measure(text(size: size, body)).width <= room.width
  }
  while size > _smallest and not fits(size) { size = calc.max(_smallest, size - 0.5pt) }
  text(size: size, body)
})

/// The box of one value. It draws no frame. It sets the value, shrinking it to fit; on a fillable
/// sheet, that becomes what its form field shows.
/// - cell (dictionary): a cell of the view. Its `path` names the field.
/// - style (str): "hand" for what a player writes, "number" for figures, "title" for a name, "plain" for a remark.
/// - side (alignment): left, center or right.
/// - centred (bool): several lines stand in the middle of the box, as one always does.
#let field(cell, width: 100%, height: 6mm, size: 10pt, style: "hand", side: left, multiline: false, centred: false, color: colors.ink, font: auto) = {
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
  mark(data, width: width, height: height, {
    set text(fill: color, top-edge: "cap-height", bottom-edge: "baseline")
    set text(font: font) if font != auto
    set text(style: "italic") if style == "hand"
    set text(weight: 700) if style in ("number", "title")
    if _is-fillable { _sample }
    if shown != "" {
      let body = _shrunk(rich(cell.rich), size, multiline)
      block(width: 100%, height: 100%, inset: (y: if multiline { 0.8mm } else { 0pt }), align(side + if multiline and not centred { top } else { horizon }, body))
    }
  })
}

/// A box to tick: the `index`th of a track, from 0, or with `index: none` a cell that is true or false.
/// - shape (function): draws it, given whether it is ticked.
#let tick(cell, index: none, size: 3.5mm, shape: ticked => none, color: colors.primary) = {
  let is-ticked = if index == none { cell.value == true } else { cell.value != none and index < cell.value }
  let path = if index == none { cell.path } else { cell.path + "." + str(index) }
  let data = (origin: cell.origin, field: path, widget: "tick", ticked: is-ticked)
  let ticked = if shape(true) == none { place(center + horizon, circle(radius: size / 3, fill: color)) } else { shape(true) }
  box(width: size, height: size, {
    // The page keeps the empty box, and the field lays the ticked one over it.
    if _is-fillable { place(top + left, box(width: size, height: size, shape(false))) }
    mark(data, width: size, height: size, if _is-fillable or is-ticked { ticked } else { shape(false) })
  })
}

/// What a form says above the page: that this reader doesn't calculate, or else which rules are broken.
#let form-lines(margin) = if _is-fillable {
  let notice = "Ce lecteur ne calcule pas : mettez les totaux à jour vous-même, ou ouvrez la fiche dans Firefox ou Chrome."
  let banner = block(width: 100%, height: 100%, fill: rgb("#FFF1C2"), align(center + horizon, text(size: 7.5pt, fill: black, notice)))
  let alerts = (origin: none, path: "massicot.alerts", text: "")
  place(top + center, dy: 3.2mm, mark((field: "massicot.notice"), width: 100% - 2 * margin, height: 3.2mm, banner))
  place(top + center, dy: 6.5mm, field(alerts, width: 100% - 2 * margin, height: 3.4mm, size: 8pt, style: "title", side: center, color: rgb("#B3261E")))
}

/// The `number`th row of a slot, from 0: the entry that it holds, or else an empty one.
#let slot-row(slot, number) = slot.entries.at(number, default: {
  let numbered(cell) = cell + (path: cell.path.replace("#", str(number)))
  let all-numbered(cells) = cells.pairs().map(((key, cell)) => (key, numbered(cell))).to-dict()
  let row = slot.blank
  row + (name: numbered(row.name), fields: all-numbered(row.fields), values: all-numbered(row.values))
})
