// The cards of a deck that has no design of its own, dressed by the game's theme.

#import "/game/theme.typ": caption, emblem, rule, title
#import "/lib/art.typ": art-subject
#import "/lib/card/artwork.typ": own-face
#import "/lib/card/parts.typ": artwork, border, centered, facts, flow, is-narrow, margin, round-inset, round-margin, shortened, wash, writing-lines
#import "/lib/entry/card.typ": entry-card
#import "/lib/entry/facts.typ": fact-line
#import "/lib/entry/parts.typ": color-of, parts
#import "/lib/face.typ": is-token, token-side
#import "/lib/icon.typ": has-logo, icon
#import "/lib/motif.typ": subject
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "/lib/theme.typ": outline
#import "/lib/title.typ": fitted-title
#import "/lib/view.typ": game

/// The colour and the icon of its entry's family, or of its first row that has one.
#let _family(card) = if card.entry != none { (color: card.entry.layout.color, icon: card.entry.layout.sign, label: none) } else {
  (color: none, icon: none, label: none) + card.rows.values().find(row => row.color != none or row.icon != none)
}

#let _border(card, inset, corner, ..style) = if card.round { border(card, inset: inset, ..style) } else {
  place(top + left, dx: inset, dy: inset, outline(card.width - 2 * inset, card.height - 2 * inset, corner: corner, ..style))
}

#let _frame(card, color) = {
  let inset = if card.round { round-margin } else { margin }
  _border(card, inset, 4mm, stroke: 1pt + color)
  _border(card, inset + 0.8mm, 3.4mm, stroke: 0.3pt + color)
}

#let _head(card, family, color) = align(center, {
  set text(hyphenate: false)
  block(below: 1.7mm, par(leading: 0.9em, text(size: 0.5em, title(card.name, size: if is-narrow(card.width) { 2.5em } else { 3em }, color: colors.ink))))
  let kind = (card.singular, family.label).filter(word => word not in (none, card.name)).join(" · ")
  if kind != none { block(above: 0pt, caption(kind, size: 7.5pt, color: color)) }
})

#let _round-head(card, family, color) = align(center, {
  let size = if card.width < token-side { 1em } else if is-narrow(card.width) { 1.2em } else { 1.5em }
  block(below: 1.4mm, par(leading: 0.7em, text(size: 0.5em, title(card.name, size: 2 * size, color: colors.ink))))
  if family.label not in (none, card.name) { block(above: 0pt, caption(family.label, size: 7.5pt, color: color)) }
})

#let _row-facts(card) = card.rows.pairs().map(((table, row)) => {
  let columns = game.tables.at(table).columns.filter(column => column.key not in ("key", "name"))
  columns.filter(column => row.cells.at(column.key).text != "").map(column => (column.short, rich(row.cells.at(column.key).rich)))
}).sum(default: ())

/// On a disc, the icon and the deck's name stand above and below the text, where no line would fit.
#let _round-frame(card, sign, kind, color) = {
  let (top, left) = round-inset(card)
  let edge = round-margin + 0.8mm
  let band = top - edge
  _frame(card, color)
  centered(card.width / 2, edge + band * 0.52, icon(sign, size: band * 0.68, color: color))
  if band > 5mm and kind != none {
    centered(card.width / 2, card.height - edge - band * 0.62, context shortened(kind, (card.width - 2 * left) * 0.62, style: caption.with(size: 7.5pt, color: color)))
  }
}

#let _sign(card, family) = (family.icon, card.icon, game.icon).find(name => name != none)

/// A card of rows, or of its deck's text.
#let _described(card) = {
  let family = _family(card)
  let (color, side, sign) = (color-of(family), margin + if is-narrow(card.width) { 2mm } else { 3mm }, _sign(card, family))
  flow(
    card,
    color: color,
    frame: if card.round { _round-frame(card, sign, card.singular, color) } else { _frame(card, color) },
    inset: if card.round { (:) } else { (top: margin + 3.6mm, bottom: margin + 2.4mm, left: side, right: side) },
    head: if card.round { _round-head(card, family, color) } else { _head(card, family, color) },
    art: if not card.round { artwork(card, (name, size) => emblem(name, size: size, color: color), icon: sign, color: color) },
    art-height: (10mm, card.height * 0.38),
    body: if card.text != none { align(if card.round { center } else { left }, block(rich(card.text))) },
    foot: facts(_row-facts(card), color: color, compact: is-narrow(card.width)),
  )
}

