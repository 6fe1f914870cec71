// The doom pool's mat: a place for each size of die, and how the pool starts, grows and is spent.

#import "/game/theme.typ": rule, section, title
#import "/lib/card/parts.typ": flow, margin, saves-ink
#import "/lib/dice.typ": dice-shapes
#import "/lib/face.typ": with-drawing
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "framed.typ": die-of, double-frame, radiance

#let _ember = colors.accent

#let _tray(room) = {
  let steps = game.scales.des.steps
  let size = calc.min(room.width / steps.len() * 0.55, room.height * 0.5)
  let gap = room.width / 100
  let (width, height) = ((room.width + gap) / steps.len() - gap, room.height - 3mm)
  let place-for((rank, step)) = layers(
    width,
    height,
    if not saves-ink { radiance(width, height, 8 + 6 * rank, _ember.lighten(55% * (1 - (rank + 1) / steps.len()))) },
    rect(width: width, height: height, stroke: 0.8pt + _ember),
    die-of(step.name, size: size, color: _ember),
  )
  stack(dir: ltr, spacing: gap, ..steps.enumerate().map(place-for))
}

#let _table(name, table, is-wide, columns, cells) = {
  block(below: 0.5em, sticky: true, section(name, size: if is-wide { 14pt } else { 9pt }, color: _ember))
  let strut = if is-wide { box(height: calc.max(0mm, 55mm / table.rows.len() - 2.6mm)) }
  let rows = table.rows.map(row => (strut, ..cells(row))).intersperse(grid.hline(stroke: 0.35pt + _ember.lighten(55%)))
  block(above: 0pt, grid(columns: (0pt, ..columns), align: horizon, inset: (y: 0.35em, right: 0.5em), ..rows.flatten()))
}

#let _tables(is-wide) = {
  let dice(cell) = if is-wide { rich(cell.rich, dice: (node, _) => dice-shapes(node, size: 7mm, color: _ember)) } else { cell.text }
  let between = if is-wide { linebreak() } else [. ]
  let (doom_depart, doom_gains, doom_depenses) = game.tables
  (
    _table([Au départ], doom_depart, is-wide, (1fr, auto), row => (strong(row.name), dice(row.cells.des))),
    _table([Le faire grossir], doom_gains, is-wide, (1.08fr, 1fr), row => (rich(row.cells.quand.rich), text(fill: _ember, strong("+\u{a0}" + lower(row.cells.gain.text))))),
    _table([Le dépenser], doom_depenses, is-wide, (auto, 1fr), row => (
      align(center, text(fill: _ember, strong(dice(row.cells.cout)))),
      rich(row.cells.depense.rich) + between + rich(row.cells.effet.rich),
    )),
  )
}

/// At the size of a card, its tables follow one another.
#let doom-mat(card) = {
  let is-wide = card.width > 240mm
  let inset = margin + if is-wide { 6mm } else { 2.6mm }
  let name = title(card.name, size: if is-wide { 30pt } else { 12pt }, color: _ember)
  let note = if card.text != none { text(style: "italic", rich(card.text)) }
  let face = flow(
    card,
    size: if is-wide { 10.5pt } else { 8pt },
    inset: (left: inset, right: inset, top: inset, bottom: inset - 1mm),
    frame: double-frame(card.width, card.height, _ember),
    head: if is-wide {
      grid(columns: (auto, auto, 1fr, 48mm), column-gutter: 4mm, align: horizon, icon(card.icon, size: 14mm, color: _ember), name, rule(color: _ember), note)
    } else { block(below: 2mm, name) + note },
    body: if is-wide { grid(columns: (46mm, 1.15fr, 1fr), column-gutter: 8mm, .._tables(true)) } else { _tables(false).join() },
  )
  with-drawing(face, _tray, (10mm, card.height))
}
