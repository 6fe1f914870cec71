// The shapes around a number or an icon, by the names that a [theme] gives them.

#import "../icon.typ": icon, is-logo
#import "../motif.typ": layers, subject, svg, svg-number
#import "../palette.typ": colors, saves-ink, wash

/// For each shape: its path in a square of 100, how far below the middle its content stands, and how wide an icon may be.
#let _shapes = (
  circle: ("M50 0A50 50 0 1 0 50 100A50 50 0 1 0 50 0Z", 0, 0.6),
  square: ("M10 2H90Q98 2 98 10V90Q98 98 90 98H10Q2 98 2 90V10Q2 2 10 2Z", 0, 0.68),
  hexagon: ("M50 0L93.3 25V75L50 100L6.7 75V25Z", 0, 0.56),
  pentagon: ("M50 2L100 38.5L81 97H19L0 38.5Z", 0.05, 0.52),
  diamond: ("M50 0L100 50L50 100L0 50Z", 0, 0.44),
  leaf: ("M29 0H100V71A29 29 0 0 1 71 100H0V29A29 29 0 0 1 29 0Z", 0, 0.68),
  shield: ("M50 0Q69 12 94 12V48Q94 82 50 100Q6 82 6 48V12Q31 12 50 0Z", -0.02, 0.54),
  heart: ("M50 97C34 80 0 62 0 32C0 15 12 4 27 4C37 4 45 9 50 18C55 9 63 4 73 4C88 4 100 15 100 32C100 62 66 80 50 97Z", -0.05, 0.46),
  arrow: ("M0 12H70L100 50L70 88H0L14 50Z", 0, 0.5),
  sun: ("M" + range(32).map(at => (calc.cos, calc.sin).map(axis => svg-number(50 + (50, 42).at(calc.rem(at, 2)) * axis(at * 11.25deg))).join(" ")).join("L") + "Z", 0, 0.57),
  burst: ("M" + range(22).map(at => (calc.cos, calc.sin).map(axis => svg-number(50 + (50, 38, 46, 37).at(calc.rem(at, 4)) * axis(at * 360deg / 22))).join(" ")).join("L") + "Z", 0, 0.46),
)

/// A shape whose stroke stays inside a square of `size`.
#let _drawn(name, size, thickness, color, fill) = {
  let pen = 100 * (thickness / (size - thickness))
  let paint = if fill == none { "none" } else { rgb(fill).to-hex() }
  let style = "fill='" + paint + "' stroke='currentColor' stroke-linejoin='round' stroke-width='" + svg-number(pen) + "'"
  let shift = "transform='translate(" + svg-number(pen / 2) + " " + svg-number(pen / 2) + ")'"
  svg("<path d='" + _shapes.at(name).first() + "' " + shift + " " + style + "/>", (100 + pen,) * 2, width: size, height: size, color: rgb(color))
}

#let sun(size: 28mm, color: colors.primary, rays: 24) = {
  let point(radius, turn) = (calc.cos, calc.sin).map(axis => svg-number(50 + radius * axis(turn / rays * 360deg))).join(" ")
  let ray(at) = (
    "<path d='M" + point(42, at - 0.42) + "L" + point(49.3, at) + "L" + point(42, at + 0.42) + "Z'"
      + " fill='" + if calc.even(at) { "currentColor" } else { "#fff" } + "'/>"
  )
  let disc = "<circle cx='50' cy='50' r='39.5' stroke-width='.9' fill='" + wash(color).to-hex() + "'/>"
  let shapes = "<g stroke='currentColor' stroke-width='.6' stroke-linejoin='round'>" + range(rays).map(ray).join() + disc + "</g>"
  svg(shapes, (100, 100), width: size, color: color)
}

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

/// `body` in the middle of a badge. With `fill: auto`, it has a wash of its colour.
#let badge(name, body, size: 10mm, color: colors.primary, fill: auto) = {
  if name == "none" { return layers(size, size, body) }
  let shape = _drawn(name, size, 0.8pt, color, if fill == auto { wash(color) } else { fill })
  layers(size, size, shape, move(dy: size * _shapes.at(name).at(1), body))
}

/// A large badge around an icon's name or any content. The game's logo stands alone.
#let emblem(name, art, size: 28mm, color: colors.primary) = {
  if is-logo(art) { return icon(art, size: size, color: color) }
  if name == "none" { return layers(size, size, subject(art, size * 0.8, color)) }
  let (_, lower, share) = _shapes.at(name)
  let is-blast = name == "burst" and not saves-ink
  let ground = if name == "sun" { (sun(size: size, color: color),) } else if is-blast { (blast(size: size, color: color),) } else {
    (_drawn(name, size, 0.9pt, color, wash(color)), move(dy: size * lower * 0.09, _drawn(name, size * 0.91, 0.4pt, colors.accent, none)))
  }
  layers(size, size, ..ground, move(dy: size * lower, subject(art, size * share, if is-blast { colors.ink } else { color })))
}
