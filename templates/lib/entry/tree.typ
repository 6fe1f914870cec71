// On a card, the entries that belong to it, each under those that it requires.

#import "/game/theme.typ": corners
#import "../palette.typ": colors
#import "../prose/tree.typ": prerequisites, tree-levels, with-lanes
#import "../words.typ": word

/// A tree whose boxes would be narrower, or more levels deep, is listed.
#let _narrowest = 15mm
#let _deepest = 5

#let _gap = 2.6mm

#let _words(branch, requires, node) = {
  let wording = if requires.len() == branch.requires.len() { "tree-requires" } else if node.any { "tree-or-after" } else { "tree-also-requires" }
  (strong(branch.name), text(fill: colors.muted, (branch.facts + if requires != () { (word(wording, names: prerequisites(requires, node)),) }).join(" · ")))
}

#let _listed(node) = for branch in node.branches.sorted(key: branch => branch.depth) {
  block(spacing: 0.6em, _words(branch, branch.requires, node).join[ ])
}

#let card-tree(part, kit) = {
  let node = part.tree + (branches: with-lanes(part.tree.branches))
  let (levels, across) = tree-levels(node.branches)
  if levels.len() > _deepest or levels.any(level => kit.width / level.len() < _narrowest) { return _listed(part.tree) }
  set text(size: kit.small)
  set par(leading: 0.35em)
  let above(branch) = branch.parents.filter(parent => node.branches.at(parent).depth == branch.depth - 1)
  let x(at) = kit.width * across.at(str(at))
  let links(level) = block(width: 100%, height: _gap, for at in level {
    for parent in above(node.branches.at(at)) {
      place(curve(stroke: 0.8pt + kit.color, curve.move((x(parent), 0pt)), curve.cubic((x(parent), _gap * 0.8), (x(at), _gap * 0.2), (x(at), _gap))))
    }
  })
  let leaves(level) = context {
    let width = calc.min(30mm, kit.width / level.len() - 1mm)
    let said(branch) = _words(branch, branch.requires.filter(name => name not in above(branch).map(at => node.branches.at(at).name)), node).join(linebreak())
    let bodies = level.map(at => if "is-lane" not in node.branches.at(at) { said(node.branches.at(at)) })
    let height = calc.max(..bodies.map(body => measure-alone(body, width: width - 1mm).height)) + 2mm
    block(width: 100%, height: height, for (at, body) in level.zip(bodies) {
      if body == none {
        place(dx: x(at), line(angle: 90deg, length: height, stroke: 0.8pt + kit.color))
        continue
      }
      let ground = if node.branches.at(at).requires == () { (fill: kit.fill, stroke: 1pt + kit.color) } else { (stroke: 0.5pt + kit.color) }
      place(dx: x(at) - width / 2, block(width: width, height: height, inset: (x: 0.5mm), radius: corners(1.6mm), ..ground, align(center + horizon, body)))
    })
  }
  block(breakable: false, stack(..levels.map(level => (links(level), leaves(level))).flatten().slice(1)))
}
