// Sets rich text: the tree of nodes into which Massicot turns Markdown.

#import "icon.typ": suit
#import "palette.typ": colors

#let _sides = (left: left, center: center, right: right)

#let _table(node, set-nodes) = {
  let (header, ..rows) = node.children
  let cells(row) = row.children.map(cell => set-nodes(cell.children))
  table(
    columns: node.align.len(),
    align: node.align.map(side => _sides.at(side) + horizon),
    inset: (x: 0.4em, y: 0.35em),
    stroke: (_, y) => (bottom: if y == 0 { 0.6pt + colors.primary } else { 0.3pt + colors.line }),
    table.header(..cells(header).map(strong)),
    ..rows.map(cells).flatten(),
  )
}

#let _list(node, set-nodes) = {
  let items = node.children.map(item => set-nodes(item.children))
  if node.start == none { list(..items) } else { enum(start: node.start, ..items) }
}

/// How each kind of node is set, given the node and the function that sets a list of nodes.
#let rich-kinds = (
  paragraph: (node, set-nodes) => parbreak() + set-nodes(node.children) + parbreak(),
  heading: (node, set-nodes) => block(sticky: true, strong(set-nodes(node.children))),
  strong: (node, set-nodes) => strong(set-nodes(node.children)),
  emph: (node, set-nodes) => emph(set-nodes(node.children)),
  quote: (node, set-nodes) => pad(left: 1em, emph(set-nodes(node.children))),
  box: (node, set-nodes) => pad(left: 1em, strong(set-nodes(node.title)) + parbreak() + set-nodes(node.children)),
  link: (node, set-nodes) => set-nodes(node.children),
  reference: (node, set-nodes) => set-nodes(node.children),
  index: (..) => none,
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
    if type(node) == str [#node] else { (rich-kinds + own).at(node.kind)(node, _set-nodes.with(own)) }
  }
}

/// Sets a list of nodes. A named argument replaces how one kind is set, or adds a kind:
/// `rich(cell.rich, dice: (node, _) => dice-shapes(node))`.
#let rich(nodes, ..kinds) = _set-nodes(kinds.named(), nodes)
