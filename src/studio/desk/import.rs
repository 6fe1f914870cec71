//! Files that are dropped on the page: first what they would change, then the change itself.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use typst::utils::hash128;

use super::{Desk, Target, character_file, character_files, listed};
use crate::diag::{Location, Report, Source, error};
use crate::edit::CharacterFile;
use crate::files::create_atomically;
use crate::model::Game;
use crate::pipeline::{Given, Imported};
use crate::text::same;

const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];
const PICTURES_FOLDER: &str = "images";

#[derive(Deserialize)]
pub struct Upload {
    name: String,
    /// In base 64.
    bytes: String,
}

/// With neither a character nor a catalog, it goes to the character of the same name, or to a new one.
#[derive(Deserialize)]
pub struct Import {
    game: String,
    character: Option<String>,
    catalog: Option<String>,
    file: Upload,
    /// That of the proposal which is accepted.
    version: Option<String>,
}

impl Desk<'_> {
    pub(super) fn propose(&mut self, import: &Import) -> Option<Json> {
        let (into, imported) = self.merge(import)?;
        Some(json!({
            "file": into.location.to_string(),
            "is_new": into.bytes.is_empty(),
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
        self.save(&into, &imported.bytes).map(|()| into.location.stem().into())
    }

    /// The file that an import goes to, and what it would become.
    fn merge(&mut self, import: &Import) -> Option<(Given, Imported)> {
        let (game, sent) = (self.game(&import.game)?, self.received(&import.file)?);
        if let Some(catalog) = &import.catalog {
            let catalog = self.report.take(listed(&game.catalogs, catalog))?;
            let into = self.catalog_file(&game, catalog)?;
            let imported = self.project.import_entries(&sent, &game, catalog, Some(&into), &mut self.report)?;
            return Some((into, imported));
        }
        let location = match &import.character {
            Some(stem) => self.report.take(character_file(self.project, &game, stem))?,
            None => {
                let mut said = Report::default();
                let Some(alone) = self.project.import_sheet(&sent, None, &mut said) else {
                    self.report.append(said);
                    return None;
                };
                let (hero, _) = self.project.read_hero(&Source::new(sent.location.clone(), &alone.text), &mut said)?;
                let name = &hero.character.name;
                match self.namesake(&game, name) {
                    Some(location) => location,
                    None => {
                        self.report.take(self.project.verify_kinship(
                            &hero.game.key,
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
        let into = self.fetch(location)?;
        let imported = self.project.import_sheet(&sent, Some(&into), &mut self.report)?;
        Some((into, imported))
    }

    fn namesake(&self, game: &Game, name: &str) -> Option<Location> {
        character_files(self.project, game).into_iter().find(|file| {
            let source = self.project.files.source(file).ok();
            let hero = source.and_then(|source| self.project.read_hero(&source, &mut Report::default()));
            hero.is_some_and(|(hero, _)| !name.is_empty() && same(&hero.character.name, name))
        })
    }

    /// A character who joins the campaign, and so comes under its rules.
    fn newcomer(&mut self, game: &Game, name: String, alone: Imported) -> Option<(Given, Imported)> {
        let location = Location::on_disk(self.free_path(&self.characters_folder(game)?, &name, "toml")?);
        let mut file = CharacterFile::open(game, &location, &alone.bytes, &mut self.report)?;
        self.report.take(file.set("game", &game.key.as_str().into()))?;
        self.project.read_hero(&Source::new(location.clone(), file.text()), &mut self.report);
        Some((Given { location, bytes: Vec::new() }, Imported { bytes: file.bytes(), text: file.text(), ..alone }))
    }

    /// Puts a picture beside the file of `target`, and gives its path from there.
    pub(super) fn keep_picture(&mut self, target: &Target, upload: &Upload) -> Option<Json> {
        let sent = self.received(upload)?;
        let Some(extension) = PICTURES.iter().find(|extension| sent.location.has_extension(extension)) else {
            return self.report.take(Err(error!("not-a-picture-file", name = sent.location.to_string())));
        };
        let folder = match target {
            Target::Character { game, .. } => {
                self.game(game).and_then(|game| self.characters_folder(&game))?.join(PICTURES_FOLDER)
            }
            Target::Entry(name) => self.game(&name.game)?.lineage.first()?.folder.join(PICTURES_FOLDER),
        };
        let path = self.free_path(&folder, &sent.location.stem(), extension)?;
        self.report.take(create_atomically(&path, &sent.bytes))?;
        Some(format!("{PICTURES_FOLDER}/{}", path.file_name()?.display()).into())
    }

    fn received(&mut self, upload: &Upload) -> Option<Given> {
        let location = Location::on_disk(Path::new(&upload.name).file_name().unwrap_or_default());
        let unreadable =
            |cause: base64::DecodeError| error!("file-unreadable", path = &upload.name, detail = cause.to_string());
        Some(Given { location, bytes: self.report.take(BASE64_STANDARD.decode(&upload.bytes).map_err(unreadable))? })
    }
}

fn version(into: &Given, imported: &Imported) -> String {
    format!("{:x}", hash128(&(&into.location, &into.bytes, &imported.bytes)))
}
