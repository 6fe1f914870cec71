//! A catalog and spreadsheets: one that is dropped on it, one to download, and one that it is kept as.

use base64::prelude::{BASE64_STANDARD, Engine};
use massicot_edit::{Imported, copy_of};
use massicot_engine::diag::{Location, error};
use massicot_engine::files::FileContents;
use massicot_engine::load::EntryFiles;
use massicot_engine::model::Game;
use serde_json::{Value as Json, json};

use super::entry::spreadsheet_of;
use super::values::to_json;
use super::{Api, EntryName, listed};

impl Api<'_> {
    /// The game's own file for `catalog`, and what `sent` would make of it.
    ///
    /// A row changes the entry as the GM sees it: an inherited one keeps what the spreadsheet has no column for.
    pub(super) fn merge_entries(
        &mut self,
        sent: &EntryFiles,
        game: &Game,
        catalog: usize,
    ) -> Option<(FileContents, Imported)> {
        let own = self.catalog_file(game, catalog)?;
        let mut whole = self.parse_catalog(game, catalog, &own)?;
        let entries = game.catalogs[catalog].entries.values();
        let elsewhere: Vec<_> = entries.filter(|entry| whole.get(&entry.name).is_none()).collect();
        elsewhere.iter().for_each(|entry| whole.set(&entry.name, &copy_of(game, catalog, entry, &own.location)));
        let seen = FileContents { location: own.location.clone(), bytes: whole.bytes() };
        let imported = massicot_edit::import_entries(sent, game, catalog, Some(&seen), &mut self.report)?;

        let merged = FileContents { location: own.location.clone(), bytes: imported.bytes };
        let mut file = self.parse_catalog(game, catalog, &merged)?;
        for entry in elsewhere {
            if file.get(&entry.name).as_ref().map(to_json) == whole.get(&entry.name).as_ref().map(to_json) {
                file.remove(&entry.name);
            } else if let Some(spreadsheet) = spreadsheet_of(entry, &own) {
                let kept = error!("entry-in-spreadsheet", name = &entry.name.value, path = spreadsheet.to_string());
                return self.report.take(Err(kept));
            }
        }
        Some((
            own,
            Imported { bytes: file.bytes(), text: file.text(), changes: imported.changes, ..Imported::default() },
        ))
    }

    /// The whole catalog as a workbook, to edit and to drop back.
    pub(super) fn export_workbook(&mut self, game: &str, catalog: &str) -> Option<Json> {
        let game = self.game(game)?;
        let at = self.report.take(listed(&game.catalogs, catalog))?;
        let file = Location::on_disk(format!("{catalog}.xlsx"));
        let bytes = massicot_edit::export_catalog(&game, at, &file, self.lang, &mut self.report)?;
        Some(json!({ "data": BASE64_STANDARD.encode(bytes) }))
    }

    /// Copies the entries of a spreadsheet into TOML, where the page can edit them. Gives the place to which
    /// the spreadsheet has moved, untouched.
    pub(super) fn take_over(&mut self, name: &EntryName) -> Option<Json> {
        let opened = self.open_entry(name)?;
        let (game, own) = (&*opened.game, &opened.file);
        let gone = || error!("file-changed", path = own.location.to_string());
        let spreadsheet = self.report.take(opened.spreadsheet().cloned().ok_or_else(gone))?;
        let spreadsheet = self.read_file(spreadsheet)?;
        // A cell that could not be read would be missing from the copy.
        self.report.take(opened.catalog().require_sound())?;
        let mut file = self.parse_catalog(game, opened.at, own)?;
        let entries = opened.catalog().entries.values();
        for entry in entries.filter(|entry| entry.span.source.location == spreadsheet.location) {
            file.set(&entry.name, &copy_of(game, opened.at, entry, &own.location));
        }
        self.save(own, &file.bytes());
        self.move_to_archives(game, &spreadsheet).map(Json::from)
    }
}
