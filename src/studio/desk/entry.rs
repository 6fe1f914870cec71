//! An entry's form, and its edits. Those of an inherited entry go to a copy in the game's own file.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::controls::{entry_controls, figures_of};
use super::values::{Edit, Step, picked, placed, to_node, way_to};
use super::{Desk, EntryName, listed};
use crate::diag::{Diagnostic, Report, error};
use crate::edit::{CatalogFile, EntryForm};
use crate::load::{self, Meaning};
use crate::model::{Entry, Game};
use crate::pipeline::Given;
use crate::text::same;
use crate::tree::Node;
use crate::view::{Audience, Viewer};

/// Massicot's own keys that the form shows after the catalog's.
const CLOSING: [&str; 4] = ["image", "exemplaires", "requiert", "secret"];

/// An entry, and the game's own file for its catalog, which may not hold it or not exist.
struct Opened {
    game: Arc<Game>,
    catalog: usize,
    position: usize,
    file: Given,
}

impl Opened {
    fn entry(&self) -> &Entry {
        &self.game.catalogs[self.catalog].entries[self.position]
    }

    fn is_in_spreadsheet(&self) -> bool {
        let source = &self.entry().span.source.location;
        !source.has_extension("toml") && source.path.parent() == self.file.location.path.parent()
    }

    /// What the file says of it, or else what it inherits, with its picture's path made right for this folder.
    fn table(&self, file: &CatalogFile) -> Node {
        file.get(&self.entry().name).unwrap_or_else(|| {
            let mut entry = self.entry().clone();
            let folder = entry.span.source.location.path.parent().filter(|_| !self.is_in_spreadsheet());
            if let Some((image, folder)) = entry.image.as_mut().zip(folder.and_then(|folder| folder.file_name())) {
                let is_picture = image.contains('.');
                image.value =
                    if is_picture { format!("../{}/{}", folder.display(), image.value) } else { image.value.clone() };
            }
            EntryForm::in_catalog(&self.game, self.catalog).describe(&entry)
        })
    }

    fn values(&self, file: &CatalogFile) -> Json {
        picked(
            &self.table(file),
            ["nom"].into_iter().chain(self.game.catalogs[self.catalog].fields.keys()).chain(CLOSING),
        )
    }
}

