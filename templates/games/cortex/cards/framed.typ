// The frame of Cortex's cards: a double rule with a lozenge at each corner, and a die where a fanned hand shows it.

#import "/game/theme.typ": caption, emblem, title
#import "/lib/card/parts.typ": artwork, flow, is-narrow, margin, wash
#import "/lib/dice.typ": die
#import "/lib/face.typ": fitted-name, type-size
#import "/lib/motif.typ": layers, svg, svg-number
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich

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

/// A pale box for a rule, after a sign such as a die.
#let callout(sign, body, color) = block(width: 100%, above: 1.6mm, inset: 1.4mm, fill: wash(color), stroke: (y: 0.5pt + color), {
  if sign == none { body } else { grid(columns: (auto, 1fr), column-gutter: 1.8mm, align: horizon, sign, body) }
})

/// The `text` of its deck, as a `callout`.
#let deck-rule(card, sign, color) = if card.text != none { callout(sign, rich(card.text), color) }

/// A `flow` in that frame. It passes on `body` and `foot`.
/// - badge (function): draws what stands before the name, given its size.
/// - rays (int): how many shine behind the art.
#let framed(card, subtitle, badge, color: colors.primary, icon: auto, rays: 15, size: 9pt, ..parts) = {
  let (side, badge-size) = if is-narrow(card.width) { (margin + 2.2mm, 7mm) } else { (margin + 2.8mm, 10mm) }
  let width = card.width - 2 * side
  let shining(name, size) = {
    let height = size - 1mm
    let edge = rect(width: width, height: height, stroke: 0.4pt + color)
    layers(width, size, radiance(width, height, rays, color), edge, emblem(name, size: calc.min(height, width) * 0.9, color: color))
  }
  flow(
    card,
    color: color,
    size: type-size(card, usual: size),
    inset: (left: side, right: side, top: margin + 3mm, bottom: margin + 2.6mm),
    frame: double-frame(card.width, card.height, color),
    head: grid(columns: (badge-size + 2mm, 1fr), align: horizon, badge(badge-size), {
      block(below: 1.7mm, fitted-name(card.name, width - badge-size - 2mm, title.with(color: colors.ink), letter: 0.68, largest: 12pt))
      block(above: 0pt, caption(subtitle, size: 7.5pt, color: color))
    }),
    art: artwork(card, shining, icon: icon, color: color),
    art-height: (9mm, card.height * 0.5),
    ..parts,
  )
}
