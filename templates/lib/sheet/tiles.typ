// Values set large: in tiles, with no frame, in pencil boxes, or in badges on a banner.

#import "/game/theme.typ": emblem, frame, title
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors
#import "/lib/theme.typ": badge
#import "/lib/title.typ": fitted-title
#import "/lib/words.typ": word
#import "boxes.typ": figure, gauge, is-die, is-figure, mark-dot, pencil, remark, value-box
#import "lists.typ": band, hanging-list, item-box, item-width
#import "look.typ": hairline, is-blank, is-fillable, is-pale, label-of, small, smallest, type-size
#import "pieces.typ": abreast, at, gridded, inset, leaf, per-row, piece, rule-at, space, stacked, underlined, words
#import "tracks.typ": track

#let _widest-tile = 64mm

/// Words that shrink, then wrap, to stay in their width. `style` sets them at a size. It needs a context.
#let fitted(label, width, size, style, side: center + horizon, pad: 0mm) = {
  let natural = measure-alone(style(label, size: size)).width
  let size = calc.max(smallest, size * calc.min(1, width / (natural + 1pt)))
  let is-too-wide = natural > width and label.split(" ").any(word => measure-alone(style(word, size: size)).width > width)
  let body = if is-too-wide { fitted-title(label, style, size, width, 60mm, least: size) } else { par(leading: 0.35em, style(label, size: size)) }
  words(width, body, side: side, pad: pad)
}

#let _main(item, width, look, side: center) = {
  let (cell, height) = (item.cell, if is-die(item.cell) { 10mm } else { 8.6mm } * look.density)
  if item.current != none { return gauge(item.current, cell, width, height, look) }
  if cell.type == "track" {
    let size = if side == center { 5mm } else { 3.8mm } * look.type
    return track(cell, width, size: size, color: look.color, side: if cell.boxes_vary and is-fillable { left } else { side })
  }
  if not is-figure(cell) { return value-box(cell, width, height, look, size: 11pt, side: side) }
  figure(cell.at("total", default: cell), width, height, type-size(look, if width > 22mm { 22pt } else { 20pt }), side: side, color: if cell.scale == none { look.figures } else { auto })
}

#let _as-written(item) = {
  let cell = item.cell + (label: word("sheet-base"), short: word("sheet-base"))
  let _ = cell.remove("total")
  item + (cell: cell, with: (), note: none, current: none, mark: none)
}

/// What stands under the figure of a tile: its `with`, and on a form the score as it is written.
#let _fellows(item) = {
  let picks = item.with.filter(fellow => fellow != none and fellow.mark != none and "total" in fellow.mark).map(fellow => _as-written(fellow + (cell: fellow.mark)))
  (if "total" in item.cell { _as-written(item) }, ..item.with, ..picks).filter(fellow => fellow != none)
}

/// A label and a value across a tile, or one over the other if they need it.
#let _storey(fellow, width, look) = {
  let (label, height) = (label-of(look, fellow.cell.short), 5mm * look.density)
  let (mark, own) = (if fellow.mark == none { 0mm } else { 5mm }, calc.min(width, item-width(fellow, look)))
  let left = width - own - mark
  let line = if measure-alone(label).width < left {
    abreast((mark-dot(fellow.mark, mark, look), words(left, label), item-box(fellow, own, height, look)), (mark, left, own))
  } else { stacked((words(width, label, pad: 0.8mm), item-box(fellow, width, height, look))) }
  let whole = stacked((line, if fellow.note != none { remark(fellow, width, look, false, side: alignment.left) }))
  inset(whole, top: 0.6mm, bottom: 0.6mm, behind: (x, y, ..) => rule-at(x, y, width, 0.35pt + colors.line))
}

/// Pieces made as tall as the tallest of them.
#let _levelled(pieces) = {
  let height = calc.max(0mm, ..pieces.filter(one => one != none).map(one => one.height))
  pieces.map(one => if one == none { space(height) } else { one + (height: height) })
}

