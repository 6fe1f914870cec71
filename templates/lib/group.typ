// A group of an entry's fields, such as a monster's six abilities: a row of headings over a row of values.

#import "palette.typ": colors

/// "18 (+4)": an item's value, then those that are computed from it.
#let _value(entry, item) = {
  let computed = item.values.map(key => entry.values.at(key)).filter(cell => cell.text != "" and not cell.hidden)
  let own = entry.fields.at(item.field).text
  (if own == "" { "–" } else { own }, ..computed.map(cell => box("(" + cell.text + ")"))).join(" ")
}

/// Each group of which the entry gives something. Its items take several rows if one is too narrow.
#let groups(entry, color: colors.primary) = for group in entry.at("groups", default: (:)).values() {
  if group.items.all(item => entry.fields.at(item.field).text == "") { continue }
  let headings = group.items.map(item => text(weight: 700, fill: color, entry.fields.at(item.field).short))
  let values = group.items.map(_value.with(entry))
  let longest = calc.max(..group.items.map(item => entry.fields.at(item.field)).map(cell => calc.max(cell.short.clusters().len(), cell.text.clusters().len())))
  block(width: 100%, breakable: false, spacing: 0.8em, inset: (y: 0.5em), stroke: (y: 0.35pt + color.lighten(55%)), layout(room => {
    let fitting = calc.max(1, int(room.width / (text.size * (0.62 * longest + 0.3))))
    let count = calc.ceil(headings.len() / calc.ceil(headings.len() / fitting))
    set par(justify: false, leading: 0.4em)
    grid(columns: (1fr,) * count, row-gutter: 0.7em, align: center, ..headings.zip(values).map(pair => pair.join(linebreak())))
  }))
}
