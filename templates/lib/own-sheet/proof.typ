// What a proof draws over the author's pages.

#import "/lib/palette.typ": fallback-font
#import "boxes.typ": at-place

#let _grid-color = rgb("#1C7ED6")

/// A line every 5 mm, numbered every 10.
#let millimetre-grid(width, height) = {
  let stroke(at) = (if calc.rem(at, 50) == 0 { 0.5pt } else if calc.rem(at, 10) == 0 { 0.25pt } else { 0.1pt }) + _grid-color.transparentize(45%)
  let number(at) = if calc.rem(at, 10) == 0 { box(fill: white, inset: 0.5pt, text(font: fallback-font, size: 6pt, fill: _grid-color, str(at))) }
  for x in range(5, calc.ceil(width.mm()), step: 5) {
    place(top + left, dx: x * 1mm, line(angle: 90deg, length: height, stroke: stroke(x)))
    place(top + left, dx: (x - 5) * 1mm, dy: 5.5mm, box(width: 10mm, align(center, number(x))))
  }
  for y in range(5, calc.ceil(height.mm()), step: 5) {
    place(top + left, dy: y * 1mm, line(length: width, stroke: stroke(y)))
    place(top + left, dx: 4mm, dy: y * 1mm - 0.9mm, number(y))
  }
}

/// A box and its name: Massicot's in red at its top, a form field of the PDF's in green at its foot.
/// A name that is far wider than its box is set aslant, clear of its neighbours'.
#let named-box(spot, is-hers: false) = at-place(spot.at, (width, height) => context {
  let color = if is-hers { rgb("#1B7A36") } else { rgb("#C2182B") }
  let name(size) = box(fill: white.transparentize(15%), inset: 0.5pt, text(font: fallback-font, size: size, fill: color, spot.name))
  let natural = measure-alone(name(6pt)).width
  let size = 1pt * calc.clamp(6 * (width / natural), 4, 6)
  let tag = box(width: natural + 1pt, name(size))
  let side = if is-hers { bottom } else { top }
  block(width: width, height: height, stroke: 0.4pt + color, fill: if not is-hers { color.transparentize(90%) }, {
    if natural * (size / 6pt) <= width + 2mm { place(side + left, tag) } else {
      place(side + left, dx: width / 2, rotate(if is-hers { 35deg } else { -35deg }, origin: left + horizon, tag))
    }
  })
})
