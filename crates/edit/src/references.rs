//! The places in a TOML file that name an entry, rewritten when that entry is renamed or removed.

use massicot_engine::load;
use massicot_engine::model::{Field, Game, Slot};
use massicot_engine::text::same;
use toml_edit::{Item, Value};

use crate::EntryForm;
use crate::convert::{read_table, read_value};
use crate::toml_document::BARE;
use crate::toml_list::reconcile;
use crate::toml_table::{TableEditor, alike, find, replace};

/// What becomes of a name that a file gives.
#[derive(Clone)]
pub(crate) enum NameChange {
    Renamed(String),
    Removed,
}

pub(crate) struct Relinker<'a> {
    pub game: &'a Game,
    /// For the position of a catalog and a name in it. Nothing leaves the name alone.
    pub change: &'a dyn Fn(usize, &str) -> Option<NameChange>,
    /// Whether the entries that a character defines herself are concerned too.
    pub with_own_entries: bool,
}

pub(crate) enum ListItem<'a> {
    Value(&'a mut Value),
    Table(TableEditor<'a>),
}

impl Relinker<'_> {
    pub fn character(&self, file: &mut TableEditor) {
        self.fields(file, &|key| self.game.inputs.get(key));
        let slots = keys(file).into_iter().filter_map(|key| Some((self.game.slots.get(key.trim_matches(BARE))?, key)));
        let (marks, lists): (Vec<_>, Vec<_>) = slots.partition(|(slot, _)| slot.marks.is_some());
        let mut own_names = Vec::new();
        for (slot, key) in lists.into_iter().chain(marks) {
            retain_items(file, &key, |row| self.row(slot, row, &mut own_names));
        }
    }

    pub fn pack(&self, file: &mut TableEditor) {
        for key in keys(file) {
            let plain = key.trim_matches(BARE);
            match self.game.catalogs.position(plain) {
                _ if load::lists_characters(plain) => for_each_table(file, &key, |table| self.character(table)),
                Some(catalog) => change_names(file, &key, |name| (self.change)(catalog, name)),
                None => {}
            }
        }
    }

    pub fn catalog(&self, catalog: usize, file: &mut TableEditor) {
        let form = EntryForm::in_catalog(self.game, catalog);
        for key in keys(file) {
            for_each_table(file, &key, |entry| self.fields(entry, &|key| form.field(key)));
        }
    }

    /// Tells whether the row stays. `own_names` are the character's own entries so far, which her ticks may name.
    fn row(&self, slot: &Slot, row: ListItem, own_names: &mut Vec<String>) -> bool {
        let form = EntryForm::in_slot(self.game, slot);
        let (node, name) = match row {
            ListItem::Value(name) => (read_value(name).unwrap_or_default(), Some(name)),
            ListItem::Table(mut table) => {
                self.fields(&mut table, &|key| form.field(key));
                let (node, table) = (read_table(table.table), table.table);
                let key = find(table, |key| form.key(key) == form.key("name"));
                (node, key.and_then(|key| table.get_mut(&key)?.as_value_mut()))
            }
        };
        let Some(name) = name else { return true };
        let text = text_of(name);
        let is_own = match slot.marks {
            Some(_) => own_names.iter().any(|own| same(own, &text)),
            None => form.amended(&form.table(&node)).is_none(),
        };
        if is_own && !self.with_own_entries {
            own_names.push(text);
            return true;
        }
        apply((self.change)(slot.source, &text), name)
    }

    fn fields<'f>(&self, table: &mut TableEditor, field_of: &dyn Fn(&str) -> Option<&'f Field>) {
        for key in keys(table) {
            match field_of(key.trim_matches(BARE)) {
                Some(group) if group.is_group() => {
                    for_each_table(table, &key, |items| self.fields(items, &|key| group.items.get(key)));
                }
                Some(Field { catalog: Some(at), .. }) => change_names(table, &key, |name| (self.change)(*at, name)),
                _ => {}
            }
        }
    }
}

/// Renames or removes the names that a campaign's rules exclude from a catalog.
pub(crate) fn exclusions(rules: &mut TableEditor, catalog: &str, change: impl Fn(&str) -> Option<NameChange>) {
    let Some(key) = find(rules.table, |key| same(key, "exclude")) else { return };
    for_each_table(rules, &key, |lists| {
        find(lists.table, |key| same(key, catalog)).iter().for_each(|key| change_names(lists, key, &change));
    });
}

/// The keys of a table, as it holds them.
pub(crate) fn keys(table: &TableEditor) -> Vec<String> {
    table.table.iter().map(|(key, _)| key.into()).collect()
}

/// Renames or removes the names under `key`, which are a list or one alone.
pub(crate) fn change_names(table: &mut TableEditor, key: &str, change: impl Fn(&str) -> Option<NameChange>) {
    retain_items(table, key, |item| match item {
        ListItem::Value(name) => apply(change(&text_of(name)), name),
        ListItem::Table(_) => true,
    });
}

pub(crate) fn for_each_table(table: &mut TableEditor, key: &str, mut visit: impl FnMut(&mut TableEditor)) {
    retain_items(table, key, |item| {
        if let ListItem::Table(mut inner) = item {
            visit(&mut inner);
        }
        true
    });
}

fn text_of(value: &Value) -> String {
    read_value(value).and_then(|node| node.text().ok()).map(|text| text.trim().into()).unwrap_or_default()
}

/// Tells whether the name stays.
fn apply(change: Option<NameChange>, name: &mut Value) -> bool {
    match change {
        Some(NameChange::Removed) => return false,
        Some(NameChange::Renamed(new)) if name.as_str() != Some(&new) => replace(name, new.into()),
        _ => {}
    }
    true
}

/// Visits the items under `key`, however the list is written, and drops those that `keep` refuses.
fn retain_items(table: &mut TableEditor, key: &str, mut keep: impl FnMut(ListItem) -> bool) {
    fn item(value: &mut Value) -> ListItem<'_> {
        match value {
            Value::InlineTable(table) => ListItem::Table(table.into()),
            other => ListItem::Value(other),
        }
    }
    let is_kept = match table.table.get_mut(key) {
        Some(Item::Value(Value::Array(items))) => {
            let kept: Vec<_> =
                items.iter_mut().filter_map(|value| keep(item(value)).then(|| read_value(value))?).collect();
            if kept.len() < items.len() {
                reconcile(items, &kept, alike, |_, _| ());
            }
            true
        }
        Some(Item::ArrayOfTables(tables)) => {
            let kept: Vec<bool> = tables.iter_mut().map(|inner| keep(ListItem::Table(inner.into()))).collect();
            let mut kept = kept.into_iter();
            tables.retain(|_| kept.next() == Some(true));
            true
        }
        Some(Item::Table(inner)) => keep(ListItem::Table(inner.into())),
        Some(Item::Value(value)) => keep(item(value)),
        _ => true,
    };
    if !is_kept {
        table.remove(key);
    }
}
