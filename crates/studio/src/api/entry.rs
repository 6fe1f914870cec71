//! An entry's table, and its edits. Those of an inherited entry go to a copy in the game's own file.

use std::sync::Arc;

use massicot_edit::{CatalogFile, EntryForm, copy_of};
use massicot_engine::diag::{Location, error};
use massicot_engine::files::FileContents;
use massicot_engine::model::{Catalog, Entry, Game};
use massicot_engine::spreadsheet::is_spreadsheet;
use massicot_engine::tree::Node;
use serde_json::Value as Json;

use super::values::{Edit, Step, picked_of_entry, to_node, with};
use super::{Api, EntryName, effects, listed};

/// Massicot's own keys that the form shows after the catalog's.
pub const CLOSING: [&str; 7] = ["image", ARTWORK[0], ARTWORK[1], "exemplaires", "requiert", "secret", "mj_seul"];
/// Each is a picture, or a table of which the form shows only the picture.
const ARTWORK: [&str; 2] = ["card_background", "card_back"];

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
        file.get(&self.entry().name).unwrap_or_else(|| copy_of(&self.game, self.at, self.entry(), &self.file.location))
    }

    /// What she has renamed or rewritten is hers, and no longer one of the game's examples.
    fn no_longer_example(&self) -> Node {
        Node::table_of([(EntryForm::in_catalog(&self.game, self.at).key("example"), "".into())])
    }

    /// What `key` holds once its control is `typed` in.
    fn value_after(&self, file: &CatalogFile, key: &str, typed: Node) -> Node {
        let (table, spelt) = (self.table(file), EntryForm::in_catalog(&self.game, self.at).key(key));
        match table.get(&spelt).filter(|old| old.is_table() && ARTWORK.contains(&key)) {
            Some(artwork) => with(artwork, "picture", Some(typed).filter(|path| !path.is_blank())),
            None => typed,
        }
    }

    /// All that it says, under the keys of the controls.
    pub fn values(&self, file: &CatalogFile) -> Json {
        let (table, catalog) = (self.table(file), self.catalog());
        let form = EntryForm::in_catalog(&self.game, self.at);
        let mut values = picked_of_entry(form, &table, ["nom"].into_iter().chain(catalog.fields.keys()).chain(CLOSING));
        for key in ARTWORK {
            if values[key].is_object() {
                values[key] = values[key]["picture"].take();
            }
        }
        values[effects::key(catalog)] =
            effects::values(&effects::by_path(&self.game, self.at, table.get(&form.key(effects::key(catalog)))));
        values
    }
}

/// The spreadsheet that holds `entry`, if it lies beside the catalog's `own` file.
pub fn spreadsheet_of<'e>(entry: &'e Entry, own: &FileContents) -> Option<&'e Location> {
    let source = &entry.span.source.location;
    (is_spreadsheet(source) && source.path.parent() == own.location.path.parent()).then_some(source)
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
            [Step::Key(key), rest @ ..] if key == effects::key(opened.catalog()) => (
                key,
                self.report.take(effects::edited(
                    effects::by_path(
                        &opened.game,
                        opened.at,
                        opened.table(&file).get(&EntryForm::in_catalog(&opened.game, opened.at).key(key)),
                    ),
                    rest,
                    edit,
                ))?,
            ),
            [Step::Key(key)] => (key, opened.value_after(&file, key, to_node(&edit.value))),
            _ => return self.report.take(Err(edit.misdirected())),
        };
        if key == "nom" {
            let new = edit.value.as_str().unwrap_or_default().trim();
            self.edit_game(&opened.game)?.rename_entry(opened.at, opened.position, new)?;
            if opened.entry().is_example {
                let renamed = self.project.files.with(&self.transaction).read_to_edit(opened.file.location.clone());
                let renamed = self.report.take(renamed)?;
                let mut file = self.parse_catalog(&opened.game, opened.at, &renamed)?;
                file.set(new, &opened.no_longer_example());
                self.save(&renamed, &file.bytes());
            }
            return Some(new.into());
        }
        if file.get(old).is_none() {
            file.set(old, &opened.table(&file));
        }
        file.set(old, &Node::table_of([(key, value)]));
        if opened.entry().is_example && opened.catalog().fields.get(key).is_some() {
            file.set(old, &opened.no_longer_example());
        }
        self.save(&opened.file, &file.bytes());
        Some(old.clone())
    }

    pub(super) fn add_entry(&mut self, game: &str, catalog: &str, name: &str, like: Option<String>) -> Option<Json> {
        let game = self.game(game)?;
        let catalog = self.report.take(listed(&game.catalogs, catalog))?;
        let (entries, own) = (&game.catalogs[catalog].entries, self.catalog_file(&game, catalog)?.location);
        let model = self.report.take(like.map(|like| listed(entries, &like)).transpose())?.map(|at| &entries[at]);
        let copy = |model: &Arc<Entry>| {
            let mut copy = Entry { id: None, aliases: Vec::new(), former_names: Vec::new(), ..Entry::clone(model) };
            (copy.name.value, copy.is_example) = (name.into(), false);
            copy_of(&game, catalog, &copy, &own)
        };
        self.edit_game(&game)?.add_entry(catalog, name, &model.map(copy).unwrap_or_default()).map(|()| name.into())
    }
}
