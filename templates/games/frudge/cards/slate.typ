// The frame of Frudge's cards: a clapperboard, with its art on a strip of film.

#import "/game/theme.typ": caption, emblem, stripes, title
#import "/lib/card/parts.typ": artwork, border, facts, flow, is-narrow, margin, other-passages, saves-ink
#import "/lib/face.typ": all-facts, fitted-name, reminder, type-size
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers, svg, svg-number
#import "/lib/palette.typ": colors

#let stick-height = 3mm

/// The yellow that stands behind what matters most.
#let highlight = if saves-ink { white } else { colors.accent }

#let slate-frame(card, color) = {
  if not saves-ink { place(top + left, dx: margin, dy: margin, stripes(width: card.width - 2 * margin, height: stick-height, color: color)) }
  border(card, radius: 0pt, stroke: 1.2pt + colors.ink)
}

#let _film(width, height) = {
  let (width, height) = (width.mm(), height.mm())
  let count = int(height / 3.4)
  let hole(x, at) = "<rect x='" + svg-number(x) + "' y='" + svg-number((at + 0.5) * height / count - 0.8) + "' width='2.2' height='1.6' rx='.4'/>"
  let holes = (1, width - 3.2).map(x => range(count).map(hole.with(x))).flatten().join()
  let strip = "<rect width='100%' height='100%' fill='" + colors.tint.to-hex() + "'/>"
  svg(strip + "<g fill='#fff' stroke='currentColor' stroke-width='.2'>" + holes + "</g>", (width, height), width: width * 1mm, color: colors.ink)
}

/// The calm counterpart of the theme's blast.
#let _spotlight(name, size: 28mm) = layers(
  size,
  size,
  circle(radius: size * 0.45, stroke: (paint: colors.ink, thickness: size * 0.035, dash: (0pt, size * 0.0785), cap: "round")),
  circle(radius: size * 0.39, fill: white, stroke: 1.2pt + colors.ink),
  icon(name, size: size * 0.54, color: colors.ink),
)

/// A boxed line: what the card does.
#let punchline(body, fill: highlight) = block(width: 100%, spacing: 2mm, inset: 1.7mm, fill: fill, stroke: 0.8pt + colors.ink, body)

/// The cells of a clapperboard, two a row, each a label and a value. One that is `none` is left out.
#let takes(cells, is-narrow) = {
  if is-narrow { return facts(cells, compact: true) }
  let cell((label, value)) = stack(spacing: 1.2mm, caption(label, size: 7pt, color: colors.primary), strong(value))
  for row in cells.filter(cell => cell != none).chunks(2) {
    block(spacing: 0pt, grid(columns: (1fr,) * row.len(), inset: 1.3mm, stroke: 0.7pt + colors.ink, ..row.map(cell)))
  }
}

/// An entry in that frame, with whatever is not `designed`.
/// - badge (content, none): beside the name.
/// - calm (bool): its icon stands in a spotlight rather than in a blast.
#let slate(card, subtitle, designed, badge: none, calm: false, color: colors.primary, body: none, foot: none) = {
  let side = margin + if is-narrow(card.width) { 1.6mm } else { 2.4mm }
  let width = card.width - 2 * side
  let name-width = width - if badge == none { 0mm } else { 13mm }
  let on-film(name, size) = {
    let height = size - 1mm
    // A blast bursts out of a low strip, so that its icon stays large.
    let subject = if calm { _spotlight(name, size: calc.min(height, width - 8mm)) } else { emblem(name, size: calc.min(height * 1.45, width - 7mm), color: color) }
    box(clip: true, layers(width, height, _film(width, height), subject))
  }
  flow(
    card,
    size: type-size(card),
    inset: (left: side, right: side, top: margin + stick-height + 2.6mm, bottom: margin + 2mm),
    frame: slate-frame(card, color),
    head: grid(columns: (1fr, auto), align: horizon, {
      block(below: 1.8mm, fitted-name(card.name, name-width, title.with(color: color), letter: 0.6, largest: width * 0.107))
      block(above: 0pt, caption(subtitle, size: 7.5pt))
    }, badge),
    art: artwork(card, on-film, color: colors.ink),
    art-height: (10mm, card.height * 0.48),
    body: body + other-passages(card.entry, except: designed),
    foot: if foot != none { block(above: 0.6mm, below: 1.6mm, foot) } + all-facts(card, designed, color: color) + reminder(card),
  )
}
