// Icons and suits, in any colour. They are ornaments: whatever they mean is also written.

#import "palette.typ": colors, fallback-font
#import "view.typ": game
#import "words.typ": word

/// A drawing from SVG markup of our own, in which `currentColor` stands for `color`.
#let drawing(markup, color: colors.primary, ..size) = box(pdf.artifact(image(
  bytes(markup.replace("currentColor", color.to-hex())),
  format: "svg",
  ..size,
)))

/// The game's own icons, by name. Its logo is among them, under the name that `game.icon` then has.
#let _own = game.at("icons", default: (:))

#let has-logo = game.icon == "/logo"

#let is-logo(name) = has-logo and name == game.icon

/// A user's SVG with `currentColor` for its black, which is also the fill of a shape that has none. A mask needs its black.
#let _colorable(markup) = if "<mask" in markup { markup } else {
  let filled(root) = if root.text.contains(regex("\\sfill\\s*=")) { root.text } else { "<svg fill='currentColor'" + root.text.slice(4) }
  let black = regex("((?:fill|stroke)\\s*[=:]\\s*[\"']?)(?i:#000000|#000|black)\\b")
  markup.replace(regex("<svg\\s[^>]*>"), filled, count: 1).replace(black, found => found.captures.first() + "currentColor")
}

/// An icon, by a name that the view gave; nothing for `none`.
#let icon(name, size: 1em, color: colors.primary) = if name != none and name in _own {
  let (path, is_drawing) = _own.at(name)
  let square = (width: size, height: size, fit: "contain")
  if is_drawing { drawing(_colorable(read(path)), color: color, ..square) } else { box(pdf.artifact(image(path, ..square))) }
} else if name != none {
  drawing(read("/icons/" + name + ".svg"), color: color, width: size, height: size)
}

/// A suit, as a character that can be searched and copied.
#let suit(character, color: auto) = {
  set text(fill: color) if color != auto
  text(font: fallback-font, style: "normal", character)
}

/// The line that the icons' licence asks for.
#let icon-credit = word("icon-credit")
