// Draws the layout that the view gives: its rows of parts, each by its widget.

#import "/lib/palette.typ": with-base-text
#import "lists.typ": lines-part, list-part
#import "look.typ": is-fillable, is-settled, label-of, toned
#import "others.typ": budgets-part, effects-part, heading-part, portrait-part, reminders-part, scale-part, text-part, waivers-part
#import "pages.typ": pages
#import "pieces.typ": abreast, asked-width, headed, shared-out, stacked, words
#import "slots.typ": line-part, names-part, table-part
#import "texts.typ": area
#import "tiles.typ": badges-part, plain-part, tiles-part
#import "titles.typ": inner-width, titled

#let _area-part(part, width, look) = stacked(gap: look.gap, part.content.map(item => {
  let label = if (part.title == none or part.content.len() > 1) and item.cell.label != "" { words(width, label-of(look, item.cell.label)) }
  headed(label, area(item.cell, width, look, if part.lines == none { 2 } else { part.lines }))
}))

/// By a part's kind, then by its widget if that kind has several.
#let _widgets = (
  values: (tiles: tiles-part, plain: plain-part, pencil: plain-part, badges: badges-part, list: list-part, lines: lines-part, area: _area-part),
  slots: (table: table-part, names: names-part, lines: line-part),
  portrait: portrait-part,
  heading: heading-part,
  budgets: budgets-part,
  effects: effects-part,
  waivers: waivers-part,
  text: text-part,
  reminders: reminders-part,
  scale: scale-part,
)

/// On paper, an empty box that no layout asked for is not worth a page.
#let _is-optional(part) = part.optional or (part.automatic and not is-fillable and if part.kind == "slots" {
  part.content.bands.all(band => band.rows == ()) and is-settled
} else { part.widget == "area" and part.content.all(item => item.cell.text == "") })

/// Parts side by side, on several lines if the page is narrower than the layout's.
#let _row(parts, width, look, piece-of) = {
  let least(part) = {
    let asked = asked-width(part.width, look)
    calc.min(width, if type(asked) == length { asked } else { part.least * 1mm * look.type })
  }
  let (lines, left) = ((), -1mm)
  for part in parts {
    if least(part) > left + 0.1mm { (lines, left) = (lines + ((),), width) }
    lines.last().push(part)
    left -= least(part) + look.gap
  }
  stacked(gap: look.gap, lines.map(parts => {
    let asked = parts.map(part => if parts.len() == 1 and lines.len() > 1 and part.kind != "portrait" { 1fr } else { asked-width(part.width, look) })
    let widths = shared-out(asked, width, least: parts.map(least), gap: look.gap).map(own => calc.min(own, width))
    abreast(map-in-parallel(range(parts.len()), at => piece-of(parts.at(at), widths.at(at), look)), widths, gap: look.gap)
  }))
}

#let _piece(part, width, look) = {
  let look = toned(look, part.tone)
  let has-title = part.title != none and part.kind != "heading"
  let (inner, within) = if has-title { (inner-width(width, look), look + (is-titled: true)) } else { (width, look) }
  if part.kind == "values" and not has-title and part.note != none { part.content.last().note = part.note }
  let content = if part.kind == "rows" {
    let rows = part.content
    let is-close = within.is-titled or rows.flatten().all(part => part.widget == "lines")
    stacked(rows.map(row => _row(row, inner, within, _piece)), gap: look.gap * if is-close and rows.flatten().all(part => part.stems == none) { 0.6 } else { 1 })
  } else {
    let widget = _widgets.at(part.kind)
    (if type(widget) == dictionary { widget.at(part.widget) } else { widget })(part, inner, within)
  }
  if has-title { titled(part, content, width, look) } else { content }
}

/// Some rows less their optional parts, however deep.
#let _required(rows) = rows.map(row => for part in row.filter(part => not _is-optional(part)) {
  if part.kind == "rows" { part.content = _required(part.content) }
  if part.content != () or part.kind != "rows" { (part,) }
}).filter(row => row != none)

#let _rows(page, width, look) = map-in-parallel(page.content, row => {
  let (required, whole) = (_required((row,)), _row(row, width, look, _piece))
  let least = if required == (row,) { whole } else if required != () { _row(required.first(), width, look, _piece) }
  (least: least, whole: if required != (row,) { whole })
})

#let sheet(character) = {
  show: with-base-text.with(size: 9.5pt)
  set text(top-edge: "cap-height", bottom-edge: "baseline", hyphenate: false, overhang: false)
  set par(leading: 0.5em, spacing: 0.9em, justify: false, first-line-indent: 0pt)
  set block(spacing: 0pt)
  let plan = character.layout
  layout(room => pages(plan, _rows, room))
}
