// Titles of any length: they wrap, then shrink, and as a last resort break inside a word.

/// `words` at the largest size, from `size` down to `least`, at which they fit `width` and `height`.
/// - style (function): sets a text, given its `size`.
/// - leading (float): the space between two lines, for a size of 1.
#let fitted-title(words, style, size, width, height, least: 7pt, leading: 0.4) = context {
  let wide(word, size) = measure-alone(style(word, size: size)).width
  let widest = calc.max(0.1pt, ..words.split(" ").map(word => wide(word, size)))
  let least = calc.min(least, size)
  let size = if widest <= width { size } else { calc.max(least, size * (width / widest) * 0.99) }
  let drawn(size) = {
    let breakable(word) = if wide(word, size) > width { word.clusters().join("\u{200b}") } else { word }
    let shown = if widest <= width { words } else { words.split(" ").map(breakable).join(" ") }
    par(leading: size * leading, justify: false, style(shown, size: size))
  }
  while size > least and measure-alone(drawn(size), width: width).height > height { size = calc.max(least, size * 0.94) }
  drawn(size)
}
