// An Arbre in Aubaine's book: boughs grow from a trunk on the left, and bear its Compétences.

#import "/game/theme.typ": corners, title
#import "/lib/icon.typ": icon
#import "/lib/motif.typ": layers, svg, svg-number
#import "/lib/palette.typ": colors, saves-ink
#import "/lib/prose/tree.typ": tree as plain-tree, tree-levels, with-lanes
#import "/lib/view.typ": game

/// In ems: the trunk's width, the side of an entry's plate, and the least width of a level.
#let (_trunk-width, _plate, _narrowest) = (4.2, 2.7, 5.5)
/// A tree with more entries on a level is drawn plain.
#let _most-on-level = 4
#let (_bark, _dark-bark) = ("#6B4A1E", "#4A3112")

/// An SVG tag, whose `pattern` has a `%` for each number.
#let _shape(pattern, ..numbers) = pattern.split("%").zip(numbers.pos().map(svg-number) + ("",)).flatten().join()

#let _leaf(x, y, angle, size, at) = {
  let fill = (colors.primary, colors.accent.lighten(15%), colors.primary.lighten(35%)).at(calc.rem(at, 3)).to-hex()
  _shape("<path transform='translate(% %) rotate(%) scale(%)' d='M0 0C.3-.27.65-.25 1 0C.65.25.3.27 0 0Z' fill='" + fill + "'/>", x, y, angle, size)
}

/// A bough between two points, level at both ends, with leaves on either side.
#let _bough((x0, y0), (x1, y1), thickness) = {
  let (dx, dy) = (x1 - x0, y1 - y0)
  _shape("<path d='M% %c% 0 % % % %' fill='none' stroke-linecap='round' stroke-width='%' stroke='" + _bark + "'/>", x0, y0, dx / 2, dx / 2, dy, dx, dy, thickness)
  for (at, t) in (0.22, 0.33, 0.44, 0.55).enumerate() {
    let (x, y) = (x0 + dx * (1.5 * t * (1 - t) + t * t * t), y0 + dy * t * t * (3 - 2 * t))
    let slope = calc.atan2(dx * (1.5 - 3 * t + 3 * t * t), dy * 6 * t * (1 - t)).deg()
    _leaf(x, y, slope + if calc.even(at) { -48 } else { 48 }, 1.25, at)
  }
}

/// A low sun, and a line of firs.
#let _landscape(width, height) = {
  for radius in (0.46, 0.35, 0.24) {
    _shape("<circle cx='%' cy='%' r='%' fill='#F6C453' opacity='.14'/>", width - height * 0.3, height / 2, height * radius)
  }
  for at in range(int(width / 0.7) + 1) {
    let tall = 1.1 + 0.45 * calc.sin(at * 2.4) + 0.4 * calc.sin(at * 0.23)
    _shape("<path d='M% %l.55 %l.55 %Z' fill='" + colors.primary.lighten(80%).to-hex() + "'/>", at * 0.7 - 0.5, height, -tall, tall)
  }
}

/// The trunk, with its foliage and the grass at its foot.
#let _trunk(height) = {
  _shape("<path d='M0 0H3.6C2.2 % 2.4 % 3 %Q3.3 % 5.2 %H0Z' fill='" + _bark + "'/>", height * 0.25, height * 0.6, height * 0.84, height * 0.97, height)
  for x in (0.6, 1.3, 2) {
    _shape("<path d='M% 0Q% % % %' fill='none' stroke-width='.1' stroke='" + _dark-bark + "'/>", x * 1.2, x * 0.5, height / 2, x * 1.4, height)
  }
  for at in range(42) {
    let x = calc.rem(at * 2.37, 4.5)
    _leaf(x, calc.rem(at * 0.61, 1) * (3.2 - x * 0.7) - 0.3, 20 + calc.rem(at * 47, 130), 1.4, at)
  }
  for at in range(7) { _leaf(3.3 + at * 0.12, height, -150 + at * 21, 1.7, at * 3) }
}

#let _name(branch, style) = align(center, text(size: style.small, hyphenate: false, par(justify: false, leading: 0.35em, title(branch.name, size: style.small * 1.08))))

