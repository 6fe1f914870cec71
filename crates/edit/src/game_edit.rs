//! An edit of several of a game's files. Each step reads them as the earlier steps left them.

use massicot_engine::diag::{Location, Report, error};
use massicot_engine::files::{FileContents, Transaction};
use massicot_engine::load;
use massicot_engine::model::Game;
use massicot_engine::project::Project;
use massicot_engine::text::same;
use massicot_engine::tree::Node;
use toml_edit::Table;

use crate::toml_document::Document;
use crate::toml_table::{TableEditor, key_for};
use crate::{CatalogFile, toml_value};

pub struct GameEdit<'a> {
    pub(crate) project: &'a Project,
    pub(crate) game: &'a Game,
    pub(crate) transaction: &'a mut Transaction,
    pub(crate) report: &'a mut Report,
}

impl<'a> GameEdit<'a> {
    /// Nothing for a game that has no folder in the project.
    pub fn new(
        project: &'a Project,
        game: &'a Game,
        transaction: &'a mut Transaction,
        report: &'a mut Report,
    ) -> Option<Self> {
        if game.lineage.first()?.folder.embedded {
            return report.take(Err(error!("game-not-own", game = &game.key)));
        }
        Some(Self { project, game, transaction, report })
    }

    /// What the folder of `game` has, or would have, under `name`.
    pub(crate) fn place(&self, game: &Game, name: &str) -> Location {
        let folder = game.lineage.first().map(|layer| layer.folder.clone()).unwrap_or_default();
        self.project.files.child_or_new(&folder, name)
    }

    pub(crate) fn catalog_place(&self, game: &Game, catalog: usize) -> Location {
        self.place(game, &format!("{}.toml", game.catalogs.key(catalog)))
    }

    pub(crate) fn read(&mut self, file: Location) -> Option<FileContents> {
        self.report.take(self.project.files.with(self.transaction).read_to_edit(file))
    }

    /// Tells whether the file changes.
    pub(crate) fn save(&mut self, file: &FileContents, bytes: Vec<u8>) -> bool {
        let is_changed = bytes != file.bytes;
        if is_changed {
            self.transaction.replace(file, bytes);
        }
        is_changed
    }

    /// Tells whether the file changes. One with a syntax error is left alone: it already has its own message.
    pub(crate) fn edit_toml(&mut self, file: Location, edit: impl FnOnce(&mut TableEditor)) -> Option<bool> {
        let file = self.read(file)?;
        let Some(mut document) = Document::open(&file.location, &file.bytes, &mut Report::default()) else {
            return Some(false);
        };
        edit(&mut document.toml.as_table_mut().into());
        Some(self.save(&file, document.bytes()))
    }

    pub(crate) fn edit_catalog<T>(&mut self, catalog: usize, edit: impl FnOnce(&mut CatalogFile) -> T) -> Option<T> {
        let saved = self.read(self.catalog_place(self.game, catalog))?;
        let mut file = CatalogFile::open(self.game, catalog, &saved.location, &saved.bytes, self.report)?;
        let outcome = edit(&mut file);
        self.save(&saved, file.bytes());
        Some(outcome)
    }

    /// Its `game.toml`, which is started if it has none.
    pub(crate) fn rules_file(&mut self) -> Option<Location> {
        let file = self.read(self.place(self.game, "game.toml"))?;
        if !self.project.files.with(self.transaction).exists(&file.location) {
            // A folder with no rules extends the embedded game of its name. Once it has some, they must say so.
            self.save(&file, format!("extends = {}\n", toml_value(&self.game.key.as_str().into())).into());
        }
        Some(file.location)
    }

    /// Adds an inherited entry to the campaign's `[exclude]`, or takes it off.
    pub(crate) fn set_excluded(&mut self, catalog: usize, name: &str, is_excluded: bool) -> Option<()> {
        let (files, catalog) = (&self.project.files, self.game.catalogs.key(catalog));
        let has_list = |file: &Location| {
            let root = load::document_if_readable(files, file);
            root.is_some_and(|root| root.get("exclude").is_some_and(|lists| lists.get(catalog).is_some()))
        };
        let part = files.list_with(&self.place(self.game, "parts"), "toml").into_iter().find(has_list);
        let file = part.or_else(|| self.rules_file())?;
        let edit = |root: &mut TableEditor| {
            let key = key_for(root.table, "exclude", |found| same(found, "exclude"));
            let Some(mut lists) = TableEditor::of(root.table.entry(&key).or_insert(Table::new().into())) else {
                return;
            };
            let key = key_for(lists.table, catalog, |found| same(found, catalog));
            let mut names = lists.get(&key).map_or(Vec::new(), |names| names.items().to_vec());
            names.retain(|other| !other.text().is_ok_and(|other| same(&other, name)));
            names.extend(is_excluded.then(|| name.into()));
            if names.is_empty() { lists.remove(&key) } else { lists.set(&key, &Node::list(names)) }
        };
        self.edit_toml(file, edit).map(drop)
    }
}
