// What every part of a sheet is told: its kind of sheet, its colour, and how tightly it is set.

#import "/game/theme.typ": caption
#import "/lib/palette.typ": colors, fonts, wash
#import "/lib/view.typ": view

#let is-blank = view.at("blank", default: false)
/// The values of a fillable sheet change, so no drawing on it may depend on a value.
#let is-fillable = view.at("fillable", default: false)
/// Whether the values that are printed are final.
#let is-settled = not is-blank and not is-fillable
#let is-in-book = "book" in view

#let smallest = 7pt
/// Dark enough to guide a pencil on a page printed in grey.
#let hairline = 0.45pt + colors.line.darken(15%)

/// - density (float): what heights and gaps are multiplied by. Type shrinks less than they do.
/// - is-lean (bool): tables keep only their columns and a few rows, as in a small book.
#let look-of(style, density, is-lean) = (
  density: density,
  type: calc.min((1 + density) / 2, density + 0.075),
  gap: 3.5mm * density,
  is-framed: style == "framed",
  is-lean: is-lean,
  is-titled: false,
  color: colors.primary,
  tint: colors.tint,
  figures: colors.ink,
)

#let is-pale(color) = luma(color).components().first() > 70%

/// A pale accent, such as a yellow, can only stand behind words.
#let toned(look, tone) = if tone != "accent" { look } else if is-pale(colors.accent) {
  look + (color: colors.ink, figures: colors.primary, tint: if colors.tint == white { white } else { colors.accent })
} else { look + (color: colors.accent, tint: wash(colors.accent)) }

#let type-size(look, size) = calc.max(smallest, size * look.type)

/// The label of a box or a column.
#let label-of(look, words, size: 7.8pt) = if look.is-framed {
  text(font: fonts.label, size: type-size(look, size * 0.9), weight: 700, tracking: 0.04em, fill: look.color, upper(words))
} else { caption(words, size: type-size(look, size), color: look.color) }

/// A remark in small type.
#let small(look, body) = text(size: type-size(look, 7.5pt), fill: colors.muted, body)
