// Shares a table's width between its columns, as browsers do: each gets its longest word, then more as it has more text.

/// How many of a column's longest cells are measured.
#let _sampled = 3
/// A column that takes less than this share of the room on one line never wraps.
#let _narrow = 0.17

/// The least and the greatest width of a column. A cell has a `body`, its `words`, and a `dress` that sets a word as the body is.
#let _bounds(cells, room) = {
  let sample(items, length) = items.sorted(key: item => -length(item)).slice(0, calc.min(_sampled, items.len()))
  let longest-word(cell) = cell.words.split(regex("[ \n]")).sorted(key: word => word.len()).last()
  let widest(bodies) = calc.max(0pt, ..bodies.map(body => measure(body).width))
  let (first, ..rest) = cells
  let most = widest((first, ..sample(rest, cell => cell.words.len())).map(cell => cell.body))
  let wordy = (first, ..sample(rest, cell => longest-word(cell).len()))
  let least = widest(wordy.map(cell => (cell.dress)(longest-word(cell))))
  let unwrapped = widest(sample(rest, cell => cell.words.len()).map(cell => cell.body))
  (least: calc.min(most, if unwrapped < room * _narrow { calc.max(least, unwrapped) } else { least }), most: most)
}

/// The `widths` of these columns of cells, and whether their words `fit`. It needs a context.
#let share-width(columns, room, padding) = {
  let bounds = columns.map(cells => _bounds(cells, room))
  let (least, most) = ("least", "most").map(bound => bounds.map(column => column.at(bound) + padding + 0.5pt))
  let widths = if most.sum() <= room {
    most.map(width => width + (room - most.sum()) * (0.6 * (width / most.sum()) + 0.4 / most.len()))
  } else if least.sum() < room {
    // Spare width is shared by the square root of each column's need, so that short columns get enough not to wrap.
    let wishes = least.zip(most).map(((low, high)) => calc.sqrt(calc.max(0, (high - low).pt())))
    let spare = room - least.sum()
    let granted = least.zip(most, wishes).map(((low, high, wish)) => calc.min(high, low + spare * wish / wishes.sum()))
    let (left, wanted) = (room - granted.sum(), most.sum() - granted.sum())
    granted.zip(most).map(((width, high)) => width + left * ((high - width) / wanted))
  } else {
    least.map(width => room * (width / least.sum()))
  }
  (widths: widths, fit: least.sum() <= room)
}
