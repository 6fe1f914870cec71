// The look of Totem's cards. Its left rail reads in a fanned hand.

#import "/game/theme.typ": emblem, pole, suits, wings
#import "/lib/card/parts.typ": border, is-narrow, margin, shortened, wash
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors, fonts

#let _widest-letter = 2.4mm

#let label(body, size: 7.5pt, color: colors.ink, weight: 400) = text(font: fonts.label, size: size, weight: weight, fill: color, body)

#let _pole(carvings, count, width, color) = pole(range(count).map(row => carvings.at(calc.rem(row, carvings.len()))), width: width, color: color)

/// A pole that rests on the bottom of the room that it is given.
#let _pole-in(carvings, width, color) = block(width: 100%, height: 1fr, spacing: 0pt, layout(room => {
  let count = int((room.height - 3.5mm) / (width * 0.6))
  if count > 1 { place(top + center, dy: room.height - (count * 0.6 + 0.2) * width, _pole(carvings, count, width, color)) }
}))

/// The rail's wash and signs, and the card's border. Many cards share them, so they are apart from the name.
#let _rail-and-border(size, width, signs, color) = place(top + left, block(..size, {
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

#let _winged-sun(name, size, width, color) = {
  let size = calc.min(size - 1mm, calc.floor(width.mm() / 1.57) * 1mm)
  layers(size * 1.57, size, wings(size: size, color: color), emblem(name, size: size, color: color))
}

#let _rail-width(width) = calc.min(10mm, width * if is-narrow(width) { 0.14 } else { 0.158 })

/// - signs (array): functions that each draw a sign at the top of the rail, given its size.
/// - carvings (array): the suits whose patterns the pole repeats.
#let railed(card, color, signs, carvings) = {
  let rail = _rail-width(card.width)
  _rail-and-border((width: card.width, height: card.height), rail, signs, color)
  _rail(upper(card.name), rail, card.height - 2 * margin, 2.3mm + signs.len() * rail * 0.91, carvings, color)
}

#let _sign(card) = (if card.entry.art != none { card.entry.art.icon }, card.icon).find(name => name != none)

#let _inset(rail) = (left: margin + rail * 1.23, right: margin + rail * 0.2, top: margin + 1.4mm, bottom: margin + 1.6mm)

#let look = (
  frame: (card, color) => railed(card, color, (size => icon(_sign(card), size: size, color: color),), suits),
  inset: card => _inset(_rail-width(card.width)),
  has-edge: false,
  title: (name, size: none, color: none) => label(upper(name), size: size, weight: 600),
  title-size: 13pt,
  subtitle: (body, color) => label(text(tracking: 0.3pt, upper(body)), color: color),
  vignette: _winged-sun,
  size: 8.25pt,
  kit: (is-ruled: true),
)
