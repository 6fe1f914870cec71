// Cortex's screen: the five dice ride a double rule, and lozenges measure and divide.

#import "/game/theme.typ": double-line, emblem, lozenge
#import "/lib/dice.typ": die
#import "/lib/icon.typ": icon
#import "/lib/palette.typ": colors, fonts, wash
#import "/lib/prose/look.typ": prose-look
#import "/lib/screen/look.typ": panel-title
#import "/lib/screen/poster.typ": in-turn, poster, poster-sign

/// From the smallest die to the one that ends a scene, which is the colour of embers.
#let dice-rule(width, size: 10mm) = {
  let one(faces) = {
    let color = if faces == 12 { colors.accent } else { colors.primary }
    die(faces, size: size, color: color, fill: wash(color))
  }
  let dice = if width > 7.5 * size { pad(x: size * 0.3, stack(dir: ltr, spacing: size * 0.26, ..(4, 6, 8, 10, 12).map(one))) } else { lozenge() }
  pdf.artifact(grid(columns: (1fr, auto, 1fr), align: horizon, double-line(), dice, double-line()))
}

#let _divider(height) = {
  let end = lozenge(size: 1.8mm, color: colors.primary.lighten(30%), solid: false)
  stack(..(end, line(length: height - 3.6mm, angle: 90deg, stroke: 0.35pt + colors.primary.lighten(45%)), end).map(align.with(center)))
}

#let _box(kind, heading, body, style) = if kind != "quote" { (prose-look.box)(kind, heading, body, style) } else {
  grid(
    columns: (auto, 1fr),
    column-gutter: 0.6em,
    align: horizon,
    icon(if style.tone == "accent" { "sands-of-time" } else { "quill-ink" }, size: 2em, color: style.color),
    text(font: fonts.hand, style: "italic", body + if heading != none [ — #heading]),
  )
}

#let _signs = ("spiked-dragon-head", "crossed-swords", "star-swirl", "open-treasure-chest")

#let _facing(number, _) = {
  let art(size) = emblem(poster-sign(_signs, number), size: size, color: in-turn((colors.accent, colors.primary), number))
  let frame = block.with(width: 100%, height: 100%)
  frame(stroke: 1.2pt + colors.primary, inset: 1.2mm, frame(stroke: 0.35pt + colors.primary, inset: 4mm, {
    for corner in (top + left, top + right, bottom + left, bottom + right) { place(corner, lozenge(size: 5mm)) }
    pad(x: 10mm, poster(art, ornament: dice-rule.with(size: 14mm)))
  }))
}

#let look = (
  panel-title: panel-title.with(ornament: dice-rule),
  divider: _divider,
  facing: _facing,
  box: _box,
  bullet: style => box(baseline: -0.03em, lozenge(size: style.size * 0.48, color: style.color)),
  pip: (filled, style) => lozenge(size: style.size * 0.68, color: if filled { style.color } else { style.color.lighten(50%) }, solid: filled),
)
