// The entries that slots hold: as a table that continues over pages, as a list of names, or on one line.

#import "/game/theme.typ": frame
#import "/lib/words.typ": word
#import "boxes.typ": box-width, value-box
#import "columns.typ": cell-inset, plan
#import "lists.typ": captioned
#import "look.typ": hairline, is-blank, is-fillable, is-settled, label-of, small, type-size
#import "pieces.typ": abreast, at, column-width, gridded, headed, inset, per-row, piece, stacked, underlined, words
#import "rows.typ": empty-row, is-full, row-height, spare-count, table-row
#import "texts.typ": writing
#import "tracks.typ": box-count, track

#let _band-label(label, look) = text(size: type-size(look, 9.2pt), weight: 700, fill: look.color, label)

#let _track(cell, width, look) = if cell != none { track(cell, width, size: 3.4mm * look.type, color: look.color) }

#let _band(band, width, look) = {
  let label = if band.track == none { width - 2 * cell-inset } else { calc.min(width / 2, 34mm) }
  let line = abreast((words(label, _band-label(band.label, look), pad: 1.3mm * look.density), _track(band.track, width - label - 2mm, look)), (label, width - label))
  let tint(x, y, height, _) = at(x, y + 0.1mm, width, height - 0.1mm, block(width: 100%, height: 100%, fill: look.tint))
  inset(line, left: cell-inset, behind: tint) + (sticky: true, give: 0.8mm)
}

/// The tracks that no heading has, unless the character has none of their boxes.
#let _other-tracks(slots, width, look) = {
  let cells = slots.tracks.filter(cell => box-count(cell) > 0)
  if cells == () { return }
  let label = calc.max(..cells.map(cell => measure-alone(small(look, cell.short)).width)) + 1.2mm
  let least = label + calc.max(..cells.map(cell => box-width(cell, look))) * 0.9
  inset(top: 1mm, gridded(cells, per-row(cells.len(), width, least, 2mm), width, 2mm, row-gap: 0.5mm, (row, width) => row.map(cell => {
    abreast((words(label, small(look, cell.short)), _track(cell, width - label, look)), (label, width - label))
  })))
}

#let _titles(slots, plan, lead, width, look) = if plan.columns != () {
  let title(label, size, side) = inset(words(size - 2 * cell-inset + 0.1mm, label-of(look, label), side: side + horizon, pad: 1.1mm * look.density), left: cell-inset)
  let titles = plan.columns.map(column => title(column.label, column.size, if column.is-narrow { center } else { left }))
  let line = abreast((none, title(if slots.label == "" { word("label-name") } else { slots.label }, plan.name, left), ..titles), (lead.values().sum(), plan.name, ..plan.columns.map(column => column.size)))
  if look.is-framed { return underlined(line, width, 0.7pt + look.color) }
  inset(line, behind: (x, y, height, _) => at(x, y, width, height, frame(none, corner: 2mm, height: height, fill: look.tint, stroke: none)))
}

/// More empty rows, from the `first`, in whatever room the page has left. Tables side by side number theirs in turn.
#let _filler(spare, first, row-of, weight, across: 1) = {
  let most = if spare.max == none or not is-settled { 60 } else { calc.div-euclid(calc.floor(spare.max) - first + across - 1, across) }
  if most <= 0 { return }
  piece(0mm, grow: weight, (x, y, room) => {
    let count = calc.min(most, calc.floor(room / row-of(empty-row(spare, first)).height + 0.25))
    for number in range(count) {
      let row = row-of(empty-row(spare, first + number * across))
      let height = calc.min(room / count, row.height * 1.5)
      (row.draw)(x, y + number * height, height)
    }
  })
}

