// Users' pictures. Massicot keeps only the pixels that show, at 300 dpi, and warns of a coarse one.

/// The `picture` of a view's `art`. It fills `width` by `height` and is cropped; with one of them, it is whole.
#let picture(source, width: auto, height: auto, radius: 0pt, stroke: none) = box(
  radius: radius,
  stroke: stroke,
  clip: true,
  pdf.artifact(image(source.path, width: width, height: height, fit: "cover")),
)

/// What a theme's `emblem` takes for `art`: an icon's name, or a picture cropped to a disc of `size`.
#let art-subject(art, size, otherwise: none) = if art == none { otherwise } else if art.picture == none { art.icon } else {
  picture(art.picture, width: size, height: size, radius: 50%)
}