impl Desk<'_> {
    pub(super) fn catalog_file(&mut self, game: &Game, catalog: usize) -> Option<Given> {
        self.own_file(game, &format!("{}.toml", game.catalogs.key(catalog)))
    }

    fn open_entry(&mut self, name: &EntryName) -> Option<Opened> {
        let game = self.game(&name.game)?;
        let catalog = self.report.take(listed(&game.catalogs, &name.catalog))?;
        let position = self.report.take(listed(&game.catalogs[catalog].entries, &name.entry))?;
        Some(Opened { file: self.catalog_file(&game, catalog)?, game, catalog, position })
    }

    pub(super) fn parse_catalog<'g>(
        &mut self,
        game: &'g Game,
        catalog: usize,
        file: &Given,
    ) -> Option<CatalogFile<'g>> {
        CatalogFile::open(game, catalog, &file.location, &file.bytes, &mut self.report)
    }

    pub(super) fn entry_form(&mut self, name: &EntryName, diagnostics: &mut Vec<Json>) -> Option<Json> {
        let opened = self.open_entry(name)?;
        let (game, entry) = (&*opened.game, opened.entry());
        let file = self.parse_catalog(game, opened.catalog, &opened.file)?;
        let viewer = Viewer::new(game, &self.project.files, Audience::Gm);
        diagnostics.extend(self.faults_of(&opened));
        let origin = match file.get(&entry.name) {
            _ if opened.is_in_spreadsheet() => "spreadsheet",
            Some(_) => "own",
            None => "inherited",
        };
        Some(json!({
            "name": entry.name.value,
            "origin": origin,
            "values": opened.values(&file),
            "controls": entry_controls(&viewer, &game.catalogs[opened.catalog], &CLOSING, self.lang),
            "figures": figures_of(&viewer.rules, &viewer.rules.listed(opened.catalog, opened.position)),
        }))
    }

    /// What loading the game said of this entry, each beside its field.
    fn faults_of(&self, opened: &Opened) -> Vec<Json> {
        let (entry, mut said) = (opened.entry(), Report::default());
        self.project.game(&opened.game.key, &mut said);
        let root = load::document(&entry.span.source, &mut Report::default()).unwrap_or_default();
        let mut table = way_to(&root, &entry.name.span).unwrap_or_default();
        table.pop();
        let own = |found: &Diagnostic| {
            let way = way_to(&root, found.0.span.as_ref()?).filter(|_| !table.is_empty())?;
            let key = match way.strip_prefix(&table[..])? {
                [Step::Key(key), ..] => load::meaning(&opened.game.catalogs[opened.catalog].fields, key),
                _ => None,
            };
            let shown = key.and_then(|meaning| match meaning {
                Meaning::Field(key, _) => Some(key),
                Meaning::Own(own) => {
                    let spellings = Entry::KEYS.iter().find(|spellings| spellings[0] == own)?;
                    CLOSING.into_iter().find(|key| spellings.contains(key))
                }
            });
            Some(placed(found, shown.map(|key| json!([key])), self.lang))
        };
        said.diagnostics().into_iter().filter_map(own).collect()
    }

    /// Gives the entry's name, which the edit may have changed.
    pub(super) fn edit_entry(&mut self, name: &EntryName, edit: &Edit) -> Option<String> {
        let opened = self.open_entry(name)?;
        let mut file = self.parse_catalog(&opened.game, opened.catalog, &opened.file)?;
        let old = &opened.entry().name.value;
        let [Step::Key(key)] = &edit.path[..] else { return self.report.take(Err(edit.misdirected())) };
        if opened.is_in_spreadsheet() {
            return self.report.take(Err(error!("entry-in-spreadsheet", name = old)));
        }
        self.report.take(edit.verify_against(&opened.values(&file)))?;
        let new = if key == "nom" { edit.value.as_str().unwrap_or_default().trim() } else { old };
        if !same(new, old) {
            self.report.take(verify_free(&opened.game, opened.catalog, new))?;
        }
        if file.get(old).is_none() {
            let mut inherited = opened.table(&file);
            // Under another name it is another entry, which the first one's other names must not find.
            for other in ["id", "alias"].iter().filter(|_| !same(new, old)) {
                inherited.get_mut(other).into_iter().for_each(|node| *node = "".into());
            }
            file.set(old, &inherited);
        }
        file.set(old, &Node::table_of([(key, to_node(&edit.value))]));
        self.save(&opened.file, &file.bytes()).map(|()| new.into())
    }

    pub(super) fn add_entry(&mut self, game: &str, catalog: &str, name: &str) -> Option<Json> {
        let game = self.game(game)?;
        let catalog = self.report.take(listed(&game.catalogs, catalog))?;
        self.report.take(verify_free(&game, catalog, name))?;
        self.append_entry(&game, catalog, name, &Node::default()).map(|_| name.into())
    }

    /// Gives the file that now holds it.
    pub(super) fn append_entry(&mut self, game: &Game, catalog: usize, name: &str, table: &Node) -> Option<Given> {
        let saved = self.catalog_file(game, catalog)?;
        let mut file = self.parse_catalog(game, catalog, &saved)?;
        file.set(name, table);
        self.save(&saved, &file.bytes()).map(|()| saved)
    }

    pub(super) fn remove_entry(&mut self, name: &EntryName, was: &Json) -> Option<Json> {
        let opened = self.open_entry(name)?;
        let mut file = self.parse_catalog(&opened.game, opened.catalog, &opened.file)?;
        if opened.values(&file) != *was || !file.remove(&name.entry) {
            return self.report.take(Err(error!("file-changed", path = opened.file.location.to_string())));
        }
        self.save(&opened.file, &file.bytes()).map(|()| true.into())
    }
}

pub(super) fn verify_free(game: &Game, catalog: usize, name: &str) -> Result<(), Diagnostic> {
    match game.catalogs[catalog].entries.find(name) {
        _ if name.is_empty() => Err(error!("nameless-entry")),
        Some((taken, _)) => Err(error!("entry-name-taken", name = taken)),
        None => Ok(()),
    }
}
