//! What the page reads and writes. It names games, characters and entries, never a path.

mod character;
mod character_form;
mod controls;
mod effects;
mod entry;
mod entry_form;
mod generate;
mod held;
mod import;
mod journal;
mod odds;
mod overview;
mod picture;
mod spreadsheet;
mod store;
mod upload;
mod values;

use std::collections::BTreeMap;
use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Lang, Location, Report, error};
use massicot_engine::load;
use massicot_engine::model::Game;
use massicot_engine::project::Project;
use massicot_engine::text::Keyed;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

pub use self::generate::Draw;
use self::import::Import;
use self::journal::{Played, Recorded};
use self::upload::Upload;
use self::values::Edit;
use super::answer;

/// One request's view of the project.
pub struct Desk<'a> {
    project: &'a Project,
    lang: Lang,
    report: Report,
}

#[derive(Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum Reading {
    Project { game: Option<String> },
    Form { target: Target },
    Odds { game: String, roll: String, args: BTreeMap<String, Json> },
    Import(Import),
    Export { game: String, catalog: String },
}

#[derive(Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
pub enum Writing {
    Campaign {
        game: String,
        name: String,
    },
    Character {
        game: String,
        name: String,
    },
    Entry {
        game: String,
        catalog: String,
        name: String,
    },
    Field {
        target: Target,
        #[serde(flatten)]
        edit: Edit,
    },
    Removal {
        target: EntryName,
        was: Json,
    },
    Picture {
        target: Target,
        file: Upload,
    },
    Night {
        game: String,
        replaces: Option<Recorded>,
        #[serde(flatten)]
        night: Played,
    },
    Erasure {
        game: String,
        night: Recorded,
    },
    /// The entries of the spreadsheet that holds this one, into the catalog's TOML file.
    Takeover {
        target: EntryName,
    },
    Retirement {
        game: String,
        character: String,
    },
    Import(Import),
    Generated {
        game: String,
        draw: Draw,
    },
}

/// What a form edits.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Target {
    Character { game: String, character: String },
    Entry(EntryName),
}

#[derive(Serialize, Deserialize)]
pub struct EntryName {
    game: String,
    catalog: String,
    entry: String,
}

impl<'a> Desk<'a> {
    pub fn new(project: &'a Project, lang: Lang) -> Self {
        Self { project, lang, report: Report::default() }
    }

    pub fn read(mut self, reading: Reading) -> Json {
        let mut placed = Vec::new();
        let result = match reading {
            Reading::Project { game } => Some(self.overview(game)),
            Reading::Form { target: Target::Character { game, character } } => {
                self.character_form(&game, &character, &mut placed)
            }
            Reading::Form { target: Target::Entry(entry) } => self.entry_form(&entry, &mut placed),
            Reading::Odds { game, roll, args } => self.odds(&game, &roll, &args),
            Reading::Import(import) => self.propose(&import),
            Reading::Export { game, catalog } => self.export(&game, &catalog),
        };
        match result {
            Some(form) if !placed.is_empty() => json!({ "result": form, "diagnostics": placed }),
            _ => answer(result, &self.report, self.lang),
        }
    }

    pub fn write(mut self, writing: Writing) -> Json {
        answer(self.written(writing), &self.report, self.lang)
    }

    fn written(&mut self, writing: Writing) -> Option<Json> {
        let name_of = |path: Option<&std::path::Path>| Some(path?.file_stem()?.to_string_lossy().into_owned().into());
        match writing {
            Writing::Campaign { game, name } => {
                let parent = self.project.game(&game, &mut self.report)?;
                self.report.take(self.project.files.verify_inside(&self.project.files.root().join("data/game")))?;
                let files = self.report.take(massicot_edit::new::campaign(
                    &self.project.files,
                    &parent,
                    name.trim(),
                    None,
                    self.lang,
                ))?;
                self.report.take(crate::disk::commit(&files))?;
                name_of(files.locations().next()?.path.parent())
            }
            Writing::Character { game, name } => {
                let game = self.game(&game)?;
                let path = self.free_path(&self.characters_folder(&game)?, &name, "toml")?;
                let files = self.report.take(massicot_edit::new::character(
                    &self.project.files,
                    &game,
                    name.trim(),
                    Some(path.path),
                    self.lang,
                ))?;
                self.report.take(crate::disk::commit(&files))?;
                name_of(files.locations().next().map(|file| file.path.as_path()))
            }
            Writing::Entry { game, catalog, name } => self.add_entry(&game, &catalog, name.trim()),
            Writing::Field { mut target, edit } => {
                match &mut target {
                    Target::Character { game, character } => self.edit_character(game, character, &edit)?,
                    Target::Entry(name) => name.entry = self.edit_entry(name, &edit)?,
                }
                Some(json!(target))
            }
            Writing::Removal { target, was } => self.remove_entry(&target, &was),
            Writing::Picture { target, file } => self.keep_picture(&target, &file),
            Writing::Night { game, replaces, night } => self.record(&game, replaces.as_ref(), Some(night)),
            Writing::Erasure { game, night } => self.record(&game, Some(&night), None),
            Writing::Retirement { game, character } => self.retire(&game, &character),
            Writing::Takeover { target } => self.take_over(&target),
            Writing::Import(import) => self.accept(&import),
            Writing::Generated { game, draw } => self.keep(&game, &draw),
        }
    }

    /// One of the project's games. What is wrong in it is reported only if it cannot be used at all.
    fn game(&mut self, key: &str) -> Option<Arc<Game>> {
        let mut said = Report::default();
        let game = own_game(self.project, key, &mut said);
        if game.is_none() {
            self.report.append(said);
        }
        game
    }
}

/// A game that has a folder in the project.
pub(super) fn own_game(project: &Project, key: &str, report: &mut Report) -> Option<Arc<Game>> {
    if !load::project_games(&project.files).iter().any(|own| own == key) {
        return report.take(Err(error!("studio-gone", name = key)));
    }
    project.game(key, report)
}

pub(super) fn character_file(project: &Project, game: &Game, stem: &str) -> Result<Location, Diagnostic> {
    let mut files = character_files(project, game).into_iter();
    files.find(|file| file.stem() == stem).ok_or_else(|| error!("studio-gone", name = stem))
}

fn character_files(project: &Project, game: &Game) -> Vec<Location> {
    game.lineage.first().map(|layer| load::character_files(&project.files, layer)).unwrap_or_default()
}

/// The position of what the page names, which a change on the disk may have removed.
pub(super) fn listed<T>(among: &Keyed<T>, key: &str) -> Result<usize, Diagnostic> {
    among.position(key).ok_or_else(|| error!("studio-gone", name = key))
}