#let _tiles(items, width, look, has-formulas) = {
  let (margin, is-framed) = (if look.is-framed { 2mm } else { 1.6mm * look.density }, look.is-framed)
  let inner = width - 2 * margin
  // Rather than cut a word, the whole row takes its short labels.
  let is-cramped(label) = label.split(" ").any(word => measure-alone(title(word, size: smallest)).width > width - 0.8mm)
  let name = if not is-framed and items.any(item => is-cramped(item.cell.label)) { "short" } else { "label" }
  let label(item) = if is-framed { fitted(item.cell.label, inner, 7.8pt, label-of.with(look), pad: 0.9mm) } else {
    inset(fitted(item.cell.at(name), width - 0.8mm, type-size(look, if width < 24mm { 9pt } else { 10pt }), title.with(color: look.color), pad: 1.7mm * look.density), left: 0.4mm - margin)
  }
  let notes = _levelled(items.map(item => remark(item, inner, look, has-formulas and item.with == ())))
  let tile((item, label, note)) = {
    let is-score = item.cell.type != "computed" or item.with != ()
    let has-sign = is-score and item.cell.icon != none and item.current == none and inner > 20mm * look.type
    let is-large = inner > 36mm and item.with != () and not is-framed and look.density > 0.9
    let sign = if not has-sign { 0mm } else if is-large { 13mm } else { 6.2mm * look.type }
    let drawing = if is-large { emblem(item.cell.icon, size: 13mm) } else { icon(item.cell.icon, size: sign, color: if is-pale(colors.accent) { colors.ink } else { colors.accent }) }
    let picture = if has-sign { inset(leaf(sign, sign, drawing), left: inner * 0.08) }
    let main = inset(abreast((picture, _main(item, inner - sign, look)), (sign, inner - sign)), top: 0.5mm, bottom: 0.5mm)
    let body = stacked((label, main + (give: 2.5mm, grow: 1), .._fellows(item).map(fellow => _storey(fellow, inner, look)), note))
    let outline(x, y, height, _) = if is-framed {
      at(x, y, width, height, frame(none, corner: 5mm, height: height, stroke: 1pt + look.color))
      at(x + 0.9mm, y + 0.9mm, width - 1.8mm, auto, frame(none, corner: 4mm, height: height - 1.8mm, stroke: 0.4pt + colors.accent))
    } else {
      // The tint is the top of a whole frame, so that it has the same corners.
      if is-score { at(x, y, width, auto, block(width: width, height: label.height, clip: true, place(top, frame(none, corner: 5mm, height: height, fill: look.tint, stroke: none)))) }
      at(x, y, width, height, frame(none, corner: 5mm, height: height, stroke: if is-score { 1pt } else { 0.5pt } + look.color))
    }
    inset(body, left: margin, top: if is-framed { 1.8mm } else { 0mm }, bottom: if is-framed { 1.4mm } else { 0.5mm }, behind: outline) + (grow: 0.0001, split: none)
  }
  items.zip(_levelled(items.map(label)), notes).map(tile)
}

/// Curves from each of the `scores`, in a row above, to the `items` whose formula reads it.
#let _stems(scores, items, width, gap) = piece(1mm, (x, y, _) => for (to, item) in items.enumerate() {
  let (above, bend) = (y - gap, (gap + 1mm) / 2)
  let middle(at, count) = (width + gap) * (at + 0.5) / count - gap / 2
  for from in range(scores.len()).filter(from => scores.at(from) in item.cell.at("reads", default: ())) {
    let (start, end) = (middle(from, scores.len()), middle(to, items.len()))
    let turn = calc.max(-bend, calc.min(bend, (end - start) / 2))
    let path = (curve.move((start, 0.2mm)), curve.quad((start, bend), (start + turn, bend)), curve.line((end - turn, bend)), curve.quad((end, bend), (end, 2 * bend)))
    place(top + left, dx: x, dy: above, curve(stroke: 0.8pt + colors.accent, ..path))
    place(top + left, dx: x + end - 0.7mm, dy: y, circle(radius: 0.7mm, fill: colors.accent))
  }
})

#let _across(part, width, look, least) = {
  let most = calc.max(1, int((width + look.gap) / (least * 0.6 + look.gap)))
  if part.across == none { per-row(part.content.len(), width, least, look.gap) } else { calc.min(part.across, most) }
}

#let tiles-part(part, width, look) = {
  let items = part.content
  let least = look.type * calc.max(24mm, ..items.map(item => item.with).flatten().map(fellow => item-width(fellow, look) + 14mm))
  let across = _across(part, width, look, least)
  let width = if part.automatic { calc.min(width, across * _widest-tile) } else { width }
  let groups = ((none,) + items.map(item => item.group)).dedup().map(group => (group, items.filter(item => item.group == group)))
  let tiles = stacked(gap: look.gap * 0.5, for (group, items) in groups.filter(((_, items)) => items != ()) {
    (if group != none { band(group, width, look) }, gridded(items, across, width, look.gap, (row, width) => _tiles(row, width, look, part.formulas)))
  })
  let has-stems = part.stems != none and across == items.len() and per-row(part.stems.len(), width, least, look.gap) == part.stems.len()
  if has-stems { stacked((_stems(part.stems, items, width, look.gap), tiles)) } else { tiles }
}

