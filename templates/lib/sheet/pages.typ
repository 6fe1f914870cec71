// Cuts a sheet into pages, and sets it more tightly when that saves one.

#import "/lib/mark.typ": mark
#import "/lib/words.typ": word
#import "look.typ": is-in-book, is-settled, look-of
#import "pieces.typ": stacked

/// Under this width, as on A5, a sheet starts tighter.
#let _wide-from = 160mm

#let _paginate(whole, height) = {
  let pages = ()
  while whole != none {
    let (head, tail) = if whole.height <= height or whole.split == none { (whole, none) } else { (whole.split)(height) }
    // What no page can hold overflows, which is reported.
    if head == none { (head, tail) = (tail, none) }
    pages.push(head)
    whole = tail
  }
  pages
}

/// The pages of some rows, with as many of their optional parts as take no further page.
#let _pages-of(rows, height, gap) = {
  let pages(pieces) = if pieces.all(one => one == none) { () } else { _paginate(stacked(pieces, gap: gap), height) }
  let kept = rows.map(row => row.least)
  let best = pages(kept)
  for (at, row) in rows.enumerate().filter(((_, row)) => row.whole != none) {
    kept.at(at) = row.whole
    let tried = pages(kept)
    if tried.len() <= best.len() { best = tried } else { kept.at(at) = row.least }
  }
  best
}

/// `spills` counts the layout's pages, the last aside, that run over. The next one follows on, unless little room is left.
/// `scale` is the largest by which shrinking one of them would save it a page.
/// It gives up, with `none`, at the page that brings its spills to `too-many`.
#let _attempt(layout, rows-of, room, look, too-many) = {
  let (pages, carried, spills, scale) = ((), (), 0, 0)
  for (at, page) in layout.pages.enumerate() {
    let rows = carried + rows-of(page, room.width, look)
    let own = _pages-of(rows, room.height, look.gap)
    if own.len() > 1 { scale = calc.max(scale, (own.len() - 1) * room.height / stacked(rows.map(row => row.least), gap: look.gap).height) }
    carried = ()
    if own.len() > 1 and at + 1 < layout.pages.len() {
      spills += 1
      if spills == too-many { return }
      if own.last().height < room.height * 0.7 { carried = ((least: own.pop(), whole: none),) }
    }
    pages += own
  }
  (pages: pages, spills: spills, scale: scale, density: look.density)
}

#let _densities(is-wide) = if is-in-book {
  if is-wide { ((1, false), (0.9, false), (0.9, true), (0.8, true)) } else { (0.8, 0.72, 0.66, 0.6).map(density => (density, true)) }
} else if is-wide { (1, 0.94, 0.88).map(density => (density, false)) } else { (0.86, 0.78).map(density => (density, false)) }

/// The pages of a `layout` in a `room`. It needs a context.
/// - rows-of (function): given a page of the layout, a width and a look, gives each row's `least` piece, and its `whole` one if parts are optional.
#let pages(layout, rows-of, room) = {
  let (wanted, best) = (if is-in-book { 2 } else { layout.pages.len() }, none)
  let is-cramped = room.width < _wide-from or room.height < _wide-from
  for (density, is-lean) in _densities(not is-cramped) {
    // Each try lays the whole sheet out again: skip those that cannot help. Tight sheets also lose spare rows on paper.
    let margin = if is-settled { 0.08 } else { 0.03 }
    if best != none and not is-in-book and density / best.density > best.scale + margin { continue }
    // With no page to save, a tighter setting is of use only if it spills less.
    let too-many = if best != none and not is-in-book and best.pages.len() <= wanted { best.spills }
    let tried = _attempt(layout, rows-of, room, look-of(layout.style, density, is-lean), too-many)
    if tried == none { continue }
    if best == none or (tried.pages.len(), tried.spills) < (best.pages.len(), best.spills) { best = tried }
    let count = best.pages.len()
    if count <= wanted and best.spills == 0 or count == 0 { break }
    // A long sheet is not worth tightening for one page, unless that page is nearly empty.
    if count > 3 * wanted + 1 and best.pages.last().height > room.height * 0.2 { break }
  }
  let drawn = map-in-parallel(range(best.pages.len()), at => {
    let page = best.pages.at(at)
    let full = if room.height == float.inf * 1pt { page.height } else { room.height - 0.01pt }
    let height = if page.grow >= 0.01 { full } else { calc.min(full, page.height + page.give) }
    mark((name: word("sheet-title")), height: if at + 1 < best.pages.len() { full } else { height }, (page.draw)(0pt, 0pt, calc.max(height, page.height)))
  })
  drawn.join()
}
