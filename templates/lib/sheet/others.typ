// The parts that are drawn in only one way: the portrait, a heading, budgets, effects, waivers and reminders of the rules.

#import "/game/theme.typ": emblem, frame, title
#import "/lib/art.typ": art-subject, picture
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/view.typ": game
#import "/lib/words.typ": word
#import "boxes.typ": boxed, figure, value-box, without-zero
#import "look.typ": hairline, is-fillable, label-of, small, type-size
#import "pieces.typ": abreast, asked-width, at, column-width, gridded, headed, inset, leaf, per-row, shared-out, stacked, underlined, words
#import "texts.typ": passage, tallest, writing
#import "tiles.typ": fitted

#let (_game-name, _game-icon) = (game.name, game.icon)

/// The character's picture; or else its icon, or the game's, in the game's emblem. The game's name stands under it.
#let portrait-part(part, width, look) = {
  let (art, size) = (part.content, calc.min(width, 60mm))
  let name = fitted(_game-name, width, type-size(look, if look.is-framed { 9pt } else { 13pt }), title.with(color: look.color))
  let drawing = if art == none or art.picture == none { emblem(art-subject(art, size, otherwise: _game-icon), size: size) } else {
    picture(art.picture, width: size, height: size, stroke: 0.8pt + look.color)
  }
  stacked((leaf(width, size, align(center, drawing)), inset(name, top: 1.5mm)))
}

#let heading-part(part, width, look) = {
  let heading = fitted(part.title, width, type-size(look, 22pt), title.with(color: look.color), side: left + bottom, pad: 1.2mm)
  let name = writing(part.content, width, size: type-size(look, 9.5pt), height: 5mm, style: "title", color: look.color)
  let note = if part.note != none { words(width, small(look, rich(part.note)), pad: 0.6mm) }
  stacked((underlined(heading, width, hairline) + (grow: 0.0001), name, note))
}

/// For each budget: what was earned in play, its total, and what is spent and left of it.
#let budgets-part(part, width, look) = {
  let (in_play, rows) = part.content
  let (is-boxed, height) = (not look.is-titled and part.title == none, 5.8mm * look.density)
  let inner = width - if is-boxed { 4mm } else { 0mm }
  let has-gains = rows.any(row => row.gains != none)
  let titles = (if has-gains { word("sheet-gains") }, word("table-total"), word("sheet-spent"), word("sheet-left"))
  let amounts = titles.map(title => if title == none { 0mm } else { calc.max(9.5mm * look.type, measure-alone(small(look, title)).width + 1.2mm) })
  let widths = (inner - amounts.sum(), ..amounts)
  let state = if in_play != none { abreast((value-box(in_play, 4.5mm, 4.4mm, look, side: left), words(widths.first() - 4.5mm, small(look, in_play.label))), (4.5mm, 0mm)) }
  let head = abreast((state, ..titles.zip(amounts).map(((title, width)) => if title != none { words(width, small(look, title), side: center + horizon, pad: 1.2mm) })), widths)
  let row(budget) = {
    let is-acronym = budget.label.len() <= 3 and budget.title != none
    let label = label-of(look, budget.label, size: if is-acronym { 10pt } else { 8.5pt }) + if is-acronym [ #small(look, budget.title)]
    let gains = if budget.gains != none { inset(boxed(without-zero(budget.gains), amounts.first() - 1mm, height - 1mm, type-size(look, 10pt)), left: 0.5mm) }
    let figures = (budget.total, budget.spent, budget.left).zip(amounts.slice(1), (colors.ink, colors.ink, look.color))
    let boxes = figures.map(((cell, width, color)) => figure(cell, width, height, type-size(look, 11.5pt), color: color))
    let line = abreast((words(widths.first(), par(leading: 0.35em, label), pad: 0.8mm), gains, ..boxes), widths)
    inset(line, behind: (x, y, ..) => place(top + left, dx: x, dy: y, std.line(length: inner, stroke: hairline))) + (give: 4mm)
  }
  let table = stacked((head, ..rows.map(row)))
  if not is-boxed { return table }
  inset(table, left: 2mm, top: 0.8mm, bottom: 0.4mm, behind: (x, y, height, _) => at(x, y, width, height, frame(none, height: height, stroke: 0.5pt + look.color)))
}

