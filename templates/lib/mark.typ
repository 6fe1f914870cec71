// Boxes that Massicot finds again on the laid-out page.

/// The two ends of a marked box, for one whose content cannot be wrapped: a page's body.
#let mark-start(data) = place(top + left, metadata((massicot-open: data)))
#let mark-end = place(bottom + right, metadata((massicot-close: true)))

/// A box that reports its place, and how far its text runs out of it.
/// - data (dictionary): handed back to Massicot as it is. With `round: true`, the text must stay in the ellipse that fills the box.
/// - height (auto, relative): with `auto`, only the width can overflow.
#let mark(data, body, width: 100%, height: auto, inset: (:)) = block(
  width: width,
  height: height,
  inset: inset,
  breakable: false,
  spacing: 0pt,
  metadata((massicot-box: data)) + body,
)

/// A box whose text must fit. If it doesn't, the error names the entry and the field.
/// - source (dictionary, str): a cell or any view that has an `origin`; or else a name for the message.
#let fit(source, body, ..size) = mark(
  if type(source) == str { (name: source) } else { (origin: source.origin) },
  parbreak() + body,
  ..size,
)
