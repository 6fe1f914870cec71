// A page of blocks: a panel of the screen, or the aide-mémoire.

#import "../icon.typ": icon-credit
#import "../mark.typ": fit, mark
#import "../palette.typ": colors
#import "../prose/balance.typ": balanced
#import "../prose/style.typ": style-of
#import "../view.typ": game, view
#import "../words.typ": word
#import "fitting.typ": aired, block-gap, column-widths, gutter, heights, plan, set-block, smallest, steps

#let margin = 10mm
#let _sheet = (width: view.paper.width * 1mm - 2 * margin, height: view.paper.height * 1mm - 2 * margin)
#let _gaps = (4.5mm, 4.8mm)
/// The least height worth leaving for notes, and that of one of their lines.
#let _notes = (least: 32mm, line: 8mm)
/// The step at which a digest must fit.
#let _digest-step = steps.at(3)

/// The credits, and what the marks of rulings mean if the panel has one.
#let _foot(panel) = {
  let found = json.encode(panel.at("blocks", default: ()), pretty: false).match(regex(`"kind":"ruling-mark","key":"([^"]*)"`.text))
  let legend = if found != none { word("rulings-legend", mark: strong(found.captures.first())) }
  text(size: smallest, fill: colors.muted, [#legend #game.credits #box(icon-credit)])
}

#let _head(look, panel) = {
  show heading: _ => fit(panel.title, text(size: 11pt, weight: 400, (look.panel-title)(panel)))
  heading(level: 1, panel.title)
}

/// What the title and the credits leave to the blocks.
#let _room(look, panel) = (
  width: _sheet.width,
  height: _sheet.height - _gaps.sum() - (_head(look, panel), _foot(panel)).map(part => measure-alone(part, width: _sheet.width).height).sum(),
)

#let _page(head, body, panel: (:)) = {
  pagebreak(weak: true)
  grid(rows: (auto, 1fr, auto), columns: 100%, row-gutter: _gaps, head, body, _foot(panel))
}

#let _ruled-notes(look, height, step) = {
  (look.heading)(2, word("label-notes"), style-of(look, step.first(), smallest))
  for _ in range(calc.floor(height / _notes.line) - 1) { block(above: _notes.line, below: 0pt, line(length: 100%, stroke: 0.35pt + colors.line)) }
}

/// The first block that runs past the bottom says by how much, and Massicot reports it.
#let _column(look, panel, blocks, width, height, step) = {
  let step = aired(look, blocks, width, height, step)
  let (tall, y) = (heights(look, blocks, width, step), 0pt)
  let spare = height - tall.sum(default: 0pt) + block-gap(step)
  let stretch = calc.max(0pt, calc.min(spare / calc.max(1, blocks.len() - 1), 4mm))
  block(width: width, height: height, {
    for (node, own) in blocks.zip(tall) {
      let is-cut = y <= height + block-gap(step) and y + own - block-gap(step) > height + 0.5pt
      let beyond = if is-cut { (beyond: calc.ceil(-spare.mm()), panel: panel.title) }
      place(dy: y, mark((origin: node.origin) + beyond, height: own, set-block(look, node, step)))
      y += own + stretch
    }
    if panel.at("notes", default: false) and height - y > _notes.least { place(dy: y, block(width: 100%, _ruled-notes(look, height - y, step))) }
  })
}

#let panel-page(look, panel) = context {
  let room = _room(look, panel)
  let (step, widths, columns) = plan(look, panel, room)
  let columns = columns.zip(widths).map(((blocks, width)) => _column(look, panel, blocks, width, room.height, step))
  let divider = block(width: gutter, height: room.height, place(center + top, pdf.artifact((look.divider)(room.height))))
  _page(_head(look, panel), stack(dir: ltr, ..columns.intersperse(divider)), panel: panel)
}

/// A panel of the players' side that holds no blocks.
#let facing-page(look, number, count) = _page(none, (look.facing)(number, count))

/// Panels like `model`, from `least` to `most` of them, with as many of `blocks` as they can hold. It needs a context.
#let digest-panels(look, model, blocks, least, most) = {
  let room = _room(look, model)
  let tall = heights(look, blocks, column-widths((1, 1), room.width).first(), _digest-step)
  let (columns, used, kept) = (((),) * 2 * most, (0pt,) * 2 * most, ())
  for (node, height) in blocks.zip(tall) {
    let at = used.position(taken => taken + height <= room.height)
    if at == none and node.at("required", default: false) { at = used.position(taken => taken == calc.min(..used)) }
    if at != none { (columns.at(at), used.at(at), kept) = (columns.at(at) + (node,), used.at(at) + height, kept + ((node, height),)) }
  }
  let count = calc.max(least, calc.ceil(used.filter(taken => taken > 0pt).len() / 2))
  let spread = balanced(kept, kept.map(array.last), 2 * count)
  if spread.all(column => column.map(array.last).sum(default: 0pt) <= room.height) { columns = spread.map(column => column.map(array.first)) }
  columns.slice(0, 2 * count).chunks(2).map(pair => model + (blocks: pair.join(), columns: pair.map(array.len), widths: (), notes: true))
}

/// Tells Massicot which of `blocks` these panels do not hold, so that it warns of them.
#let report-left-out(blocks, panels, of-players: false) = {
  let held = panels.map(panel => panel.blocks.map(node => node.origin)).flatten()
  let left = blocks.filter(node => node.origin not in held)
  if left != () { place(mark((origin: left.first().origin, left-out: left.map(node => node.title), of-players: of-players), none)) }
}

/// What a document of panels sets first.
#let with-panels(name, body) = {
  set document(title: game.name + " — " + name)
  set page(width: view.paper.width * 1mm, height: view.paper.height * 1mm, margin: margin)
  set text(top-edge: "cap-height", bottom-edge: "baseline")
  set par(leading: 0.5em)
  body
}
