// The frame of Totem's cards. Its left rail reads in a fanned hand.

#import "/game/theme.typ": emblem, pole, wings
#import "/lib/card/parts.typ": artwork, border, flow, margin, shortened, wash
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors, fonts

#let _rail-width(card) = calc.min(10mm, card.width * 0.158)

#let label(body, size: 7.5pt, color: colors.ink, weight: 400) = text(font: fonts.label, size: size, weight: weight, fill: color, body)

/// Its signs from the top, the name along it, and below a pole as long as there is room for.
#let _rail(card, signs, carvings, color) = context {
  let (width, height) = (_rail-width(card), card.height - 2 * margin)
  let on-rail(y, body) = place(top + left, dx: margin, dy: margin + y, block(width: width, align(center, body)))
  let start = 2.3mm + signs.len() * width * 0.91
  let name = shortened(upper(card.name), height - start - 3mm, style: name => label(text(tracking: 0.6pt, name), size: 9pt, color: color))
  let length = measure(name).width
  let count = int((height - start - length - 6mm) / (width * 0.39))
  place(top + left, dx: margin, dy: margin, rect(width: width, height: height, radius: (left: 2.5mm), fill: wash(color)))
  place(top + left, dx: margin + width, dy: margin, line(length: height, angle: 90deg, stroke: 0.5pt + color))
  for (row, sign) in signs.enumerate() { on-rail(2.3mm + row * width * 0.88, sign(width * 0.76)) }
  on-rail(start, rotate(-90deg, reflow: true, box(width: length + 1pt, name)))
  if count > 1 {
    let carved = range(count).map(row => carvings.at(calc.rem(row, carvings.len())))
    on-rail(height - 3.4mm - count * width * 0.39, pole(carved, width: width * 0.65, color: color))
  }
}

/// A long name is set smaller, so that most take one line.
#let _title-size(card) = calc.clamp(card.width / 2.2mm / calc.max(1, card.name.clusters().len()), 1.25, calc.clamp(card.width / 39mm, 1.25, 1.8)) * 1em

#let _winged-sun(room, name, size, color) = {
  let size = calc.min(size, calc.floor(room.mm() / 1.57 + 0.5) * 1mm)
  layers(size * 1.57, size, wings(size: size, color: color), emblem(name, size: size, color: color))
}

/// A `flow` in that frame. It passes on `body` and `foot`.
/// - signs (array): functions that each draw a sign at the top of the rail, given its size.
/// - carvings (array): the suits whose patterns the pole repeats.
/// - icon (str, auto): in the sun, for an entry with no art.
#let railed(card, subtitle, signs: (), carvings: ("pique",), icon: auto, color: colors.primary, ..parts) = {
  let inset = (left: margin + _rail-width(card) + 2.3mm, right: margin + 2mm, bottom: margin + 1.6mm)
  flow(
    card,
    color: color,
    size: 8pt,
    inset: inset,
    frame: _rail(card, signs, carvings, color) + border(card, stroke: 1pt + color),
    head: {
      block(below: 1.7mm, text(size: _title-size(card), hyphenate: false, par(leading: 0.3em, label(upper(card.name), size: 1em, weight: 600))))
      block(above: 0pt, label(text(tracking: 0.5pt, upper(subtitle)), color: color))
    },
    art: artwork(card, (name, size) => _winged-sun(card.width - inset.left - inset.right, name, size, color), icon: icon, color: color),
    art-height: (9mm, card.height * 0.42),
    ..parts,
  )
}
