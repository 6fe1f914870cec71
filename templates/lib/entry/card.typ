// An entry's card, by its layout: its name, then its parts. A game dresses it with a `look`.

#import "/game/theme.typ": emblem, title
#import "../card/artwork.typ": own-face
#import "../card/parts.typ": artwork, flow, is-narrow, margin, smallest
#import "../dice.typ": dice-shapes
#import "../icon.typ": icon
#import "../palette.typ": colors
#import "../rich.typ": rich
#import "../theme.typ": badge, ornament, outline
#import "../view.typ": game
#import "facts.typ": fact-line
#import "item.typ": breadth, letters, run-on, tied-to-dice, whole, with-bold-dice
#import "parts.typ": color-of, is-text, kit-of, parts
#import "scores.typ": figure
#import "tree.typ": card-tree

/// In less width than this, facts run on: there is no room for cells or columns.
#let _narrowest-grid = 36mm

#let _frame(card, color) = place(top + left, dx: margin, dy: margin, outline(card.width - 2 * margin, card.height - 2 * margin, corner: 4mm, stroke: 1pt + color))

#let _vignette(name, size, width, color) = {
  let size = calc.min(size - 1mm, 26mm)
  let (rule, sign) = (line(length: 100%, stroke: 0.5pt + colors.accent), ornament(size: 2.8mm))
  if width < size + 16mm { return emblem(name, size: size, color: color) }
  grid(columns: (1fr, auto, size, auto, 1fr), column-gutter: 1mm, align: horizon, rule, sign, emblem(name, size: size, color: color), sign, rule)
}

/// docs/cards.md describes each key.
#let plain-look = (
  frame: _frame,
  inset: card => (left: margin + 2.3mm, right: margin + 2.3mm, top: margin + 2mm, bottom: margin + 3mm),
  has-edge: true,
  title: title,
  title-size: 12pt,
  subtitle: (body, color) => text(size: 7.5pt, style: "italic", body),
  corner: right,
  vignette: _vignette,
  size: 8.5pt,
  head: auto,
  kit: (:),
  widgets: (:),
)

#let _die(color, node, _) = box(inset: (y: -0.6mm), dice-shapes(node, size: 5mm, color: color))

#let _rich(dice, color, nodes) = if dice == "shapes" { rich(tied-to-dice(nodes), dice: _die.with(color)) } else if dice == "bold" {
  with-bold-dice(rich(nodes))
} else { rich(nodes) }

/// Whether some words fit on a line whatever their font, and so need no measuring, which is slow.
#let _surely-fits(words, size, width) = letters(words) * size * 0.72 <= width

/// A name on one line, as large as it can be; below 9 pt, it takes more lines.
#let _name(name, width, style, largest) = {
  let sized = size => par(leading: size * 0.35, style(name, size: size))
  if _surely-fits(name, largest, width) { sized(largest) } else {
    context {
      let fitting = largest * (width / calc.max(width, measure-alone(style(name, size: largest)).width * 1.01))
      sized(calc.max(calc.min(9pt, largest), calc.floor(fitting.pt() * 4) * 0.25pt))
    }
  }
}

#let _corner(layout, size, kit) = if layout.corner != none { figure(whole(layout.corner), size, kit, label: true) } else if layout.sign != none {
  badge(icon(layout.sign, size: size * 0.62, color: kit.color), size: size, color: kit.color, fill: kit.fill)
}

/// It is as tall for every card of a deck, so that what follows keeps its place.
#let _head(card, look, kit, is-centred) = {
  let (layout, size) = (card.entry.layout, if kit.width < _narrowest-grid { 8mm } else { 10mm })
  let corner = if look.corner != none { _corner(layout, size, kit) }
  let room = if corner == none { 0mm } else { size + 1.2mm }
  let (width, subtitle) = (kit.width - room, for item in layout.subtitle { item.text + " · " })
  let words = align(horizon + if is-centred and corner == none { center } else { left }, {
    set par(leading: 0.35em)
    set text(hyphenate: false)
    block(spacing: 1.5mm, _name(card.name, width, look.title.with(color: kit.color), look.title-size))
    if subtitle != none { block(spacing: 1.5mm, (look.subtitle)(run-on(layout.subtitle, kit + (facts: rich)), kit.color)) }
  })
  let is-short = _surely-fits(card.name, 9pt, width) and _surely-fits(subtitle, 7.5pt, width * 1.4)
  block(width: 100%, below: kit.gap * 0.8, breakable: not is-short, {
    let inset = if look.corner == left { (left: room) } else { (right: room) }
    if is-short { block(width: 100%, height: size, inset: inset, words) } else { pad(..inset, grid(columns: (0pt, 1fr), align: horizon, box(height: size), words)) }
    if corner != none { place(top + look.corner, corner) }
  })
}

