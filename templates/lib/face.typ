// What the shipped games' card designs have in common.

#import "card/parts.typ": centered
#import "entry/card.typ": entry-card
#import "palette.typ": colors
#import "rich.typ": rich
#import "title.typ": fitted-title

/// The colour of a row or a choice.
#let color-of(row, otherwise: colors.primary) = if row.color == none { otherwise } else { rgb(row.color) }

#let (_broad, _broadest) = (regex("[\p{Lu}mwœ]"), regex("[MWŒ]"))

/// How many ordinary letters a text is as wide as.
#let _breadth(text) = text.clusters().len() + 0.25 * text.matches(_broad).len() + 0.35 * text.matches(_broadest).len()

/// A name as large as it can be on two lines of `width`, without measuring it.
/// - style (function): sets it, given its `size`.
/// - letter (float): how wide a letter of that style is, for a size of 1.
/// - height (auto, length): the most that it may take, on more lines. It is then measured, so keep this for backs.
#let fitted-name(name, width, style, letter: 0.5, largest: 14pt, height: auto) = {
  let least = 8.5pt
  let longest-word = calc.max(1, ..name.split(" ").map(_breadth))
  let fitting = width / letter / calc.max(longest-word * 1.1, _breadth(name) * 0.6)
  let size = calc.max(least, calc.min(calc.floor(fitting.pt() * 2) * 0.5pt, largest))
  if height != auto { return fitted-title(name, style, size, width, height, least: 6pt) }
  set text(hyphenate: width / letter / longest-word < least)
  par(leading: size * 0.4, style(name, size: size))
}

/// The `text` that its deck gives a card.
#let reminder(card) = if card.text != none { block(width: 100%, text(style: "italic", fill: colors.muted, rich(card.text))) }

/// A face whose drawing is its point, and stays when ink is saved.
#let with-drawing(face, draw, heights) = face + (art: draw, art-height: heights)

/// A card's front: its deck's own design, or else its entry in the game's `look`. A look is rectangular, so a round card is generic,
/// and so is one whose own background takes the place of the design, unless only that design's `flow` knows what the card says.
#let front-of(generic, look, ..designs) = card => {
  let has-background = card.at("background", default: none) != none
  if card.entry != none and (card.round or has-background) { return generic(card) }
  let face = designs.named().at(card.deck, default: if card.entry == none { generic } else { entry-card.with(..look) })(card)
  if has-background and type(face) != dictionary { generic(card) } else { face }
}

/// A card whose shorter side is under this has no room for more than a sign and a name.
#let token-side = 40mm

/// Whether a card only has room for a sign.
#let is-token(card) = card.round or calc.min(card.width, card.height) < token-side

/// The name under a token's sign.
#let token-name(name, style, size) = block(width: 15.5mm, align(center, fitted-title(name, style, size, 15.5mm, 4.2mm, least: 5pt, leading: 0.25)))

/// A token's face, drawn for a side of 25 mm and scaled to its card.
#let token-face(card, ..layers) = {
  let face = box(width: 25mm, height: 25mm, for layer in layers.pos() { place(center + horizon, layer) })
  centered(card.width / 2, card.height / 2, scale(calc.min(card.width, card.height) / 25mm * 100%, face))
}