#let _round-entry(card) = {
  let (art, layout, inset) = (card.entry.art, card.entry.layout, round-inset(card))
  let sign = if art != none { art.icon } else { _sign(card, _family(card)) }
  let subtitle = layout.subtitle.map(item => item.text).filter(words => words != card.singular).join(" · ")
  let face = entry-card(
    card,
    frame: (card, color) => _round-frame(card, sign, card.singular, color),
    inset: _ => (left: inset.left, right: inset.left, top: inset.top, bottom: inset.top),
    head: (card, kit) => _round-head(card, (label: subtitle), kit.color) + parts(((widget: "line", items: (layout.corner,)),).filter(_ => layout.corner != none), kit),
    has-edge: false,
    vignette: none,
    widgets: (grid: fact-line, list: fact-line),
  )
  face + for part in ("head", "body", "foot") { ((part): if face.at(part) != none { align(center, face.at(part)) }) }
}

#let _blank(card) = {
  let own = own-face(card)
  let inset = if own == none { (left: margin + 3mm, right: margin + 3mm, top: margin + 3.6mm, bottom: margin + 3.6mm) } else { own.inset }
  if own == none { _frame(card, colors.primary) }
  let (width, name) = (card.width - inset.left - inset.right, title.with(color: colors.ink))
  let head = align(center, fitted-title(card.name, name, if is-narrow(card.width) { 10.6pt } else { 12.75pt }, width, card.height * 0.3, leading: 0.3))
  let kind = if card.singular not in (none, card.name) { align(center, block(above: 1.7mm, caption(card.singular, size: 7.5pt))) }
  pad(..inset, head + kind + block(height: 1fr, width: 100%, writing-lines()))
}

#let _disc(card, color) = border(card, inset: 1.2mm, radius: 2mm, stroke: 1pt + color, fill: wash(color))

#let _token(card) = {
  let (family, side) = (_family(card), calc.min(card.width, card.height))
  let color = color-of(family)
  let art = art-subject(if card.entry != none { card.entry.art }, side * 0.4, otherwise: if own-face(card) == none { _sign(card, family) } else { family.icon })
  let name = fitted-title(card.name, caption.with(color: color), calc.max(7pt, side * 0.1), side * 0.62, side * 0.22, least: 5pt, leading: 0.25)
  if own-face(card) == none { _disc(card, color) }
  align(center + horizon, block(width: side * 0.62, stack(spacing: side * 0.06, subject(art, side * 0.4, color), name)))
}

/// Whether an entry has only its name and its art to print.
#let _is-only-named(card) = card.holder == none and card.entry.secret == none and {
  let layout = card.entry.layout
  layout.corner == none and layout.subtitle.len() <= 1 and layout.parts + layout.bottom + layout.footer == ()
}

#let front(card) = {
  let is-bare = card.text == none and (card.entry == none or (card.round and _is-only-named(card)))
  if is-bare and is-token(card) { _token(card) }
  else if is-bare and card.rows.len() == 0 { _blank(card) }
  else if card.entry == none { _described(card) }
  else if card.round { _round-entry(card) }
  else { entry-card(card) }
}

#let back(card) = {
  let side = calc.min(card.width, card.height)
  let sign = (if not has-logo { card.icon }, game.icon).find(name => name != none)
  if is-token(card) {
    return _disc(card, colors.primary) + centered(card.width / 2, card.height / 2, icon(sign, size: side * 0.5))
  }
  let width = card.width - 2 * margin - 8mm
  let name = fitted-title(game.name, title, calc.max(9pt, side * 0.1 * calc.min(1, 22 / game.name.len())), width, card.height * 0.18, least: 6pt)
  _border(card, margin, 4mm, fill: wash(colors.primary), stroke: none)
  _frame(card, colors.primary)
  centered(card.width / 2, card.height * 0.19, block(width: width, name))
  centered(card.width / 2, card.height / 2, emblem(sign, size: side * 0.54))
  centered(card.width / 2, card.height * 0.8, context shortened(card.label, width, style: caption.with(size: 11pt)))
  centered(card.width / 2, card.height * 0.87, grid(columns: (width / 3,) * 2, scale(x: -100%, rule(size: 9pt)), rule(size: 9pt)))
}
