// Entries as a tree, each under those that it requires. One too large to draw is listed.

#import "/game/theme.typ": corners
#import "../icon.typ": icon
#import "../mark.typ": fit
#import "../words.typ": word
#import "style.typ": aside
#import "tables.typ": as-grid, data-table

#let _widest = 5
#let _tallest = 150mm
/// In a box wider than this, in ems, the icon stands beside the name.
#let _beside = 9

/// For each depth, its branches' positions, each as near as may be to being under its parents.
#let tree-levels(branches) = {
  let (levels, across) = ((), (:))
  for depth in range(calc.max(..branches.map(branch => branch.depth)) + 1) {
    let middle(at) = {
      let above = branches.at(at).parents.map(parent => across.at(str(parent), default: 0.5))
      above.sum(default: 0) / calc.max(1, above.len())
    }
    let level = range(branches.len()).filter(at => branches.at(at).depth == depth).sorted(key: middle)
    for (rank, at) in level.enumerate() { across.insert(str(at), (rank + 0.5) / level.len()) }
    levels.push(level)
  }
  (levels, across)
}

/// The branches, then a lane on each level that a line crosses to reach a parent further up. No lane widens the tree.
#let with-lanes(branches) = {
  let width(all, depth) = all.filter(branch => branch.depth == depth).len()
  let widest = calc.max(..branches.map(branch => width(branches, branch.depth)))
  let all = branches
  for (at, branch) in branches.enumerate() {
    for (rank, parent) in branch.parents.enumerate() {
      let crossed = range(branches.at(parent).depth + 1, branch.depth)
      if crossed.any(depth => width(all, depth) >= widest) { continue }
      for depth in crossed {
        all.push(branches.at(parent) + (depth: depth, parents: (all.at(at).parents.at(rank),), is-lane: true))
        all.at(at).parents.at(rank) = all.len() - 1
      }
    }
  }
  all
}

/// Prerequisites as a list: of alternatives, if any one of them is enough.
#let prerequisites(names, node) = names.join(", ", last: if node.any { " " + word("tree-or") + " " } else { ", " }, default: "—")

#let _leaf(branch, node, style) = {
  // A parent that no line reaches is named in the box: its line would cross boxes, or leave the tree.
  let drawn = branch.parents.map(at => node.branches.at(at)).filter(parent => parent.depth == branch.depth - 1)
  let undrawn = branch.requires.filter(name => name not in drawn.map(parent => parent.name))
  let wording = if drawn == () { "tree-requires" } else if node.any { "tree-or-after" } else { "tree-also-requires" }
  let notes = branch.facts + if undrawn != () { (word(wording, names: prerequisites(undrawn, node)),) }
  let sign = if branch.art != none { pad(right: 0.4em, icon(branch.art.icon, size: 1.7em, color: style.color)) }
  let words = strong(branch.name) + if notes != () { block(above: 0.45em, aside(style, notes.join(" · "))) }
  fit(branch.name, layout(room => if room.width > style.size * _beside {
    grid(columns: (auto, 1fr), align: (horizon, center + horizon), sign, words)
  } else { align(center, stack(spacing: 0.45em, sign, words)) }))
}

#let _listed(node, style, prose) = {
  let row(..cells) = (children: cells.pos().map(cell => (children: (cell,))))
  let rows = node.branches.sorted(key: branch => branch.depth).map(branch => row(
    (branch.name, ..branch.facts).join(" · "),
    prerequisites(branch.requires, node),
  ))
  data-table(as-grid((align: ("left", "left"), children: (row(word("label-name"), node.label), ..rows))), style, prose)
}

#let _drawn(plain, style, prose) = layout(room => {
  let node = plain + (branches: with-lanes(plain.branches))
  let (levels, across) = tree-levels(node.branches)
  let (gap, inset) = (style.size * 1.5, style.size * 0.45)
  let width = calc.min(style.size * 14, room.width / calc.max(..levels.map(array.len)) - inset * 1.5)
  let leaves = node.branches.map(branch => if "is-lane" not in branch { _leaf(branch, node, style) })
  let heights = levels.map(level => calc.max(..level.map(at => measure-alone(leaves.at(at), width: width - 2 * inset).height)) + 2 * inset)
  let top(depth) = heights.slice(0, depth).sum(default: 0pt) + depth * gap
  let height = top(levels.len()) - gap
  let words = node.branches.map(branch => branch.name.split(" ") + branch.facts.map(fact => fact.split(" "))).flatten()
  let beside = if width - 2 * inset > style.size * _beside { style.size * 2.1 } else { 0pt }
  let is-cramped = words.any(word => measure-alone(strong(word)).width > width - 2 * inset - beside)
  if is-cramped or levels.any(level => level.len() > _widest) or height > calc.min(_tallest, page.height * 0.7) { return _listed(plain, style, prose) }
  let x(at) = room.width * across.at(str(at))
  block(width: 100%, height: height, breakable: false, for (at, branch) in node.branches.enumerate() {
    let y = top(branch.depth)
    for parent in branch.parents.filter(parent => node.branches.at(parent).depth == branch.depth - 1) {
      place(curve(stroke: 0.9pt + style.color, curve.move((x(parent), y - gap)), curve.cubic((x(parent), y - gap / 3), (x(at), y - gap * 2 / 3), (x(at), y))))
    }
    if "is-lane" in branch {
      place(dx: x(at), dy: y, line(angle: 90deg, length: heights.at(branch.depth), stroke: 0.9pt + style.color))
      continue
    }
    place(dx: x(at) - width / 2, dy: y, block(
      width: width,
      height: heights.at(branch.depth),
      inset: inset,
      radius: corners(2mm),
      fill: if branch.requires == () { style.tint } else { white },
      stroke: (if branch.requires == () { 1.1pt } else { 0.6pt }) + style.color,
      align(horizon, leaves.at(at)),
    ))
  })
})

#let tree(node, style, prose) = block(width: 100%, spacing: 1.2em, {
  // Set out here, so that boxes are measured as they are drawn.
  set par(justify: false, leading: 0.45em)
  _drawn(node, style, prose)
})
