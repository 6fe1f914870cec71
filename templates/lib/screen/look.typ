// The hooks of a screen and of an aide-mémoire, drawn from the game's theme. docs/screens.md describes them.

#import "/game/theme.typ": caption, emblem, rule, title
#import "../palette.typ": colors, fonts
#import "../prose/look.typ": prose-look
#import "../prose/style.typ": legible
#import "../title.typ": fitted-title
#import "../view.typ": game
#import "poster.typ": in-turn, poster

/// - ornament (function): what fills the width that is left between the title and the motto.
/// - badge (function): draws the panel's icon, or else the game's.
#let panel-title(panel, ornament: _ => rule(size: 18pt), badge: emblem.with(size: 14mm)) = layout(room => {
  let sign = if panel.icon == none { game.icon } else { panel.icon }
  let sign = if sign != none { pad(right: 3mm, badge(sign)) }
  let lines = ((game.name, caption.with(color: legible(colors.accent)), 10pt, 3mm), (panel.title, title, 26pt, 10mm))
  let natural = calc.max(..lines.map(((words, style, size, _)) => measure-alone(style(words, size: size)).width))
  let name-width = calc.min(natural + 1pt, room.width * 0.6)
  let name = stack(spacing: 3.6mm, ..lines.map(((words, style, size, height)) => fitted-title(words, style, size, name-width, height, least: 9pt, leading: 0.3)))
  let motto = text(font: fonts.hand, style: "italic", size: 11pt, overhang: false, panel.motto)
  let (unbroken, widest) = (measure-alone(motto).width + 1pt, calc.min(66mm, room.width * 0.3))
  // A motto too long for one line is set on two even lines.
  let motto-width = if unbroken <= widest { unbroken } else { calc.min(widest, unbroken * 0.6) }
  let spare = room.width - measure-alone(sign).width - name-width - motto-width - 8mm
  grid(
    columns: (auto, name-width, 1fr, motto-width),
    align: (horizon, horizon, horizon, right + horizon),
    sign,
    name,
    if spare > 25mm { pad(left: 4mm, right: if panel.motto == none { 0mm } else { 4mm }, ornament(spare)) },
    motto,
  )
})

#let _facing(number, count) = {
  let signs = (game.icon, ..game.catalogs.values().map(catalog => catalog.icon)).filter(sign => sign != none).dedup()
  // The middle page shows the game's own icon.
  let sign = if signs != () { in-turn(signs, number - calc.quo(count - 1, 2)) }
  poster(size => emblem(sign, size: size))
}

/// In ems.
#let _longest-formula = 50

/// A `box` hook that hands a short note with no title, which is a formula to catch the eye, to `frame(body, style, inset)`.
#let with-formulas(frame) = (kind, heading, body, style) => context if kind == "note" and heading == none and measure-alone(body).width < _longest-formula * style.size {
  frame(align(center, text(weight: 700, body)), style, (x: 0.6em, y: style.size * (0.45 + style.air * 0.6)))
} else { (prose-look.box)(kind, heading, body, style) }

#let screen-look = prose-look + (
  panel-title: panel-title,
  divider: height => line(length: height, angle: 90deg, stroke: 0.35pt + colors.line),
  facing: _facing,
)
