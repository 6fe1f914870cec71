// Lays out any inputs, values and slots from their data alone.

#import "../words.typ": word
#import "/game/theme.typ": caption
#import "boxes.typ": box-count, boxed, check, figure-width, is-figure, underlined, writing
#import "cells.typ": is-group, leaves
#import "entries.typ": mark-box, slot-table
#import "flow.typ": beside, part, tiles
#import "scores.typ": band, framed-tiles, score-list, score-tile, track-line, value-body, widest-tile

/// Up to so many scores get a tile each.
#let _most-tiles = 8

#let _labelled(cell, label-width: auto) = grid(
  columns: (label-width, 1fr),
  column-gutter: 2mm,
  align: horizon,
  inset: (y: 0.4mm),
  caption(cell.label, size: 8.5pt),
  if cell.type == "boolean" { check(cell) } else if is-figure(cell) {
    boxed(cell, width: figure-width(cell) + 3mm, height: 6.2mm)
  } else { underlined(writing(cell, height: 6.2mm, lines: if cell.type == "prose" { 3 } else { 1 })) },
)

/// Any cells: tracks, then figures and boxes to tick, then texts.
#let _any-cells(cells) = layout(room => {
  let kind(cell) = if cell.type == "track" { "track" } else if is-figure(cell) or cell.type == "boolean" { "short" } else { "text" }
  let of-kind(wanted) = cells.filter(cell => kind(cell) == wanted)
  let label-width = calc.min(36mm, calc.max(..cells.map(cell => measure(caption(cell.label, size: 9pt)).width)))
  let list(kind, line, room) = tiles(of-kind(kind).map(line.with(label-width: label-width)), least: label-width + room, row-gap: 0mm)
  list("text", _labelled, 55mm)
  list("short", _labelled, 30mm)
  let most-boxes = calc.max(5, ..of-kind("track").map(box-count))
  list("track", track-line, 3mm + 5.8mm * most-boxes)
})

#let _is-headline(group) = group.role == "score" and leaves(group).len() <= _most-tiles and group.key != "gains"

/// Whether a group is small enough to share a row with another.
#let _is-small(group) = not _is-headline(group) and leaves(group).len() <= 5

/// The things of each `group` in turn, after those that have none, as pairs of a heading and its things.
#let _by-heading(things) = {
  let headings = ((none,) + things.map(thing => thing.group)).dedup()
  headings.map(heading => (heading, things.filter(thing => thing.group == heading))).filter(pair => pair.last() != ())
}

#let _under(heading, body) = if heading == none { body } else { block(above: 2mm, below: 1.2mm, sticky: true, band(heading)) + body }

#let _group-body(group) = {
  let cells = leaves(group)
  if group.role == "score" and not _is-headline(group) { return score-list(cells) }
  for (heading, cells) in _by-heading(cells) {
    _under(heading, if _is-headline(group) { tiles(cells.map(score-tile), most: widest-tile) } else { _any-cells(cells) })
  }
}

#let _group-part(group) = part(group, _group-body(group))

/// The tiles of computed values: the single ones, then a row for each family.
#let _value-tiles(values, current-of) = {
  let (families, single) = (values.filter(cell => cell.family != none), values.filter(cell => cell.family == none))
  if single != () { framed-tiles(single.map(cell => value-body(cell, current: current-of(cell)))) }
  for key in families.map(cell => cell.family.key).dedup() {
    block(above: 2.5mm, framed-tiles(families.filter(cell => cell.family.key == key).map(value-body)))
  }
}

#let _slot-part(slot, slots) = {
  let marking = slots.filter(other => other.marks == slot.key)
  let lead = if marking != () {
    (label: none, width: 7mm * marking.len(), body: (_, number) => marking.map(marks => mark-box(marks, slot, number)).join(h(2mm)))
  }
  let note = if marking != () { word("sheet-to-tick", lists: marking.map(marks => marks.label).join(", ")) } else { auto }
  slot-table(slot, lead: lead, note: note, rows: if slot.granted { 1 } else { 3 })
}

/// A part for all that a character holds, but for its name and its budgets.
#let sections(character) = {
  let inputs = character.inputs.values()
  let values = character.values.values().filter(cell => not cell.hidden)
  let current-of(value) = inputs.find(input => not is-group(input) and input.path == value.current)
  let currents = values.map(current-of)
  let inputs = inputs.filter(input => input not in currents)
  let headings = (inputs + values).map(thing => thing.group).filter(heading => heading != none).dedup()
  let under(heading) = {
    let inputs = inputs.filter(input => input.group == heading)
    (inputs.filter(is-group), inputs.filter(input => not is-group(input)), values.filter(cell => cell.group == heading))
  }
  let (groups, loose, computed) = under(none)
  let slots = character.slots.values()

  groups.filter(_is-headline).map(_group-part).join()
  if computed != () { part(word("table-formulas"), _value-tiles(computed, current-of)) }
  for heading in headings {
    let (groups, loose, computed) = under(heading)
    part(heading, {
      _value-tiles(computed, current-of)
      if loose != () { block(above: if computed == () { 0mm } else { 2mm }, _any-cells(loose)) }
      for group in groups { _under(group.label, _group-body(group)) }
    })
  }
  groups.filter(group => not _is-headline(group) and not _is-small(group)).map(_group-part).join()
  let small = groups.filter(_is-small).map(_group-part)
  let (prose, short) = (loose.filter(cell => cell.type == "prose"), loose.filter(cell => cell.type != "prose"))
  if short != () { small.push(part(word("sheet-other-fields"), _any-cells(short))) }
  for pair in small.chunks(2) { beside(..pair) }
  for slot in slots.filter(slot => slot.marks not in character.slots.keys()) { _slot-part(slot, slots) }
  for cell in prose { part(cell, underlined(writing(cell, lines: 4))) }
}
