//! Merges a published entry with the one that the game has under its identifier or its name.
//!
//! What only one of them gives stays. Where both give a value, the nearer folder's counts; in one folder, the TOML
//! file's, so that a GM can correct or add to data that she didn't write.

use std::collections::HashSet;

use crate::load::entry::{Meaning, meaning};
use crate::load::groups::flattened;
use crate::model::{Catalog, Entry};
use crate::text::Keyed;
use crate::tree::{Key, Kind, Node};

/// The published entries of one catalog, in one folder.
#[derive(Default)]
pub(in crate::load) struct Published {
    /// Each with whether all of its values could be read.
    pub tables: Vec<(Node, bool)>,
    positions: Keyed<usize>,
    absorbed: HashSet<usize>,
}

impl Published {
    pub fn extend(&mut self, catalog: &Catalog, tables: Vec<(Node, bool)>) {
        for (table, is_sound) in tables {
            names(catalog, &table).for_each(|name| _ = self.positions.insert(name, self.tables.len()));
            self.tables.push((table, is_sound));
        }
    }

    /// Lays a table of the folder's own files over the published entry that it names, and tells whether there is one.
    pub fn absorb(&mut self, catalog: &Catalog, own: &Node, is_sound: bool) -> bool {
        let found = names(catalog, own).find_map(|name| self.positions.get(&name).copied());
        let Some(at) = found.filter(|at| self.absorbed.insert(*at)) else { return false };
        let (published, is_published_sound) = &self.tables[at];
        let mut pairs = flattened(catalog, own.pairs());
        let given: Vec<_> = pairs.iter().filter_map(|(key, _)| canonical(catalog, key)).collect();
        let is_kept = |(key, _): &&(Key, Node)| canonical(catalog, key).is_none_or(|key| !given.contains(&key));
        pairs.extend(published.pairs().iter().filter(is_kept).cloned());
        self.tables[at] = (Node::new(Kind::Table(pairs), &own.span), *is_published_sound && is_sound);
        true
    }
}

/// The entry that the catalog already has under the identifier of `table`, or else under its name.
pub(in crate::load) fn amended<'a>(catalog: &'a Catalog, table: &Node) -> Option<&'a Entry> {
    names(catalog, table).find_map(|name| catalog.entries.get(&name)).map(AsRef::as_ref)
}

fn names<'a>(catalog: &'a Catalog, table: &'a Node) -> impl Iterator<Item = String> + use<'a> {
    ["id", "name"].into_iter().filter_map(move |wanted| {
        let is_it = |key: &Key| matches!(meaning(&catalog.fields, key), Some(Meaning::Own(own)) if own == wanted);
        Some(table.pairs().iter().find(|(key, _)| is_it(key))?.1.given_text().ok()??.value)
    })
}

fn canonical<'a>(catalog: &'a Catalog, key: &str) -> Option<&'a str> {
    meaning(&catalog.fields, key).map(|meaning| match meaning {
        Meaning::Field(key, _) | Meaning::Own(key) => key,
    })
}
