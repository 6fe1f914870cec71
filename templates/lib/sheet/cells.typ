// Finds a character's cells, empties them, and sets aside those that a design has placed.

#import "/lib/view.typ": view

#let is-blank = view.at("blank", default: false)
/// The values of a fillable sheet change, so no drawing on it may depend on a value.
#let is-fillable = view.at("fillable", default: false)
/// Whether the values that are printed are final.
#let is-settled = not is-blank and not is-fillable

#let map-values(dictionary, change) = dictionary.pairs().map(((key, value)) => (key, change(value))).to-dict()
#let _keep(dictionary, wanted) = dictionary.pairs().filter(((_, value)) => wanted(value)).to-dict()

#let is-group(input) = input.type == "group"

/// The cells of an input: itself, or those of a group.
#let leaves(input) = if is-group(input) { input.items.values().map(leaves).flatten() } else { (input,) }

#let emptied(cell) = cell + (value: none, text: "", rich: (), choice: none)

/// A cell, emptied if it only holds a default of zero.
#let without-zero(cell) = if cell.value == 0 and cell.scale == none and not cell.given { emptied(cell) } else { cell }

/// A character with no defaults and no computed values, to be completed by hand.
#let blanked(character) = {
  let input(each) = if is-group(each) { each + (items: map-values(each.items, input)) } else { emptied(each) }
  let budget(each) = each + map-values((left: each.left, spent: each.spent, total: each.total), emptied)
  character + (
    inputs: map-values(character.inputs, input),
    values: map-values(character.values, emptied),
    budgets: map-values(character.budgets, budget),
  )
}

/// The values that one `each` formula gives, by the key of their score.
#let family(character, key) = {
  let members = character.values.values().filter(cell => cell.family != none and cell.family.key == key)
  members.map(cell => (cell.family.score, cell)).to-dict()
}

#let _value-paths(cell) = (cell.path,) + if cell.family != none { ("values." + cell.family.key,) }

/// Whether a character has each of `paths`. A campaign can make any of them secret.
#let has-all(character, paths) = {
  let known = (
    character.inputs.keys(),
    character.inputs.values().map(leaves).flatten().map(cell => cell.path),
    character.values.values().map(_value-paths),
    character.slots.keys(),
  ).flatten()
  paths.all(path => path in known)
}

/// A character less `paths`: inputs, whole groups, slots, and values or families of them as `values.<key>`.
#let without(character, paths) = {
  let pruned(inputs) = {
    let left = _keep(inputs, input => input.at("path", default: input.key) not in paths)
    let left = map-values(left, input => if is-group(input) { input + (items: pruned(input.items)) } else { input })
    _keep(left, input => leaves(input) != ())
  }
  character + (
    inputs: pruned(character.inputs),
    values: _keep(character.values, cell => not _value-paths(cell).any(path => path in paths)),
    slots: _keep(character.slots, slot => slot.key not in paths),
  )
}
