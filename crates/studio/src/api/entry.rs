//! An entry's table, and its edits. Those of an inherited entry go to a copy in the game's own file.

use std::sync::Arc;

use massicot_documents::view::is_picture;
use massicot_edit::{CatalogFile, EntryForm};
use massicot_engine::diag::{Diagnostic, Location, error};
use massicot_engine::files::FileContents;
use massicot_engine::model::{Catalog, Entry, Game};
use massicot_engine::spreadsheet::is_spreadsheet;
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use serde_json::Value as Json;

use super::values::{Edit, Step, picked, to_node};
use super::{Api, EntryName, effects, listed};

/// Massicot's own keys that the form shows after the catalog's.
pub const CLOSING: [&str; 4] = ["image", "exemplaires", "requiert", "secret"];

/// An entry, and the game's own file for its catalog, which may not hold it or not exist.
pub struct OpenEntry {
    pub game: Arc<Game>,
    pub at: usize,
    pub position: usize,
    pub file: FileContents,
}

impl OpenEntry {
    pub fn catalog(&self) -> &Catalog {
        &self.game.catalogs[self.at]
    }

    pub fn entry(&self) -> &Entry {
        &self.catalog().entries[self.position]
    }

    pub fn spreadsheet(&self) -> Option<&Location> {
        spreadsheet_of(self.entry(), &self.file)
    }

    /// What the file says of it, or else a copy of what it inherits.
    pub fn table(&self, file: &CatalogFile) -> Node {
        file.get(&self.entry().name).unwrap_or_else(|| copy_of(&self.game, self.at, self.entry(), &self.file))
    }

    /// All that it says, under the keys of the controls.
    pub fn values(&self, file: &CatalogFile) -> Json {
        let (table, catalog) = (self.table(file), self.catalog());
        let mut values = picked(&table, ["nom"].into_iter().chain(catalog.fields.keys()).chain(CLOSING));
        values[effects::key(catalog)] = effects::values(&self.game, table.get(effects::key(catalog)));
        values
    }
}

/// The spreadsheet that holds `entry`, if it lies beside the catalog's `own` file.
pub fn spreadsheet_of<'e>(entry: &'e Entry, own: &FileContents) -> Option<&'e Location> {
    let source = &entry.span.source.location;
    (is_spreadsheet(source) && source.path.parent() == own.location.path.parent()).then_some(source)
}

/// The table that defines `entry` in the catalog's `own` file.
pub fn copy_of(game: &Game, catalog: usize, entry: &Entry, own: &FileContents) -> Node {
    match entry.span.source.location.path.parent() == own.location.path.parent() {
        true => EntryForm::in_catalog(game, catalog).describe(entry),
        false => moved(game, catalog, entry, ".."),
    }
}

/// The table that defines `entry` in another folder, from which `way_up` leads to that of all the games.
pub fn moved(game: &Game, catalog: usize, entry: &Entry, way_up: &str) -> Node {
    let mut copy = entry.clone();
    let folder = entry.span.source.location.path.parent().and_then(|folder| folder.file_name());
    if let Some((picture, folder)) = copy.image.as_mut().filter(|image| is_picture(image)).zip(folder) {
        picture.value = format!("{way_up}/{}/{}", folder.display(), picture.value);
    }
    EntryForm::in_catalog(game, catalog).describe(&copy)
}

impl Api<'_> {
    pub(super) fn catalog_file(&mut self, game: &Game, catalog: usize) -> Option<FileContents> {
        self.own_file(game, &format!("{}.toml", game.catalogs.key(catalog)))
    }

    pub(super) fn open_entry(&mut self, name: &EntryName) -> Option<OpenEntry> {
        let game = self.game(&name.game)?;
        let at = self.report.take(listed(&game.catalogs, &name.catalog))?;
        let position = self.report.take(listed(&game.catalogs[at].entries, &name.entry))?;
        Some(OpenEntry { file: self.catalog_file(&game, at)?, game, at, position })
    }

    pub(super) fn parse_catalog<'g>(
        &mut self,
        game: &'g Game,
        catalog: usize,
        file: &FileContents,
    ) -> Option<CatalogFile<'g>> {
        CatalogFile::open(game, catalog, &file.location, &file.bytes, &mut self.report)
    }

    /// Gives the entry's name, which the edit may have changed.
    pub(super) fn edit_entry(&mut self, name: &EntryName, edit: &Edit) -> Option<String> {
        let opened = self.open_entry(name)?;
        let mut file = self.parse_catalog(&opened.game, opened.at, &opened.file)?;
        let old = &opened.entry().name.value;
        if let Some(spreadsheet) = opened.spreadsheet() {
            return self.report.take(Err(error!("entry-in-spreadsheet", name = old, path = spreadsheet.to_string())));
        }
        self.report.take(edit.verify_against(&opened.values(&file)))?;
        let (key, value) = match &edit.path[..] {
            [Step::Key(key), rest @ ..] if key == effects::key(opened.catalog()) => {
                (key, self.report.take(effects::edited(opened.table(&file).get(key), rest, edit))?)
            }
            [Step::Key(key)] => (key, to_node(&edit.value)),
            _ => return self.report.take(Err(edit.misdirected())),
        };
        let new = if key == "nom" { edit.value.as_str().unwrap_or_default().trim() } else { old };
        if !same(new, old) {
            self.report.take(verify_free(&opened.game, opened.at, new))?;
        }
        if file.get(old).is_none() {
            let mut inherited = opened.table(&file);
            // A renamed copy is a new entry, so it takes neither the id nor the aliases of the inherited one.
            for other in ["id", "alias"].iter().filter(|_| !same(new, old)) {
                inherited.get_mut(other).into_iter().for_each(|node| *node = "".into());
            }
            file.set(old, &inherited);
        }
        file.set(old, &Node::table_of([(key, value)]));
        self.save(&opened.file, &file.bytes());
        Some(new.into())
    }

    pub(super) fn add_entry(&mut self, game: &str, catalog: &str, name: &str) -> Option<Json> {
        let game = self.game(game)?;
        let catalog = self.report.take(listed(&game.catalogs, catalog))?;
        self.report.take(verify_free(&game, catalog, name))?;
        self.append_entry(&game, catalog, name, &Node::default()).map(|_| name.into())
    }

    /// Gives the file that now holds it.
    pub(super) fn append_entry(
        &mut self,
        game: &Game,
        catalog: usize,
        name: &str,
        table: &Node,
    ) -> Option<FileContents> {
        let saved = self.catalog_file(game, catalog)?;
        let mut file = self.parse_catalog(game, catalog, &saved)?;
        file.set(name, table);
        self.save(&saved, &file.bytes());
        Some(saved)
    }

    pub(super) fn remove_entry(&mut self, name: &EntryName, was: &Json) -> Option<Json> {
        let opened = self.open_entry(name)?;
        let mut file = self.parse_catalog(&opened.game, opened.at, &opened.file)?;
        if opened.values(&file) != *was || !file.remove(&name.entry) {
            return self.report.take(Err(error!("file-changed", path = opened.file.location.to_string())));
        }
        self.save(&opened.file, &file.bytes());
        Some(true.into())
    }
}

pub(super) fn verify_free(game: &Game, catalog: usize, name: &str) -> Result<(), Diagnostic> {
    match game.catalogs[catalog].entries.find(name) {
        _ if name.is_empty() => Err(error!("nameless-entry")),
        Some((taken, _)) => Err(error!("entry-name-taken", name = taken)),
        None => Ok(()),
    }
}
