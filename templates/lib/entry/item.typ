// The items of an entry's layout, and the words that all its parts make of them.

#import "/game/theme.typ": tick-box
#import "../palette.typ": colors
#import "../rules.typ": made-once
#import "../words.typ": word

// Compiled once: inside a function, a pattern would be compiled again for each card. `in` is quicker than a method, which copies it.
#let _broad-letter = regex("[\p{Lu}mw]")
#let _number = regex("^[+−]?[\d,./]+$")
#let _dice-sum = regex("\b\d*d(\d+|F)\b(\s?[+−]\s?\d+\b)?")
#let _last-space = regex(" $")

#let _usual = (key: none, label: none, text: "", rich: (), note: none, computed: none, icon: none, shape: none, boxes: none, passages: false, secret: false)

/// An item with the keys that the view leaves out, and a label that tells a secret.
#let whole(item) = {
  let item = _usual + item
  if item.secret and item.label != none { item.label = word("label-is-secret", label: item.label) }
  item
}

#let letters(words) = if words == none { 0 } else { words.clusters().len() }

/// About how wide some bold words are, in a type of `size`. Measuring them would slow a large deck.
#let breadth(words, size) = if words == none { 0pt } else { size * (0.5 * letters(words) + 0.13 * words.matches(_broad-letter).len()) }

#let boxes(item, kit) = if item.boxes != none {
  let (count, ticked) = item.boxes
  let size = kit.size * if item.text == "" { 1.3 } else { 0.95 }
  range(count).map(at => box(height: size * 0.8, baseline: size * 0.4 - 0.33em, width: size, place(horizon, tick-box(at < ticked, size: size, color: kit.color)))).join(h(size / 4) + sym.zws)
}

#let aside(words) = if words != none { text(fill: colors.muted, weight: 400, [(#words)]) }

/// What follows an item's label: its value, its boxes and its note.
#let value(item, kit, style: body => body) = {
  let said = if item.text != "" { style((kit.facts)(item.rich)) }
  (said, aside(item.computed), boxes(item, kit), aside(item.note)).filter(piece => piece != none).join[ ]
}

/// Items with no labels, on one line. One that is only a number keeps its label, without which it would mean nothing.
#let run-on(items, kit) = items.map(whole).map(item => {
  let is-bare = item.key != none and item.label != none and _number in item.text
  if is-bare { item.label + sym.space.nobreak } + value(item, kit)
}).join[~· ]

/// Dice and what is added to them, in bold and on one line.
#let with-bold-dice = made-once(body => {
  show _dice-sum: found => strong(box(found))
  body
})

/// The nodes of a fact, in which a die stays on the line of the word that it rates.
#let tied-to-dice(nodes) = nodes.zip(nodes.slice(calc.min(1, nodes.len())) + ("",)).map(((node, next)) => {
  if type(node) == str and type(next) != str and next.kind == "dice" { node.replace(_last-space, "\u{a0}") } else { node }
})
