// Massicot's own words, in the game's language. docs/languages.md says where they are written.

#import "view.typ": game

// Taken apart from the view: a function that names the whole of it is run again whatever changes in it.
#let _words = game.locale.words

/// The arguments of `text` that make it hyphenate as the game's language does, and declare that language.
#let language = (lang: game.locale.language, region: game.locale.region)

/// The words of this name, with `values` in their places: `word("book-chapter", number: 3)`.
/// -> str, or content if a value is content
#let word(name, ..values) = {
  let (start, ..pieces) = _words.at(name).split("{$")
  start + for piece in pieces {
    let (variable, ..rest) = piece.split("}")
    let value = values.named().at(variable)
    if type(value) == int { str(value) } else { value }
    rest.join("}")
  }
}
