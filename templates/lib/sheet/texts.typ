// Texts: on one line if they fit, else on as many as they need, over several pages if they must.

#import "/lib/field.typ": field, fitting-size, is-plainly-short
#import "/lib/palette.typ": colors, fonts
#import "/lib/rich.typ": rich
#import "/lib/search.typ": greatest
#import "look.typ": hairline, is-fillable, is-settled, smallest, type-size
#import "pieces.typ": at, leaf, piece, rule-at, stacked

/// The share of a box's width that text may use: a PDF reader sets a field's text wider than Typst does.
#let usable-width = if is-fillable { 0.86 } else { 1 }
/// How far a text shrinks to stay on one line.
#let _least-scale = 0.85
#let _padding = 2.2mm
/// A final text that is taller is set as plain paragraphs, which can continue on the next page.
#let _tallest-box = 40mm
#let _most-words-a-page = 4096

#let _font(style) = if style == "hand" { fonts.hand } else { fonts.text }

#let styled(nodes, size, style, font: auto) = text(
  size: size,
  font: if font == auto { _font(style) } else { font },
  style: if style == "hand" { "italic" } else { "normal" },
  weight: if style in ("number", "title") { 700 } else { 400 },
  rich(nodes),
)

/// The tallest field that a page can hold under a heading. It needs a context.
#let tallest() = if page.height == auto { 230mm } else { page.height - 60mm }

/// Rich text after `count` words: what comes before, what comes after, and how many words it fell short by.
#let _cut(nodes, count) = {
  let before = ()
  for (at, node) in nodes.enumerate() {
    if count <= 0 { return (before, nodes.slice(at), 0) }
    let (head, tail) = (node, none)
    if type(node) == str {
      let words = node.split(" ")
      if words.len() > count { (head, tail) = (words.slice(0, count).join(" "), words.slice(count).join(" ")) }
      count -= words.len()
    } else if node.kind == "table" {
      let (header, ..rows) = node.children
      if rows.len() > count { (head, tail) = (rows.slice(0, count), rows.slice(count)).map(rows => node + (children: (header, ..rows))) }
      count -= rows.len()
    } else if "children" in node {
      let (first, rest, left) = _cut(node.children, count)
      if rest != () { (head, tail) = (node + (children: first), node + (children: rest)) }
      if tail != none and node.at("start", default: none) != none { tail.start += node.children.len() - rest.len() }
      count = left
    }
    before.push(head)
    if tail != none { return (before, (tail,) + nodes.slice(at + 1), 0) }
  }
  (before, (), count)
}

/// Rich text that may continue on the next page. `set-nodes` gives it its type. It needs a context.
#let passage(nodes, width, set-nodes) = {
  let height(nodes) = measure-alone(set-nodes(nodes), width: width).height + _padding
  leaf(width, height(nodes), pad(y: _padding / 2, set-nodes(nodes)), side: top, split: room => {
    let fitting = greatest(_most-words-a-page - 1, count => height(_cut(nodes, count).first()) <= room)
    _cut(nodes, fitting).slice(0, 2).map(half => if half != () { passage(half, width, set-nodes) })
  })
}

/// A cell's text in a box of at least `height`. Unless the text is empty, it needs a context.
#let writing(cell, width, size: 10pt, height: 6mm, style: "hand", font: auto, color: colors.ink, side: left + horizon, is-multiline: false) = {
  let font = if font == auto { _font(style) } else { font }
  let boxed = (height, ..own) => leaf(width, height, side: side.y, field(cell, width: width, height: height, style: style, font: font, color: color, side: side.x, ..own))
  let is-prose = cell.type == "prose" or is-multiline
  if not is-prose and "\n" not in cell.text {
    let fits-at = if cell.text == "" or is-plainly-short(cell.text, size, width * usable-width) { size } else {
      let natural = measure-alone(styled(cell.rich, size, style, font: font)).width
      let least = if size > 14pt { 12pt } else { calc.max(smallest, size * _least-scale) }
      if natural * (least / size) <= width * usable-width { fitting-size(size, natural, width) }
    }
    if fits-at != none { return boxed(height, size: size, fits-at: fits-at) }
  }
  let size = if is-prose { size } else { calc.max(smallest, calc.min(size, 12pt) * 0.92) }
  let set-nodes = styled.with(font: font)
  let needed = _padding + if cell.text == "" { 0pt } else { measure-alone(set-nodes(cell.rich, size, style), width: width * usable-width).height }
  if is-settled and needed > _tallest-box { return passage(cell.rich, width, nodes => set-nodes(nodes, size, style)) }
  let (fitted, fits-at) = if needed > tallest() { (tallest(), auto) } else { (calc.max(height, needed), size) }
  boxed(fitted, size: size, multiline: true, centred: side.y == horizon and needed < 4 * height, fits-at: fits-at)
}

/// Dots to guide a pencil. Unlike ruled lines, they suit typed text of any size.
#let _dots(x, y, width, height) = for row in range(1, calc.floor(height / 5mm) + 1) {
  let dots = (paint: colors.line, thickness: 0.7pt, cap: "round", dash: (0.01pt, 5mm))
  rule-at(x + calc.rem(width / 1mm, 5) / 2 * 1mm + 2.5mm, y + row * 5mm - 1mm, width - 5mm, dots)
}

/// Room to write, of at least `lines`, which takes what is left of its page. It needs a context.
#let area(cell, width, look, lines) = {
  let (size, pitch) = (type-size(look, 10pt), 6.6mm * calc.max(0.8, look.density))
  let ruled(x, y, height) = for row in range(1, calc.floor(height / pitch + 0.05) + 1) { rule-at(x, y + row * pitch, width, hairline) }
  if is-fillable {
    let least = calc.max(lines * pitch, writing(cell, width, size: size, is-multiline: true).height)
    return piece(least, grow: 1, (x, y, room) => {
      let height = calc.min(room, calc.max(least, tallest()))
      _dots(x, y, width, height)
      at(x, y, width, height, field(cell, size: size, height: height, multiline: true, font: fonts.hand))
    })
  }
  let on-lines = {
    set text(top-edge: size * 0.7)
    set par(leading: pitch - size * 0.7)
    field(cell, size: size, height: auto, font: fonts.hand, fits-at: size)
  }
  let is-plain = cell.text.len() < 400 and "\n" not in cell.text
  if not is-plain { return stacked((writing(cell, width, size: size, side: left + top, is-multiline: true), piece(0mm, ruled, grow: 1))) }
  let used = if cell.text == "" { 0 } else { calc.ceil(measure-alone(on-lines, width: width).height / pitch) }
  piece(pitch * calc.max(lines, used), grow: 1, (x, y, room) => {
    ruled(x, y, room)
    if used > 0 { at(x, y + pitch - size * 0.7 - 1.2mm, width, auto, on-lines) }
  })
}
