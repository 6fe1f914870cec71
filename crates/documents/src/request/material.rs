//! What documents are about, and how it is loaded.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexSet;
use massicot_engine::diag::{Diagnostic, Lang, Report, Spanned, error};
use massicot_engine::files::as_source;
use massicot_engine::generate::{Generated, GeneratorCall};
use massicot_engine::load;
use massicot_engine::model::{Character, Game, Pack};
use massicot_engine::project::{GameNight, LoadedCharacter, Manuscript, Project, Text};
use massicot_engine::rules::verify_catalogs;
use massicot_engine::tree::Node;
use serde::{Deserialize, Serialize};

/// What a document is about. Only what it names is read, so only that can stop it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// A game's rules and catalogs.
    Game(String),
    /// A game, with the characters in its folder.
    Party(String),
    /// One character, by her file or her name, with her own game. That may be a campaign of the `game` named.
    Character { game: Option<String>, name: PathBuf },
    /// A game, with the entries of a file added to a catalog. If no deck is named, the file tells.
    EntriesFile { game: String, deck: Option<String>, path: PathBuf },
    /// A game, with what one of its generators draws.
    Drawn { game: String, draw: Draw },
    /// Markdown of its own, in a game's look or the generic one. `usual` is its language if nothing else tells.
    Manuscript { path: PathBuf, game: Option<String>, language: Option<String>, usual: Lang },
    /// A game night. The draws that state no seed take theirs from `fresh_seed`.
    Pack { path: PathBuf, fresh_seed: u64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    pub generator: String,
    pub count: usize,
    pub seed: u64,
    /// The choices that are not left to chance.
    pub fixed: Vec<(String, String)>,
}

/// A subject, read and verified.
pub struct Material {
    /// With the entries that the subject adds.
    pub game: Arc<Game>,
    pub party: Vec<LoadedCharacter>,
    /// Those whom the GM plays.
    pub npcs: Vec<LoadedCharacter>,
    /// The stems of the files that should be in the party, and have an error.
    pub left_out: Vec<String>,
    pub npcs_left_out: Vec<String>,
    /// The entries that the subject lists or drew: the position of a catalog, and one in it.
    pub entries: Vec<(usize, usize)>,
    pub handouts: Vec<Text>,
    pub notes: Vec<Text>,
    pub pack: Option<Pack>,
    pub manuscript: Option<Manuscript>,
}

impl Draw {
    /// Entries that are drawn join the catalog of `game`.
    pub fn run(&self, game: &mut Game, report: &mut Report) -> Option<Generated> {
        let what = &Spanned::unplaced(self.generator.clone());
        let fixed = Node::table_of(self.fixed.iter().map(|(key, value)| (key, value.as_str().into())));
        GeneratorCall { what, count: self.count, seed: self.seed, fixed: fixed.pairs() }.run(game, report)
    }
}

impl Material {
    pub fn load(project: &Project, subject: &Subject, report: &mut Report) -> Option<Self> {
        match subject {
            Subject::Game(game) => project.game(game, report).map(Self::of),
            Subject::Party(game) => {
                let game = project.game(game, report)?;
                let characters = project.characters(&game, report);
                let [left_out, npcs_left_out] = project.left_out(&game, &characters);
                let (npcs, party) = characters.into_iter().partition(|loaded| loaded.character.is_npc);
                Some(Self { party, npcs, left_out, npcs_left_out, ..Self::of(game) })
            }
            Subject::Character { game, name } => {
                let loaded = match game {
                    Some(game) => member_of(project, &*project.game(game, report)?, name, report)?,
                    None => project.character(&report.take(project.character_file(name))?, report)?,
                };
                Some(Self { party: vec![loaded.clone()], ..Self::of(loaded.game) })
            }
            Subject::EntriesFile { game, deck, path } => {
                let mut game = Game::clone(&*project.game(game, report)?);
                let deck = report.take(deck.as_deref().map(|name| game.deck_named(name)).transpose())?;
                let file = report.take(load::EntryFiles::given(&project.files, path))?;
                let catalog = report.take(catalog_of(&game, deck, &file))?;
                // An entry that has an error is marked as faulty, and only its own card is left out.
                let mut faults = Report::default();
                let added = load::given_entries(&mut game, catalog, &file, &mut faults);
                added.iter().for_each(|_| verify_catalogs(&mut game, &mut faults));
                let added = added.filter(|added| !added.is_empty() || !faults.has_errors());
                report.append_non_fatal(faults);
                let added = added?;
                Some(Self { entries: added.into_iter().map(|at| (catalog, at)).collect(), ..Self::of(Arc::new(game)) })
            }
            Subject::Drawn { game, draw } => {
                let mut game = Game::clone(&*project.game(game, report)?);
                let (generated, mut material) = (draw.run(&mut game, report)?, Self::of(Arc::new(game)));
                match generated {
                    Generated::Entries { catalog, entries } => material.entries.extend(entries.map(|at| (catalog, at))),
                    Generated::Characters(drawn) => material.party = of_game(&material.game, drawn),
                }
                Some(material)
            }
            Subject::Manuscript { path, game, language, usual } => {
                let (game, manuscript) =
                    project.manuscript(path, game.as_deref(), language.as_deref(), *usual, report)?;
                Some(Self { manuscript: Some(manuscript), ..Self::of(game) })
            }
            Subject::Pack { path, fresh_seed } => {
                let source = project.pack_source(path, report)?;
                let GameNight { pack, game, party, npcs, handouts, notes } =
                    project.game_night(&source, *fresh_seed, report)?;
                let (npcs, entries) = (of_game(&game, npcs), pack.entries.clone());
                Some(Self { party, npcs, entries, handouts, notes, pack: Some(pack), ..Self::of(game) })
            }
        }
    }