/// Each value under its label, with no frame; as a pencil box if the part asks for that.
#let plain-part(part, width, look) = {
  gridded(part.content, _across(part, width, look, 16mm * look.type), width, look.gap, (row, width) => {
    let is-pencil(item) = part.widget == "pencil" and item.current == none and item.cell.type not in ("computed", "track", "boolean")
    let side(item) = if is-pencil(item) or item.current != none or not is-figure(item.cell) { left } else { center }
    let labels = _levelled(row.map(item => fitted(item.cell.label, width, 7.8pt, label-of.with(look), side: side(item) + top)))
    row.zip(labels).map(((item, label)) => {
      let main = if is-pencil(item) { pencil(item.cell, width, 9mm * look.density, look) + (grow: 0.0001) } else { _main(item, width, look, side: side(item)) }
      let written = _fellows(item).map(fellow => _storey(fellow, width, look))
      let main = if is-blank and not is-fillable and side(item) == center { underlined(main, width, hairline) } else { main }
      let main = main + if item.current != none { (grow: 0.0001) }
      stacked((label, space(1.2mm), main, ..written, remark(item, width, look, part.formulas, side: side(item))))
    })
  })
}

/// A figure in the theme's badge, on a banner that has its label and its `with`; and the list that hangs `under` it.
#let _banner(item, width, look) = {
  let (size, line) = (15mm * look.type, 4.6mm * look.type)
  let inner = width - size - 2.5mm
  let fellow(fellow) = {
    let (label, mark) = (small(look, fellow.cell.short), mark-dot(fellow.mark, 4mm, look))
    let is-bare = not is-fillable and is-figure(fellow.cell) and fellow.cell.text != "" and fellow.current == none
    let own = if is-bare { 1.9mm * calc.max(3, fellow.cell.text.clusters().len()) } else { item-width(fellow, look) * 0.8 }
    let box = if is-bare { figure(fellow.cell, own, line, type-size(look, 10.5pt)) } else { item-box(fellow, own, line, look + (type: look.type * 0.8)) }
    let widths = (if mark == none { 0mm } else { 4mm }, measure-alone(label).width + 0.6mm, own)
    (width: widths.sum(), piece: abreast((mark, leaf(widths.at(1), line, align(horizon, label)), box), widths))
  }
  let fellows = _fellows(item).map(fellow)
  let (pieces, widths) = (fellows.map(it => it.piece), fellows.map(it => it.width))
  let slack = inner - widths.sum(default: 0mm)
  let facts = if slack >= 0mm { abreast(pieces, widths, gap: slack / calc.max(1, pieces.len() - 1)) } else { stacked(pieces, gap: 0.5mm) }
  let label = fitted(item.cell.label, inner, type-size(look, 10.5pt), title.with(color: look.color), side: left + horizon, pad: 1mm)
  let body = stacked((label, facts, remark(item, inner, look, false, side: left)))
  let height = calc.max(size, body.height + 4mm)
  let main = _main(item + (current: none), size * 0.72, look + (type: look.type * 0.92))
  let banner = piece(height, sticky: true, (x, y, _) => {
    at(x + size / 2, y + 1.2mm, width - size / 2, auto, frame(none, corner: 4mm, height: height - 2.4mm, fill: look.tint, stroke: 0.7pt + look.color))
    at(x, y + (height - size) / 2, size, size, badge(none, size: size, color: look.color, fill: white))
    (main.draw)(x + size * 0.14, y, height)
    (body.draw)(x + size + 1mm, y + (height - body.height) / 2, body.height)
  })
  stacked((banner, if item.under != () { hanging-list(item.under, width, look, size) }, piece(0mm, (..) => none, give: 4mm)))
}

#let badges-part(part, width, look) = {
  gridded(part.content, _across(part, width, look, 50mm * look.type), width, look.gap, row-gap: look.gap * 0.5, (row, width) => row.map(item => _banner(item, width, look)))
}
