// The tokens, and the reference card that gives both uses of each.

#import "/game/theme.typ": sun
#import "/lib/card/parts.typ": border, flow, margin, wash
#import "/lib/face.typ": color-of, reminder, token-face, token-name
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "railed.typ": label

#let _sun(color) = sun(size: 23mm, color: color, rays: 20)

#let token(card) = {
  let row = card.rows.tokens
  let color = color-of(row)
  let name = token-name(upper(row.name), label.with(weight: 600, color: color), 7.5pt)
  token-face(card, _sun(color), move(dy: -2.2mm, icon(row.icon, size: 9.5mm, color: color)), move(dy: 4.9mm, name))
}

#let token-back(card) = token-face(card, _sun(colors.primary), icon(game.icon, size: 13mm))

/// It marks the use that follows an attack.
#let _sword = box(width: 1.35em, place(bottom, dy: 0.2em, icon("broadsword", size: 1.1em)))

#let _uses(row, holder) = {
  let count = if holder != none { holder.values.at("tokens_" + row.key, default: none) }
  let band = grid(
    columns: (1.7em, 1fr, auto),
    align: horizon,
    icon(row.icon, size: 1.3em),
    label(upper(row.name), size: 1.1em, weight: 600, color: colors.primary),
    if count != none { label("× " + count.text, size: 1.1em, weight: 600) },
  )
  block(width: 100%, above: 0.85em, below: 0.6em, sticky: true, inset: (x: 0.6mm, y: 0.12em), fill: wash(colors.primary), stroke: (top: 0.6pt + colors.primary), band)
  block(spacing: 0.65em, rich(row.cells.cartes.rich))
  block(spacing: 0.65em)[#_sword*#row.cells.technique.text.* #rich(row.cells.attaque.rich)]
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
    body: text(hyphenate: false, table.rows.map(row => _uses(row, card.holder)).join()),
    foot: reminder(card),
  )
}
