//! One row of a character's slot, and what it takes from the catalog.

use massicot_edit::{EntryForm, implied_id, moved};
use massicot_engine::model::{Entry, Game, Held, Slot};
use massicot_engine::tree::{Kind, Node};

use super::values::with;

/// `row` with another value under `key`. Whether it amends a catalog's entry stays as it was.
///
/// A row that gets a name which the catalog lacks can no longer inherit, so the catalog's values are copied into it.
pub fn amended(game: &Game, slot: &Slot, row: &Node, key: &str, value: Node) -> Node {
    let (form, entries) = (EntryForm::in_slot(game, slot), &game.catalogs[slot.source].entries);
    let (key, name_key) = (form.key(key), form.key("name"));
    let mut changed = with(row, &key, Some(value).filter(|value| !value.is_blank()));
    let drawn_on = form.amended(row);
    let name = changed.get(&name_key).and_then(|name| name.text().ok());
    let is_unlisted = name.is_some_and(|name| entries.get(&name).is_none());
    if key != name_key || is_unlisted {
        form.state_source(&mut changed, drawn_on.is_some());
    }
    let source_key = form.key(Held::FROM_CATALOG[0]);
    let is_bare = |row: &Node| row.pairs().iter().all(|(key, _)| **key == name_key || **key == source_key);
    // Left with only its name, it would be taken for a misspelt entry of the catalog.
    if is_unlisted && drawn_on.is_none() && is_bare(&changed) && !slot.free {
        changed = with(&changed, &source_key, Some(Kind::Bool(false).into()));
    }
    // Her issued sheets know the entry by its old name. One that is nothing but a name has just been added.
    let was_described = drawn_on.is_some() || !is_bare(row);
    if key == name_key && is_unlisted && was_described && row.get("id").is_none() && form.field("id").is_none() {
        let implied = row.get(&name_key).and_then(|name| name.text().ok()).map(|name| implied_id(&name));
        changed = with(&changed, "id", drawn_on.and_then(|it| it.id.clone()).or(implied).map(|id| id.as_str().into()));
    }
    let Some(listed) = drawn_on.filter(|_| is_unlisted) else { return changed };
    let unnamed = Entry { id: None, aliases: Vec::new(), former_names: Vec::new(), ..listed.clone() };
    let usual = moved(game, slot.source, &unnamed, "../..");
    let unsaid = usual.pairs().iter().filter(|(key, _)| changed.get(key).is_none() && slot.fields.get(key).is_none());
    Node::table_of(changed.pairs().iter().chain(unsaid).map(|(key, node)| (key.as_str(), node.clone())))
}
