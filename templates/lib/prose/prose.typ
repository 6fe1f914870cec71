// Sets the nodes of a chapter or of a block: rich text, and all that directives pull into it.

#import "../dice.typ": dice-shapes
#import "../entry/block.typ": entry
#import "../rich.typ": has-tasks, rich-kinds, task-list
#import "../words.typ": word
#import "character.typ": character
#import "example.typ": worked-example
#import "odds.typ": heat-table
#import "picture.typ": inline-picture
#import "style.typ": aside, bulk, kept, plain, toned
#import "tables.typ": as-grid, data-table
#import "throw.typ": throw
#import "tree.typ": tree

#let heading-space(level, style) = style.size * if level <= 2 { 1.1 + 1.6 * style.air } else { 0.8 + 1.4 * style.air }

/// A heading: a bookmark in the PDF, drawn by `style.look`.
#let titled(level, body, style, depth: auto, anchor: none, ..details) = {
  show heading: found => block(
    width: 100%,
    sticky: true,
    above: heading-space(level, style),
    {
      set text(size: style.size, weight: 400, hyphenate: false)
      set par(justify: false)
      (style.look.heading)(level, found.body, style, ..details)
    },
  )
  [#heading(level: if depth == auto { level } else { depth }, body)#anchor]
  // It prevails over the space that a table or a box would leave above itself.
  v(style.size * (0.45 + style.air * 0.85), weak: true)
}

/// The label by which links find a heading.
#let anchor-of(node) = label(if node.id == none { "title:" + node.slug } else { "anchor:" + node.id })

/// Words in italics that end a heading are its note. Inside a block, a heading is a small one.
#let _heading(node, style, prose) = {
  let last = node.children.at(-1, default: "")
  let has-note = node.children.len() > 1 and type(last) != str and last.kind == "emph"
  let words = prose(if has-note { node.children.slice(0, -1) } else { node.children }, style + (dice: "text"))
  let level = calc.max(node.level, style.at("least-level", default: 2))
  let sign = node.at("icon", default: none)
  titled(level, words, style, anchor: if "slug" in node { anchor-of(node) }, note: if has-note { prose(last.children, style) }, sign: sign)
}

#let _box(node, style, prose) = {
  let title = if node.title != () { prose(node.title, style) }
  let body = prose(node.children, style + (least-level: 4))
  let is-named = node.at("named", default: true) or title == none or node.style == "quote"
  let drawn = (style.look.box)(node.style, title, body, style + (is-named: is-named))
  kept(bulk: bulk(node.title + node.children), spacing: style.size * (0.6 + style.air * 1.5), drawn)
}

#let _ruling(node, style, prose) = kept(bulk: bulk(node.ruling), spacing: style.size * (0.5 + style.air * 1.35), {
  [#metadata(none)#label("ruling:" + node.key)]
  (style.look.ruling)(node, prose(node.ruling, style), style)
})

#let _block(node, style, prose) = {
  let style = toned(style, node.tone) + (titled: false, least-level: 3)
  if node.title != none { titled(style.at("block-level", default: 3), node.title, style, note: node.note, sign: node.icon) }
  prose(node.children, style)
}

#let _list(node, style, prose) = {
  let spacing = style.size * (0.5 + style.air * 0.6)
  if has-tasks(node) { return task-list(node, nodes => prose(nodes, style), bullet: (style.look.bullet)(style), color: style.color, spacing: spacing) }
  let items = node.children.map(item => prose(item.children, style))
  let number(at) = text(weight: 700, fill: style.color, [#at.])
  if node.start == none { list(marker: (style.look.bullet)(style), spacing: spacing, ..items) } else {
    enum(start: node.start, numbering: number, spacing: spacing, ..items)
  }
}

#let _dice(node, style, _) = if style.dice == "text" { node.text } else {
  // A die's number is half its size.
  let size = calc.max(2 * style.small, style.size * style.at("die", default: 1.9))
  let shapes = dice-shapes(node, size: size, color: style.color, solid: style.dice == "solid")
  if shapes.func() == strong { return shapes }
  // Placed, so that they centre on the line whatever their own baseline.
  context box(width: measure-alone(shapes).width + 0.6mm, height: size * 0.76, baseline: size * 0.38 - 0.33em, place(center + horizon, shapes))
}

/// A link also prints its address, since paper cannot be clicked.
#let _link(node, style, prose) = {
  let address = node.url.replace(regex("^(https?://|mailto:)"), "").trim("/", at: end)
  link(node.url, prose(node.children, style) + if address not in plain(node.children) [ (#address)])
}

#let _kinds = (
  heading: _heading,
  box: _box,
  block: _block,
  list: _list,
  image: inline-picture,
  character: character,
  throw: throw,
  dice: _dice,
  link: _link,
  table: (node, ..rest) => data-table(as-grid(node), ..rest),
  grid: data-table,
  odds: heat-table,
  entry: entry,
  example: worked-example,
  tree: (node, style, prose) => style.look.at("tree", default: tree)(node, style, prose),
  ruling: _ruling,
  nothing: (_, style, _) => block(aside(style, word("table-empty"))),
)

/// As `rich`, with the kinds above and the style's own. A lone paragraph stays inline.
#let prose(nodes, style) = {
  let inner = if nodes.len() == 1 and type(nodes.first()) != str and nodes.first().kind == "paragraph" { nodes.first().children } else { nodes }
  for node in inner {
    if type(node) == str { [#node] } else if node.kind == "paragraph" { parbreak() + prose(node.children, style) + parbreak() } else {
      let set-node = style.kinds.at(node.kind, default: _kinds.at(node.kind, default: none))
      if set-node == none { rich-kinds.at(node.kind)(node, nodes => prose(nodes, style)) } else { set-node(node, style, prose) }
    }
  }
}