    fn of(game: Arc<Game>) -> Self {
        let (party, npcs, handouts, notes) = Default::default();
        Self {
            game,
            party,
            npcs,
            left_out: Vec::new(),
            npcs_left_out: Vec::new(),
            entries: Vec::new(),
            handouts,
            notes,
            pack: None,
            manuscript: None,
        }
    }

    /// The party comes first, then those whom the GM plays.
    pub fn character(&self, position: usize) -> Option<&LoadedCharacter> {
        self.party.iter().chain(&self.npcs).nth(position)
    }

    /// Whether the character at this position is an adversary, whose documents are kept apart from the players'.
    pub fn is_npc(&self, position: usize) -> bool {
        self.character(position).is_some_and(|loaded| loaded.character.is_npc)
    }

    /// The party, less any whose file lies in this game's folder and names another.
    pub fn own_party(&self) -> impl Iterator<Item = &Character> {
        self.party.iter().filter(|loaded| loaded.game.key == self.game.key).map(|loaded| &loaded.character)
    }

    /// The keys of the catalogs of its entries, in the order in which each first comes.
    pub fn entry_catalogs(&self) -> Vec<String> {
        let catalogs: IndexSet<usize> = self.entries.iter().map(|(catalog, _)| *catalog).collect();
        catalogs.into_iter().map(|catalog| self.game.catalogs.key(catalog).into()).collect()
    }
}

fn of_game(game: &Arc<Game>, characters: Vec<Character>) -> Vec<LoadedCharacter> {
    characters.into_iter().map(|character| LoadedCharacter { game: game.clone(), character }).collect()
}

/// The character of a file, or else of a name, who plays `game` or one of its campaigns.
fn member_of(project: &Project, game: &Game, name: &Path, report: &mut Report) -> Option<LoadedCharacter> {
    let is_path = project.files.is_file(&project.files.given(name));
    let member = project.member_called(game, &name.to_string_lossy()).ok().filter(|_| !is_path);
    let file = member.map_or_else(|| project.character_file(name), |file| Ok(file.path));
    let loaded = project.character(&report.take(file)?, report)?;
    if loaded.game.lineage.iter().any(|layer| layer.key == game.key) {
        return Some(loaded);
    }
    let foreign =
        error!("foreign-character", name = &loaded.character.name.value, own = &loaded.game.key, game = &game.key);
    report.take(Err(foreign.at(loaded.character.place_of("game"))))
}

/// The catalog of the deck that is named; or else that of the file's first table, or of its name.
fn catalog_of(game: &Game, deck: Option<usize>, given: &load::EntryFiles) -> Result<usize, Diagnostic> {
    let location = &given.location;
    let by_table = || {
        let root =
            load::document(&as_source(location.clone(), &given.own_format()?.bytes).ok()?, &mut Report::default())?;
        root.pairs().iter().find_map(|(key, _)| game.catalogs.position(key))
    };
    let guessed =
        || location.has_extension("toml").then(by_table).flatten().or(game.catalogs.position(&location.stem()));
    let is_source = |source: &String| location.path.ends_with(source);
    let named = || {
        game.catalogs
            .values()
            .position(|catalog| catalog.sources.iter().chain(&catalog.optional_sources).any(is_source))
    };
    let unknown = || error!("catalog-needed", path = location.to_string()).suggest("", game.catalogs.keys());
    deck.map_or_else(|| guessed().or_else(named), |deck| game.decks[deck].catalog).ok_or_else(unknown)
}
