// Text that runs beside a picture or a drop capital, then under it. Typst has no such thing, so a paragraph is cut in two.

#import "../prose/picture.typ": captioned, picture-width
#import "../prose/style.typ": plain
#import "../search.typ": greatest

/// How many lines a drop capital takes, or one fewer beside a paragraph that is shorter.
#let _lines = 3
/// Of the column's width: a picture that asks for no size, and the most beside which text is still set.
#let _shares = (usual: 0.4, most: 0.66)
#let _styles = ("strong", "emph")

#let _spaces(node) = if type(node) == str { node.split(" ").len() - 1 } else if node.kind in _styles {
  node.children.map(_spaces).sum(default: 0)
} else { int(node.kind == "break") }

#let _has-break(nodes) = nodes.any(node => type(node) != str and node.kind == "break")

/// The nodes before and after the `count`th space or line break.
#let _cut(nodes, count) = {
  for (at, node) in nodes.enumerate() {
    if _spaces(node) < count {
      count -= _spaces(node)
      continue
    }
    let (head, tail) = if type(node) == str {
      let words = node.split(" ")
      (words.slice(0, count), words.slice(count)).map(part => (part.join(" ", default: ""),))
    } else if node.kind == "break" { ((), ()) } else { _cut(node.children, count).map(part => (node + (children: part),)) }
    return (nodes.slice(0, at) + head, tail + nodes.slice(at + 1))
  }
  (nodes, ())
}

/// `blocks` beside `art` for as long as a line starts above its foot, and then across `width`. It needs a context.
#let _around(art, side, gap, blocks, width, style, prose, start: none) = {
  let size = measure-alone(art)
  let (narrow, reach) = (width - size.width - gap, size.height + measure[X].height + par.leading.to-absolute() * 0.9)
  let set-blocks(blocks) = blocks.enumerate().map(((at, node)) => if node.kind == "paragraph" {
    par(if at == 0 { start } + prose(node.children, style) + if "is-cut" in node and par.justify { linebreak(justify: true) })
  } else { prose((node,), style) }).join()
  let height(blocks) = measure-alone(set-blocks(blocks), width: narrow).height
  let whole = greatest(blocks.len(), count => height(blocks.slice(0, count)) <= reach)
  let (head, rest, is-cut) = (blocks.slice(0, whole), blocks.slice(whole), false)
  if rest != () and rest.first().kind == "paragraph" {
    let parts(count) = _cut(rest.first().children, count).map(part => (kind: "paragraph", children: part))
    let count = greatest(rest.first().children.map(_spaces).sum(default: 0), count => height(head + (parts(count).first(),)) <= reach)
    if count > 0 {
      let (first, last) = parts(count)
      (head, rest, is-cut) = (head + (first + if not _has-break(rest.first().children) { (is-cut: true) },), (last,) + rest.slice(1), true)
    }
  }
  let cells = (grid.cell(x: int(side == right), y: 0, art), grid.cell(x: int(side == left), y: 0, set-blocks(head)))
  let columns = if side == left { (size.width, narrow) } else { (narrow, size.width) }
  block(breakable: false, below: if is-cut { par.leading } else { par.spacing }, grid(columns: columns, column-gutter: gap, ..cells))
  for node in rest { if node.kind == "paragraph" { par(prose(node.children, style)) } else { prose((node,), style) } }
}

/// A node that has a `picture`, and the paragraphs and lists that follow it as its `children`.
#let beside(node, style, prose) = block(width: 100%, layout(room => {
  let usual = (width: room.width * _shares.usual)
  let width = calc.min(room.width * _shares.most, picture-width(node.picture, room.width, style.area.height * 0.22, usual: usual))
  let art = block(width: width, captioned(node.picture, width, style))
  _around(art, if node.picture.place == "left" { left } else { right }, style.size, node.children, room.width, style, prose)
}))

/// The first letter of some nodes, with its apostrophe, and the nodes without it. No letter if they open on anything else.
#let _initial(nodes) = {
  let first = nodes.at(0, default: "")
  let (letter, rest) = if type(first) == str {
    let found = first.match(regex("^\p{Lu}\p{M}*[’']?"))
    if found == none { (none, first) } else { (found.text, first.slice(found.end)) }
  } else if first.kind in _styles {
    let (letter, children) = _initial(first.children)
    (letter, first + (children: children))
  } else { (none, first) }
  (letter, (rest,) + nodes.slice(calc.min(1, nodes.len())))
}

/// Whether some nodes open on a bold label, rather than on a sentence whose first words are bold.
#let _is-labelled(nodes) = {
  let first = nodes.at(0, default: "")
  type(first) != str and first.kind == "strong" and (plain((first,)).trim().ends-with(regex("[.:!?]")) or not plain(nodes.slice(1)).starts-with(regex(",|\\s*\\p{Ll}")))
}

/// A paragraph under a large initial, if it is long enough to hold one.
#let with-drop-cap(node, style, prose) = block(width: 100%, layout(room => {
  let (letter, rest) = _initial(node.children)
  let (line, whole) = (measure[X].height, par(prose(node.children, style)))
  let (pitch, height) = (line + par.leading.to-absolute(), measure-alone(whole, width: room.width * 0.88).height)
  let size = line + pitch * if height > line + pitch * (_lines - 1.5) { _lines - 1 } else { _lines - 2 }
  if letter == none or _is-labelled(node.children) or _has-break(rest) or height < line + pitch / 2 { return whole }
  let cap = box(height: size, align(bottom, pdf.artifact((style.look.drop-cap)(letter, size, style))))
  // The word keeps its letter, unseen, so that a reader's search finds it. It stands in the gap, clear of the capital.
  let width = measure-alone(letter).width
  let unseen = box(width: 0pt, align(right, box(width: width, text(fill: white.transparentize(100%), letter))))
  let gap = calc.max(style.size * 0.4, width - style.size * 0.2)
  _around(cap, left, gap, ((kind: "paragraph", children: rest),), room.width, style, prose, start: unseen)
}))
