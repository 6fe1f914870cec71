// Pieces: boxes of a known width whose height is known before they are drawn.
//
// Typst lays out an `auto` row twice at each level of nesting, and cannot stretch columns that cross a page. So a sheet
// measures only its texts, adds up the rest, and places every box at its coordinates on the page.

/// - draw (function): given `x`, `y` and a height of at least its own, places its boxes.
/// - give (length): how much taller it may gracefully be.
/// - grow (float): its share of the room that is still left after that.
/// - split (none, function): given a height, gives what fits and the rest, either of which may be `none`.
/// - sticky (bool): it stays on the page of the next piece.
#let piece(height, draw, give: 0mm, grow: 0, split: none, sticky: false) = (height: height, draw: draw, give: give, grow: grow, split: split, sticky: sticky)

#let at(x, y, width, height, body) = place(top + left, dx: x, dy: y, block(width: width, height: height, breakable: false, body))

#let space(height) = piece(height, (..) => none)

/// Content of a known height, which stands at this `side` of a taller room.
#let leaf(width, height, body, side: horizon, ..traits) = piece(height, ..traits, (x, y, room) => {
  at(x, y + if side == top { 0mm } else if side == bottom { room - height } else { (room - height) / 2 }, width, height, body)
})

/// Words on as many lines as they need. Only one that is wider than them all is hyphenated. It needs a context.
#let words(width, body, side: left + horizon, pad: 0mm, ..traits) = {
  let body = {
    set text(hyphenate: true, costs: (hyphenation: 100000%))
    set par(linebreaks: "optimized")
    body
  }
  let height = measure-alone(body, width: width).height + 2 * pad
  leaf(width, height, align(side.x + horizon, body), side: side.y, ..traits)
}

/// A shorter piece moves to the next page whole.
#let _least-split = 40mm
#let _least-split-row = 90mm
#let _least-start = 18mm

#let _cut(one, room) = if one.split != none and one.height > _least-split and room >= _least-start { (one.split)(room) } else { (none, one) }

/// Pieces one under the other.
#let stacked(pieces, gap: 0mm) = {
  let pieces = pieces.filter(one => one != none)
  if pieces.len() == 1 { return pieces.first() }
  let (height, give, grow) = (gap * calc.max(0, pieces.len() - 1), 0mm, 0)
  for one in pieces { (height, give, grow) = (height + one.height, give + one.give, grow + one.grow) }
  let draw(x, y, room) = {
    let extra = calc.max(0mm, room - height)
    let given = calc.min(give, extra * if grow >= 0.01 { 0.4 } else { 1 })
    for one in pieces {
      let own = one.height + if give > 0mm { given * (one.give / give) } else { 0mm } + if grow > 0 { (extra - given) * (one.grow / grow) } else { 0mm }
      (one.draw)(x, y, own)
      y += own + gap
    }
  }
  let split(room) = {
    let count = 0
    while count < pieces.len() and pieces.at(count).height <= room { (room, count) = (room - pieces.at(count).height - gap, count + 1) }
    if count == pieces.len() { return (stacked(pieces, gap: gap), none) }
    let (head, tail) = _cut(pieces.at(count), room)
    while head == none and count > 0 and pieces.at(count - 1).sticky { (count, tail) = (count - 1, pieces.at(count - 1)) }
    let halves = (pieces.slice(0, count) + (head,), (tail,) + pieces.slice(count + 1))
    halves.map(half => if half.any(one => one != none and one.height > 0mm) { stacked(half, gap: gap) })
  }
  piece(height, draw, give: give, grow: grow, split: split)
}

/// Pieces side by side, all as tall as the tallest. One that is `none` leaves its width empty.
#let abreast(pieces, widths, gap: 0mm) = {
  let present = pieces.filter(one => one != none)
  if pieces.len() == 1 and present != () { return present.first() }
  let height = calc.max(0mm, ..present.map(one => one.height))
  let draw(x, y, room) = for (one, width) in pieces.zip(widths) {
    if one != none { (one.draw)(x, y, room) }
    x += width + gap
  }
  let split(room) = {
    let halves = pieces.map(one => if one == none or one.height <= room { (one, none) } else { _cut(one, room) })
    // A column does not start on a later page than its neighbours.
    if halves.any(((head, tail)) => head == none and tail != none) { return (none, abreast(pieces, widths, gap: gap)) }
    (0, 1).map(side => if halves.any(half => half.at(side) != none) { abreast(halves.map(half => half.at(side)), widths, gap: gap) })
  }
  let give = calc.max(0mm, ..present.map(one => one.height + one.give - height))
  piece(height, draw, give: give, grow: calc.max(0, ..present.map(one => one.grow)), split: if height > _least-split-row { split })
}

/// A piece within margins, over what `behind` places. Each half of one that is split has them too.
/// - behind (none, function): given `x`, `y`, the whole height and whether it continues an earlier piece.
#let inset(inner, top: 0mm, bottom: 0mm, left: 0mm, behind: none, continues: false) = inner + (
  height: top + inner.height + bottom,
  draw: (x, y, room) => {
    if behind != none { behind(x, y, room, continues) }
    (inner.draw)(x + left, y + top, room - top - bottom)
  },
  split: if inner.split != none {
    room => {
      let (head, tail) = (inner.split)(room - top - bottom)
      let again(half, continues) = if half != none { inset(half, top: top, bottom: bottom, left: left, behind: behind, continues: continues) }
      (again(head, continues), again(tail, continues or head != none))
    }
  },
)

/// A piece under a heading, which is repeated on each of its pages.
#let headed(heading, inner, gap: 0mm) = if heading == none { inner } else {
  inset(inner, top: heading.height + gap, behind: (x, y, ..) => (heading.draw)(x, y, heading.height))
}

/// How many of `count` things to put in a row, so that each has `least` and the rows are even.
#let per-row(count, width, least, gap) = {
  let most = calc.max(1, calc.floor((width + gap) / (least + gap)))
  calc.ceil(count / calc.ceil(count / most))
}

#let column-width(width, count, gap) = (width - gap * (count - 1)) / count

/// Things in rows of `count`. `make` gives the pieces of one row, from its things and their width.
#let gridded(things, count, width, gap, make, row-gap: auto) = {
  let each = column-width(width, count, gap)
  stacked(things.chunks(count).map(row => abreast(make(row, each), (each,) * count, gap: gap)), gap: if row-gap == auto { gap * 0.7 } else { row-gap })
}

/// Lengths for `widths`, of which the fractions share what the others leave of `total`, each having its `least`.
#let shared-out(widths, total, least: none, gap: 0mm) = {
  let (shares, left) = (0fr, total + gap)
  for width in widths { if type(width) == fraction { shares += width } else { left -= width + gap } }
  let given = widths.map(width => if type(width) == fraction { left * (width / shares) - gap } else { width })
  let short = if least != none { range(widths.len()).find(at => type(widths.at(at)) == fraction and given.at(at) < least.at(at)) }
  if short == none { return given }
  widths.at(short) = least.at(short)
  shared-out(widths, total, least: least, gap: gap)
}

/// The `width` of a part or a column of the view, as a length or a fraction.
#let asked-width(width, look, otherwise: 1fr) = if width == none { otherwise } else if "share" in width { width.share * 1fr } else {
  width.millimetres * 1mm * calc.min(1, look.density + 0.12)
}

#let rule-at(x, y, width, stroke) = place(top + left, dx: x, dy: y, line(length: width, stroke: stroke))

/// A piece over a line.
#let underlined(inner, width, stroke) = inset(inner, behind: (x, y, height, _) => rule-at(x, y + height, width, stroke))
