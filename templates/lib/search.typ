// Finds how much fits, in few tries.

/// The greatest count from 0 to `most` that `fits`.
#let greatest(most, fits) = {
  let (low, high) = (0, most)
  while low < high {
    let middle = calc.quo(low + high + 1, 2)
    if fits(middle) { low = middle } else { high = middle - 1 }
  }
  low
}
