// The style of a book: its look, under the hooks that the game replaces.

#import "/game/book.typ" as own
#import "../prose/style.typ": style-of
#import "links.typ": index-mark, reference, ruling-mark
#import "look.typ": book-look
#import "page.typ": area, design, type-size

#let _named = if design.look == "plain" { (:) } else {
  import "looks/" + design.look + ".typ" as named
  named.look
}

#let look = book-look + _named + own.look + (
  // A game that draws its own covers or openings keeps them, whatever pictures it inherits.
  draws-cover: "cover" in own.look,
  draws-opening: "opening" in own.look,
)

#let style = style-of(look, type-size, 7.5pt, air: if design.columns == 1 { 0.45 } else { 0.4 }, kinds: (
  reference: reference,
  index: index-mark,
  ruling-mark: ruling-mark,
)) + (area: area, shrinks: true)
