//! A catalog's `join`: what other files say of an entry, such as the tree that lists a skill.

use super::mapping::Mapping;
use super::records::Record;
use super::select::{as_text, path};
use crate::text::{Keyed, same};
use crate::tree::{Key, Kind, Node};

/// The records by each name that they give at the path `on`. Where several give a name, the first counts.
pub(super) fn index(records: &[Record], on: &str) -> Keyed<Node> {
    let mut index = Keyed::default();
    for (name, record) in records.iter().flat_map(|record| narrowed(&record.table, &path(on))) {
        if index.get(&name).is_none() {
            index.insert(name, record);
        }
    }
    index
}

/// Each name at `path`, with a copy of `node` in which a list on the way holds only the item that gives that name.
fn narrowed(node: &Node, path: &[&str]) -> Vec<(String, Node)> {
    if let Kind::List(items) = &node.kind {
        return items.iter().flat_map(|item| narrowed(item, path)).collect();
    }
    let Some((key, rest)) = path.split_first() else { return vec![(as_text(node), node.clone())] };
    let Some((key, inner)) = node.pairs().iter().find(|(found, _)| same(found, key)) else { return Vec::new() };
    let others = node.pairs().iter().filter(|(other, _)| other.value != key.value);
    let around = |(name, inner)| {
        (name, Node::new(Kind::Table(others.clone().cloned().chain([(key.clone(), inner)]).collect()), &node.span))
    };
    narrowed(inner, rest).into_iter().map(around).collect()
}

/// Gives each record, under the key of each join, the record that names it.
pub(super) fn apply(mapping: &Mapping, records: &mut [Record]) {
    for (key, join) in mapping.catalog.join.iter() {
        for record in records.iter_mut() {
            let names = mapping.identity(record).unwrap_or_default();
            let found = names.iter().rev().find_map(|(_, name)| join.records.get(&as_text(name)));
            if let (Some(found), Kind::Table(pairs)) = (found, &mut record.table.kind) {
                pairs.insert(0, (Key::new(key.into(), &found.span), found.clone()));
            }
        }
    }
}
