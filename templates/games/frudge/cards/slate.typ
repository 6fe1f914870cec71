// The look of Frudge's cards: a clapperboard, with its art on a strip of film.

#import "/game/theme.typ": caption, emblem, stripes
#import "/lib/card/parts.typ": border, margin, saves-ink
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

/// A blast bursts out of a low strip, so that its icon stays large.
#let _on-film(name, size, width, color) = {
  let height = size - 1mm
  box(clip: true, layers(width, height, _film(width, height), emblem(name, size: calc.min(height * 1.45, width - 7mm), color: color)))
}

#let look = (
  frame: slate-frame,
  inset: _ => (left: margin + 2.4mm, right: margin + 2.4mm, top: margin + stick-height + 1.6mm, bottom: margin + 2.2mm),
  has-edge: false,
  title-size: 15.5pt,
  subtitle: (body, _) => caption(body, size: 7.5pt),
  vignette: _on-film,
  kit: (is-ruled: true, fact-size: 8pt, box: kit => (fill: if kit.color == colors.primary and kit.fill != none { highlight } else { kit.fill }, stroke: 0.8pt + colors.ink)),
)
