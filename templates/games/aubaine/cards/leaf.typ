// The frame of Aubaine's cards: a leaf, with sprigs around its art and its key numbers in smaller leaves.

#import "/game/theme.typ": caption, corners, emblem, sprig, title
#import "/lib/card/parts.typ": artwork, border, facts, flow, is-narrow, margin, other-passages, wash
#import "/lib/face.typ": all-facts, fitted-name, prose, reminder, type-size
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors

#let leaf-frame(card, fill: none) = {
  border(card, radius: corners(6mm), stroke: 1.1pt + colors.primary, fill: fill)
  border(card, inset: margin + 0.9mm, radius: corners(5.1mm), stroke: 0.4pt + colors.accent)
}

/// Two sprigs that point away from each other, `gap` apart.
#let sprigs(length, gap) = stack(dir: ltr, spacing: gap, scale(x: -100%, sprig(width: length)), sprig(width: length))

#let _wreathed(width, name, size) = {
  let size = calc.min(size - 1mm, calc.floor(width.mm() * 0.68) * 1mm)
  layers(width, size + 1mm, sprigs(calc.min(17mm, (width - size) / 2), size), emblem(name, size: size))
}

/// Key numbers side by side, each a label and a text. One that is `none` is left out.
#let _figures(figures, is-narrow) = {
  let figures = figures.filter(figure => figure != none)
  if figures == () or is-narrow { return facts(figures, compact: true) }
  let figure((label, value)) = block(width: 100%, inset: (x: 0.8mm, y: 1.3mm), radius: corners(2.4mm), fill: wash(colors.primary), stroke: 0.6pt + colors.primary, {
    align(center, stack(spacing: 1.2mm, caption(label, size: 7pt), text(size: 1.15em, weight: 700, value)))
  })
  for row in figures.chunks(if figures.len() > 3 { 2 } else { 3 }) {
    let columns = row.map(((label, value)) => (calc.max(label.len(), value.len() * 1.15) + 2) * 1fr)
    block(spacing: 1.2mm, grid(columns: columns, column-gutter: 1.2mm, ..row.map(figure)))
  }
}

/// A cell as one of `figures`, unless it is empty.
#let figure-of(cell) = if cell.text != "" { (cell.label, cell.text) }

/// An entry in that frame, with its description and whatever else is not `designed`.
/// - more (content): after the description.
/// - rows (array): the first rows of its facts.
#let leaf(card, subtitle, designed, figures: (), more: none, rows: ()) = {
  let side = margin + if is-narrow(card.width) { 2.2mm } else { 3mm }
  let (width, designed) = (card.width - 2 * side, designed + ("description",))
  let effects = card.entry.effects.map(effect => (effect.label, strong(effect.text)))
  flow(
    card,
    size: type-size(card),
    inset: (left: side, right: side, top: margin + 3.6mm, bottom: margin + 2.8mm),
    frame: leaf-frame(card),
    head: align(center, {
      block(below: 1.8mm, fitted-name(card.name, width, title, letter: 0.62, largest: width * 0.09))
      block(above: 0pt, text(size: 1em, style: "italic", fill: colors.muted, subtitle))
    }),
    art: artwork(card, _wreathed.with(width)),
    art-height: (9mm, card.height * 0.44),
    body: pad(bottom: 0.5mm, {
      _figures(figures, is-narrow(card.width))
      block(above: 2.2mm, prose(card.entry.fields.description, style: text.with(size: 1.06em)))
      more
      other-passages(card.entry, except: designed)
    }),
    foot: all-facts(card + (entry: card.entry + (effects: ())), designed, ..effects, ..rows) + reminder(card),
  )
}

/// A computed cell's row of facts: its holder's number, or else its formula.
#let sum-row(cell) = (cell.short, if cell.text != "" { strong(cell.text) } else { cell.formula })
