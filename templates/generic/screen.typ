// The look of the screen and of the aide-mémoire of a game that has none of its own.
// A game's own screen.typ lists the hooks that it replaces; docs/screens.md describes them.

#let look = (:)
