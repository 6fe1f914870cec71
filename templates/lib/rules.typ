// Set and show rules that many cards or paragraphs share.

/// Like `style`, a function that only puts rules around its body, but the rules are made once. Typst copies the pattern
/// of each new show rule, and a copy is slow until it has searched a few texts.
#let made-once(style) = {
  let sample = style([])
  body => sample.func()(body, sample.styles)
}
