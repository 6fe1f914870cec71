//! One row of a character's slot, and what it takes from the catalog.

use super::entry::moved;
use super::values::{to_json, with};
use crate::model::{Entry, Game, Slot};
use crate::tree::Node;

/// `row` with another value under `key`.
///
/// With all the required fields, or under a name of its own, a row no longer draws on the catalog. It then gets
/// what it drew, or changing one field would silently empty the others.
pub fn amended(game: &Game, slot: &Slot, row: &Node, key: &str, value: Node) -> Node {
    let changed = with(row, key, Some(value).filter(|value| !value.is_blank()));
    let is_named = changed.get("nom").is_some();
    let Some(listed) = drawn_on(game, slot, row).filter(|_| is_named && drawn_on(game, slot, &changed).is_none())
    else {
        return changed;
    };
    let unnamed = Entry { id: None, aliases: Vec::new(), ..listed.clone() };
    let usual = moved(game, slot.source, &unnamed, "../..");
    let unsaid = usual.pairs().iter().filter(|(key, _)| changed.get(key).is_none() && slot.fields.get(key).is_none());
    Node::table_of(changed.pairs().iter().chain(unsaid).map(|(key, node)| (key.as_str(), node.clone())))
}

/// The catalog's entry that gives what `row` leaves unsaid.
fn drawn_on<'g>(game: &'g Game, slot: &Slot, row: &Node) -> Option<&'g Entry> {
    let catalog = &game.catalogs[slot.source];
    let mut required = catalog.fields.iter().filter(|(_, field)| field.is_required()).peekable();
    let is_given = |key: &str| row.get(key).is_some_and(|given| !to_json(given).is_null());
    let stands_alone = required.peek().is_some() && required.all(|(key, _)| is_given(key));
    catalog.entries.get(&row.get("nom")?.text().ok()?).filter(|_| !stands_alone).map(|entry| &**entry)
}
