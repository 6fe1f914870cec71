// Sets rich text: the tree of nodes into which Massicot turns Markdown.

#import "icon.typ": icon, suit
#import "palette.typ": colors

#let _sides = (left: left, center: center, right: right)

#let _table(node, set-nodes) = {
  let (header, ..rows) = node.children
  let cells(row) = row.children.map(cell => set-nodes(cell.children))
  // A word that is wider than its column is hyphenated, or it would run into the next. No other is.
  set text(hyphenate: true, costs: (hyphenation: 100000%))
  set par(linebreaks: "optimized")
  table(
    columns: node.align.len(),
    align: node.align.map(side => _sides.at(side) + horizon),
    inset: (x: 0.4em, y: 0.35em),
    stroke: (_, y) => (bottom: if y == 0 { 0.6pt + colors.primary } else { 0.3pt + colors.line }),
    table.header(..cells(header).map(strong)),
    ..rows.map(cells).flatten(),
  )
}

/// The box of a task, ticked if it is `done`.
#let task-mark(done, color: colors.primary) = box(width: 0.72em, height: 0.72em, baseline: 0.04em, radius: 0.1em, stroke: 0.6pt + color, if done {
  place(curve(stroke: (paint: color, thickness: 0.12em, cap: "round", join: "round"), curve.move((20%, 52%)), curve.line((42%, 76%)), curve.line((82%, 24%))))
})

/// Whether a list has a task, whose box then stands for its bullet.
#let has-tasks(node) = node.children.any(item => "checked" in item)

#let task-list(node, set-nodes, bullet: [•], color: colors.primary, spacing: auto) = {
  let mark(rank) = {
    let item = node.children.at(rank - 1)
    if node.start != none [#(node.start + rank - 1).~]
    if "checked" in item { task-mark(item.checked, color: color) } else if node.start == none { box(width: 0.72em, align(center, bullet)) }
  }
  enum(numbering: mark, spacing: spacing, ..node.children.map(item => set-nodes(item.children)))
}

/// A small picture that stands in a line, and leaves its height alone.
#let _in-line(drawn, ratio: 1) = box(width: 1.1em * ratio, height: 0.66em, place(center + horizon, drawn))

/// Its first paragraph runs on from its number.
#let _footnote(node, set-nodes) = footnote(numbering: _ => str(node.number), {
  h(0.25em)
  set-nodes(node.note.slice(0, calc.min(1, node.note.len())))
  for block in node.note.slice(calc.min(1, node.note.len())) { parbreak() + set-nodes((block,)) }
})

/// A picture where there is no page to place it on: no taller than a few lines, unless it says so.
#let _image(node, _) = block(width: 100%, breakable: false, layout(room => align(center, if node.art.picture == none { icon(node.art.icon, size: 3em) } else {
  let (ratio, path, ..) = node.art.picture
  let length(side) = if "mm" in side { side.mm * 1mm } else { side.share * room.width }
  let width = if node.width != none { length(node.width) } else { ratio * if node.height != none { length(node.height) } else { 6em.to-absolute() } }
  image(path, width: calc.min(width, room.width), alt: if node.alt != "" { node.alt })
  if node.caption != "" { block(above: 0.5em, emph(node.caption)) }
})))

#let _list(node, set-nodes) = {
  if has-tasks(node) { return task-list(node, set-nodes) }
  let items = node.children.map(item => set-nodes(item.children))
  if node.start == none { list(..items) } else { enum(start: node.start, ..items) }
}

/// The size of a subscript or a superscript, which is still legible in small type. It needs a context.
#let _script-size() = calc.max(calc.min(7pt, text.size), text.size * 0.7)

/// How each kind of node is set, given the node and the function that sets a list of nodes.
#let rich-kinds = (
  paragraph: (node, set-nodes) => parbreak() + set-nodes(node.children) + parbreak(),
  heading: (node, set-nodes) => block(sticky: true, strong(set-nodes(node.children))),
  strong: (node, set-nodes) => strong(set-nodes(node.children)),
  emph: (node, set-nodes) => emph(set-nodes(node.children)),
  strike: (node, set-nodes) => strike(set-nodes(node.children)),
  underline: (node, set-nodes) => underline(set-nodes(node.children)),
  highlight: (node, set-nodes) => highlight(fill: colors.accent.transparentize(75%), extent: 0.08em, set-nodes(node.children)),
  // Drawn by scaling, since a font's own may lack a sign, and would then mix two sizes.
  sub: (node, set-nodes) => context sub(typographic: false, size: _script-size(), set-nodes(node.children)),
  sup: (node, set-nodes) => context super(typographic: false, size: _script-size(), set-nodes(node.children)),
  small: (node, set-nodes) => text(size: 0.9em, set-nodes(node.children)),
  words: (node, set-nodes) => set-nodes(node.children),
  definitions: (node, set-nodes) => set-nodes(node.children),
  term: (node, set-nodes) => block(sticky: true, below: 0.6em, strong(set-nodes(node.children))),
  definition: (node, set-nodes) => block(above: 0.6em, inset: (left: 1.2em), parbreak() + set-nodes(node.children)),
  footnote: _footnote,
  anchor: (node, _) => if node.at("slug", default: none) != none [#metadata(none)#label("title:" + node.slug)],
  icon: (node, _) => context _in-line(icon(node.name, size: 1.1em, color: if type(text.fill) == color { text.fill } else { colors.ink })),
  sign: (node, _) => _in-line(image(node.picture.path, width: 1.1em * node.picture.ratio, alt: if node.alt != "" { node.alt }), ratio: node.picture.ratio),
  image: _image,
  page-break: (..) => none,
  column-break: (..) => none,
  wide: (..) => none,
  quote: (node, set-nodes) => pad(left: 1em, emph(set-nodes(node.children))),
  box: (node, set-nodes) => pad(left: 1em, strong(set-nodes(node.title)) + parbreak() + set-nodes(node.children)),
  link: (node, set-nodes) => set-nodes(node.children),
  reference: (node, set-nodes) => set-nodes(node.children),
  index: (..) => none,
  ruling-mark: (node, _) => "\u{202f}" + context super(typographic: false, size: calc.max(7.5pt, text.size * 0.72), text(weight: 700, style: "normal", fill: colors.muted, node.key)),
  list: _list,
  table: _table,
  "break": (..) => linebreak(),
  rule: (..) => line(length: 100%, stroke: 0.3pt + colors.line),
  dice: (node, _) => node.text,
  suit: (node, _) => suit(node.text),
)

#let _set-nodes(own, nodes) = {
  // A lone paragraph stays inline, so that it can run on after a label.
  while nodes.len() == 1 and type(nodes.first()) != str and nodes.first().kind == "paragraph" { nodes = nodes.first().children }
  for node in nodes {
    if type(node) == str [#node] else { (if node.kind in own { own } else { rich-kinds }).at(node.kind)(node, _set-nodes.with(own)) }
  }
}

/// Sets a list of nodes. A named argument replaces how one kind is set, or adds a kind:
/// `rich(cell.rich, dice: (node, _) => dice-shapes(node))`.
#let rich(nodes, ..kinds) = _set-nodes(kinds.named(), nodes)
