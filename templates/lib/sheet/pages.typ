// Cuts a sheet into pages, and sets it more tightly when that saves one.

#import "/lib/mark.typ": mark
#import "/lib/words.typ": word
#import "look.typ": is-in-book, look-of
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

/// The pages of some rows, with as many of the optional ones as take no further page.
#let _pages-of(rows, height, gap) = {
  let pages(rows) = _paginate(stacked(rows.map(row => row.piece), gap: gap), height)
  let required = rows.filter(row => not row.is-optional)
  if required == () { return () }
  let best = pages(required)
  let kept = ()
  for at in range(rows.len()).filter(at => rows.at(at).is-optional) {
    let tried = pages(rows.enumerate().filter(((other, row)) => not row.is-optional or other == at or other in kept).map(array.last))
    if tried.len() <= best.len() { (best, kept) = (tried, kept + (at,)) }
  }
  best
}

/// `spills` counts the layout's pages, the last aside, that run over. The next one follows on, unless little room is left.
#let _attempt(layout, rows-of, room, look) = {
  let (pages, carried, spills) = ((), (), 0)
  for (at, page) in layout.pages.enumerate() {
    let own = _pages-of(carried + rows-of(page, room.width, look), room.height, look.gap)
    carried = ()
    if own.len() > 1 and at + 1 < layout.pages.len() {
      spills += 1
      if own.last().height < room.height * 0.7 { carried = ((piece: own.pop(), is-optional: false),) }
    }
    pages += own
  }
  (pages: pages, spills: spills)
}

#let _densities(is-wide) = if is-in-book {
  if is-wide { ((1, false), (0.9, false), (0.9, true), (0.8, true)) } else { (0.8, 0.72, 0.66, 0.6).map(density => (density, true)) }
} else if is-wide { (1, 0.94, 0.88).map(density => (density, false)) } else { (0.86, 0.78).map(density => (density, false)) }

/// The pages of a `layout` in a `room`. It needs a context.
/// - rows-of (function): given a page of the layout, a width and a look, gives each row's `piece` and whether it `is-optional`.
#let pages(layout, rows-of, room) = {
  let (wanted, best) = (if is-in-book { 2 } else { layout.pages.len() }, none)
  let is-cramped = room.width < _wide-from or room.height < _wide-from
  for (density, is-lean) in _densities(not is-cramped) {
    let tried = _attempt(layout, rows-of, room, look-of(layout.style, density, is-lean))
    if best == none or (tried.pages.len(), tried.spills) < (best.pages.len(), best.spills) { best = tried }
    let count = best.pages.len()
    if count <= wanted and best.spills == 0 or count == 0 { break }
    let could-help = best.pages.last().height < room.height * calc.min(0.25 * count, 1.5 / count) or (best.spills > 0 and count <= wanted + 1)
    if not could-help and not (is-in-book and count <= 3 * wanted) { break }
  }
  for (at, page) in best.pages.enumerate() {
    let full = if room.height == float.inf * 1pt { page.height } else { room.height - 0.01pt }
    let height = if page.grow >= 0.01 { full } else { calc.min(full, page.height + page.give) }
    mark((name: word("sheet-title")), height: if at + 1 < best.pages.len() { full } else { height }, (page.draw)(0pt, 0pt, calc.max(height, page.height)))
  }
}
