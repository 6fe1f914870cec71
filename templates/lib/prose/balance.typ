// Shares things between columns, by their heights.

#let cut(items, lengths) = lengths.enumerate().map(((at, length)) => items.slice(lengths.slice(0, at).sum(default: 0), count: length))

/// How many blocks go in each column when each is filled up to `limit`. The last takes what is left.
#let _filled(heights, count, limit) = {
  let (lengths, used) = ((0,), 0pt)
  for height in heights {
    if used > 0pt and used + height > limit and lengths.len() < count { (lengths, used) = (lengths + (0,), 0pt) }
    (lengths.last(), used) = (lengths.last() + 1, used + height)
  }
  lengths + (0,) * (count - lengths.len())
}

/// `blocks` in `count` columns, in their order, the tallest column as short as can be.
#let balanced(blocks, heights, count) = {
  let (low, high) = (0pt, heights.sum(default: 0pt))
  while high - low > 1pt {
    let limit = (low + high) / 2
    if cut(heights, _filled(heights, count, limit)).all(column => column.sum(default: 0pt) <= limit) { high = limit } else { low = limit }
  }
  cut(blocks, _filled(heights, count, high + 0.01pt))
}

/// A short text, as narrow as it can be on the same number of lines, so that its last is not one word.
#let even-lines(body) = layout(room => {
  let height(share) = measure-alone(body, width: room.width * share).height
  let least = height(1)
  block(width: room.width * (0.6, 0.7, 0.8, 0.9, 1).find(share => height(share) <= least), body)
})
