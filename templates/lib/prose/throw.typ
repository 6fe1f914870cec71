// A throw of dice or a hand of cards, drawn.

#import "/game/theme.typ": corners
#import "../dice.typ": die-outline, number-height
#import "../icon.typ": suit
#import "../palette.typ": colors, fallback-font

#let _figure(body, size, color) = text(font: fallback-font, size: size, weight: 700, style: "normal", fill: color, body)

#let _die(item, size, style) = box(width: size, height: size, {
  let is-fudge = item.faces == "F"
  let faces = if is-fudge { "6" } else { item.faces }
  let shown = if is-fudge { ("−", "", "+").at(item.shown + 1) } else { str(item.shown) }
  place(die-outline(faces, size: size, color: if item.aside { colors.line } else { style.color }, fill: if item.aside { white } else { style.color }))
  let figure = _figure(shown, size * if is-fudge { 0.75 } else if shown.len() > 2 { 0.36 } else { 0.46 }, if item.aside { colors.muted } else { white })
  place(center + horizon, dy: (number-height(faces) - 0.5) * size, figure)
})

#let _card(item, size, style) = {
  let color = if item.aside { colors.muted } else { (style.look.suit-color)(item.suit, style) }
  let stroke = if item.aside { (paint: colors.muted, thickness: 0.6pt, dash: "dashed") } else { 0.8pt + colors.ink }
  box(width: size * 1.15, height: size * 1.6, radius: size * 0.13, fill: white, stroke: stroke, inset: size * 0.12, if item.suit == "" {
    place(center + horizon, rotate(-90deg, reflow: true, box(_figure(item.text, size * calc.min(0.38, 2.3 / item.text.clusters().len()), color))))
  } else {
    place(top + left, box(_figure(item.text, size * 0.42, color)))
    place(center + bottom, dy: -size * 0.2, text(size: size * 0.85, suit(item.suit, color: color)))
  })
}

#let _total(item, size, style) = box(
  height: size * 0.95,
  inset: (x: size * 0.28),
  radius: corners(size * 0.3),
  fill: white,
  stroke: 1pt + colors.accent,
  align(horizon, _figure(item.text, size * 0.58, style.color)),
)

#let _shapes = (die: _die, card: _card, total: _total, modifier: (item, size, _) => _figure(item.text, size * 0.5, colors.ink))

/// The items on a line, with dice `size` wide.
#let _line(items, size, style) = {
  let height = size * if items.any(item => item.shape == "card") { 1.6 } else { 1 }
  let label-size = calc.max(style.smallest, style.small * 0.92)
  let drawn(shape, label) = {
    // A label wraps under its item, rather than push the next one away.
    let words = label.split(" ").map(word => measure-alone(text(size: label-size, word)).width)
    let width = calc.max(measure-alone(shape).width, calc.min(measure-alone(text(size: label-size, label)).width, size * 1.6), ..words) + 0.1pt
    box(baseline: top, width: width, align(center, {
      block(height: height, spacing: 0pt, align(horizon, shape))
      if label != "" { block(above: 0.55em, text(size: label-size, hyphenate: false, fill: colors.muted, par(leading: 0.35em, label))) }
    }))
  }
  let item(item) = {
    let label = if item.label == "" and item.shape == "die" and item.faces != "F" { "d" + item.faces } else { item.label }
    let own = drawn(_shapes.at(item.shape)(item, size, style), label)
    if item.shape != "total" { return own }
    box(baseline: top, stack(dir: ltr, spacing: size * 0.2, drawn(_figure("=", size * 0.5, colors.muted), ""), own))
  }
  items.map(item).join(h(size * 0.26, weak: true))
}

/// It is drawn as large as fits on one line, and wraps only at its smallest.
#let throw(node, style, _) = block(width: 100%, breakable: false, spacing: 1.1em, {
  set par(justify: false, leading: 0.7em)
  layout(room => {
    let lines = (2.7, 2.3, 2).map(ems => _line(node.items, style.size * ems, style))
    align(center, par((..lines.filter(line => measure-alone(line).width <= room.width), lines.last()).first()))
  })
})
