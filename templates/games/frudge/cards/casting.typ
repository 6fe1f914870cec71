// A hero's dons and défauts: the rule in a box, and the patter under it.

#import "/game/theme.typ": caption
#import "/lib/card/parts.typ": wash
#import "/lib/face.typ": dotted, prose
#import "/lib/motif.typ": svg
#import "/lib/palette.typ": colors
#import "/lib/rich.typ": rich
#import "slate.typ": punchline, slate

/// Past this many levels, their number is printed instead.
#let _most-stars = 6

#let _star(is-earned) = svg(
  "<path d='M12 1.5L15.1 8.6L22.7 9.3L17 14.4L18.6 21.9L12 18L5.4 21.9L7 14.4L1.3 9.3L8.9 8.6Z' stroke='currentColor' stroke-width='1.6' stroke-linejoin='round' fill='"
    + if is-earned { "currentColor" } else { "#fff" } + "'/>",
  (24, 24),
  width: 4.2mm,
)

/// A star for each level that the don can have, filled for those that its holder has.
#let _levels(fields) = {
  let (most, held) = (fields.niveau_max, fields.at("niveau", default: none))
  let earned = if held == none { 0 } else { held.value }
  let stars = if most.value > _most-stars { strong(most.text) } else { range(most.value).map(at => _star(at < earned)).join(h(0.5mm)) }
  let label = if held == none { most.label } else { held.label + " " + held.text }
  grid(columns: (1fr, auto), align: horizon, caption(label, size: 7.5pt), stars)
}

/// The card without its effects, which its `effet` field already states.
#let _without-effects(card) = card + (entry: card.entry + (effects: ()))

#let _body(fields, ..style) = {
  punchline(align(center, text(size: 1.1em, strong(rich(fields.effet.rich)))), ..style)
  prose(fields.description, style: emph)
}

#let don(card) = {
  let (fields, values) = card.entry
  let has-roll = "jet" in values and values.jet.text != ""
  slate(
    _without-effects(card),
    dotted(card.singular, fields.competence.text),
    ("competence", "niveau_max", "niveau", "effet", "description") + if has-roll { ("specialite",) } else { () },
    body: _body(fields),
    foot: _levels(fields),
  )
}

#let defaut(card) = slate(
  _without-effects(card),
  card.singular,
  ("effet", "description"),
  calm: true,
  color: colors.ink,
  body: _body(card.entry.fields, fill: wash(colors.ink)),
)
