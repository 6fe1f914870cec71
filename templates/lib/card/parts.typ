// What card designs are built from. docs/cards.md describes each.

#import "/lib/art.typ": picture
#import "/lib/palette.typ": colors, saves-ink, wash
#import "/lib/rich.typ": rich
#import "/lib/view.typ": view
#import "/lib/words.typ": word
#import "artwork.typ": own-face

#let smallest = 7pt

/// From the cut to the frame, which allows for inexact cutting and printing.
#let margin = 3mm

/// The same on a round card, which is punched more than it is cut.
#let round-margin = 1.2mm

/// How far past the cut a background must go.
#let bleed = view.at("bleed", default: 0) * 1mm

/// `body` centred on a point of the card.
#let centered(x, y, body) = place(top + left, dx: x - 50cm, dy: y - 50cm, box(width: 100cm, height: 100cm, align(center + horizon, body)))

/// The card's frame, `margin` inside its cut. It takes the arguments of `rect`, and follows a round card's edge.
#let border(card, inset: margin, radius: 2.5mm, ..style) = {
  let shape = if card.at("round", default: false) { ellipse } else { rect.with(radius: radius) }
  place(top + left, dx: inset, dy: inset, shape(width: card.width - 2 * inset, height: card.height - 2 * inset, ..style))
}

/// From a round card's edges to the largest rectangle that fits inside its frame.
#let round-inset(card) = {
  let along(side) = (side - (side - 2 * margin) / calc.sqrt(2)) / 2
  (top: along(card.height), left: along(card.width))
}

/// The `inset` of a flow. On a round card, it keeps the text inside the disc.
#let _flow-inset(card, own) = {
  let inset = (left: margin + 2.5mm, right: margin + 2.5mm, top: margin + 3mm, bottom: margin + 2mm) + own
  if not card.at("round", default: false) { return inset }
  let (top, left) = round-inset(card)
  (left: calc.max(inset.left, left), right: calc.max(inset.right, left), top: calc.max(inset.top, top), bottom: calc.max(inset.bottom, top))
}

/// As much of a name as fits in `width`, for a place that only repeats it. It needs a context.
#let shortened(name, width, style: name => name) = {
  let letters = name.clusters()
  let shown = name
  let excess = measure-alone(style(shown)).width / calc.max(width, 1pt)
  while excess > 1 and letters.len() > 0 {
    letters = letters.slice(0, calc.min(letters.len() - 1, int(letters.len() / excess)))
    shown = letters.join(default: "").trim() + "…"
    excess = measure-alone(style(shown)).width / calc.max(width, 1pt)
  }
  style(shown)
}

/// Rows of a label and a value. A row that is `none` is left out.
/// - compact (bool): they run on in one paragraph, for a card too narrow for columns.
#let facts(rows, color: colors.primary, compact: false) = {
  let rows = () + for row in rows { if row != none { ((text(weight: 700, fill: color, hyphenate: true, row.first()), row.last()),) } }
  if rows.len() == 0 { return none }
  if compact {
    return block(width: 100%, inset: (top: 0.45em), stroke: (top: 0.7pt + color), rows.map(row => row.join[ ]).join[~· ])
  }
  grid(
    columns: (38%, 62%),
    inset: ((y: 0.45em, right: 0.6mm), (y: 0.45em)),
    grid.hline(stroke: 0.7pt + color),
    ..rows.intersperse(grid.hline(stroke: 0.35pt + color.lighten(55%))).flatten(),
  )
}

/// Whether a card is too narrow for columns.
#let is-narrow(width) = width < 55mm

/// The row of `facts` for a cell, unless it is empty.
#let fact(cell) = if cell.text != "" { (cell.short, rich(cell.rich)) }

/// A long text after its label, which runs into it. Named passages stand under theirs.
#let passage(cell, color: colors.primary) = if cell.at("passages", default: ()) != () {
  block(sticky: true, width: 100%, below: 0.5em, inset: (bottom: 0.3em), stroke: (bottom: 0.35pt + color), text(weight: 700, fill: color, cell.label))
  block(above: 0.5em, rich(cell.rich))
} else if cell.text != "" {
  let label = (kind: "label")
  let (first, ..rest) = if cell.rich == () { (cell.text,) } else { cell.rich }
  let is-paragraph = type(first) != str and first.kind == "paragraph"
  let nodes = if is-paragraph { (first + (children: (label,) + first.children), ..rest) } else { (label, first, ..rest) }
  block(rich(nodes, label: (..) => text(weight: 700, fill: color, cell.label + ". ")))
}

