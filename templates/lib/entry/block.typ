// An entry on a page, by its layout: a stat block in a book or on a screen.

#import "/game/theme.typ": title
#import "../art.typ": picture
#import "../icon.typ": icon
#import "../prose/style.typ": bulk, kept, legible
#import "../words.typ": word
#import "item.typ": letters, run-on, tied-to-dice, whole, with-bold-dice
#import "parts.typ": color-of, is-text, kit-of, parts
#import "scores.typ": fact-grid, figure

/// The facts of a list share lines if none has more letters than this.
#let _longest-in-line = 48
/// A subtitle of no more letters stands on the line of the name.
#let _longest-beside = 16
/// The bulk of a label, and of a line of numbers.
#let (_label, _scores) = (20, 240)

/// The kit with which `parts` sets on a page of this `style`.
#let page-kit(style, prose, color, width: auto, dice: "text") = {
  let own = style + (least-level: 4, color: legible(color))
  let rich(nodes) = if dice == "text" { prose(nodes, own) } else { with-bold-dice(prose(nodes, own + (dice: "text"))) }
  kit-of(
    color,
    if width == auto { style.at("column", default: 80mm) } else { width },
    style.size,
    calc.max(style.small, style.size * 0.92),
    style.small,
    style.size * 0.75,
    rich,
    if dice == "shapes" { nodes => prose(tied-to-dice(nodes), own + (dice: "shapes")) } else { rich },
    widgets: (
      grid: (part, kit) => fact-grid(part + (across: none), kit),
      tree: (part, _) => prose((part.tree,), own),
    ),
  )
}

#let _sign(art, size, color) = if art != none {
  pad(right: size * 0.26, if art.picture == none { icon(art.icon, size: size, color: color) } else {
    picture(art.picture, width: size * 1.6, height: size * 1.6, radius: 1mm)
  })
}

/// Whether a part's facts would leave most of a page's lines empty, and so share one.
#let _is-brief(part) = (part.widget == "grid" and part.items.len() < 3) or (
  part.widget == "list" and part.items.all(item => letters(item.text) <= _longest-in-line)
)

/// A layout's parts on a page, less the fields that a heading has `implied`.
#let _parts-of(node, implied) = {
  let layout = node.layout
  let all = layout.parts + layout.bottom + ((widget: "line", items: layout.footer),)
  let all = all.map(part => part + (items: part.items.filter(item => item.at("key", default: "") not in implied)))
  let said = all.filter(part => part.items != () or part.widget == "tree")
  // Under large numbers, each fact keeps its line.
  if said.any(part => part.widget in ("badges", "row")) { return said }
  let (list, was-brief) = ((), false)
  for part in said {
    let is-joined = was-brief and _is-brief(part) and "title" not in part
    if is-joined { list.last().items += part.items } else { list.push(if _is-brief(part) { part + (widget: "line") } else { part }) }
    was-brief = _is-brief(part)
  }
  list
}

/// A book adds to the node the fields that its heading has `implied`, and whether it stands `under-heading`.
#let entry(node, style, prose) = {
  let (layout, implied) = (node.layout, node.at("implied", default: ()))
  let color = color-of(layout, otherwise: style.color)
  let list = _parts-of(node, implied)
  let subtitle = layout.subtitle.filter(item => item.at("key", default: "") not in implied)
  let is-stat-block = list.any(part => part.widget in ("badges", "row", "grid", "tree"))
  let kit = page-kit(style, prose, color, dice: layout.dice)
  let name = par(justify: false, leading: 0.45em, {
    prose((node.index,), style)
    title(node.name.text, size: style.size * if is-stat-block { 1.25 } else { 1.12 }, color: kit.color)
    if node.example { h(0.3em) + (style.look.badge)(word("badge-example"), style) }
    if subtitle != () {
      let words = text(size: kit.fact-size, style: "italic", hyphenate: false, run-on(subtitle, kit))
      if subtitle.map(item => letters(item.text)).sum() <= _longest-beside and layout.corner == none { h(1fr) + [ ] + box(words) } else { linebreak() + words }
    }
  })
  let corner = if layout.corner != none { pad(left: 0.5em, figure(whole(layout.corner), style.size * if "label" in layout.corner { 3.1 } else { 2.3 }, kit, label: true)) }
  let sign = _sign(node.art, style.size * 2.5, kit.color)
  let body = std.layout(room => {
    set block(spacing: 0.85em)
    set par(justify: false) if is-stat-block
    parts(list, kit + (width: room.width))
    if node.secret != none { block(text(weight: 700, fill: kit.color, node.secret.label + ". ") + (kit.rich)(node.secret.rich)) }
  })
  // A grid lays out its cells several times: there is none where a block will do.
  let head(sign, corner) = block(width: 100%, sticky: true, below: 0.7em, if sign == none and corner == none { name } else {
    grid(columns: (auto, 1fr, auto), align: horizon, sign, name, corner)
  })
  let items = list.map(part => part.items).flatten()
  let lines = list.filter(part => not is-text(part)).len() * _scores + items.len() * _label
  let air = style.size * style.air
  let rule = if not node.at("under-heading", default: false) {
    block(sticky: true, below: air * 1.5, line(length: 100%, stroke: if is-stat-block { 1pt + kit.color } else { 0.35pt + style.color.lighten(62%) }))
  }
  kept(bulk: if list.any(part => part.widget == "tree") { calc.inf } else { lines + bulk(items.map(item => item.rich).flatten()) }, spacing: air * 2.6, block(
    width: 100%,
    rule + if is-stat-block or corner != none or sign == none { head(sign, corner) + body } else { grid(columns: (auto, 1fr), sign, head(none, none) + body) },
  ))
}
