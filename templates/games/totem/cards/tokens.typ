// The tokens, and the reference card that gives both uses of each.

#import "/game/theme.typ": sun
#import "/lib/card/parts.typ": border, flow, margin, wash
#import "/lib/face.typ": color-of, reminder, token-face, token-name
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "railed.typ": label

/// The rim of each token in turn, which tells it from the others without its colour.
#let _rims = (
  color => sun(size: 23mm, color: color, rays: 20),
  color => circle(radius: 10.6mm, fill: wash(color), stroke: (paint: color, thickness: 1.4mm, dash: (10.6mm * calc.pi / 6,) * 2)),
  color => circle(radius: 11.2mm, stroke: 0.8pt + color, inset: 0pt, place(center + horizon, circle(radius: 10.3mm, fill: wash(color), stroke: 0.8pt + color))),
  color => circle(radius: 10.5mm, fill: wash(color), stroke: (paint: color, thickness: 1.6mm, dash: (0pt, 10.5mm * calc.pi / 12), cap: "round")),
)

#let token(card) = {
  let row = card.rows.tokens
  let color = color-of(row)
  let name = token-name(upper(row.name), label.with(weight: 600, color: color), 7.5pt)
  let rim = _rims.at(calc.rem(game.tables.tokens.rows.position(other => other.key == row.key), _rims.len()))
  token-face(card, rim(color), move(dy: -2.2mm, icon(row.icon, size: 9.5mm, color: color)), move(dy: 4.9mm, name))
}

#let token-back(card) = token-face(card, _rims.first()(colors.primary), icon(game.icon, size: 13mm))

/// It marks the use that follows an attack.
#let _sword = box(width: 1.35em, place(bottom, dy: 0.2em, icon("broadsword", size: 1.1em)))

#let _uses(row, holder) = {
  let (count, color) = (if holder != none { holder.values.at("tokens_" + row.key, default: none) }, color-of(row))
  let sign = box(width: 1.55em, height: 0.8em, place(horizon, icon(row.icon, size: 1.3em, color: color)))
  let name = label(upper(row.name) + if count != none { " × " + count.text }, size: 1.1em, weight: 600, color: color)
  block(width: 100%, above: 0.7em, below: 0.55em, sticky: true, inset: (top: 0.6em), stroke: (top: 0.6pt + color))[#sign#name #h(0.3em) #rich(row.cells.cartes.rich)]
  block(spacing: 0.55em)[#_sword*#row.cells.technique.text.* #rich(row.cells.attaque.rich)]
}

/// The reference card has no room for a last line, so its holder's name stands beside its title.
#let reference(card) = {
  let table = game.tables.tokens
  let holder = if card.holder != none { text(style: "italic", fill: colors.muted, card.holder.name.text) }
  flow(
    card + (holder: none),
    size: calc.clamp(card.height / 11.1mm, 7, 10) * 1pt,
    inset: (left: margin + 1.8mm, right: margin + 1.8mm, top: margin + 2.4mm, bottom: margin + 1.8mm),
    frame: border(card, stroke: 1pt + colors.primary),
    head: {
      block(below: 1.8mm, grid(columns: (auto, 1fr), column-gutter: 2mm, align: (left, right + bottom), label(upper(card.name), size: 1.55em, weight: 600), holder))
      block(above: 0pt, _sword + emph(table.columns.find(column => column.key == "attaque").label))
    },
    body: {
      set par(leading: 0.46em)
      text(hyphenate: false, table.rows.map(row => _uses(row, card.holder)).join())
    },
    foot: reminder(card),
  )
}
