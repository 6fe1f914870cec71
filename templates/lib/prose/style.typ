// A style: all that decides how a piece of prose is set. Hooks receive one.

#import "../palette.typ": colors, is-monochrome, saves-ink

/// A colour for text: itself, or the ink if it is too pale to read on white.
#let legible(color) = if is-monochrome or oklab(color).components().first() > 70% { colors.ink } else { color }

/// `style` in one of the theme's tones: "primary" or "accent".
#let toned(style, tone) = {
  let paint = colors.at(tone)
  let tint = if tone == "primary" or saves-ink { colors.tint } else { paint.lighten(if legible(paint) == paint { 92% } else { 82% }) }
  style + (tone: tone, color: legible(paint), paint: paint, tint: tint)
}

/// - look (dictionary): the hooks.
/// - smallest (length): no text is set smaller.
/// - air (float): the space above and below a table's row, in ems.
/// - titled (bool): whether a table prints its label unless it is told otherwise.
/// - kinds (dictionary): how the document sets some kinds of node itself.
#let style-of(look, size, smallest, air: 0.45, titled: true, kinds: (:)) = toned(
  (look: look, size: size, small: calc.max(smallest, size * 0.88), smallest: smallest, air: air, titled: titled, dice: "text", kinds: kinds),
  "primary",
)

/// `style` for a table, with the `dice` that it asks for, or else those of the look.
#let with-dice(style, dice) = style + (dice: if dice == none { style.look.dice } else { dice })

/// A word that could be wider than its column.
#let long-word = regex("\\S{25,}")
/// In one, a stretch of so many letters may be cut anywhere.
#let _long-stretch = 16

/// The pieces between which a long word may be cut: after its punctuation, as an address is, or else every few letters.
#let word-pieces(word) = word.matches(regex("[^/._=&?-]+[/._=&?-]*|[/._=&?-]+")).map(found => {
  let letters = found.text.clusters()
  if letters.len() < _long-stretch { found.text } else { letters.chunks(3).map(array.join) }
}).flatten()

/// What a page of prose sets first.
#let with-style(style, body) = {
  // A space of no width allows a break, and adds nothing to the text that a reader searches.
  show long-word: word => word-pieces(word.text).join(h(0.001pt))
  set text(size: style.size, top-edge: "cap-height", bottom-edge: "baseline", overhang: false)
  set par(leading: 0.6em, spacing: 1.1em)
  body
}

/// The words of some nodes, without their styles.
#let plain(nodes) = nodes.map(node => if type(node) == str { node } else if node.kind == "break" { " " } else if "children" in node {
  plain(node.children)
} else { node.at("text", default: "") }).join(default: "")

/// Text of no more `bulk` than this is a few lines high.
#let _slight = 420
#let _line = 80

/// Roughly how many letters would fill the lines of some nodes. A table or a picture may be of any height.
#let bulk(nodes) = nodes.map(node => if type(node) == str { node.len() } else if node.at("standalone", default: false) { calc.inf } else {
  int(node.kind in ("paragraph", "heading", "item", "row", "break")) * _line + bulk(node.at("children", default: ()))
}).sum(default: 0)

/// A block that stays on one page if its `bulk` is slight. A book's flow keeps larger ones whole where that leaves no large hole.
#let kept(body, bulk: calc.inf, ..spacing) = block(width: 100%, breakable: bulk > _slight, ..spacing, body)

/// A side remark.
#let aside(style, body) = text(size: style.small, style: "italic", weight: 400, fill: colors.muted, body)
