// The boxes of a sheet that become form fields.

#import "mark.typ": mark
#import "palette.typ": colors
#import "rich.typ": rich

#let _smallest = 7pt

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

/// The box of one value. It draws no frame. On a flat sheet it sets the value, shrinking it to fit; on a
/// fillable one it only marks the place, and the form field shows the value.
/// - cell (dictionary): a cell of the view. Its `path` names the field.
/// - style (str): "hand" for what a player writes, "number" for figures, "title" for a name, "plain" for a remark.
/// - side (alignment): left, center or right.
/// - centred (bool): several lines stand in the middle of the box, as one always does.
#let field(cell, width: 100%, height: 6mm, size: 10pt, style: "hand", side: left, multiline: false, centred: false, color: colors.ink, font: auto) = {
  let data = (
    origin: cell.origin,
    field: cell.path,
    widget: if multiline { "lines" } else { "line" },
    size: size.pt(),
    style: style,
    side: repr(side),
    color: color.to-hex(),
  )
  mark(data, width: width, height: height, if cell.text != "" {
    set text(fill: color, top-edge: "cap-height", bottom-edge: "baseline")
    set text(font: font) if font != auto
    set text(style: "italic") if style == "hand"
    set text(weight: 700) if style in ("number", "title")
    let body = _shrunk(rich(cell.rich), size, multiline)
    block(width: 100%, height: 100%, inset: (y: if multiline { 0.8mm } else { 0pt }), align(side + if multiline and not centred { top } else { horizon }, body))
  })
}

/// A box to tick: the `index`th of a track, from 0, or with `index: none` a cell that is true or false.
/// - shape (function): draws it, given whether it is ticked.
#let tick(cell, index: none, size: 3.5mm, shape: ticked => none, color: colors.primary) = {
  let is-ticked = if index == none { cell.value == true } else { cell.value != none and index < cell.value }
  let path = if index == none { cell.path } else { cell.path + "." + str(index) }
  let data = (origin: cell.origin, field: path, widget: "tick", ticked: is-ticked, color: color.to-hex())
  box(mark(data, width: size, height: size, shape(is-ticked)))
}

/// The `number`th row of a slot, from 0: the entry that it holds, or else an empty one.
#let slot-row(slot, number) = slot.entries.at(number, default: {
  let numbered(cell) = cell + (path: cell.path.replace("#", str(number)))
  let all-numbered(cells) = cells.pairs().map(((key, cell)) => (key, numbered(cell))).to-dict()
  let row = slot.blank
  row + (name: numbered(row.name), fields: all-numbered(row.fields), values: all-numbered(row.values))
})
