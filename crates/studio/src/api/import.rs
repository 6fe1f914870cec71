//! Files that are dropped on the page: first what they would change, then the change itself.

use massicot_edit::{CatalogFile, CharacterFile, Imported, ReturnedSheet, verify_related_game};
use massicot_engine::diag::{Report, Source, error};
use massicot_engine::files::{FileContents, as_source};
use massicot_engine::load;
use massicot_engine::model::Game;
use massicot_render::{hash128, read_form};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::upload::{Upload, entry_files};
use super::{Api, character_file, listed};

/// With neither a character nor a catalog, it goes to the character that it was issued for, or to a new one.
#[derive(Deserialize)]
pub struct Import {
    game: String,
    character: Option<String>,
    catalog: Option<String>,
    file: Upload,
    /// For a catalog, the other files of a folder.
    #[serde(default)]
    others: Vec<Upload>,
    /// The `version` of the proposal that the user accepted.
    version: Option<String>,
    /// For a newcomer who gets nothing from past nights: the date from which she counts.
    joined: Option<String>,
}

impl Api<'_> {
    pub(super) fn propose_import(&mut self, import: &Import) -> Option<Json> {
        let (into, imported) = self.merge_import(import)?;
        let mut changes = json!(imported.changes);
        if let Some(catalog) = &import.catalog {
            let game = self.game(&import.game)?;
            let at = game.catalogs.position(catalog)?;
            let file = CatalogFile::open(&game, at, &into.location, &imported.bytes, &mut self.report)?;
            let added = imported.changes.iter().enumerate().filter(|(_, change)| change.path == *catalog);
            for (row, change) in added {
                changes[row]["values"] = json!(file.values_of(&change.after));
            }
        }
        Some(json!({
            "file": into.location.to_string(),
            "is_new": into.bytes.is_empty() && import.catalog.is_none(),
            "character": import.catalog.is_none().then(|| name_in(&into, &imported)),
            "changes": changes,
            "version": version(&into, &imported),
        }))
    }

    pub(super) fn accept_import(&mut self, import: &Import) -> Option<Json> {
        let (into, imported) = self.merge_import(import)?;
        if import.version != Some(version(&into, &imported)) {
            self.report = error!("file-changed", path = into.location.to_string()).into();
            return None;
        }
        self.transaction = imported.transaction(&into);
        let (game, is_newcomer) = (self.game(&import.game)?, into.bytes.is_empty() && import.catalog.is_none());
        self.settle_past_awards(&game, &into.location, import.joined.as_deref().filter(|_| is_newcomer))?;
        Some(into.location.stem().into())
    }

    /// The file that an import goes to, and what it would become.
    fn merge_import(&mut self, import: &Import) -> Option<(FileContents, Imported)> {
        let (game, sent) = (self.game(&import.game)?, self.report.take(import.file.contents())?);
        if let Some(catalog) = &import.catalog {
            let catalog = self.report.take(listed(&game.catalogs, catalog))?;
            let sent = self.report.take(entry_files(&import.file, &import.others, &self.project.files))?;
            return self.merge_entries(&sent, &game, catalog);
        }
        let sheet = ReturnedSheet::read(self.project, &sent, read_form, &mut self.report)?;
        let location = match &import.character {
            Some(stem) => Some(self.report.take(character_file(self.project, &game, stem))?),
            None => sheet.owner(self.project, &game),
        };
        let Some(location) = location else {
            let [_, name] = sheet.names();
            return self.newcomer(&game, &if name.is_empty() { sent.location.stem() } else { name }, &sheet);
        };
        let into = self.read_file(location)?;
        let imported = sheet.import(self.project, Some(&into), &mut self.report)?;
        Some((into, imported))
    }

    /// A character who joins the campaign, and so comes under its rules.
    fn newcomer(&mut self, game: &Game, name: &str, sheet: &ReturnedSheet) -> Option<(FileContents, Imported)> {
        self.report.take(verify_related_game(self.project, &sheet.game, game, &game.lineage.first()?.folder))?;
        let into = FileContents { location: self.new_character_file(game, name)?, bytes: Vec::new() };
        let mut said = Report::default();
        let Some(alone) = sheet.import(self.project, Some(&into), &mut said) else {
            self.report.append(said);
            return None;
        };
        let mut file = CharacterFile::open(game, &into.location, &alone.bytes, &mut self.report)?;
        self.report.take(file.set("game", &game.key.as_str().into()))?;
        // The id that it carries may be that of another, whose file it was copied from.
        self.report.take(file.set("id", &into.location.stem().as_str().into()))?;
        self.project.read_character(&Source::new(into.location.clone(), file.text()), &mut self.report);
        Some((into, Imported { bytes: file.bytes(), text: file.text(), ..alone }))
    }
}

/// What the character is called in the campaign, or else on the sheet.
fn name_in(into: &FileContents, imported: &Imported) -> Option<String> {
    let mut sources =
        [&into.bytes, &imported.bytes].into_iter().flat_map(|bytes| as_source(into.location.clone(), bytes));
    sources.find_map(|source| load::name_in(&source))
}

fn version(into: &FileContents, imported: &Imported) -> String {
    format!("{:x}", hash128(&(&into.location, &into.bytes, &imported.bytes)))
}
