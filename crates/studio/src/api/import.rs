//! Files that are dropped on the page: first what they would change, then the change itself.

use massicot_edit::{CharacterFile, Imported};
use massicot_engine::diag::{Location, Report, Source, error};
use massicot_engine::files::FileContents;
use massicot_engine::model::Game;
use massicot_engine::text::same;
use massicot_render::hash128;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::upload::Upload;
use super::{Api, character_file, character_files, listed};

/// With neither a character nor a catalog, it goes to the character of the same name, or to a new one.
#[derive(Deserialize)]
pub struct Import {
    game: String,
    character: Option<String>,
    catalog: Option<String>,
    file: Upload,
    /// The `version` of the proposal that the user accepted.
    version: Option<String>,
}

impl Api<'_> {
    pub(super) fn propose(&mut self, import: &Import) -> Option<Json> {
        let (into, imported) = self.merge(import)?;
        Some(json!({
            "file": into.location.to_string(),
            "is_new": into.bytes.is_empty() && import.catalog.is_none(),
            "changes": imported.changes,
            "version": version(&into, &imported),
        }))
    }

    pub(super) fn accept(&mut self, import: &Import) -> Option<Json> {
        let (into, imported) = self.merge(import)?;
        if import.version != Some(version(&into, &imported)) {
            self.report = error!("file-changed", path = into.location.to_string()).into();
            return None;
        }
        self.save(&into, &imported.bytes);
        Some(into.location.stem().into())
    }

    /// The file that an import goes to, and what it would become.
    fn merge(&mut self, import: &Import) -> Option<(FileContents, Imported)> {
        let (game, sent) = (self.game(&import.game)?, self.report.take(import.file.contents())?);
        if let Some(catalog) = &import.catalog {
            let catalog = self.report.take(listed(&game.catalogs, catalog))?;
            return self.merge_entries(&sent, &game, catalog);
        }
        let location = match &import.character {
            Some(stem) => self.report.take(character_file(self.project, &game, stem))?,
            None => {
                let mut said = Report::default();
                let Some(alone) =
                    massicot_edit::import_sheet(self.project, &sent, None, massicot_render::read_form, &mut said)
                else {
                    self.report.append(said);
                    return None;
                };
                let (loaded, _) =
                    self.project.read_character(&Source::new(sent.location.clone(), &alone.text), &mut said)?;
                let name = &loaded.character.name;
                match self.namesake(&game, name) {
                    Some(location) => location,
                    None => {
                        self.report.take(massicot_edit::verify_related_game(
                            self.project,
                            &loaded.game.key,
                            &game,
                            &game.lineage.first()?.folder,
                        ))?;
                        return self.newcomer(
                            &game,
                            if name.is_empty() { sent.location.stem() } else { name.value.clone() },
                            alone,
                        );
                    }
                }
            }
        };
        let into = self.read_file(location)?;
        let imported = massicot_edit::import_sheet(
            self.project,
            &sent,
            Some(&into),
            massicot_render::read_form,
            &mut self.report,
        )?;
        Some((into, imported))
    }

    fn namesake(&self, game: &Game, name: &str) -> Option<Location> {
        character_files(self.project, game).into_iter().find(|file| {
            let source = self.project.files.source(file).ok();
            let loaded = source.and_then(|source| self.project.read_character(&source, &mut Report::default()));
            loaded.is_some_and(|(loaded, _)| !name.is_empty() && same(&loaded.character.name, name))
        })
    }

    /// A character who joins the campaign, and so comes under its rules.
    fn newcomer(&mut self, game: &Game, name: String, alone: Imported) -> Option<(FileContents, Imported)> {
        let location = self.free_path(&self.characters_folder(game)?, &name, "toml")?;
        let mut file = CharacterFile::open(game, &location, &alone.bytes, &mut self.report)?;
        self.report.take(file.set("game", &game.key.as_str().into()))?;
        self.project.read_character(&Source::new(location.clone(), file.text()), &mut self.report);
        Some((
            FileContents { location, bytes: Vec::new() },
            Imported { bytes: file.bytes(), text: file.text(), ..alone },
        ))
    }
}

fn version(into: &FileContents, imported: &Imported) -> String {
    format!("{:x}", hash128(&(&into.location, &into.bytes, &imported.bytes)))
}
