// A theme's motifs, from their names.

#import "../palette.typ": colors
#import "../view.typ": game
#import "badges.typ"
#import "corners.typ" as frames
#import "ornaments.typ"

/// The names that the game's [theme] gives come before these.
/// - stroke (stroke): of a frame that is given none.
#let named-motifs(corners: "round", badge: "circle", ornament: "dots", stroke: 0.8pt + colors.primary) = {
  let names = (corners: corners, badge: badge, ornament: ornament) + game.at("motifs", default: (:))
  (
    corners: frames.radii.with(names.corners),
    frame: frames.frame.with(names.corners, stroke: stroke),
    outline: frames.outline.with(names.corners, stroke: stroke),
    badge: (body, shape: auto, ..style) => badges.badge(if shape == auto { names.badge } else { shape }, body, ..style),
    emblem: badges.emblem.with(names.badge),
    ornament: ornaments.ornament.with(names.ornament),
    rule: ornaments.rule.with(names.ornament),
  )
}