/// It takes keys and no cells, so that Typst caches one result for a whole deck.
#let _other-keys(keys, except) = keys.filter(key => key not in except)

/// An entry's non-empty cells, less the keys in `except`: its prose cells if `is-prose`, or else the rest.
#let _others(entry, except, is-prose) = () + for part in (entry.fields, entry.values) {
  for key in _other-keys(part.keys(), except) {
    let cell = part.at(key)
    if cell.text != "" and cell.value != false and not cell.at("hidden", default: false) and (cell.type == "prose") == is-prose { (cell,) }
  }
}

/// The rows of `facts` for all that an entry says in few words, but for the keys that the design prints itself.
#let other-facts(entry, except: ()) = {
  _others(entry, except, false).map(fact)
  for effect in entry.effects { ((effect.label, effect.text),) }
  if entry.requires != none { ((word("label-requires"), entry.requires),) }
}

/// The same for its long texts.
#let other-passages(entry, except: (), color: colors.primary) = for cell in _others(entry, except, true) { passage(cell, color: color) }

/// Lines to write on, over all the height that is left.
#let writing-lines(pitch: 6.5mm, color: colors.line) = layout(room => {
  for row in range(int(room.height / pitch)) {
    place(top + left, dy: (row + 1) * pitch, line(length: room.width, stroke: 0.4pt + color))
  }
})

/// The `art` of `flow`: the entry's picture over all the room, or else `emblem(icon, size)`.
/// - icon (str, none): for an entry with no art; by default the deck's.
#let artwork(card, emblem, icon: auto, color: colors.primary) = {
  let art = if card.entry != none { card.entry.art }
  let icon = if art != none { art.icon } else if icon == auto { card.icon } else { icon }
  if art != none and art.picture != none {
    room => picture(art.picture, ..room, radius: 1.5mm, stroke: 0.6pt + color)
  } else if icon != none {
    // Whole millimetres, so that cards share their ornaments.
    room => emblem(icon, calc.floor(calc.min(room.height, room.width).mm()) * 1mm)
  }
}

#let _secret(cell, color) = {
  let outline = (paint: color, thickness: 0.5pt, dash: "dashed")
  block(width: 100%, above: 1.5mm, inset: 1.4mm, radius: 1mm, stroke: outline, passage(cell, color: color))
}

#let _colophon(holder, is-example) = if holder != none or is-example {
  text(size: smallest, style: "italic", fill: colors.muted, [#holder #h(1fr) #if is-example { word("label-example") }])
}

/// A face on its card's own background, if it has one.
#let _on-own-face(card, face) = {
  let own = own-face(card)
  if own == none { face } else { face + (frame: own.frame, inset: own.inset, art: if own.wants-art { face.art }) }
}

/// A face whose text is never cut. It adds the entry's secret, its holder's name and the mark of an example.
/// - frame (content): drawn first, from the card's top left corner, and again on each card that continues it.
/// - inset (dictionary): from the cut to the text, for the sides that differ from the usual.
/// - head, body, foot (content): from top to bottom, the foot resting on the bottom. Sizes in `em` shrink with the type.
/// - art (function, none): draws under the head, given the `width` and `height` that the text leaves.
/// - art-height (array): the least height at which the art is drawn, and the greatest.
#let flow(card, frame: none, inset: (:), head: none, art: none, art-height: (9mm, 34mm), body: none, foot: none, size: 8.5pt, color: colors.primary) = _on-own-face(card, (
  frame: frame,
  inset: _flow-inset(card, inset),
  head: head,
  art: if not saves-ink { art },
  art-height: art-height,
  is-centred: card.at("round", default: false),
  body: body,
  foot: foot + if card.entry != none and card.entry.secret != none { _secret(card.entry.secret, color) },
  colophon: _colophon(if card.holder != none { card.holder.name.text }, card.entry != none and card.entry.example),
  size: size,
))
