//! A campaign's journal, edited by the positions of its nights.

use massicot_engine::diag::{Location, Report, error};
use massicot_engine::locale::Locale;
use massicot_engine::model::Night;
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use toml_edit::{ArrayOfTables, Datetime, Item, Table};

use super::spelling::{is_void, tidied};
use super::toml_document::{Document, raw_text};
use super::toml_table::{TableEditor, key_for, replace, tables_in};

pub struct JournalFile {
    /// The key of the nights, as the file spells it.
    key: String,
    locale: Locale,
    document: Document,
    nights: Vec<Table>,
}

impl JournalFile {
    /// `saved` is empty if there is no journal yet.
    pub fn open(locale: &Locale, file: &Location, saved: &[u8], report: &mut Report) -> Option<Self> {
        let document = Document::open(file, saved, report)?;
        let key = key_for(document.toml.as_table(), locale.key("night", "seance"), |found| !same(found, "format"));
        let nights = tables_in(document.toml.get(&key));
        let nights = report.take(nights.ok_or_else(|| error!("not-tables", path = file.to_string(), key = &key)))?;
        Some(Self { key, locale: locale.clone(), document, nights })
    }

    /// Rewrites the night at this position, or adds one if there is none.
    pub fn set(&mut self, at: usize, night: &Night) {
        let at = at.min(self.nights.len());
        if at == self.nights.len() {
            self.nights.push(Table::new());
        }
        let table = &mut self.nights[at];
        let key = key_for(table, "date", |found| same(found, "date"));
        match (night.date.parse::<Datetime>(), table.get_mut(&key)) {
            (Ok(date), Some(Item::Value(old))) => replace(old, date.into()),
            (Ok(date), _) => table[&key] = toml_edit::value(date),
            (Err(_), _) => TableEditor::from(&mut *table).set(&key, &night.date.as_str().into()),
        }
        let said = [
            (["titre", "title"], night.title.as_deref().unwrap_or_default().into()),
            (["gains", "awards"], Node::table_of(night.awards.iter().map(|(key, amount)| (key, amount.clone())))),
            (["absents", "absent"], Node::list(night.absent.iter().map(|name| name.as_str().into()))),
        ];
        for (spellings, node) in said {
            let key = key_for(table, self.locale.key(spellings[1], spellings[0]), |found| {
                spellings.iter().any(|spelling| same(found, spelling))
            });
            if is_void(&node) {
                TableEditor::from(&mut *table).remove(&key);
                continue;
            }
            if node.is_table() && !table.contains_key(&key) {
                table[&key] = toml_edit::value(toml_edit::InlineTable::new());
            }
            TableEditor::from(&mut *table).set(&key, &tidied(&node));
        }
    }

    /// Removes the night at this position. The comments above it stay.
    pub fn remove(&mut self, at: usize) {
        let Some(above) = self.nights.get(at).map(|night| raw_text(night.decor().prefix())) else { return };
        self.nights.remove(at);
        let toml = &mut self.document.toml;
        match self.nights.get_mut(at) {
            Some(next) => {
                let prefix = above + raw_text(next.decor().prefix()).trim_start_matches('\n');
                next.decor_mut().set_prefix(prefix);
            }
            None if above.contains('#') => {
                let trailing = above + &raw_text(Some(toml.trailing()));
                toml.set_trailing(trailing);
            }
            None => {}
        }
    }

    pub fn bytes(mut self) -> Vec<u8> {
        self.document.set_tables(&self.key, self.nights.into_iter().collect::<ArrayOfTables>());
        self.document.bytes()
    }
}
