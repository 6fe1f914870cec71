// Frudge's screen: dice and a clapperboard at its head, yellow table headings, and a blast for the audience.

#import "/game/theme.typ": caption, emblem, frame, stripes
#import "/lib/palette.typ": colors, saves-ink
#import "/lib/screen/look.typ": panel-title, with-formulas
#import "/lib/screen/poster.typ": poster, poster-sign

/// A Fudge die that shows 1, 0 or -1.
#let _fudge-die(face, size) = square(size: size, inset: 0pt, radius: size / 5, stroke: size / 18 + colors.ink, fill: white, {
  let bars = if face == 1 { (0deg, 90deg) } else if face == -1 { (0deg,) } else { () }
  for angle in bars { place(center + horizon, rotate(angle, rect(width: size * 0.58, height: size * 0.14, fill: colors.primary))) }
})

/// A throw of the dice, between two sticks of a clapperboard.
#let _throw(width, size: 8mm) = {
  let stick = stripes(height: size * 0.36)
  let dice = ((1, -9deg), (-1, 6deg), (0, -4deg), (1, 11deg)).map(((face, tilt)) => rotate(tilt, _fudge-die(face, size)))
  if width < 8 * size { return stick }
  grid(columns: (1fr, auto, 1fr), align: horizon, stick, pad(x: size * 0.45, stack(dir: ltr, spacing: size * 0.28, ..dice)), stick)
}

#let _star(size, filled) = {
  let corner(at) = (calc.sin, calc.cos).map(axis => size / 2 * (1 - axis(at * 36deg) * if calc.even(at) { 1 } else { 0.45 }))
  box(polygon(fill: if filled { colors.primary }, stroke: 0.5pt + if filled { colors.primary } else { colors.line }, ..range(10).map(corner)))
}

#let _slash(size) = box(polygon(fill: colors.primary, ..((0.4, 0), (1, 0), (0.6, 1), (0, 1)).map(((x, y)) => (x * size, y * size))))

#let _formula(body, _, inset) = frame(body, inset: inset, fill: colors.tint, stroke: (rest: 0.8pt + colors.ink, bottom: 2pt + colors.ink, right: 2pt + colors.ink))

#let _signs = ("high-kick", "police-car", "revolver", "sunglasses")

#let _facing(number, _) = {
  let art(size) = emblem(poster-sign(_signs, number), size: size * 1.25)
  let stick = stripes(height: 7mm)
  grid(columns: 100%, rows: (auto, 1fr, auto), stick, poster(art), stick)
}

#let look = (
  panel-title: panel-title.with(ornament: _throw, badge: emblem.with(size: 17mm)),
  divider: height => line(length: height, angle: 90deg, stroke: (paint: colors.line, thickness: 0.6mm, dash: (1.2mm, 2mm))),
  facing: _facing,
  box: with-formulas(_formula),
  bullet: style => _slash(style.size * 0.62),
  pip: (filled, style) => _star(style.size * 0.85, filled),
  header-fill: _ => if not saves-ink { colors.accent.lighten(25%) },
  header-cell: (body, style) => caption(body, size: style.small),
)
