//! The order and the names of the keys under which a game's own rules stand. Comments go with their keys.

use massicot_engine::diag::error;
use massicot_engine::load;
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use toml_edit::{Item, Key, Table, TableLike};

use crate::GameEdit;
use crate::rule_changes::{Step, value_at};
use crate::toml_document::raw_text;
use crate::toml_rewrite::Reading;
use crate::toml_table::{TableEditor, find, has_header};

impl GameEdit<'_> {
    /// Puts `first` before `second`, its neighbour in the table at `path`.
    pub fn order_rules(&mut self, path: &[Step], first: &str, second: &str) -> Option<()> {
        let is_ordered = |table: &Node| {
            let place = |key| table.pairs().iter().position(|(found, _)| same(found, key));
            place(first).zip(place(second)).is_some_and(|(first, second)| first < second)
        };
        if !is_ordered(&self.own_rules_at(path)?) {
            self.edit_keys(path, [second, first], swap)?;
        }
        let fault = (!is_ordered(&self.own_rules_at(path)?)).then(|| error!("rules-apart"));
        self.report.take(fault.map_or(Ok(()), Err))
    }

    /// Gives another key to what the table at `path` has under `old`: a row, or a word of the glossary.
    pub fn rekey_rule(&mut self, path: &[Step], old: &str, new: &str) -> Option<()> {
        let merged = load::written_rules(&self.project.files, &self.game.key, self.report)?.merged();
        if !same(old, new) && value_at(&merged, path).is_some_and(|table| table.get(new).is_some()) {
            return self.report.take(Err(error!("rule-name-taken", name = new)));
        }
        self.edit_keys(path, [old], |entries, [at]| {
            entries[at].0 = Key::new(new).with_leaf_decor(entries[at].0.leaf_decor().clone());
        })?;
        let fault = self.own_rules_at(path)?.get(new).is_none().then(|| error!("studio-gone", name = old));
        self.report.take(fault.map_or(Ok(()), Err))
    }

    fn own_rules_at(&mut self, path: &[Step]) -> Option<Node> {
        let rules = load::written_rules(&self.project.files.with(self.transaction), &self.game.key, self.report)?;
        Some(value_at(&rules.own, path).cloned().unwrap_or_default())
    }

    /// In each file whose table at `path` has all these `keys`, lets `edit` change its entries, given the places of those.
    fn edit_keys<const N: usize>(
        &mut self,
        path: &[Step],
        keys: [&str; N],
        edit: impl Fn(&mut [(Key, Item)], [usize; N]),
    ) -> Option<()> {
        for (file, conformed, written) in self.rule_readings()? {
            if !value_at(&conformed, path).is_some_and(|table| keys.iter().all(|key| table.get(key).is_some())) {
                continue;
            }
            self.edit_toml(file, |root| {
                let reading = Reading { written: &written, conformed: &conformed };
                with_table(root, reading, path, &mut |table| {
                    let places = keys.map(|key| {
                        let spelt = find(table, |found| same(found, key))?;
                        table.iter().position(|(found, _)| found == spelt)
                    });
                    if places.iter().all(Option::is_some) {
                        with_entries(table, |entries| edit(entries, places.map(Option::unwrap_or_default)));
                    }
                });
            })?;
        }
        Some(())
    }
}

/// Finds the table at `path`, however the file spells its keys. One that is written as a list of names is written out.
fn with_table(
    table: &mut TableEditor,
    reading: Reading,
    path: &[Step],
    edit: &mut dyn FnMut(&mut dyn TableLike),
) -> Option<()> {
    let [Step::Key(key), rest @ ..] = path else { return path.is_empty().then(|| edit(table.table)) };
    let (written, inner) = reading.under(key)?;
    let key = find(table.table, |found| found == written.as_str())?;
    if !inner.written.is_table() {
        table.table.remove(&key);
        table.set(&key, inner.conformed);
    }
    with_table(&mut TableEditor::of(table.table.get_mut(&key)?)?, inner, rest, edit)
}

fn with_entries(table: &mut dyn TableLike, edit: impl FnOnce(&mut [(Key, Item)])) {
    let whole = |(key, item): (&str, &Item)| Some((table.key(key)?.clone(), item.clone()));
    let mut entries: Vec<_> = table.iter().filter_map(whole).collect();
    edit(&mut entries);
    table.clear();
    for (key, item) in entries {
        table.entry_format(&key).or_insert(item);
    }
}

fn swap(entries: &mut [(Key, Item)], places: [usize; 2]) {
    let Ok([(_, earlier), (_, later)]) = entries.get_disjoint_mut(places) else { return };
    // What has a header is written after all that has none.
    if has_header(earlier) != has_header(later) {
        drop_headers(if has_header(earlier) { earlier } else { later }, String::new());
    }
    let mut positions = Vec::new();
    for item in [&mut *earlier, &mut *later] {
        each_table(item, &mut |table| positions.extend(table.position()));
    }
    positions.sort_unstable();
    let mut positions = positions.into_iter();
    for item in [&mut *later, &mut *earlier] {
        each_table(item, &mut |table| table.set_position(table.position().and_then(|_| positions.next())));
    }
    // The space before the closing brace of an inline table stays there.
    if let (Some(earlier), Some(later)) = (earlier.as_value_mut(), later.as_value_mut()) {
        let [one, other] = [&*earlier, &*later].map(|value| raw_text(value.decor().suffix()));
        if one.trim().is_empty() && other.trim().is_empty() {
            earlier.decor_mut().set_suffix(other);
            later.decor_mut().set_suffix(one);
        }
    }
    entries.swap(places[0], places[1]);
}

fn each_table(item: &mut Item, visit: &mut dyn FnMut(&mut Table)) {
    let tables: Vec<&mut Table> = match item {
        Item::Table(table) => vec![table],
        Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
        _ => Vec::new(),
    };
    for table in tables {
        visit(table);
        table.iter_mut().for_each(|(_, inner)| each_table(inner, visit));
    }
}

/// Writes a table with dotted keys. The comments of its header go over its first line, after these `comments`.
fn drop_headers(item: &mut Item, mut comments: String) {
    let Some(table) = item.as_table_mut() else { return };
    let beside = raw_text(table.decor().suffix());
    comments += &raw_text(table.decor().prefix());
    comments.extend(beside.trim().lines().flat_map(|comment| [comment, "\n"]));
    table.set_dotted(true);
    for (mut key, inner) in table.iter_mut() {
        let above = std::mem::take(&mut comments);
        if inner.is_value() {
            let own = raw_text(key.leaf_decor().prefix());
            key.leaf_decor_mut().set_prefix(above + &own);
        } else {
            drop_headers(inner, above);
        }
    }
}
