// Frudge's motifs: a clapperboard's stripes, and a halftone blast.

#import "/lib/motif.typ": frame-of, layers, rule-to, section-of, subject, svg, svg-number
#import "/lib/palette.typ": colors, fonts

/// The striped stick of a clapperboard.
#let stripes(width: 100%, height: 2.4mm, color: colors.ink) = box(width: width, height: height, stroke: 0.7pt + color, clip: true, place(top + left, layout(room => {
  for at in range(-1, int(room.width / (height * 2.2)) + 1) {
    let corners = ((0.7, 0), (1.7, 0), (1, 1), (0, 1)).map(((x, y)) => (x * height, y * height))
    place(top + left, dx: at * height * 2.2, polygon(fill: color, ..corners))
  }
})))

/// A jagged star, whose spikes are uneven but always the same for one `seed`.
#let _burst(radius, spikes, seed, style) = {
  let point(at) = {
    let reach = if calc.even(at) { 0.88 + 0.12 * calc.sin(at * at * seed * 1.7) } else { 0.64 + 0.05 * calc.sin(at * seed * 2.3) }
    (calc.cos, calc.sin).map(axis => svg-number(50 + radius * reach * axis((at * 180 / spikes + seed * 7) * 1deg))).join(" ")
  }
  "<path d='M" + range(2 * spikes).map(point).join("L") + "Z' " + style + "/>"
}

#let _halftone = for row in range(36) {
  for column in range(32) {
    let (x, y) = (column * 3.2 + calc.rem(row, 2) * 1.6, row * 2.8 + 1)
    let distance = calc.norm(x - 50, y - 50) / 50
    if distance < 0.97 and distance > 0.5 {
      "<circle cx='" + svg-number(x) + "' cy='" + svg-number(y) + "' r='" + svg-number(0.15 + (1 - distance) * 2.2) + "'/>"
    }
  }
}

/// An explosion, over dots of `color` if `dots` is set.
#let blast(size: 28mm, color: colors.primary, dots: true) = {
  let outline = "stroke='" + colors.ink.to-hex() + "' stroke-linejoin='round' stroke-width='" + svg-number(30mm / size) + "'"
  let radius = if dots { 46 } else { 49 }
  let shapes = (
    if dots { "<g fill='currentColor'>" + _halftone + "</g>" }
      + _burst(radius, 13, 2, "fill='" + colors.accent.to-hex() + "' " + outline)
      + _burst(radius * 0.7, 11, 3, "fill='" + colors.tint.to-hex() + "'")
  )
  svg(shapes, (100, 100), width: size, color: color)
}

#let title(body, size: 13pt, color: colors.primary) = text(font: fonts.display, size: size * 1.12, weight: 400, fill: color, tracking: 0.03em, body)

#let caption(body, size: 8pt, color: colors.ink) = text(font: fonts.label, size: size, weight: 400, fill: color, tracking: 0.05em, upper(body))

/// It is black whatever the colour of its title.
#let rule(size: 13pt, color: none) = rule-to(line(length: 100%, stroke: 0.7pt + colors.ink), stripes(width: size * 2.6, height: size * 0.4))

#let section = section-of(title, rule)

#let corners(size) = (top-left: 0pt, top-right: 0pt, bottom-left: 0pt, bottom-right: 0pt)

#let frame = frame-of(corners, stroke: 0.8pt + colors.ink)

#let tick-box(ticked, size: 3.5mm, color: colors.primary) = layers(
  size,
  size,
  square(size: size, radius: size / 6, stroke: 0.8pt + colors.ink, fill: white),
  ..if ticked { (45deg, -45deg).map(angle => rotate(angle, rect(width: size * 0.85, height: size * 0.16, fill: color))) },
)

#let emblem(art, size: 28mm, color: colors.primary) = layers(size, size, blast(size: size, color: color), subject(art, size * 0.46, colors.ink))