/// The parts above the art, and those under it. Unless the layout says where, a picture comes before the text, and an icon after it.
#let _around-art(list, has-picture) = {
  let at = list.position(part => part.widget == "art")
  if at == none and has-picture { at = list.position(is-text) }
  if at == none { at = list.len() }
  (list.slice(0, at), list.slice(at).filter(part => part.widget != "art"))
}

#let _tight(body) = if body != none {
  set par(leading: 0.48em, spacing: 0.85em)
  set block(spacing: 0.85em)
  body
}

/// The kit of all the cards of one width and colour.
#let _kit(color, width, dice, widgets, own) = {
  let is-small = width < _narrowest-grid
  kit-of(
    color,
    width,
    if is-small { 7.5pt } else { 8.5pt },
    if is-small { smallest } else { 7.5pt },
    smallest,
    1.9mm,
    _rich.with(if dice == "shapes" { "bold" } else { dice }, color),
    _rich.with(dice, color),
    widgets: (tree: card-tree) + widgets + if is-small { (grid: fact-line, list: fact-line) },
    is-card: true,
    ..own,
  )
}

/// The front of a card that has an entry. `own` replaces keys of `plain-look`.
#let entry-card(card, ..own) = {
  let (layout, background) = (card.entry.layout, own-face(card))
  let look = plain-look + own.named()
  if background != none { look += (inset: _ => background.inset, has-edge: false, corner: right, head: auto) }
  let color = if background != none and background.color != none { background.color } else { color-of((color: layout.color)) }
  let inset = (look.inset)(card)
  let width = calc.max(1mm, card.width - inset.left - inset.right)
  let on-background = if background != none { (fill: none) + if background.color != none { (color: background.color) } }
  let kit = _kit(color, width, layout.dice, look.widgets, look.kit + on-background)
  let has-picture = card.entry.art != none and card.entry.art.picture != none
  let footer = if layout.footer != () { run-on(layout.footer, kit + (facts: rich)) }
  let is-on-edge = look.has-edge and layout.footer.map(item => breadth(item.text, smallest) * 0.88).sum(default: 0pt) < width - 11mm
  let sign = if layout.sign != none { layout.sign } else if card.icon != none { card.icon } else { game.icon }
  let head = if look.head == auto { _head(card, look, kit, background != none) } else { (look.head)(card, kit) }
  let vignette = look.vignette
  let shared = (
    color: kit.color,
    size: if is-narrow(card.width) { 7.5pt } else { look.size },
    frame: (look.frame)(card, color),
    inset: inset,
    art: if vignette != none or has-picture { artwork(card, (name, size) => vignette(name, size, width, color), icon: sign, color: color) },
    art-height: (9mm, card.height * if has-picture { 0.6 } else { 0.48 }),
  )
  let last = {
    if card.text != none { block(text(size: kit.fact-size, style: "italic", fill: colors.muted, rich(card.text))) }
    if footer != none and not is-on-edge { block(width: 100%, align(center, text(size: smallest, fill: kit.color, footer))) }
  }
  let labels = (
    title: if card.height > 50mm { look.title.with(size: 9.5pt, color: kit.color) },
    edge: if look.has-edge { (color: kit.color, words: if is-on-edge { footer }) },
  )
  // With no name, it is not cached, which would take longer than it does.
  let face = (above, under, bottom) => {
    flow(card, ..shared, head: _tight(head + parts(above, kit)), body: _tight(parts(under, kit)), foot: _tight(parts(bottom, kit) + last)) + labels
  }
  // A shrunk text leaves too little for art. On a card that continues, what would rest on its foot stays on the first face.
  face(.._around-art(layout.parts, has-picture), layout.bottom) + (when-shrunk: (art: none), when-continued: () => {
    let (facts, texts) = _around-art(layout.parts.filter(part => part.widget != "art"), true)
    face(facts + layout.bottom, texts, ())
  })
}
