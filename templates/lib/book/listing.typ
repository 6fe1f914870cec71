// An appendix of short items in columns, which are even on its last page.

#import "../prose/balance.typ": balanced
#import "opening.typ": floating-opening, opening-height
#import "page.typ": gutter

/// The items of each page, column by column, when their type is `size` high.
#let _pages(items, size, gap, room, count) = {
  let sized(body) = block(width: 100%, spacing: size * gap, text(size: size, body))
  let all = items.map(((body, like)) => (item: sized(body), height: measure(sized(like), width: room.width).height + size * gap))
  let (pages, at) = ((), 0)
  while at < all.len() {
    let (first, columns) = (at, ())
    let height = room.height + size * gap - 1pt - if pages == () { room.opening } else { 0pt }
    while columns.len() < count and at < all.len() {
      let (start, used) = (at, 0pt)
      while at < all.len() and (at == start or used + all.at(at).height <= height) { (at, used) = (at + 1, used + all.at(at).height) }
      columns.push(all.slice(start, at))
    }
    if at == all.len() { columns = balanced(all.slice(first), all.slice(first).map(each => each.height), count) }
    pages.push(columns.map(column => column.map(each => each.item)))
  }
  pages
}

/// - items (function): gives them, in a context. Each has a `body`, and what is measured in its place: something as tall, `like` it.
/// - sizes (array): two sizes of type. The second serves if it saves a page.
/// - gap (float): the space between two items, in ems.
#let listing(name, anchor, items, style, count: 2, sizes: (), gap: 1) = page(columns: count, {
  floating-opening(name, label("title:" + anchor), style)
  set par(justify: false)
  set text(hyphenate: false)
  context {
    let (width, height) = style.area
    let room = (width: (width - gutter * (count - 1)) / count, height: height, opening: opening-height(name, width, style))
    let pages = _pages(items(), sizes.first(), gap, room, count)
    if pages.len() > 1 {
      let smaller = _pages(items(), sizes.last(), gap, room, count)
      if smaller.len() < pages.len() { pages = smaller }
    }
    pages.join(default: ()).filter(column => column != ()).map(array.join).join(colbreak(weak: true))
  }
})
