// The game's colours and fonts, as its [theme] sets them, over neutral ones.

#import "view.typ": game
#import "words.typ": language

/// What the looks of a book give a game that has no colours or fonts of its own.
#let _looks = (
  classic: (
    colors: (primary: "#6B1D14", accent: "#9A7226", line: "#B9A47A", ink: "#221B16"),
    fonts: (text: "Alegreya"),
  ),
  zine: (
    colors: (primary: "#000000", accent: "#000000", tint: "#EBEBEB", line: "#808080", ink: "#000000"),
    fonts: (display: "Oswald", label: "Oswald", text: "Source Sans 3", hand: "Source Sans 3"),
  ),
)
#let _look = _looks.at(game.at("look", default: "plain"), default: (colors: (:), fonts: (:)))

/// Whether the document is in black and white, whatever colours the game has.
#let is-monochrome = game.at("look", default: none) == "zine"

#let _colors = if is-monochrome or game.colors == (:) { _look.colors } else { game.colors }
#let _fonts = _look.fonts + game.fonts

#let _color(role, otherwise) = if role in _colors { rgb(_colors.at(role)) } else { otherwise }

/// Whether the document is made with `--save-ink`, and so has no backgrounds.
#let saves-ink = game.at("saves_ink", default: false)

/// The pale background of a colour.
#let wash(color) = if saves-ink { white } else { color.lighten(92%) }

#let colors = {
  let primary = _color("primary", rgb("#27456B"))
  let ink = _color("ink", rgb("#1E2126"))
  (
    primary: primary,
    accent: _color("accent", if "primary" in _colors { primary } else { rgb("#A3541B") }),
    tint: if saves-ink { white } else { _color("tint", wash(primary)) },
    line: _color("line", primary.desaturate(40%).lighten(45%)),
    ink: ink,
    muted: ink.lighten(22%),
  )
}

/// It has the suits, the arrows and the narrow no-break space that the others lack.
#let fallback-font = "Source Sans 3"

#let _font(role, otherwise) = (_fonts.at(role, default: otherwise), fallback-font)

#let fonts = (
  display: _font("display", "Alegreya SC"),
  label: _font("label", _fonts.at("display", default: "Alegreya SC")),
  text: _font("text", "Alegreya Sans"),
  hand: _font("hand", "Alegreya"),
)

/// An emoji made of several characters: joined ones, or a key cap.
#let _emoji-sequence = {
  let part = "\\p{Extended_Pictographic}[\u{fe0f}\\p{Emoji_Modifier}]?"
  regex(part + "(\u{200d}" + part + ")+|[0-9#*]\u{fe0f}?\u{20e3}")
}

/// Keeps text fonts from drawing such an emoji: Typst prints the one part that a font has, such as ♂, and drops the rest.
/// Any font that has its first picture draws it whole. Text fonts have hearts and digits too, so those go to Massicot's own.
#let with-emoji(body) = {
  show _emoji-sequence: set text(font: (name: "Noto Emoji", covers: regex("[\u{23}-\u{ffff}]")))
  body
}

/// What every document sets first: `#show: with-base-text.with(size: 10pt)`.
#let with-base-text(body, size: 10pt) = {
  set text(font: fonts.text, size: size, fill: colors.ink, ..language, number-type: "lining")
  // Alegreya's word space is too tight at the sizes of a sheet.
  let is-tight = fonts.text.first().starts-with("Alegreya")
  set text(spacing: 120%) if is-tight
  // It has no narrow space either, and the half space that stands in for one all but vanishes.
  with-emoji(if is-tight { show "\u{202f}": text(spacing: 90%, "\u{a0}"); body } else { body })
}