/// What the character's entries do to its scores, and to one another. A form keeps room for more.
#let effects-part(part, width, look) = {
  let box = writing.with(part.content, width, size: type-size(look, 8pt), style: "plain", side: left + top, is-multiline: true)
  if is-fillable { box(height: calc.min(tallest(), box().height + 6mm)) } else { box(height: 0mm) }
}

/// Only the GM grants waivers, so they are printed text, not form fields.
#let waivers-part(part, width, look) = stacked(part.content.map(cell => {
  let set-nodes(nodes) = text(size: type-size(look, 9.5pt), word("value-labelled", label: strong(cell.label), value: text(font: fonts.hand, emph(rich(nodes)))))
  passage(cell.rich, width, set-nodes)
}))

#let text-part(part, width, look) = passage(part.content, width, nodes => {
  set par(leading: 0.5em, spacing: 0.8em)
  text(size: type-size(look, 8.5pt), rich(nodes))
})

/// The rows of one of the game's tables, each as its name and then its cells.
#let reminders-part(part, width, look) = {
  let (columns, rows) = part.content
  let across = if part.across == none { 1 } else { calc.clamp(int(width / (40mm * look.type)), 1, part.across) }
  let each = column-width(width, across, look.gap)
  let set-cell(at, nodes) = par(leading: 0.45em, text(size: type-size(look, 8.5pt), ..if at == 0 { (weight: 700, fill: look.color) }, rich(nodes)))
  let natural = range(columns.len() + 1).map(at => calc.max(1mm, ..rows.map(row => measure-alone(set-cell(at, row.at(at))).width)) + 0.1mm)
  let size((at, width)) = asked-width(if at > 0 { columns.at(at - 1).width }, look, otherwise: if width > each * 0.36 or at == columns.len() { width / 1mm * 1fr } else { width })
  let sizes = natural.enumerate().map(size)
  // Short columns that crowd out the long ones share the width with them.
  if sizes.filter(size => type(size) == length).sum(default: 0mm) + 2mm * columns.len() > each * 0.75 { sizes = natural.map(width => (width / 1mm + 10) * 1fr) }
  let widths = shared-out(sizes, each, gap: 2mm)
  let line(cells) = {
    let boxes = cells.zip(widths).map(((cell, width)) => words(width, cell, side: left + top, pad: 1.15mm * look.density))
    abreast(boxes, widths, gap: 2mm) + (give: 0.8mm)
  }
  let titles = if columns.any(column => column.label != none) { line(([], ..columns.map(column => label-of(look, column.label + "")))) }
  let lines = rows.map(row => underlined(line(row.enumerate().map(((at, nodes)) => set-cell(at, nodes))), each, 0.3pt + colors.line))
  abreast(lines.chunks(calc.max(1, calc.ceil(lines.len() / across))).map(run => headed(titles, stacked(run))), (each,) * across, gap: look.gap)
}

/// The steps of a scale, on a strip.
#let scale-part(part, width, look) = {
  let steps = part.content.steps.map(step => text(size: type-size(look, 8.5pt), if part.content.dice { step.name } else [*#step.signed* #step.name]))
  let least = calc.max(..steps.map(step => measure-alone(step).width)) * 0.85
  let strip = gridded(steps, per-row(steps.len(), width, least, 0mm), width, 0mm, (row, width) => row.map(step => words(width, step, side: center + horizon, pad: 1.4mm * look.density)))
  inset(strip, behind: (x, y, height, _) => at(x, y, width, height, frame(none, corner: 2mm, height: height, fill: colors.tint, stroke: none)))
}
