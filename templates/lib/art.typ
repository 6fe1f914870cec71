// Users' pictures. Massicot keeps only the pixels that show, at 300 dpi, and warns of a coarse one.

/// A picture that says nothing of its fit is cropped only if this much of it stays.
#let _least-kept = 0.8

/// Without a focus, more is kept of the top than of the bottom, since that is where heads are.
#let _usual-focus = (0.5, 0.3)

/// Where a picture lies if it covers `width` by `height`, with its focus as near the middle as can be: `x`, `y`, `width`, `height`.
#let covering(source, width, height, usual: (0.5, 0.5)) = {
  let size = (calc.max(width, height * source.ratio), calc.max(height, width / source.ratio))
  let focus = source.at("focus", default: none)
  let offset(axis, room) = {
    let spare = room - size.at(axis)
    if focus == none { spare * usual.at(axis) } else { calc.max(spare, calc.min(0pt, room / 2 - size.at(axis) * focus.at(axis))) }
  }
  (x: offset(0, width), y: offset(1, height), width: size.first(), height: size.last())
}

/// A picture at the place that `covering` gives.
#let placed(source, spot) = place(top + left, dx: spot.x, dy: spot.y, box(
  width: spot.width,
  height: spot.height,
  pdf.artifact(image(source.path, width: spot.width, height: spot.height, fit: "stretch")),
))

#let _fitted(source, width, height, radius, stroke, fit) = {
  let share = source.ratio / (width / height)
  let asked = (source.at("fit", default: none), fit).find(fit => fit not in (none, auto))
  if asked == "fill" or (asked == none and calc.min(share, 1 / share) >= _least-kept) {
    let spot = covering(source, width, height, usual: if fit == "fill" { (0.5, 0.5) } else { _usual-focus })
    return box(width: width, height: height, radius: radius, stroke: stroke, clip: true, placed(source, spot))
  }
  // In a disc, it is the picture's diagonal that must fit.
  let is-disc = radius == 50%
  let tall = if is-disc { calc.min(width, height) / calc.norm(source.ratio, 1) } else { calc.min(height, width / source.ratio) }
  let size = (width: tall * source.ratio, height: tall)
  let whole = box(..size, radius: if is-disc { 0pt } else { radius }, stroke: stroke, clip: true, placed(source, size + (x: 0pt, y: 0pt)))
  box(width: width, height: height, place(center + horizon, whole))
}

/// The `picture` of a view's `art`, in a room of `width` by `height`; with only one of them, it is whole.
/// - fit (auto, str): "fill" or "whole", for a picture that asks for neither. With `auto`, it fills the room if that crops little.
#let picture(source, width: auto, height: auto, radius: 0pt, stroke: none, fit: auto) = {
  if auto in (width, height) {
    return box(radius: radius, stroke: stroke, clip: true, pdf.artifact(image(source.path, width: width, height: height, fit: "cover")))
  }
  let drawn(room) = if room.width > 0pt and room.height > 0pt { _fitted(source, room.width, room.height, radius, stroke, fit) }
  let is-known = (width, height).all(side => type(side) == length and side.em == 0)
  if is-known { drawn((width: width, height: height)) } else { box(width: width, height: height, layout(drawn)) }
}

/// What a theme's `emblem` takes for `art`: an icon's name, or a picture in a disc of `size`.
#let art-subject(art, size, otherwise: none) = if art == none { otherwise } else if art.picture == none { art.icon } else {
  picture(art.picture, width: size, height: size, radius: 50%)
}
