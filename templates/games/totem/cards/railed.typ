// The frame of Totem's cards. Its left rail reads in a fanned hand.

#import "/game/theme.typ": emblem, pole, wings
#import "/lib/card/parts.typ": artwork, border, flow, is-narrow, margin, shortened, wash
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors, fonts

#let _widest-letter = 2.4mm

#let label(body, size: 7.5pt, color: colors.ink, weight: 400) = text(font: fonts.label, size: size, weight: weight, fill: color, body)

/// A pole that rests on the bottom of the room that it is given.
#let _pole-in(carvings, width, color) = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => {
  let count = int((room.height - 3.5mm) / (width * 0.6))
  let carved = range(calc.max(0, count)).map(row => carvings.at(calc.rem(row, carvings.len())))
  if count > 1 { place(top + center, dy: room.height - (count * 0.6 + 0.2) * width, pole(carved, width: width, color: color)) }
}))

/// The rail's wash and signs, and the card's border. Many cards share them, so they are apart from the name.
#let _furniture(size, width, signs, color) = place(top + left, block(..size, {
  let height = size.height - 2 * margin
  place(top + left, dx: margin, dy: margin, block(width: width, height: height, radius: (left: 2.5mm), fill: wash(color), {
    for (row, sign) in signs.enumerate() { place(top + center, dy: 2.3mm + row * width * 0.88, sign(width * 0.76)) }
    place(top + right, line(length: height, angle: 90deg, stroke: 0.5pt + color))
  }))
  border(size, stroke: 1pt + color)
}))

#let _along(name, color) = text(font: fonts.label, size: 9pt, fill: color, tracking: 0.6pt, name.replace(" ", "\u{a0}"))

/// Under the signs, the name along the rail, and below it a pole as long as there is room for.
#let _rail(name, width, height, start, carvings, color) = {
  // Measuring is slow, and only a long name needs it.
  let room = height - start - 3mm
  let name = if name.len() * _widest-letter <= room { _along(name, color) } else {
    context shortened(name, room, style: name => _along(name, color))
  }
  place(top + left, dx: margin, dy: margin + start, block(width: width, height: height - start - 2mm, breakable: false, {
    align(center, rotate(-90deg, reflow: true, name))
    _pole-in(carvings, width * 0.65, color)
  }))
}

/// A long name is set smaller, so that most take one line.
#let _title-size(name, width) = calc.clamp(width / 2.2mm / calc.max(1, name.clusters().len()), 1.25, calc.clamp(width / 39mm, 1.25, 1.8)) * 1em

#let _winged-sun(room, color, name, size) = {
  let size = calc.min(size, calc.floor(room.mm() / 1.57) * 1mm)
  layers(size * 1.57, size, wings(size: size, color: color), emblem(name, size: size, color: color))
}

#let _subtitle(words, is-narrow, color) = block(above: 1.7mm, breakable: false, label(
  text(tracking: if is-narrow { 0pt } else { 0.5pt }, hyphenate: false, upper(words)),
  size: if is-narrow { 7pt } else { 7.5pt },
  color: color,
))

/// A `flow` in that frame. It passes on `body` and `foot`.
/// - signs (array): functions that each draw a sign at the top of the rail, given its size.
/// - carvings (array): the suits whose patterns the pole repeats.
/// - icon (str, auto): in the sun, for an entry with no art.
#let railed(card, subtitle, signs: (), carvings: ("pique",), icon: auto, color: colors.primary, ..parts) = {
  let (width, height, name) = (card.width, card.height, upper(card.name))
  let rail = calc.min(10mm, width * if is-narrow(width) { 0.14 } else { 0.158 })
  let inset = (left: margin + rail * 1.23, right: margin + rail * 0.2, bottom: margin + 1.6mm)
  flow(
    card,
    color: color,
    size: 8pt,
    inset: inset,
    frame: {
      _furniture((width: width, height: height), rail, signs, color)
      _rail(name, rail, height - 2 * margin, 2.3mm + signs.len() * rail * 0.91, carvings, color)
    },
    head: {
      let title = par(leading: 0.3em, name)
      text(font: fonts.label, size: _title-size(card.name, width), weight: 600, fill: colors.ink, hyphenate: false, title)
      _subtitle(subtitle, is-narrow(width), color)
    },
    art: artwork(card, _winged-sun.with(width - inset.left - inset.right, color), icon: icon, color: color),
    art-height: (9mm, height * 0.42),
    ..parts,
  )
}
