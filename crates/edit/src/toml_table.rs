//! Keys and values of a TOML table, changed in place.

use massicot_engine::text::same;
use massicot_engine::tree::{Key, Kind, Node};
use toml_edit::{InlineTable, Item, Table, TableLike, Value};

use super::convert::{ascii, read, to_value};
use super::toml_document::{BARE, REMOVED};
use super::toml_list::reconcile;

/// A list that would be wider than this gets a line an item.
const WIDEST_LIST: usize = 90;

/// The key of `table`, as the file spells it, that `is_it` recognises.
pub(crate) fn find(table: &dyn TableLike, is_it: impl Fn(&str) -> bool) -> Option<String> {
    table.iter().map(|(key, _)| key).find(|key| is_it(key.trim_matches(BARE))).map(String::from)
}

/// The key that `is_it` recognises, or else `new` as a key to add.
pub(crate) fn key_for(table: &dyn TableLike, new: &str, is_it: impl Fn(&str) -> bool) -> String {
    find(table, is_it).unwrap_or_else(|| ascii(new))
}

pub(crate) fn has_header(item: &Item) -> bool {
    item.as_table().is_some_and(|table| !table.is_dotted())
}

/// Whether two values would be written the same.
pub(crate) fn alike(left: &Node, right: &Node) -> bool {
    match (&left.kind, &right.kind) {
        (Kind::Text(left), Kind::Text(right)) => left == right,
        (Kind::Number(left), Kind::Number(right)) => left == right,
        (Kind::Bool(left), Kind::Bool(right)) => left == right,
        (Kind::List(left), Kind::List(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(left, right)| alike(left, right))
        }
        (Kind::Table(pairs), Kind::Table(others)) => {
            pairs.len() == others.len()
                && pairs.iter().all(|(key, node)| right.get(key).is_some_and(|other| alike(node, other)))
        }
        _ => false,
    }
}

/// A table being edited, and whether its keys stand on lines of their own.
pub(crate) struct TableEditor<'a> {
    pub table: &'a mut dyn TableLike,
    has_lines: bool,
}

impl<'a> From<&'a mut Table> for TableEditor<'a> {
    fn from(table: &'a mut Table) -> Self {
        Self { table, has_lines: true }
    }
}

impl<'a> From<&'a mut InlineTable> for TableEditor<'a> {
    fn from(table: &'a mut InlineTable) -> Self {
        Self { table, has_lines: false }
    }
}

impl<'a> TableEditor<'a> {
    pub fn of(item: &'a mut Item) -> Option<Self> {
        match item {
            Item::Table(table) => Some(table.into()),
            Item::Value(Value::InlineTable(table)) => Some(table.into()),
            _ => None,
        }
    }

    pub fn get(&self, key: &str) -> Option<Node> {
        self.table.get(key).and_then(read)
    }

    /// Gives `key` this value, beside the comments of the old one.
    pub fn set(&mut self, key: &str, node: &Node) {
        if let Some(mut inner) = self.table.get_mut(key).and_then(TableEditor::of).filter(|_| node.is_table()) {
            return inner.become_like(node);
        }
        if self.get(key).is_some_and(|old| alike(&old, node)) {
            return;
        }
        let mut value = to_value(node);
        if self.has_lines {
            spread(&mut value);
        }
        match self.table.get_mut(key) {
            Some(Item::Value(Value::Array(items))) if matches!(node.kind, Kind::List(_)) => {
                reconcile(items, node.items(), alike, |_, _| ());
            }
            Some(Item::Value(old)) => replace(old, value),
            _ if self.has_lines && node.is_table() => {
                let mut dotted = Table::new();
                dotted.set_dotted(true);
                TableEditor::from(&mut dotted).become_like(node);
                self.table.insert(key, dotted.into());
            }
            _ => {
                if let Some((_, Item::Value(last))) = self.table.iter_mut().last().filter(|_| !self.has_lines) {
                    // The space before the closing brace passes to the new last value.
                    value.decor_mut().set_suffix(last.decor().suffix().cloned().unwrap_or_else(|| " ".into()));
                    last.decor_mut().set_suffix("");
                }
                self.table.insert(key, value.into());
            }
        }
    }

    fn become_like(&mut self, node: &Node) {
        let keys: Vec<String> = self.table.iter().map(|(key, _)| key.into()).collect();
        for (key, inner) in node.pairs() {
            self.set(&key_for(self.table, key, |found| same(found, key)), inner);
        }
        keys.iter().filter(|key| node.get(key.trim_matches(BARE)).is_none()).for_each(|key| self.remove(key));
    }

    pub fn remove(&mut self, key: &str) {
        match self.table.get_mut(key) {
            Some(Item::Value(value)) if self.has_lines => replace(value, REMOVED.to_string().into()),
            Some(Item::Table(table)) if table.is_dotted() => TableEditor::from(table).become_like(&Node::default()),
            _ => {
                let closing = self.table.iter().last().and_then(|(_, last)| last.as_value()?.decor().suffix().cloned());
                self.table.remove(key);
                if let Some(((_, Item::Value(last)), closing)) =
                    self.table.iter_mut().last().zip(closing).filter(|_| !self.has_lines)
                {
                    last.decor_mut().set_suffix(closing);
                }
            }
        }
    }
}

/// Changes a value and leaves what surrounds it.
pub(crate) fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

fn spread(value: &mut Value) {
    if let Some(items) = value.as_array_mut().filter(|items| items.to_string().chars().count() > WIDEST_LIST) {
        items.iter_mut().for_each(|item| item.decor_mut().set_prefix("\n  "));
        items.set_trailing("\n");
        items.set_trailing_comma(true);
    }
}

/// The tables of a list, however it is written, or a lone one. Nothing if it holds something else.
pub(crate) fn tables_in(item: Option<&Item>) -> Option<Vec<Table>> {
    match item.cloned() {
        None => Some(Vec::new()),
        Some(Item::Value(Value::Array(items))) if items.is_empty() => Some(Vec::new()),
        Some(item) => match item.into_table() {
            Ok(lone) => Some(vec![lone]),
            Err(list) => Some(list.into_array_of_tables().ok()?.into_iter().collect()),
        },
    }
}

/// Gives a key of `table` its value, in its place, or removes it.
pub(crate) fn put(table: &mut Node, key: &str, value: Option<Node>) {
    let Kind::Table(pairs) = &mut table.kind else { return };
    match (pairs.iter().position(|(found, _)| same(found, key)), value) {
        (Some(at), Some(value)) => pairs[at].1 = value,
        (Some(at), None) => _ = pairs.remove(at),
        (None, value) => pairs.extend(value.map(|value| (Key::new(key.into(), &value.span), value))),
    }
}

/// Tables are written in the order in which they were read, unless they forget it.
pub(crate) fn forget_positions(table: &mut Table) {
    table.set_position(None);
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => forget_positions(inner),
            Item::ArrayOfTables(inner) => inner.iter_mut().for_each(forget_positions),
            _ => {}
        }
    }
}
