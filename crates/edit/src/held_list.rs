//! A slot's entries in a character's file, in whichever way the file writes them.

use massicot_engine::model::Slot;
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use toml_edit::{ArrayOfTables, Item, Table, Value};

use super::convert::{read_table, read_value, to_value};
use super::spelling::shown;
use super::toml_list::{pair_up, reconcile};
use super::toml_table::{TableEditor, replace};
use super::{Change, EntryForm};

pub(crate) struct HeldList<'a> {
    pub name: &'a str,
    pub slot: &'a Slot,
    pub form: EntryForm<'a>,
    /// An entry's old name, and its new one.
    pub renamings: &'a [(String, String)],
}

impl HeldList<'_> {
    fn continues(&self, old: &Node, new: &Node) -> bool {
        let (old, new) = (self.form.name(old), self.form.name(new));
        same(&old, &new) || self.renamings.iter().any(|(from, to)| same(from, &old) && same(to, &new))
    }

    pub fn changes(&self, before: &[Node], after: &[Node]) -> Vec<Change> {
        let sources = pair_up(before, after, |old, new| self.continues(old, new));
        let whole = |before, after| Change { path: self.name.into(), label: self.slot.label.clone(), before, after };
        let gone = before.iter().enumerate().filter(|(row, _)| !sources.contains(&Some(*row)));
        let mut changes: Vec<Change> = gone.map(|(_, entry)| whole(self.in_full(entry), String::new())).collect();
        for (row, (entry, source)) in after.iter().zip(&sources).enumerate() {
            match source {
                Some(at) => changes.extend(self.form.changes(&format!("{}.{row}", self.name), &before[*at], entry)),
                None => changes.push(whole(String::new(), self.in_full(entry))),
            }
        }
        changes
    }

    /// An entry's name, and all else that the file says of it.
    fn in_full(&self, entry: &Node) -> String {
        let said = entry.pairs().iter().filter(|(key, _)| !same(key, &self.form.key("name")));
        let said: Vec<String> =
            said.map(|(key, node)| format!("{} = {}", key.value, shown(node, &self.form.game.locale))).collect();
        let name = self.form.name(entry);
        if said.is_empty() { name } else { format!("{name} ({})", said.join(", ")) }
    }

    /// Makes `key` hold `entries`, which are tables.
    pub fn write(&self, root: &mut Table, key: &str, entries: &[Node]) {
        let form = self.form;
        let short: Vec<Node> = entries.iter().map(|entry| self.shortest(entry)).collect();
        let is_named =
            |value: &Value, entry: &Node| read_value(value).is_some_and(|name| form.is_same_entry(&name, entry));
        let update = |value: &mut Value, entry: &Node| match value {
            Value::InlineTable(table) => form.rewrite(&mut table.into(), entry),
            name if entry.is_table() || !is_named(name, entry) => replace(name, to_value(entry)),
            _ => {}
        };
        match (root.get_mut(key), &short[..]) {
            (Some(Item::Value(Value::Array(items))), _) => {
                reconcile(items, &short, |old, new| self.continues(old, new), update)
            }
            (_, []) => TableEditor::from(root).remove(key),
            (Some(Item::ArrayOfTables(tables)), _) => *tables = self.reconcile_tables(tables, entries),
            (Some(Item::Table(table)), [entry]) => form.rewrite(&mut table.into(), entry),
            (_, [entry]) if self.slot.single => TableEditor::from(root).set(key, entry),
            _ => TableEditor::from(root).set(key, &Node::list(short)),
        }
    }

    /// An entry that has only a name is written as that name.
    fn shortest(&self, entry: &Node) -> Node {
        match entry.pairs() {
            [(key, name)] if same(key, &self.form.key("name")) => name.clone(),
            _ => entry.clone(),
        }
    }

    /// For a slot that is written as `[[tables]]`.
    fn reconcile_tables(&self, tables: &ArrayOfTables, wanted: &[Node]) -> ArrayOfTables {
        let old: Vec<Node> = tables.iter().map(|table| read_table(table)).collect();
        let first = tables.iter().filter_map(Table::position).min();
        let sources = pair_up(&old, wanted, |old, new| self.continues(old, new));
        let is_reordered = !sources.iter().flatten().is_sorted();
        let mut gone = (0..old.len()).filter(|at| !sources.contains(&Some(*at))).filter_map(|at| tables.get(at));
        let rewrite = |(row, (entry, source)): (usize, (&Node, &Option<usize>))| {
            // A new entry takes the place, and the comments, of one that went.
            let mut table = source.map_or_else(|| gone.next(), |at| tables.get(at)).cloned().unwrap_or_default();
            self.form.rewrite(&mut (&mut table).into(), entry);
            if is_reordered || row == 0 {
                table.set_position(first);
            }
            table
        };
        wanted.iter().zip(&sources).enumerate().map(rewrite).collect()
    }
}
