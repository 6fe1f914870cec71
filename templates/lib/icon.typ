// Icons and suits, in any colour. They are ornaments: whatever they mean is also written.

#import "palette.typ": colors, fallback-font
#import "words.typ": word

/// A drawing from SVG markup of our own, in which `currentColor` stands for `color`.
#let drawing(markup, color: colors.primary, ..size) = box(pdf.artifact(image(
  bytes(markup.replace("currentColor", color.to-hex())),
  format: "svg",
  ..size,
)))

/// An icon of templates/icons, by a name that the view gave; nothing for `none`.
#let icon(name, size: 1em, color: colors.primary) = if name != none {
  drawing(read("/icons/" + name + ".svg"), color: color, width: size, height: size)
}

/// A suit, as a character that can be searched and copied.
#let suit(character, color: auto) = {
  set text(fill: color) if color != auto
  text(font: fallback-font, style: "normal", character)
}

/// The line that the icons' licence asks for.
#let icon-credit = word("icon-credit")
