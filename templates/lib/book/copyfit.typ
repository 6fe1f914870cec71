// Sets a chapter a little tighter or looser, so that it doesn't end on a nearly empty page.
//
// Typst lays a document out again until what its queries find stops changing, five times at most. Each layout reads how the one
// before ended. A chapter goes from "usual" to "tight" or "tighter" to "loose" and never back, so its pages are settled by the third.

/// Only type that is larger than this may change by half a point.
#let _large = 9.8pt

/// The `leading` and `spacing` of paragraphs, the `air` of tables, the `size` of type and the share left of a `band`, for each setting. It needs a context.
#let _settings(style) = {
  let usual = (leading: par.leading, spacing: par.spacing, air: style.air, size: style.size, band: 1)
  let tight = usual + (leading: par.leading / 2 + 0.2em, spacing: par.spacing * 0.87, air: style.air * 0.75)
  let loose = usual + (leading: par.leading + 0.1em, spacing: par.spacing * 1.25, air: style.air * 1.3)
  let step = if style.size > _large { 0.5pt } else { 0pt }
  (usual: usual, tight: tight, tighter: tight + (size: style.size - step, air: style.air * 0.68, band: 0.8), loose: loose + (size: style.size + step))
}
/// A last page filled to less than this share is nearly empty.
#let _nearly-empty = 0.38
/// A chapter of more pages is not worth setting again.
#let _longest = 24
/// The share of each page that a setting may hope to gain.
#let _gains = (tight: 0.09, tighter: 0.27)
/// A last page with more room left than this gets a tailpiece.
#let _emptiest-end = 50mm

/// The `setting` of this layout, from the marks of the one before, and the `pages` that a tighter one must come under.
#let _next(start, end, style) = {
  let (first, last) = (start.location().position(), end.location().position())
  let (pages, filled) = (last.page - first.page + 1, (last.y - page.margin.top.length) / style.area.height)
  let setting = start.value.setting
  if setting == "usual" and pages > 1 and pages <= _longest and filled < _nearly-empty {
    let enough = _gains.keys().find(name => filled < _gains.at(name) * (pages - 1))
    (setting: if enough == none { "loose" } else { enough }, pages: pages)
  } else if setting in _gains and pages >= start.value.pages { start.value + (setting: "loose") } else { start.value }
}

/// `draw(style)`, on pages of its own, closed by `icon` where there is room.
/// - key (str): unique among the book's chapters.
#let copyfit(key, draw, style, icon: none) = context {
  let (start, end) = (label("start:" + key), label("end:" + key))
  let marks = query(selector(start).or(end))
  let state = if marks.len() == 2 { _next(..marks, style) } else { (setting: "usual", pages: none) }
  let (leading, spacing, air, size, band) = _settings(style).at(state.setting)
  set par(leading: leading, spacing: spacing)
  set text(size: size)
  [#metadata(state)#start]
  draw(style + (air: air, band: band, size: size, small: style.small * (size / style.size)))
  block(width: 100%, height: 1fr, spacing: 0pt, [#metadata(none)#end] + layout(left => if left.height > _emptiest-end {
    pad(top: calc.min(left.height * 0.3, style.size * 6), align(center, (style.look.tailpiece)(icon, style)))
  }))
}
