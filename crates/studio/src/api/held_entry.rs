//! One row of a character's slot, and what it takes from the catalog.

use massicot_edit::EntryForm;
use massicot_engine::model::{Entry, Game, Slot};
use massicot_engine::tree::Node;

use super::entry::moved;
use super::values::with;

/// `row` with another value under `key`. Whether it amends a catalog's entry stays as it was.
///
/// A row that gets a name which the catalog lacks can no longer inherit, so the catalog's values are copied into it.
pub fn amended(game: &Game, slot: &Slot, row: &Node, key: &str, value: Node) -> Node {
    let (form, entries) = (EntryForm::in_slot(game, slot), &game.catalogs[slot.source].entries);
    let mut changed = with(row, key, Some(value).filter(|value| !value.is_blank()));
    let drawn_on = form.amended(row);
    let name = changed.get("nom").and_then(|name| name.text().ok());
    let is_unlisted = name.is_some_and(|name| entries.get(&name).is_none());
    if key != "nom" || is_unlisted {
        form.state_source(&mut changed, drawn_on.is_some());
    }
    let Some(listed) = drawn_on.filter(|_| is_unlisted) else { return changed };
    let unnamed = Entry { id: None, aliases: Vec::new(), ..listed.clone() };
    let usual = moved(game, slot.source, &unnamed, "../..");
    let unsaid = usual.pairs().iter().filter(|(key, _)| changed.get(key).is_none() && slot.fields.get(key).is_none());
    Node::table_of(changed.pairs().iter().chain(unsaid).map(|(key, node)| (key.as_str(), node.clone())))
}
