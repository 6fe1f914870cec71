// How the parts of a sheet share the width that they are given, and flow over pages.

#import "/game/theme.typ": section
#import "/lib/mark.typ": mark
#import "/lib/palette.typ": colors
#import "/lib/view.typ": view

#let gutter = 4mm
/// Extra height for each row on A4, so that A4 and Letter break their pages alike.
#let ease = if "paper" in view and view.paper.height > 290 { 0.7mm } else { 0mm }
#let part-gap = 3mm + ease
/// Under this width, as in a book, parts stand one under the other.
#let wide-from = 160mm

/// Whether the sheet stands in a book, where it needs neither spare rows nor reminders. It needs a context.
#let is-page-small() = page.width != auto and page.width < wide-from

/// A remark in small type.
#let small(body, size: 7.5pt) = text(size: size, fill: colors.muted, body)

/// The heading of a part, from a title or from whatever has a `label` in the view.
#let part-heading(about, note: auto, ..style) = {
  let about = if type(about) == dictionary { about } else { (label: about) }
  let note = if note == auto { about.at("description", default: none) } else { note }
  block(inset: (bottom: 1.3mm), section(about.label, note: note, icon: about.at("icon", default: none), ..style))
}

/// A taller part may continue on the next page, rather than leave much of this one empty.
#let _tallest-whole = 75mm

/// Measuring a part, or setting it in a grid, lays it out again. So a first try assumes that every part stays on one page,
/// and Massicot asks for a second if it sees a tall one that found no room.
#let _is-first-try = view.at("first_try", default: false)

#let _whole(body) = mark((whole_up_to: _tallest-whole.pt()), body)

/// A block that stays on one page, unless it is tall.
#let together(body) = if _is-first-try { block(above: part-gap, _whole(body)) } else {
  block(above: part-gap, layout(room => {
    block(width: 100%, breakable: measure(body, width: room.width).height > _tallest-whole, body)
  }))
}

/// Lengths for `widths`, of which the fractions share what the others leave of `total`.
#let shared-out(widths, total) = {
  let (shares, left) = (0fr, total)
  for width in widths { if type(width) == fraction { shares += width } else { left -= width } }
  for width in widths { (if type(width) == fraction { left * (width / shares) } else { width },) }
}

#let _line-up(things, widths, gap, side) = stack(dir: ltr, spacing: gap, ..for (thing, width) in things.zip(widths) {
  (align(side, block(width: width, thing)),)
})

/// One row that never breaks, like a grid's but quicker. Each of its `columns` is a length or a fraction.
#let row-of(columns, gap: 0mm, align: horizon, inset: (:), ..things) = block(
  width: 100%,
  inset: inset,
  breakable: false,
  _line-up(things.pos(), shared-out(columns, 100% - gap * (columns.len() - 1)), gap, align),
)

/// As `row-of`, for rows that may be tall.
#let abreast(columns, gap: gutter, row-gap: 0mm, align: top, ..things) = if _is-first-try {
  let widths = shared-out(columns, 100% - gap * (columns.len() - 1))
  _whole(for (at, row) in things.pos().chunks(columns.len()).enumerate() {
    if at > 0 { v(row-gap) }
    _line-up(row, widths, gap, align)
  })
} else { grid(columns: columns, column-gutter: gap, row-gutter: row-gap, align: align, ..things) }

#let part(about, body, ..style) = together(block(sticky: true, part-heading(about, ..style)) + body)

/// Parts side by side where there is room.
#let beside(columns: auto, ..parts) = block(above: part-gap, layout(room => {
  let parts = parts.pos()
  if room.width < wide-from { return parts.join() }
  together(abreast(if columns == auto { (1fr,) * parts.len() } else { columns }, ..parts))
}))

/// How many of `count` things to put in a row, so that each has `least` and the rows are even.
#let per-row(count, width, least, gap: gutter) = {
  let most = calc.max(1, calc.floor((width + gap) / (least + gap)))
  calc.ceil(count / calc.ceil(count / most))
}

/// Things of one width, at least `least`, in even rows.
#let tiles(things, least: 26mm, most: none, gap: gutter, row-gap: 2.5mm, align: top) = if things != () {
  layout(room => {
    let count = per-row(things.len(), room.width, least, gap: gap)
    let width = (room.width - gap * (count - 1)) / count
    let width = if most == none { width } else { calc.min(width, most) }
    abreast((width,) * count, gap: gap, row-gap: row-gap, align: align, ..things)
  })
}
