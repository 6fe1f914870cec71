//! A project: its settings, its games and its characters, each loaded once and verified.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::strays::{warn_of_strays, without_namesakes};
use crate::diag::{Location, Report, Source, Spanned, warning};
use crate::files::{Files, source_given};
use crate::load;
use crate::model::{Character, Game, Settings};
use crate::rules::{Engine, verify_catalogs, verify_character, verify_tables};
use crate::text::same;
use crate::typeset::Typesetter;

/// What was loaded, with what loading it had to say.
type Loaded<T> = (T, Report);

/// A folder of games and characters, over the games that Massicot ships.
pub struct Project {
    pub(crate) files: Files,
    pub(crate) settings: Settings,
    games: Mutex<HashMap<String, Loaded<Arc<Game>>>>,
    typesetter: OnceLock<Loaded<Typesetter>>,
}

/// A character, with its game.
pub struct Hero {
    pub game: Arc<Game>,
    pub character: Character,
}

/// How far a character can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Sound,
    /// All of its file was read, and it breaks a rule.
    Unlawful,
    /// Part of its file could not be read, so that its values would be wrong.
    Misread,
}

impl Hero {
    pub fn engine(&self) -> Engine<'_> {
        Engine::new(&self.game, Some(&self.character))
    }
}

impl Project {
    /// Opens the project of `folder`: the nearest parent that has `massicot.toml`, or else the folder itself.
    ///
    /// Files are read as they are first needed, and once: open the project again to see later edits.
    pub fn open(folder: &Path) -> Result<Self, Report> {
        let mut report = Report::default();
        let files = Files::find(folder)?;
        let settings = load::settings(&files, &mut report).ok_or(report)?;
        Ok(Self { files, settings, games: Mutex::default(), typesetter: OnceLock::new() })
    }

    /// The project as its files now are, with the fonts that it has loaded and the templates that are unchanged.
    pub(crate) fn reopen(self) -> Result<Self, Report> {
        let mut project = Self::open(self.files.root())?;
        if let Some((typesetter, said)) = self.typesetter.into_inner() {
            project.typesetter = (typesetter.renewed(&project.files), said).into();
        }
        Ok(project)
    }

    /// The keys of the project's games; of the embedded ones where it has none.
    pub fn games(&self) -> Vec<String> {
        let own = load::project_games(&self.files);
        if own.is_empty() { load::embedded_games(&self.files) } else { own }
    }

    pub(crate) fn has_games(&self) -> bool {
        !load::project_games(&self.files).is_empty()
    }

    /// The keys of the project's games, then of the other embedded ones.
    pub(crate) fn known_games(&self) -> Vec<String> {
        let (own, mut embedded) = (load::project_games(&self.files), load::embedded_games(&self.files));
        embedded.retain(|key| own.iter().all(|game| !same(game, key)));
        [own, embedded].concat()
    }

    /// The folder that documents are written to.
    pub fn output(&self) -> PathBuf {
        self.files.root().join(self.settings.output.as_ref().map_or("output", |folder| folder.as_str()))
    }

    /// A game that a command names.
    pub(crate) fn game(&self, key: &str, report: &mut Report) -> Option<Arc<Game>> {
        self.game_at(&Spanned { value: key.into(), ..Spanned::default() }, report)
    }

    /// A game that a file names. It may come with errors in its catalogs, which it then marks.
    pub(crate) fn game_at(&self, key: &Spanned<String>, report: &mut Report) -> Option<Arc<Game>> {
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, (game, said))) = games.iter().find(|(loaded, _)| same(loaded, key)) {
            report.append(said.clone());
            return Some(game.clone());
        }
        let mut said = Report::default();
        let game = load::game(&self.files, key, &mut said).map(|mut game| {
            verify_tables(&game, &mut said);
            verify_catalogs(&mut game, &mut said);
            Arc::new(game)
        });
        games.extend(game.clone().map(|game| (key.value.clone(), (game, said.clone()))));
        report.append(said);
        game
    }

    /// The character in a file that the user named, unless it has an error.
    pub(crate) fn hero(&self, path: &Path, report: &mut Report) -> Option<Hero> {
        let source = report.take(source_given(path))?;
        self.read_hero(&source, report).and_then(sound)
    }

    /// All that can be read of a character, and how far it can be trusted.
    pub(crate) fn read_hero(&self, source: &Arc<Source>, report: &mut Report) -> Option<(Hero, Standing)> {
        let mut own = Report::default();
        let root = load::document(source, &mut own);
        // Past a syntax error, the line that names the game may be the garbled one.
        let key = root.as_ref().map(load::game_named_by).filter(|key| key.is_ok() || !own.has_errors());
        let game = key.and_then(|key| self.game_at(&own.take(key)?, report));
        let hero = game.zip(root).map(|(game, root)| Hero { character: load::character(&game, &root, &mut own), game });
        let standing = hero.as_ref().map(|hero| verify(hero, &mut own));
        report.append(own);
        hero.zip(standing)
    }

    /// The characters in a game's folder that have no error.
    pub(crate) fn party(&self, game: &Game, report: &mut Report) -> Vec<Hero> {
        let files = load::party_files(&self.files, game);
        warn_of_strays(&self.files, game, report);
        without_namesakes(files, report).iter().filter_map(|file| self.member(game, file, report)).collect()
    }

    /// The names of the files of a game's characters that gave no member of its `party`.
    pub(super) fn left_out(&self, game: &Game, party: &[Hero]) -> Vec<String> {
        let sound: HashSet<String> = party.iter().map(|hero| hero.character.stem()).collect();
        load::party_files(&self.files, game).iter().map(Location::stem).filter(|stem| !sound.contains(stem)).collect()
    }

    fn member(&self, game: &Game, file: &Location, report: &mut Report) -> Option<Hero> {
        let source = report.take(self.files.source(file))?;
        let hero = self.read_hero(&source, report).and_then(sound)?;
        if hero.game.key != game.key {
            let misplaced = warning!("misplaced-character", named = &hero.game.key, folder = &game.key);
            report.push(misplaced.at(hero.character.place_of("game")));
        }
        Some(hero)
    }

    pub(crate) fn typesetter(&self, report: &mut Report) -> &Typesetter {
        let (typesetter, said) = self.typesetter.get_or_init(|| {
            let mut said = Report::default();
            (Typesetter::new(&self.files, &mut said), said)
        });
        report.append(said.clone());
        typesetter
    }
}

/// Where something could not be read, what seems missing or unspent is no news: only errors are kept.
fn verify(hero: &Hero, report: &mut Report) -> Standing {
    let mut found = Report::default();
    verify_character(&hero.engine(), &mut found);
    let standing = match (report.has_errors(), found.has_errors()) {
        (true, _) => Standing::Misread,
        (false, true) => Standing::Unlawful,
        (false, false) => Standing::Sound,
    };
    report.append(if standing == Standing::Misread { found.without_warnings() } else { found });
    standing
}

fn sound((hero, standing): (Hero, Standing)) -> Option<Hero> {
    (standing == Standing::Sound).then_some(hero)
}
