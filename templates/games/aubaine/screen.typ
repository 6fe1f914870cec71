// Aubaine's screen: leaves for marks and for frames, on golden stems.

#import "/game/theme.typ": caption, corners, emblem, frame, sprig
#import "/lib/palette.typ": colors
#import "/lib/screen/look.typ": panel-title, with-formulas
#import "/lib/screen/poster.typ": poster, poster-sign

#let _leaf(size, color: colors.accent, solid: true) = box(square(size: size, radius: corners(size * 0.7), stroke: 0.55pt + color, fill: if solid { color }))

/// Two sprigs that grow away from a leaf.
#let _garland(width, size: 24mm) = {
  let size = calc.min(size, width * 0.42)
  let stem = line(length: 100%, stroke: 0.6pt + colors.accent)
  let half = grid(columns: (1fr, auto), align: horizon, stem, sprig(width: size))
  let heart = pad(x: size * 0.07, _leaf(size * 0.15, color: colors.primary))
  grid(columns: (1fr, auto, 1fr), align: horizon, scale(x: -100%, half), heart, half)
}

#let _divider(height) = stack(..(line(length: height - 2mm, angle: 90deg, stroke: 0.4pt + colors.accent), _leaf(2mm)).map(align.with(center)))

#let _formula(body, style, inset) = frame(text(size: 1.15em, fill: colors.primary, body), corner: style.size, inset: inset, fill: colors.tint)

#let _signs = ("oak", "stag-head", "owl", "fox-head")

#let _facing(number, _) = {
  let art(size) = emblem(poster-sign(_signs, number), size: size)
  let border = block.with(width: 100%, height: 100%)
  border(stroke: 1.2pt + colors.primary, radius: corners(26mm), inset: 2mm, border(
    stroke: 0.5pt + colors.accent,
    radius: corners(24mm),
    inset: (x: 22mm),
    poster(art, ornament: _garland.with(size: 44mm)),
  ))
}

#let look = (
  panel-title: panel-title.with(ornament: _garland),
  divider: _divider,
  facing: _facing,
  box: with-formulas(_formula),
  bullet: style => _leaf(style.size * 0.5),
  pip: (filled, style) => _leaf(style.size * 0.66, color: if filled { style.color } else { colors.line }, solid: filled),
  header-fill: style => style.tint,
  header-cell: (body, style) => caption(body, size: style.small, color: colors.primary),
)
