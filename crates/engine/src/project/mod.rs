//! A project: its settings, its games and its characters, each loaded once and verified.

mod find_character;
mod game_night;
mod manuscript;
mod unread_files;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

pub use self::game_night::{GameNight, Text, run_draw};
pub use self::manuscript::Manuscript;
use self::unread_files::{warn_of_unread_files, without_namesakes};
use crate::diag::{Location, Report, Source, Spanned, warning};
use crate::files::{Files, Transaction};
use crate::load;
use crate::model::{Character, Game, Settings};
use crate::rules::{Engine, verify_catalogs, verify_character, verify_expectations, verify_tables};
use crate::text::same;

/// A folder of games and characters, over the games that Massicot ships.
pub struct Project {
    pub files: Files,
    pub settings: Settings,
    /// Each game that was loaded, with what loading it reported.
    games: Mutex<HashMap<String, (Arc<Game>, Report)>>,
}

/// A character, with its game.
#[derive(Clone)]
pub struct LoadedCharacter {
    pub game: Arc<Game>,
    pub character: Character,
}

/// How far a character can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Validity {
    Valid,
    /// All of its file was read, and it breaks a rule.
    BreaksRules,
    /// Part of its file could not be read, so that its values would be wrong.
    Misread,
}

impl LoadedCharacter {
    pub fn engine(&self) -> Engine<'_> {
        Engine::new(&self.game, Some(&self.character))
    }
}

impl Project {
    /// Files are read as they are first needed, and once: open the project again to see later edits.
    pub fn open(mut files: Files) -> Result<Self, Report> {
        let mut report = Report::default();
        let settings = load::settings(&files, &mut report).ok_or(report)?;
        files.encoding = load::declared_encoding(&settings)?;
        Ok(Self { files, settings, games: Mutex::default() })
    }

    /// The project as if it had no settings. It serves to mend them, and to print nothing.
    pub fn without_settings(files: Files) -> Self {
        Self { files, settings: Settings::default(), games: Mutex::default() }
    }

    /// The project as `transaction`, which leaves its settings alone, would make it. Nothing is written.
    pub fn after(&self, transaction: &Transaction) -> Self {
        Self { files: self.files.with(transaction), settings: self.settings.clone(), games: Mutex::default() }
    }

    /// The keys of the project's games; of the embedded ones where it has none.
    pub fn games(&self) -> Vec<String> {
        let own = load::project_games(&self.files);
        if own.is_empty() { load::embedded_games(&self.files) } else { own }
    }

    pub fn has_games(&self) -> bool {
        !load::project_games(&self.files).is_empty()
    }

    /// The keys of the project's games, then of the other embedded ones.
    pub fn known_games(&self) -> Vec<String> {
        let (own, mut embedded) = (load::project_games(&self.files), load::embedded_games(&self.files));
        embedded.retain(|key| own.iter().all(|game| !same(game, key)));
        [own, embedded].concat()
    }

    /// The folder that documents are written to.
    pub fn output(&self) -> PathBuf {
        self.files.root().join(self.settings.output.as_ref().map_or("output", |folder| folder.as_str()))
    }

    /// A game that a command names.
    pub fn game(&self, key: &str, report: &mut Report) -> Option<Arc<Game>> {
        self.game_at(&Spanned::unplaced(key.into()), report)
    }

