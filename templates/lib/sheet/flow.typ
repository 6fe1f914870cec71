// How the parts of a sheet share the width that they are given, and flow over pages.

#import "/game/theme.typ": section
#import "/lib/palette.typ": colors
#import "/lib/view.typ": view

#let gutter = 4mm
/// What each row gains on a tall paper, so that A4 and Letter break their pages alike.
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

/// A block that stays on one page, unless it is so tall that this would waste much of another.
#let together(body) = block(above: part-gap, layout(room => {
  block(width: 100%, breakable: measure(body, width: room.width).height > 75mm, body)
}))

#let part(about, body, ..style) = together(block(sticky: true, part-heading(about, ..style)) + body)

/// Parts side by side where there is room.
#let beside(columns: auto, ..parts) = block(above: part-gap, layout(room => {
  let parts = parts.pos()
  if room.width < wide-from { return parts.join() }
  together(grid(columns: if columns == auto { parts.map(_ => 1fr) } else { columns }, column-gutter: gutter, ..parts))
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
    grid(columns: (width,) * count, column-gutter: gap, row-gutter: row-gap, align: align, ..things)
  })
}
