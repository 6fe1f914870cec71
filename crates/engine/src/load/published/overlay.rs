//! Merges a published entry with the one that the game has under its identifier or its name.
//!
//! What only one of them gives stays. Where both give a value, the nearer folder's counts; in one folder, the TOML
//! file's, so that a GM can correct or add to data that she didn't write.

use std::collections::HashSet;

use crate::load::entry::{Meaning, meaning};
use crate::load::groups::flattened;
use crate::model::{Catalog, Entry};
use crate::text::{Keyed, fold};
use crate::tree::{Key, Kind, Node};

/// The published entries of one catalog, in one folder.
#[derive(Default)]
pub(in crate::load) struct Published {
    /// Each with whether all of its values could be read.
    tables: Vec<(Node, bool)>,
    positions: Keyed<usize>,
    absorbed: HashSet<usize>,
    excluded: HashSet<usize>,
}

impl Published {
    pub fn extend(&mut self, catalog: &Catalog, tables: Vec<(Node, bool)>) {
        for (table, is_sound) in tables {
            names(catalog, &table).for_each(|name| _ = self.positions.insert(name, self.tables.len()));
            self.tables.push((table, is_sound));
        }
    }

    /// Leaves out the entry of that name, and tells whether there is one.
    pub fn exclude(&mut self, name: &str) -> bool {
        self.positions.get(name).map(|at| self.excluded.insert(*at)).is_some()
    }

    pub fn into_tables(self) -> Vec<(Node, bool)> {
        let kept = self.tables.into_iter().enumerate().filter(|(at, _)| !self.excluded.contains(at));
        kept.map(|(_, table)| table).collect()
    }

    /// Lays a table of the folder's own files over the published entry that it names, and tells whether there is one.
    pub fn absorb(&mut self, catalog: &Catalog, own: &Node, is_sound: bool) -> bool {
        let found = names(catalog, own).find_map(|name| self.positions.get(&name).copied());
        let Some(at) = found.filter(|at| !self.excluded.contains(at) && self.absorbed.insert(*at)) else {
            return false;
        };
        let (published, is_published_sound) = &self.tables[at];
        let mut pairs = flattened(catalog, own.pairs());
        let mut given: Vec<_> = pairs.iter().filter_map(|(key, _)| canonical(catalog, key)).collect();
        // An entry that the folder has named anew prints under that name.
        let name = |table| fold(&own_texts(catalog, table, "name").concat());
        given.extend((name(own) != name(published)).then_some("title"));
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

/// Its identifier, its name, then its former names.
fn names<'a>(catalog: &'a Catalog, table: &'a Node) -> impl Iterator<Item = String> + use<'a> {
    ["id", "name", "former_names"].into_iter().flat_map(move |wanted| own_texts(catalog, table, wanted))
}

fn own_texts(catalog: &Catalog, table: &Node, wanted: &str) -> Vec<String> {
    let is_it = |key: &Key| matches!(meaning(&catalog.fields, key), Some(Meaning::Own(own)) if own == wanted);
    let items = table.pairs().iter().filter(|(key, _)| is_it(key)).flat_map(|(_, node)| node.items());
    items.filter_map(|item| Some(item.given_text().ok()??.value)).collect()
}

fn canonical<'a>(catalog: &'a Catalog, key: &str) -> Option<&'a str> {
    meaning(&catalog.fields, key).map(|meaning| match meaning {
        Meaning::Field(key, _) | Meaning::Own(key) => key,
    })
}
