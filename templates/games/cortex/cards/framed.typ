// The look of Cortex's cards: a double rule with a lozenge at each corner, and a die where a fanned hand shows it.

#import "/game/theme.typ": caption, emblem
#import "/lib/card/parts.typ": margin
#import "/lib/dice.typ": die
#import "/lib/motif.typ": layers, svg, svg-number

#let _points(..points) = points.pos().flatten().map(svg-number).join(" ")

#let double-frame(width, height, color) = {
  let (width, height, edge) = (width.mm(), height.mm(), margin.mm())
  let corners(inset) = ((inset, inset), (width - inset, inset), (width - inset, height - inset), (inset, height - inset))
  let outline(inset, thickness) = "<polygon fill='none' stroke-width='" + thickness + "' points='" + _points(corners(inset)) + "'/>"
  let stud((x, y)) = "<polygon stroke='#fff' stroke-width='.3' points='" + _points(x, y - 1.6, x + 1.6, y, x, y + 1.6, x - 1.6, y) + "'/>"
  let shapes = outline(edge, ".35") + outline(edge + 0.8, ".12") + corners(edge + 0.4).map(stud).join()
  place(top + left, svg("<g stroke='currentColor' fill='currentColor'>" + shapes + "</g>", (width, height), width: width * 1mm, color: color))
}

/// Pale rays from the middle of a panel.
#let radiance(width, height, rays, color) = {
  let (x, y) = (width.mm() / 2, height.mm() / 2)
  let far(turn) = (x + (x + y) * calc.sin(turn / rays * 360deg), y - (x + y) * calc.cos(turn / rays * 360deg))
  let ray(at) = "<polygon points='" + _points(x, y, far(at - 0.25), far(at + 0.25)) + "'/>"
  svg("<g fill='currentColor'>" + range(rays).map(ray).join() + "</g>", (2 * x, 2 * y), width: 2mm * x, color: color.lighten(88%))
}

/// The die that a text such as "d8" names; any other text as it is.
#let die-of(name, ..style) = if name.match(regex("^d\d+$")) == none { strong(name) } else { die(name.slice(1), ..style) }

#let _shining(name, size, width, color) = {
  let height = size - 1mm
  let edge = rect(width: width, height: height, stroke: 0.4pt + color)
  layers(width, size, radiance(width, height, 18, color), edge, emblem(name, size: calc.min(height, width) * 0.9, color: color))
}

#let look = (
  frame: (card, color) => double-frame(card.width, card.height, color),
  inset: _ => (left: margin + 2.8mm, right: margin + 2.8mm, top: margin + 2.6mm, bottom: margin + 2.6mm),
  has-edge: false,
  subtitle: (body, color) => caption(body, size: 7.5pt, color: color),
  corner: left,
  vignette: _shining,
  size: 9pt,
  kit: (fact-size: 8.5pt),
)
