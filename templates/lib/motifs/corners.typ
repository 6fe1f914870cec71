// The corners of frames, by the names that a [theme] gives them.

/// The radius of each corner, for what only a `radius` can shape. Cut and scooped corners are barely rounded there.
#let radii(name, size) = {
  let (first, second) = (round: (0.5, 0.5), leaf: (1, 0), cut: (0.15, 0.15), scooped: (0.15, 0.15)).at(name, default: (0, 0))
  (top-left: size * first, top-right: size * second, bottom-left: size * second, bottom-right: size * first)
}

/// How far along each side a corner of `size` goes, if no radius can draw it.
#let _reach(name, size) = if name in ("cut", "scooped") { size * 0.55 }

/// The path round one corner, from `start` to `end`. `inner` is the point that faces the corner, inside the frame.
#let _turn(name, start, inner, end) = if name == "cut" { curve.line(end) } else {
  let toward(point) = point.zip(inner).map(((from, to)) => from + (to - from) * 0.55)
  curve.cubic(toward(start), toward(end), end)
}

/// A frame of a known size, as one shape. It takes the `fill` and `stroke` of `rect`.
#let outline(name, width, height, corner: 4mm, fill: none, stroke: none) = {
  let near = _reach(name, corner)
  if near == none { return rect(width: width, height: height, radius: radii(name, corner), fill: fill, stroke: stroke) }
  let (far, low) = (width - near, height - near)
  let turns = (
    ((0pt, near), (near, near), (near, 0pt)),
    ((far, 0pt), (far, near), (width, near)),
    ((width, low), (far, low), (far, height)),
    ((near, height), (near, low), (0pt, low)),
  )
  let path = turns.map(points => (curve.line(points.first()), _turn(name, ..points))).flatten()
  block(width: width, height: height, place(top + left, curve(fill: fill, stroke: stroke, curve.move((0pt, near)), ..path.slice(1), curve.close(mode: "straight"))))
}

/// The top left corner of a frame, mirrored to stand at `side`. Its fill overlaps the frame's, which hides the seam.
#let _piece(name, reach, side, fill, pen) = {
  let at(x, y) = (if side.x == left { x } else { reach - x }, if side.y == top { y } else { reach - y })
  let edge = (curve.move(at(0pt, reach)), _turn(name, at(0pt, reach), at(reach, reach), at(reach, 0pt)))
  let over = reach + 0.2mm
  let filled = (at(over, 0.3mm), at(over, over), at(0.3mm, over)).map(curve.line)
  place(side, box(width: reach, height: reach, {
    if fill != none { place(top + left, curve(fill: fill, stroke: none, ..edge, ..filled)) }
    if pen != none { place(top + left, curve(stroke: (paint: pen.paint, thickness: pen.thickness, cap: "round"), ..edge)) }
  }))
}

/// A framed block. Nothing is measured: a cut frame is two crossed blocks, each drawn short of the corners, and four pieces.
#let frame(name, body, corner: 4mm, width: 100%, height: auto, fill: none, stroke: none, inset: 0pt, ..style) = {
  let reach = _reach(name, corner)
  let has-sides = type(stroke) == dictionary and "paint" not in stroke and "thickness" not in stroke
  if reach == none or reach == 0pt or has-sides or "radius" in style.named() {
    return block(width: width, height: height, fill: fill, stroke: stroke, inset: inset, radius: radii(name, corner), ..style, body)
  }
  let pen = if stroke != none { std.stroke(stroke) }
  let whole = (width: if width == auto { auto } else { 100% }, height: if height == auto { auto } else { 100% }, spacing: 0pt)
  let pieces(side) = for across in (left, right) { _piece(name, reach, side + across, fill, pen) }
  let inner = block(..whole, pieces(top) + block(..whole, inset: inset, body) + pieces(bottom))
  let upright = block(..whole, fill: fill, stroke: (x: pen), outset: (y: -reach), inner)
  block(width: width, height: height, ..style, fill: fill, stroke: (y: pen), outset: (x: -reach), upright)
}
