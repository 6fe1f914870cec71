//! A catalog's file, edited by the names of its entries.

use massicot_engine::diag::{Location, Report, error};
use massicot_engine::model::Game;
use massicot_engine::text::{Keyed, same};
use massicot_engine::tree::{Key, Node};
use toml_edit::{ArrayOfTables, Table};

use super::convert::read_table;
use super::spelling::shown;
use super::toml_document::{Document, raw_text};
use super::toml_table::{key_for, tables_in};
use super::{Change, EntryForm};

pub struct CatalogFile<'a> {
    form: EntryForm<'a>,
    /// The catalog's key, as the file spells it.
    key: String,
    /// All of the file but its entries.
    document: Document,
    /// Found by their names, identifiers and aliases. A removed one leaves a gap.
    entries: Keyed<usize>,
    tables: Vec<Option<Table>>,
    /// The comments of removed entries, by the position that those had.
    kept_comments: Vec<(usize, String)>,
    pub changes: Vec<Change>,
}

impl<'a> CatalogFile<'a> {
    pub fn new(game: &'a Game, catalog: usize) -> Self {
        Self::around(game, catalog, Document::default())
    }

    pub fn open(game: &'a Game, catalog: usize, file: &Location, bytes: &[u8], report: &mut Report) -> Option<Self> {
        let mut opened = Self::around(game, catalog, Document::open(file, bytes, report)?);
        let root = read_table(opened.document.toml.as_table());
        let own = game.catalogs.key(catalog);
        if let Some((key, _)) = root.pairs().iter().find(|(key, _)| !same(key, own) && !same(key, "format")) {
            report.push(error!("not-that-catalog", path = file.to_string(), key = &key.value, catalog = own));
            return None;
        }
        let Some(tables) = tables_in(opened.document.toml.get(&opened.key)) else {
            report.push(error!("not-tables", path = file.to_string(), key = own));
            return None;
        };
        for table in tables {
            opened.tables.push(Some(table));
            opened.index(opened.tables.len() - 1);
        }
        Some(opened)
    }

    fn around(game: &'a Game, catalog: usize, document: Document) -> Self {
        let own = game.catalogs.key(catalog);
        Self {
            form: EntryForm::in_catalog(game, catalog),
            key: key_for(document.toml.as_table(), own, |found| same(found, own)),
            document,
            entries: Keyed::default(),
            tables: Vec::new(),
            kept_comments: Vec::new(),
            changes: Vec::new(),
        }
    }

    /// The table of the entry that `name` finds in this file.
    pub fn get(&self, name: &str) -> Option<Node> {
        let table = self.tables[*self.entries.get(name)?].as_ref()?;
        Some(self.form.table(&read_table(table)))
    }

    /// Each field of the entry that `name` finds, as a change from nothing.
    pub fn values_of(&self, name: &str) -> Vec<Change> {
        let value = |(key, node): &(Key, Node)| {
            let (label, after) = (self.form.field(key)?.look.label.value.clone(), shown(node, &self.form.game.locale));
            Some(Change { path: key.value.clone(), label, before: String::new(), after })
        };
        self.get(name).unwrap_or_default().pairs().iter().filter_map(value).collect()
    }

    /// Gives these values to the entry that `name` finds, or else to a new one. A blank value removes its key.
    pub fn set(&mut self, name: &str, values: &Node) {
        let before = self.get(name);
        let at = self.entries.get(name).copied().filter(|_| before.is_some()).unwrap_or(self.tables.len());
        if before.is_none() {
            self.tables.push(None);
        }
        let table = self.tables[at].get_or_insert_default();
        if before.is_none() {
            self.form.amend(&mut table.into(), &name.into());
        }
        self.form.amend(&mut table.into(), values);
        let after = read_table(table);
        match before {
            Some(before) => self.changes.extend(self.form.changes(&format!("{}.{at}", self.key), &before, &after)),
            None => self.note(String::new(), self.form.name(&after)),
        }
        self.index(at);
    }

    /// Removes the entry that `name` finds, and tells whether there was one. The comments above it stay.
    pub fn remove(&mut self, name: &str) -> bool {
        let Some((at, table)) = self.entries.get(name).and_then(|at| Some((*at, self.tables[*at].take()?))) else {
            return false;
        };
        let above = raw_text(table.decor().prefix());
        self.kept_comments.extend(above.contains('#').then_some((at, above)));
        self.note(self.form.name(&read_table(&table)), String::new());
        true
    }

    pub fn text(&self) -> String {
        self.assembled().text()
    }

    /// The file as it should be saved: the very bytes that were opened, if nothing changed.
    pub fn bytes(&self) -> Vec<u8> {
        self.assembled().bytes()
    }

    fn assembled(&self) -> Document {
        let mut document = self.document.clone();
        if self.changes.is_empty() {
            return document;
        }
        let (mut tables, mut comments) = (ArrayOfTables::new(), String::new());
        for (at, table) in self.tables.iter().enumerate() {
            comments.extend(self.kept_comments.iter().filter(|(from, _)| *from == at).map(|(_, above)| above.as_str()));
            let Some(mut table) = table.clone() else { continue };
            if !comments.is_empty() {
                let prefix = std::mem::take(&mut comments) + raw_text(table.decor().prefix()).trim_start_matches('\n');
                table.decor_mut().set_prefix(prefix);
            }
            tables.push(table);
        }
        let trailing = comments + &raw_text(Some(document.toml.trailing()));
        document.toml.set_trailing(trailing);
        document.set_tables(&self.key, tables);
        document
    }

    fn index(&mut self, at: usize) {
        let entry = self.form.table(&self.tables[at].as_ref().map(|table| read_table(table)).unwrap_or_default());
        let position = self.entries.insert(self.form.name(&entry), at);
        let others = ["id", "aliases", "former_names"].into_iter().filter_map(|key| entry.get(&self.form.key(key)));
        others
            .flat_map(Node::items)
            .for_each(|other| self.entries.alias(&shown(other, &self.form.game.locale), position));
    }

    fn note(&mut self, before: String, after: String) {
        self.changes.push(Change { path: self.key.clone(), label: self.form.catalog.label.clone(), before, after });
    }
}
