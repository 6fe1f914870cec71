// Turns a game's design into a whole sheet.

#import "/lib/palette.typ": with-base-text
#import "cells.typ": blanked, has-all, is-blank, without
#import "closing.typ": effects, notes, waivers
#import "flow.typ": wide-from
#import "header.typ": budget-table, facts, gains-of, in-play, masthead, name-line
#import "sections.typ": sections

/// The first few short texts, which say who the character is.
#let _identity(character) = {
  let texts = character.inputs.values().filter(input => input.type in ("text", "choice") and not input.list and input.scale == none and input.group == none)
  texts.slice(0, calc.min(4, texts.len()))
}

#let _plain-head(character, _) = masthead(
  character,
  {
    name-line(character)
    for row in _identity(character).chunks(2) { facts(..row) }
    if character.budgets == (:) { block(above: 2mm, in-play(character)) }
  },
  aside: if character.budgets != (:) { budget-table(character) },
)

/// Makes the `sheet` of a game. Whatever its design doesn't place follows in plain sections, so that
/// nothing that a campaign adds is left out.
/// - design (function): given the character and whether the page is wide, sets the name, `budget-table` and `places`.
/// - places (array): the paths that `design` sets.
#let sheet-of(design: none, places: ()) = character => {
  let character = if is-blank { blanked(character) } else { character }
  let (design, places) = if design != none and has-all(character, places) { (design, places) } else {
    (_plain-head, _identity(character).map(cell => cell.path))
  }
  let places = places + gains-of(character).values().map(cell => cell.path)
  let last-text = without(character, places).inputs.values().rev().find(input => input.type == "prose" and input.group == none)

  show: with-base-text.with(size: 9.5pt)
  set text(top-edge: "cap-height", bottom-edge: "baseline", hyphenate: false, overhang: false)
  set par(leading: 0.55em, spacing: 0.9em, justify: false, first-line-indent: 0pt)
  set block(spacing: 0pt)
  layout(room => design(character, room.width >= wide-from))
  sections(without(character, places + if last-text != none { (last-text.path,) }))
  effects(character)
  waivers(character)
  if last-text != none { notes(last-text) }
}
