// The look of the books of a game that has none of its own.
// A game's own book.typ lists the hooks that it replaces; docs/books.md describes them.

#let look = (:)
