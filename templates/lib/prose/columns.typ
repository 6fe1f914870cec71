// Shares a table's width between its columns, as browsers do: each gets its longest word, then more as it has more text.

#import "style.typ": long-word, word-pieces

/// How many of a column's longest cells are measured.
#let _sampled = 3
/// A column that takes less than this share of the room on one line never wraps.
#let _narrow = 0.17
/// How many letters of a word that may be cut a column holds at least.
#let _stub = 10

#let _longest(texts) = texts.enumerate().sorted(key: ((_, text)) => -text.len()).slice(0, calc.min(_sampled, texts.len())).map(array.first)

#let _longest-word(words) = {
  let (longest, whole) = ("", words.replace(long-word, found => ("n" * _stub, ..word-pieces(found.text)).join(" ")))
  for word in whole.replace("\n", " ").split(" ") { if word.len() > longest.len() { longest = word } }
  longest
}

/// The widths of a column: the `least` for its words, that of its cells `unwrapped`, and the `most` that it can use.
/// A cell has a `body`, its `words`, and a `dress` that sets a word as the body is. It needs a context.
#let column-bounds(cells) = {
  let widest(bodies) = calc.max(0pt, ..bodies.map(body => measure-alone(body).width))
  let (first, ..rest) = cells
  let words = rest.map(cell => _longest-word(cell.words))
  let least = widest(((first.dress)(_longest-word(first.words)), .._longest(words).map(at => (rest.at(at).dress)(words.at(at)))))
  // A cell that spans several columns gives no words, and sets the width of none.
  let sample = _longest(rest.map(cell => cell.words)).map(at => rest.at(at))
  let unwrapped = widest(sample.filter(cell => cell.span != none and cell.span.colspan == 1).map(cell => cell.body))
  let most = calc.max(unwrapped, if first.span != none and first.span.colspan == 1 { measure-alone(first.body).width } else { 0pt })
  (least: calc.min(least, most), unwrapped: unwrapped, most: most)
}

/// The `widths` of columns that have these bounds, and whether their words `fit`. One that `is-tight` takes little spare room.
#let share-width(bounds, room, padding) = {
  let padded(widths) = widths.map(width => width + padding + 0.5pt)
  let most = padded(bounds.map(column => column.most))
  let least = padded(bounds.map(column => if column.unwrapped < room * _narrow { calc.max(column.least, column.unwrapped) } else { column.least }))
  if least.sum() > room { least = padded(bounds.map(column => column.least)) }
  let widths = if most.sum() <= room {
    let shares = most.zip(bounds).map(((width, column)) => if column.is-tight { 0.02 } else { 0.6 * (width / most.sum()) + 0.4 / most.len() })
    most.zip(shares).map(((width, share)) => width + (room - most.sum()) * share / shares.sum())
  } else if least.sum() < room {
    // Spare width is shared less than in proportion to each column's need, so that short columns get enough not to wrap.
    let wishes = least.zip(most).map(((low, high)) => calc.pow(calc.max(0.001, (high - low).pt()), 0.75))
    let spare = room - least.sum()
    let granted = least.zip(most, wishes).map(((low, high, wish)) => calc.min(high, low + spare * wish / wishes.sum()))
    let (left, wanted) = (room - granted.sum(), most.sum() - granted.sum())
    granted.zip(most).map(((width, high)) => width + left * ((high - width) / wanted))
  } else {
    least.map(width => room * (width / least.sum()))
  }
  (widths: widths, fit: least.sum() <= room + 0.01pt)
}
