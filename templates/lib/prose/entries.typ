// A catalog's entry in full, and a worked example.

#import "/game/theme.typ": title
#import "../art.typ": picture
#import "../group.typ": grouped-keys, groups
#import "../icon.typ": icon
#import "../palette.typ": colors
#import "../words.typ": word
#import "style.typ": aside, bulk, kept, legible

/// A longer text gets a paragraph of its own, rather than a place on the line of facts.
#let _longest-fact = (text: 32, other: 60)
/// The letters of a field's label, about.
#let _label = 20

/// Whether a cell is printed: an empty default, such as 0, is not.
#let _says-something(cell) = cell.text != "" and cell.value != false and not cell.at("hidden", default: false) and (
  cell.at("given", default: true) or cell.value != 0
)

/// Whether a cell is set as a paragraph.
#let is-passage(cell) = cell.type == "prose" or cell.text.clusters().len() > _longest-fact.at(cell.type, default: _longest-fact.other)

#let _art(art, size, color) = if art != none {
  pad(right: size * 0.26, if art.picture == none { icon(art.icon, size: size, color: color) } else {
    picture(art.picture, width: size * 1.6, height: size * 1.6, radius: 1mm)
  })
}

/// A book adds to the node what its neighbours decide: the fields that are `implied`, those that are `long` in any of them, and
/// whether it stands `under-heading`.
#let entry(node, style, prose) = {
  let style = style + (least-level: 4)
  let cells = (node.fields.values() + node.values.values()).filter(_says-something)
  let grouped = grouped-keys(node)
  let cells = cells.filter(cell => cell.key not in grouped)
  let is-met(tag) = not tag.starts-with("with:") or cells.any(cell => "with:" + cell.key == tag)
  let cells = cells.filter(cell => cell.tags.all(is-met)).sorted(key: cell => int(cell.tags.any(tag => tag.starts-with("with:"))))
  let is-long(cell) = is-passage(cell) or cell.key in node.at("long", default: ())
  let colored = cells.map(cell => cell.at("choice", default: none)).find(choice => choice != none and choice.color != none)
  let color = if colored == none { style.color } else { legible(rgb(colored.color)) }
  let fact(label, body) = box[#text(fill: colors.muted, word("label-colon", label: label)) #strong(body)]
  let is-fact(cell) = not is-long(cell) and cell.key not in node.at("implied", default: ())
  let facts = cells.filter(is-fact).map(cell => if cell.value == true { strong(cell.label) } else {
    fact(cell.label, prose(cell.rich, style))
  })
  if not cells.any(cell => "effects" in cell.tags) { facts += node.effects.map(effect => fact(effect.label, effect.text)) }
  if node.requires != none { facts.push(fact(word("label-requires"), node.requires)) }
  let main = cells.find(cell => cell.type == "prose" and not cell.secret and "passages" not in cell)
  let passage(cell) = block(spacing: 0.7em, ..if "passages" in cell { (above: 1.3em) }, {
    let label = text.with(weight: 700, fill: color)
    let name = if cell.secret and cell.key != "secret" { word("label-is-secret", label: cell.label) } else { cell.label }
    if "passages" in cell { block(sticky: true, below: 0.6em, label(name)) } else if cell != main { label(name + ". ") }
    prose(cell.rich, style)
  })
  let passages = cells.filter(is-long) + if node.secret != none { (node.secret,) }
  let body = {
    block(sticky: true, below: 0.6em, par(justify: false, {
      prose((node.index,), style)
      title(node.name.text, size: style.size * 1.12, color: color)
      if node.example { h(1fr) + (style.look.badge)(word("badge-example"), style) }
    }))
    if facts != () { block(sticky: passages != (), spacing: 0.7em, text(size: style.small, hyphenate: false, par(justify: false, facts.join([~· ])))) }
    groups(node, color: color)
    passages.map(passage).join()
  }
  let (air, said) = (style.size * style.air, cells.filter(is-fact) + passages)
  kept(bulk: (facts + passages).len() * _label + bulk(said.map(cell => cell.rich).flatten()), spacing: air * 2.1, block(
    width: 100%,
    ..if not node.at("under-heading", default: false) { (stroke: (top: 0.35pt + style.color.lighten(62%)), inset: (top: air * 1.65)) },
    grid(columns: (auto, 1fr), _art(node.art, style.size * 2.7, color), body),
  ))
}

/// A part of a worked example stays on one page if it has no more bulk than this.
#let _longest-part = 300

#let _part(part, style, prose) = {
  let has-results = part.headings.len() > 2
  let row(row) = {
    let (name, detail, ..result) = row.cells.map(cell => prose(cell, style))
    (strong(name), detail, ..result.map(text.with(weight: 700, fill: style.color)))
  }
  block(sticky: true, above: 1.1em, below: 0.45em, (style.look.header-cell)(part.label, style))
  block(above: 0pt, breakable: bulk(part.rows.map(row => row.cells).flatten()) > _longest-part, table(
    columns: (28%, 1fr) + if has-results { (auto,) },
    inset: (x, _) => (left: if x > 0 { 0.7em } else { 0pt }, right: 0pt, y: style.size * style.air * 0.88),
    align: (x, _) => if x == 2 { right } else { left },
    // A row with no name goes on from the one above.
    stroke: (_, y) => (top: if part.rows.at(y).cells.first() != () { 0.35pt + style.color.lighten(if y == 0 { 0% } else { 62% }) }),
    ..part.rows.map(row).flatten().map(body => table.cell(breakable: false, body)),
  ))
}

#let worked-example(node, style, prose) = kept(spacing: 1.3em, (style.look.box)("example", node.name, {
  set par(justify: false, leading: 0.52em)
  set text(size: calc.max(style.small, style.size * 0.94))
  if node.caveat != none { block(aside(style, node.caveat)) }
  node.parts.map(part => _part(part, style, prose)).join()
}, style))
