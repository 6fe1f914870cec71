// Shares a table's width between its columns, as browsers do: each gets its longest word, then more as it has more text.

#import "style.typ": long-word, word-pieces

/// How many of a column's longest cells are measured.
#let _sampled = 3
/// A column that takes less than this share of the room on one line never wraps.
#let _narrow = 0.17
/// How many letters of a word that may be cut a column holds at least.
#let _stub = 10

/// How many rows decide whether width is better spent on another column, and the shares of the room that are tried.
#let (_weighed, _moves) = (16, (0.025, 0.06, 0.12, 0.22, 0.34))
/// More columns of wrapped text than this keep their first widths.
#let _most-traded = 4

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
  let letters = rest.map(cell => cell.words.len())
  let longest = calc.max(1, ..letters)
  (least: calc.min(least, most), unwrapped: unwrapped, most: most, lengths: letters.slice(0, calc.min(_weighed, letters.len())).map(count => count / longest))
}

/// `widths`, after the columns have traded width for as long as it saves lines. A cell's length is told from its letters.
#let _with-fewest-lines(widths, least, bounds, padding) = {
  let traders = range(widths.len()).filter(x => bounds.at(x).unwrapped + padding > least.at(x))
  if traders.len() < 2 or traders.len() > _most-traded { return widths }
  let cost(widths) = array.zip(..traders.map(x => {
    let (column, room) = (bounds.at(x), widths.at(x) - padding)
    // A wrapped line falls short by about half a word.
    let line = calc.max(room * 0.7, room - column.least * 0.35)
    column.lengths.map(share => if column.unwrapped * share <= room { 1 } else { calc.ceil(column.unwrapped * share / line) })
  })).map(row => calc.max(..row) + row.sum() / 4).sum()
  let (room, best) = (widths.sum(), (widths: widths, cost: cost(widths)))
  for _ in traders {
    let from = best.widths
    for giver in traders { for taker in traders.filter(x => x != giver) { for share in _moves {
      let tried = from
      let moved = calc.min(room * share, from.at(giver) - least.at(giver))
      tried.at(giver) -= moved
      tried.at(taker) += moved
      let lines = cost(tried)
      if lines < best.cost { best = (widths: tried, cost: lines) }
    } } }
    if best.widths == from { break }
  }
  best.widths
}

/// The `widths` of columns that have these bounds, and whether their words `fit`. One that `is-tight` takes little spare room.
/// - saves-lines (bool): whether to search for the widths that give the fewest lines, which takes longer.
#let share-width(bounds, room, padding, saves-lines: false) = {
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
    let widths = granted.zip(most).map(((width, high)) => width + left * ((high - width) / wanted))
    if saves-lines { _with-fewest-lines(widths, least, bounds, padding) } else { widths }
  } else {
    least.map(width => room * (width / least.sum()))
  }
  (widths: widths, fit: least.sum() <= room + 0.01pt, wraps: most.sum() > room)
}
