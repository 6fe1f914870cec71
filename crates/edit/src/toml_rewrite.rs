//! Makes a TOML table say another tree, touching only what differs: comments, shorthands and the spelling of keys stay.

use massicot_engine::text::same;
use massicot_engine::tree::{Key, Node};
use toml_edit::{ArrayOfTables, Item, Table};

use crate::toml_list::pair_up;
use crate::toml_table::{TableEditor, alike, find, forget_positions, has_header};

/// A table as its file writes it, and as its grammar reads it.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub written: &'a Node,
    pub conformed: &'a Node,
}

impl<'a> Reading<'a> {
    /// The file's own spelling of a conformed key, and what is under it.
    pub fn under(self, key: &str) -> Option<(&'a Key, Self)> {
        let (key, conformed) = self.conformed.pairs().iter().find(|(found, _)| same(found, key))?;
        let (key, written) = self.written.pairs().iter().find(|(found, _)| found.span == key.span)?;
        Some((key, Self { written, conformed }))
    }
}

/// With `has_headers`, a new table in it gets a `[header]`.
pub(crate) fn rewrite(table: &mut TableEditor, old: Reading, new: &Node, has_headers: bool) {
    let (nothing, spelling) =
        (Node::default(), |table: &TableEditor, key: &str| find(table.table, |found| found == key));
    for (key, _) in old.conformed.pairs().iter().filter(|(key, _)| new.get(key).is_none()) {
        old.under(key).and_then(|(key, _)| spelling(table, key)).iter().for_each(|key| table.remove(key));
    }
    for (key, value) in new.pairs() {
        let before = old.under(key);
        if before.is_some_and(|(_, before)| alike(before.conformed, value)) {
            continue;
        }
        let key = before.and_then(|(key, _)| spelling(table, key)).unwrap_or_else(|| key.value.clone());
        if before.is_none() && value.is_table() && !table.table.contains_key(&key) {
            let mut added = Table::new();
            // With none, it would be written before the neighbours that have one.
            added.set_dotted(!has_headers && !table.table.iter().any(|(_, other)| has_header(other)));
            table.table.insert(&key, added.into());
        }
        let before = before.map_or(Reading { written: &nothing, conformed: &nothing }, |(_, before)| before);
        match table.table.get_mut(&key) {
            Some(Item::ArrayOfTables(tables))
                if value.items().iter().all(Node::is_table) && !value.items().is_empty() =>
            {
                rewrite_each(tables, before, value.items());
            }
            item => match item.and_then(TableEditor::of).filter(|_| value.is_table()) {
                Some(mut inner) => rewrite(&mut inner, before, value, false),
                None => table.set(&key, value),
            },
        }
    }
}

/// Each table that stays keeps its comments, wherever it moves.
fn rewrite_each(tables: &mut ArrayOfTables, old: Reading, new: &[Node]) {
    let (written, conformed, nothing) = (old.written.items(), old.conformed.items(), Node::default());
    let rewritten = pair_up(conformed, new, |_, _| true).into_iter().zip(new).map(|(from, new)| {
        let kept = from.and_then(|at| Some((tables.get(at)?.clone(), written.get(at)?, conformed.get(at)?)));
        let (mut table, written, conformed) = kept.unwrap_or((Table::new(), &nothing, &nothing));
        rewrite(&mut (&mut table).into(), Reading { written, conformed }, new, false);
        forget_positions(&mut table);
        table
    });
    *tables = rewritten.collect();
}
