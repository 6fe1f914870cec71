// The top of a sheet: the portrait, the name, who the character is, and the budgets.

#import "/game/theme.typ": caption, corners, emblem, frame, title
#import "/lib/art.typ": art-subject, picture
#import "/lib/field.typ": slot-row
#import "/lib/palette.typ": colors, fonts
#import "/lib/view.typ": game
#import "/lib/words.typ": word
#import "boxes.typ": boxed, captioned, check, figure, hairline
#import "cells.typ": without-zero
#import "flow.typ": abreast, small, tiles, wide-from
#import "scores.typ": tile-title

/// The character's picture; or else its icon, or the game's, in the game's emblem.
/// - window (none, ratio): the width of a disc in the emblem, if a picture is to stand there.
#let portrait(character, size: 28mm, window: none) = {
  let art = character.art
  if art == none or art.picture == none { return emblem(art-subject(art, size, otherwise: game.icon), size: size) }
  if window != none { return emblem(art-subject(art, size * window), size: size) }
  picture(art.picture, width: size, height: size, radius: corners(size * 0.29), stroke: 0.8pt + colors.primary)
}

/// The portrait over the game's name.
#let crest(character) = {
  align(center, portrait(character))
  tile-title(game.name, size: 14pt, least: 10pt, inset: (top: 2mm))
}

#let name-line(character, size: 28pt, font: fonts.hand) = captioned(
  character.name,
  size: size,
  height: 10.5mm,
  style: "title",
  font: font,
  color: colors.primary,
)

/// The name of the one entry that a slot holds, as a cell.
#let chosen(slot) = slot-row(slot, 0).name

/// Texts over their labels: side by side, unless one is long.
#let facts(..cells) = {
  let cells = cells.pos()
  let least = if cells.any(cell => cell.text.len() > 90) { wide-from } else { 22mm }
  block(above: 1.4mm, tiles(cells.map(captioned.with(size: 10.5pt)), least: least, row-gap: 1.4mm, align: bottom))
}

/// The box that ends a character's creation, and lifts its caps.
#let in-play(character) = grid(
  columns: 2,
  column-gutter: 1.2mm,
  align: horizon,
  check(character.name + (path: "en_jeu", value: character.in_play), size: 3mm),
  small(word("sheet-in-play")),
)

/// The scores of `gains` whose key is a budget's. Each is printed on that budget's row.
#let gains-of(character) = {
  let gains = character.inputs.at("gains", default: (:)).at("items", default: (:))
  gains.pairs().filter(((key, _)) => key in character.budgets).to-dict()
}

/// For each budget: what was earned in play, its total, and what is spent and left of it.
#let budget-table(character) = frame(stroke: 0.5pt + colors.primary, inset: (x: 2.5mm, y: 0.8mm), breakable: false, {
  let gains = gains-of(character)
  let row(budget) = (
    {
      set par(leading: 0.4em)
      let is-acronym = budget.label.len() <= 3
      if is-acronym { title(budget.label, size: 11pt) } else { caption(budget.label, size: 8.5pt) }
      if is-acronym and budget.title != none { block(above: 1mm, small(budget.title, size: 7pt)) }
    },
    if budget.key in gains { align(center, boxed(without-zero(gains.at(budget.key)), width: 8.5mm)) },
    ..(budget.total, budget.spent).map(figure.with(size: 12pt, height: 7mm)),
    block(fill: colors.tint, figure(budget.left, size: 14pt, height: 7mm, color: colors.primary)),
  )
  grid(
    columns: (1fr, if gains == (:) { 0mm } else { 10mm }, 9mm, 11.5mm, 9mm),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (y: 0.85mm),
    stroke: (_, y) => if y > 0 { (top: hairline) },
    in-play(character),
    ..(if gains != (:) { word("sheet-gains") }, word("table-total"), word("sheet-spent"), word("sheet-left")).map(small),
    ..character.budgets.values().map(row).flatten(),
  )
})

/// The crest, then `identity`, then `aside`, which goes under them on a narrow page.
#let masthead(character, identity, aside: none, aside-width: 66mm, crest: crest, crest-width: 28.3mm) = layout(room => {
  let is-beside = aside != none and room.width >= wide-from
  abreast((crest-width, 1fr) + if is-beside { (aside-width,) }, crest(character), identity, ..if is-beside { (aside,) })
  if aside != none and not is-beside { block(above: 3mm, aside) }
})
