// Drawings for the cover of a book that has no picture and no icon.

#import "../motif.typ": svg, svg-number
#import "../palette.typ": colors

/// Rings of interlaced waves, as on a banknote.
#let rosette(size, color: colors.accent) = {
  let wave(radius, depth, lobes, shift) = "<polygon points='" + range(0, 360, step: 2).map(step => {
    let reach = radius + depth * calc.cos((step * lobes + shift) * 1deg)
    (calc.cos, calc.sin).map(axis => svg-number(50 + reach * axis(step * 1deg))).join(",")
  }).join(" ") + "'/>"
  let rings = ((41, 6, 12, 5), (25, 8, 8, 5), (9, 5, 6, 3))
  let waves = rings.map(((radius, depth, lobes, count)) => range(count).map(at => wave(radius, depth, lobes, 360 * at / count))).flatten()
  let rims = (49, 48.2, 34, 15.5).map(radius => "<circle cx='50' cy='50' r='" + str(radius) + "'/>")
  svg("<g fill='none' stroke='currentColor' stroke-width='.22'>" + (waves + rims).join() + "</g>", (100, 100), width: size, color: color)
}

/// A ball in the dots of a coarse screen, lit from above.
#let halftone(size) = {
  let dots = for row in range(-19, 20) {
    for column in range(-17, 18) {
      let (x, y) = ((column + calc.rem(row, 2) / 2) * 3, row * 2.6)
      if calc.norm(x, y) < 48 {
        let radius = calc.clamp(calc.norm(x + 17, y + 20) / 38 - 0.05, 0.12, 1.62)
        "<circle cx='" + svg-number(x + 50) + "' cy='" + svg-number(y + 50) + "' r='" + svg-number(radius) + "'/>"
      }
    }
  }
  svg("<g fill='currentColor'>" + dots + "</g>", (100, 100), width: size, color: colors.ink)
}