    /// A game that a file names. It may come with errors in its catalogs, which it then marks.
    pub fn game_at(&self, key: &Spanned<String>, report: &mut Report) -> Option<Arc<Game>> {
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, (game, said))) = games.iter().find(|(loaded, _)| same(loaded, key)) {
            report.append_non_fatal(said.clone());
            return Some(game.clone());
        }
        let mut said = Report::default();
        let game = load::game(&self.files, key, &mut said).map(|mut game| {
            verify_tables(&game, &mut said);
            verify_catalogs(&mut game, &mut said);
            Arc::new(game)
        });
        games.extend(game.clone().map(|game| (key.value.clone(), (game, said.clone()))));
        if game.is_some() {
            report.append_non_fatal(said)
        } else {
            report.append(said)
        }
        game
    }

    /// A game and one of its catalogs, as a command names them.
    pub fn catalog(&self, game: &str, catalog: &str, report: &mut Report) -> Option<(Arc<Game>, usize)> {
        let game = self.game(game, report)?;
        let catalog = Spanned::unplaced(catalog.into());
        report.take(load::known(&game.catalogs, &catalog)).map(|catalog| (game, catalog))
    }

    /// The character in a file that the user named, unless it has an error.
    pub fn character(&self, path: &Path, report: &mut Report) -> Option<LoadedCharacter> {
        let source = report.take(self.files.source_given(path))?;
        self.read_character(&source, report).and_then(if_valid)
    }

    /// All that can be read of a character, and how far it can be trusted.
    pub fn read_character(&self, source: &Arc<Source>, report: &mut Report) -> Option<(LoadedCharacter, Validity)> {
        let mut own = Report::default();
        let root = load::document(source, &mut own);
        // Past a syntax error, the line that names the game may be the garbled one.
        let key = root.as_ref().map(load::game_named_by).filter(|key| key.is_ok() || !own.has_errors());
        let game = key.and_then(|key| self.game_at(&own.take(key)?, report));
        let loaded = game
            .zip(root)
            .map(|(game, root)| LoadedCharacter { character: load::character(&game, &root, &mut own), game });
        let validity = loaded.as_ref().map(|loaded| verify(loaded, &mut own));
        report.append(own);
        loaded.zip(validity)
    }

    /// The players' characters in a game's folder that have no error.
    pub fn party(&self, game: &Game, report: &mut Report) -> Vec<LoadedCharacter> {
        self.characters(game, report).into_iter().filter(|loaded| !loaded.character.is_npc).collect()
    }

    /// As [`Project::party`], with the adversaries.
    pub fn characters(&self, game: &Game, report: &mut Report) -> Vec<LoadedCharacter> {
        let files = load::party_files(&self.files, game);
        warn_of_unread_files(&self.files, game, report);
        without_namesakes(files, report).iter().filter_map(|file| self.member(game, file, report)).collect()
    }

    /// The stems of the files that gave none of these `characters`: those of the party, then those of adversaries.
    pub fn left_out(&self, game: &Game, characters: &[LoadedCharacter]) -> [Vec<String>; 2] {
        let valid: HashSet<String> = characters.iter().map(|loaded| loaded.character.stem()).collect();
        let failed = load::party_files(&self.files, game).into_iter().filter(|file| !valid.contains(&file.stem()));
        let (npcs, party): (Vec<_>, Vec<_>) = failed.partition(|file| load::is_npc_file(&self.files, game, file));
        [party, npcs].map(|files| files.iter().map(Location::stem).collect())
    }

    fn member(&self, game: &Game, file: &Location, report: &mut Report) -> Option<LoadedCharacter> {
        let source = report.take(self.files.source(file))?;
        let loaded = self.read_character(&source, report).and_then(if_valid)?;
        if loaded.game.key != game.key {
            let misplaced = warning!("misplaced-character", named = &loaded.game.key, folder = &game.key);
            report.push(misplaced.at(loaded.character.place_of("game")));
        }
        Some(loaded)
    }

    /// Verifies the values that a game's worked examples are expected to have.
    pub fn verify_examples(&self, game: &Game, report: &mut Report) {
        let game = &load::with_excluded(game);
        for example in game.examples.values().filter(|example| !example.expect.is_empty()) {
            if let Some(character) = load::example(&self.files, game, &example.file, report) {
                verify_expectations(&Engine::new(game, Some(&character)), example, report);
            }
        }
    }
}

/// Where something could not be read, what seems missing or unspent is no news: only errors are kept.
fn verify(loaded: &LoadedCharacter, report: &mut Report) -> Validity {
    let mut found = Report::default();
    verify_character(&loaded.engine(), &mut found);
    let validity = match (report.has_errors(), found.has_errors()) {
        (true, _) => Validity::Misread,
        (false, true) => Validity::BreaksRules,
        (false, false) => Validity::Valid,
    };
    report.append(if validity == Validity::Misread { found.without_warnings() } else { found });
    validity
}

fn if_valid((loaded, validity): (LoadedCharacter, Validity)) -> Option<LoadedCharacter> {
    (validity == Validity::Valid).then_some(loaded)
}