/// An entry's icon. That of an entry which ends the tree is dark.
#let _sign(branch, is-last, style) = {
  let side = style.size * _plate
  let (ground, ink) = if is-last and not saves-ink { (colors.primary, colors.accent.lighten(65%)) } else { (white, colors.primary) }
  layers(side, side, square(size: side, radius: corners(side * 0.3), fill: ground, stroke: 0.8pt + colors.primary), if branch.art != none { icon(branch.art.icon, size: side * 0.7, color: ink) })
}

#let _facts(branch, style) = if branch.facts != () {
  box(inset: (x: 0.35em, y: 0.22em), radius: corners(0.4em), fill: colors.accent.lighten(82%), stroke: 0.5pt + colors.accent, text(size: style.small, weight: 700, number-type: "lining", branch.facts.join(" · ")))
}

#let _medallion(style) = {
  let side = style.size * 3.4
  layers(side, side, circle(radius: side / 2, fill: colors.primary, stroke: 1pt + colors.accent.lighten(40%)), if game.icon != none { icon(game.icon, size: side * 0.64, color: colors.accent.lighten(65%)) })
}

/// Positions are in ems. A tree that is too large, or that has a prerequisite which no bough can show, is drawn plain.
#let tree(node, style, prose) = block(width: 100%, spacing: 1.2em, layout(room => {
  let (em, branches) = (style.size, with-lanes(node.branches))
  let (levels, _) = tree-levels(branches)
  let (width, most) = (room.width / em, calc.max(..levels.map(array.len)))
  let step = (width - _trunk-width - 0.6) / levels.len()
  let is-linked(branch) = branch.parents.len() == branch.requires.len() and branch.parents.all(at => branches.at(at).depth == branch.depth - 1)
  let fits(branch) = (_facts(branch, style), ..branch.name.split(" ").map(word => _name((name: word), style))).all(body => measure-alone(body).width < (step - 0.4) * em)
  let entries = branches.slice(0, node.branches.len())
  if step < _narrowest or most > _most-on-level or not entries.all(branch => is-linked(branch) and fits(branch)) { return plain-tree(node, style, prose) }

  let name-height = calc.max(..entries.map(branch => measure-alone(_name(branch, style), width: (step - 0.4) * em).height)) / em
  // Two rows turn their names outwards; a third has its name between the others.
  let pitch = _plate + if most > 2 { name-height + 2.3 } else { 3.4 }
  let height = (most - 1) * pitch + _plate + 2 * name-height + 3.6
  let point(at) = {
    let (depth, level) = (branches.at(at).depth, levels.at(branches.at(at).depth))
    (_trunk-width + (depth + 0.55) * step, height / 2 + (level.position(other => other == at) - (level.len() - 1) / 2) * pitch)
  }
  let root = (2.3, height / 2)
  let boughs = for (at, branch) in branches.enumerate() {
    for start in if branch.depth == 0 { (root,) } else { branch.parents.map(point) } { _bough(start, point(at), calc.max(0.2, 0.55 - branch.depth * 0.1)) }
  }
  let centred(x, y, body) = place(dx: (x - step / 2 + 0.2) * em, dy: (y - 2) * em, box(width: (step - 0.4) * em, height: 4 * em, align(center + horizon, body)))
  block(width: 100%, height: height * em, breakable: false, clip: true, radius: corners(em * 1.6), stroke: 0.7pt + colors.primary, fill: if not saves-ink { colors.tint }, {
    place(pdf.artifact(svg(if not saves-ink { _landscape(width, height) } + boughs + _trunk(height), (width, height), width: room.width)))
    centred(..root, _medallion(style))
    for (at, branch) in entries.enumerate() {
      let (x, y) = point(at)
      let outwards = if y < height / 2 - 0.1 { -1 } else { 1 }
      let own-height = measure-alone(_name(branch, style), width: (step - 0.4) * em).height / em
      centred(x, y, _sign(branch, branch.depth == levels.len() - 1, style))
      centred(x, y + outwards * (_plate / 2 + 0.5 + own-height / 2), _name(branch, style))
      centred(x, y - outwards * (_plate / 2 + 0.3), _facts(branch, style))
    }
  })
}))
