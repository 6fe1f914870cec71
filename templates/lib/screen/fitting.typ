// Finds the type size and the columns at which a panel's blocks fit. All of it needs a context.

#import "../palette.typ": colors
#import "../prose/balance.typ": balanced, cut
#import "../prose/prose.typ": prose
#import "../prose/style.typ": style-of, with-style

#let gutter = 8mm
/// Readable at arm's length.
#let smallest = 9pt
/// The settings to try, largest first: each a type size and an `air`, the space around a table's row in ems.
#let steps = ((12pt, 0.55), (11pt, 0.45), (10.5pt, 0.4), (10pt, 0.36), (9.5pt, 0.32), (smallest, 0.3), (smallest, 0.22))
#let _most-air = 0.85

#let block-gap((size, air)) = size * (0.7 + 1.6 * air)

/// A ruling's key, which like all else is never set smaller than `smallest`.
#let _ruling-mark(node, ..) = text(size: smallest, weight: 400, style: "italic", fill: colors.muted, "\u{a0}[" + node.key + "]")

#let set-block(look, node, (size, air)) = {
  let style = style-of(look, size, smallest, air: air, kinds: (ruling-mark: _ruling-mark)) + (block-level: 2)
  block(width: 100%, spacing: 0pt, with-style(style, {
    set par(leading: 0.52em, spacing: 0.5em + 0.8em * air)
    prose((node,), style)
  }))
}

/// The height of each block, with the gap under it.
#let heights(look, blocks, width, step) = blocks.map(node => measure-alone(set-block(look, node, step), width: width).height + block-gap(step))

#let column-widths(shares, width) = shares.map(share => (width - gutter * (shares.len() - 1)) * share / shares.sum())

#let _declared(panel, room, step) = {
  let shares = if panel.widths.len() == panel.columns.len() { panel.widths } else { (1,) * panel.columns.len() }
  (step: step, widths: column-widths(shares, room.width), columns: cut(panel.blocks, panel.columns))
}

#let _flowed(look, panel, room, step, count) = {
  let widths = column-widths((1,) * count, room.width)
  (step: step, widths: widths, columns: balanced(panel.blocks, heights(look, panel.blocks, widths.first(), step), count))
}

#let _fits(look, plan, room) = plan.columns.zip(plan.widths).all(((blocks, width)) => (
  heights(look, blocks, width, plan.step).sum(default: 0pt) - block-gap(plan.step) <= room.height
))

/// The `step`, `widths` and `columns` of a panel: its own columns if they can fit, or else any that do, or else the tightest.
#let plan(look, panel, room) = {
  let usual = if panel.widths != () and panel.columns == none { (panel.widths.len(),) } else if room.width > 230mm { (2, 3) } else { (2, 1) }
  let counts = usual.map(count => calc.clamp(panel.blocks.len(), 1, count)).dedup()
  let attempts = if panel.columns != none { steps.map(step => () => _declared(panel, room, step)) }
  for step in steps { attempts += counts.map(count => () => _flowed(look, panel, room, step, count)) }
  for attempt in attempts {
    let plan = attempt()
    if _fits(look, plan, room) { return plan }
  }
  if panel.columns == none { _flowed(look, panel, room, steps.last(), counts.first()) } else { _declared(panel, room, steps.last()) }
}

/// The step at which a column comes nearest to filling `height`. Its height grows in proportion to its air.
#let aired(look, blocks, width, height, step) = {
  let (size, air) = step
  let taken(air) = heights(look, blocks, width, (size, air)).sum(default: 0pt) - block-gap((size, air))
  let (tight, loose) = (taken(air), taken(_most-air))
  if tight >= height or loose <= tight { return step }
  let wanted = air + (_most-air - air) * calc.min(1, (height - tight - 1pt) / (loose - tight))
  if taken(wanted) <= height { (size, wanted) } else { step }
}
