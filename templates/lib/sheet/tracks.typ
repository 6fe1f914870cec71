// Boxes to tick: one, a track of them, or a clock.

#import "/game/theme.typ": tick-box
#import "/lib/field.typ": tick
#import "/lib/palette.typ": colors
#import "look.typ": is-blank, is-fillable, is-settled
#import "pieces.typ": leaf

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

#let dot(ticked, size: 4mm, color: colors.primary) = place(center + horizon, circle(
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
      let own = tick(cell, index: index, size: 2.7mm, shape: dot.with(size: 2.7mm, color: color))
      if is-fillable { place(top + left, dx: x - 1.35mm, dy: y - 1.35mm, own) }
    }
    place(top + left, circle(radius: size / 2, stroke: 0.9pt + color))
  })
}

#let _is-clock(cell) = cell.shape == "clock" and _segment-count(cell) > 0

/// How wide a track is, with ten boxes to a line at most.
#let track-width(cell, size) = if _is-clock(cell) { _clock-size(cell) } else { size * (1.25 * calc.clamp(box-count(cell), 1, 10) - 0.25) + 0.01pt }

/// A track, on as many lines as `width` needs.
#let track(cell, width, size: 4mm, color: colors.primary, side: left) = {
  if _is-clock(cell) { return leaf(width, _clock-size(cell) + 1.6mm, align(side + horizon, _clock(cell, color))) }
  let one(index) = if cell.shape == "boxes" { check(cell, index: index, size: size, color: color) } else {
    tick(cell, index: index, size: size, shape: dot.with(size: size, color: color))
  }
  let lines = range(box-count(cell)).map(one).chunks(calc.max(1, calc.floor((width + size / 4) / (size * 1.25))))
  let body = if lines == () { text(fill: colors.line, "—") } else {
    stack(spacing: size / 4, ..lines.map(line => stack(dir: ltr, spacing: size / 4, ..line)))
  }
  leaf(width, size * 1.25 * calc.max(1, lines.len()), align(side + horizon, body))
}