#let table-part(part, width, look) = {
  let (slots, style) = (part.content, if look.is-framed { "plain" } else { "hand" })
  let across = if part.across == none { 1 } else { calc.clamp(int((width + look.gap) / ((part.least / part.across + 8) * 1mm * look.type)), 1, part.across) }
  let each = column-width(width, across, look.gap)
  let (rows, spares) = (slots.bands.map(band => band.rows).flatten(), slots.bands.map(band => band.spare).filter(spare => spare != none))
  let placed = slots.bands.filter(band => band.free != none)
  let lead = (
    label: calc.max(0mm, ..placed.map(band => measure-alone(label-of(look, band.label, size: 8.5pt)).width + 2.5mm)),
    marks: 5.4mm * look.type * calc.max(0, ..spares.map(spare => spare.blank.marks.len())),
    place: if spares.any(spare => spare.blank.place != none) { 11mm * look.type } else { 0mm },
  )
  let plan = plan(slots, rows, each - lead.values().sum(), look, style)
  let row-of(row, label: none) = table-row(row, plan, lead, each, look, style, label: label)
  let open = spares.rev().sorted(key: spare => int(spare.granted)).find(spare => not is-full(spare))
  let (lines, taken, fillers) = ((), 0, ())
  for band in slots.bands {
    if band.free != none {
      let label = label-of(look, band.label, size: 8.5pt)
      let empty = range(band.free).map(number => empty-row(spares.first(), spares.first().held + taken + number))
      (lines, taken) = (lines + (band.rows + empty).map(row-of.with(label: label)), taken + band.free)
      continue
    }
    let spare = band.spare
    let asked = if spare == spares.last() { part.lines }
    let count = if spare == none { 0 } else if placed == () { spare-count(spare, asked, look, otherwise: if part.automatic and not is-settled and not spare.granted { 3 } else { 1 }) } else {
      // An entry of a form may give way to smaller ones.
      if is-fillable and spare.rows != none { calc.max(0, spare.rows - spare.held - taken) } else { 0 }
    }
    // Tables side by side end on the same line.
    if spare != none and spare == open { count += calc.rem-euclid(-lines.len() - band.rows.len() - count, across) }
    // What another slot lends has no spare rows, but a pencil needs a line to repeat it on.
    if is-blank and not is-fillable and spare == none and band.label != none and slots.group == none {
      lines += (_band(band, each, look), row-of(empty-row(spares.first(), 0)))
    }
    if band.rows == () and count == 0 { continue }
    if band.label != none and not (is-settled and band.rows == () and slots.group != none) { lines.push(_band(band, each, look)) }
    lines += map-in-parallel(band.rows + range(count).map(number => empty-row(spare, spare.held + taken + number)), row-of)
    if spare != none and spare == open and placed == () {
      let weight = if part.automatic { 0.001 } else if is-fillable { 0.1 } else { 0.6 }
      fillers = range(across).map(at => _filler(spare, spare.held + count + at, row-of, weight, across: across))
      if across == 1 { lines.push(fillers.pop()) }
    }
  }
  if lines == () { lines.push(row-of(empty-row(spares.first(), 0))) }
  let titles = _titles(slots, plan, lead, each, look)
  let runs = lines.chunks(calc.ceil(lines.len() / across))
  let runs = runs.enumerate().map(((at, run)) => run + (fillers.at(at, default: none),))
  stacked((abreast(runs.map(run => headed(titles, stacked(run))), (each,) * across, gap: look.gap), _other-tracks(slots, width, look)))
}

/// Words of the sheet's own making, in a box that nothing reads: a form cannot keep them up to date, so the player does.
#let _free-cell(like, path, words) = like + (path: path, text: words, rich: (words,), type: "text")

/// The names under each heading, after its track.
#let names-part(part, width, look) = {
  let slots = part.content
  let bands = slots.bands.filter(band => band.rows != ())
  let label = calc.max(0mm, ..bands.filter(band => band.label != none).map(band => calc.min(width / 3, measure-alone(_band-label(band.label, look)).width + 2.5mm)))
  let boxes = calc.max(0mm, ..bands.filter(band => band.track != none).map(band => box-width(band.track, look) * 0.9 + 2mm))
  let (boxes, height) = (calc.min(boxes, width / 3), row-height(look, false))
  let line(band) = {
    let first = band.rows.first().name
    let cell = _free-cell(first, "massicot_names." + first.path.replace(".", "_"), band.rows.map(row => row.name.text).join(", "))
    let names = writing(cell, width - label - boxes, size: type-size(look, 8.8pt), height: height, style: if look.is-framed { "plain" } else { "hand" })
    let title = if band.label != none { words(label, _band-label(band.label, look)) }
    underlined(abreast((title, _track(band.track, boxes, look), names), (label, boxes, width - label - boxes)), width, hairline) + (give: 1.2mm)
  }
  let lines = if bands == () and not is-fillable { (underlined(piece(height, (..) => none, give: 1.2mm), width, hairline),) * 2 } else { bands.map(line) }
  stacked(lines + (_other-tracks(slots, width, look),))
}

/// The entries on one writing line, each followed by its columns: "Rogue 3, Wizard 2".
#let line-part(part, width, look) = {
  let slots = part.content
  let (rows, spare) = (slots.bands.map(band => band.rows).flatten(), slots.bands.find(band => band.spare != none).spare)
  let keys = if slots.chosen { slots.columns.map(column => column.key) } else { slots.columns.filter(column => column.cell.own).map(column => column.key) }
  let cells(row) = (row.name, ..keys.map(key => row.cells.at(key, default: none)).filter(cell => cell != none))
  let height = 6mm * look.density
  if not is-fillable {
    let all = rows.map(row => cells(row).map(cell => cell.text).filter(words => words != "").join(" ")).join(", ", default: "")
    return captioned(writing(_free-cell(spare.blank.name, "massicot_names", all), width, size: type-size(look, 10.5pt), height: height), slots.label, width, look)
  }
  let rows = rows + range(spare-count(spare, part.lines, look)).map(number => empty-row(spare, spare.held + number))
  let others = cells(spare.blank).slice(1).map(cell => box-width(cell, look) * 0.7)
  let across = per-row(rows.len(), width, 13mm + others.sum(default: 0mm), 1mm)
  let boxes = gridded(rows, across, width, 1mm, row-gap: 0mm, (rows, width) => rows.map(row => {
    let widths = (width - others.sum(default: 0mm), ..others)
    abreast(cells(row).zip(widths).map(((cell, width)) => value-box(cell, width, height, look, size: 10.5pt)), widths)
  }))
  captioned(boxes, slots.label, width, look)
}
