// The motifs that a theme.typ may leave out, since version 1 of the interface did not ask for them.

#import "/game/theme.typ" as own
#import "/generic/theme.typ" as generic
#import "palette.typ": colors

#let _own = dictionary(own)

#let _rounded(width, height, corner: 4mm, fill: none, stroke: 0.8pt + colors.primary) = rect(
  width: width,
  height: height,
  radius: own.corners(corner),
  fill: fill,
  stroke: stroke,
)

/// `outline(width, height, corner:, fill:, stroke:)`: the theme's frame as one shape.
#let outline = _own.at("outline", default: _rounded)

/// `badge(body, size:, color:, fill:, shape:)`: content in the middle of a shape, by default the theme's.
#let badge = _own.at("badge", default: generic.badge)

/// `ornament(size:, color:)`: the theme's small sign, or `none`.
#let ornament = _own.at("ornament", default: generic.ornament)

/// What stands over the name on a sheet, as wide as its room; or `none`.
#let masthead = _own.at("masthead", default: none)
