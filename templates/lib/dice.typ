// Dice as shapes. Their name stays in the text layer, for search, copy and screen readers.

#import "palette.typ": colors, fallback-font

/// For each die: its corners in a unit square, and the height of its number.
#let _shapes = (
  "4": (((0.5, 0), (1.04, 0.94), (-0.04, 0.94)), 0.64),
  "6": (((0.08, 0.08), (0.92, 0.08), (0.92, 0.92), (0.08, 0.92)), 0.5),
  "8": (((0.5, -0.04), (1.02, 0.5), (0.5, 1.04), (-0.02, 0.5)), 0.5),
  "10": (((0.5, -0.07), (1.04, 0.69), (0.5, 1.03), (-0.04, 0.69)), 0.59),
  "12": (((0.5, -0.02), (1.02, 0.37), (0.82, 0.97), (0.18, 0.97), (-0.02, 0.37)), 0.53),
)
#let _hexagon = (((0.5, -0.04), (0.98, 0.23), (0.98, 0.77), (0.5, 1.04), (0.02, 0.77), (0.02, 0.23)), 0.5)

/// The outline of a die with nothing in it, `size` wide.
#let die-outline(faces, size: 7mm, color: colors.primary, fill: white) = polygon(
  fill: fill,
  stroke: (paint: color, thickness: 0.9pt, join: "round"),
  .._shapes.at(str(faces), default: _hexagon).first().map(((x, y)) => (x * size, y * size)),
)

/// How far down its outline a die has its number, as a share of its size.
#let number-height(faces) = _shapes.at(str(faces), default: _hexagon).last()

/// One die. Its number is half as tall as `size`, so it takes 5 mm to stay legible.
/// - faces (int, str): `8` or `"8"`.
/// - solid (bool): filled with `color`, under a white number.
#let die(faces, size: 7mm, color: colors.primary, fill: white, solid: false) = {
  set text(font: fallback-font, weight: 700, style: "normal", size: size / 2, tracking: -0.02em)
  set text(top-edge: "cap-height", bottom-edge: "baseline", fill: if solid { white } else { color })
  let prefix = h(-0.55em) + text(fill: white.transparentize(100%), "d")
  box(width: size, height: size, baseline: size / 2 - 0.9mm, {
    place(top + left, die-outline(faces, size: size, color: color, fill: if solid { color } else { fill }))
    place(center + horizon, dy: (number-height(faces) - 0.5) * size, prefix + str(faces))
  })
}

/// A `dice` node of rich text, as so many shapes; as its text if they would be too many.
#let dice-shapes(node, ..style) = if node.count in range(1, 5) and node.faces != "F" {
  range(node.count).map(_ => die(node.faces, ..style)).join(h(0.8mm))
} else { strong(node.text) }
