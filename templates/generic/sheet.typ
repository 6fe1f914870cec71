// The sheet of a game that has none of its own.

#import "/lib/field.typ": field, slot-row

#let sheet(character) = {
  let line(cell) = grid(columns: (50mm, 1fr), align: horizon, cell.label, field(cell))
  line(character.name)
  for input in character.inputs.values() {
    if input.type == "group" { input.items.values().map(line).join() } else { line(input) }
  }
  for cell in character.values.values() { line(cell) }
  for slot in character.slots.values() { line(slot-row(slot, 0).name) }
}
