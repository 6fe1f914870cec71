//! What the `cards` command is asked for, and the documents that it comes to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::decks::built_decks;
use super::{Batch, CardOptions, Format, Hero, Project};
use crate::diag::{Diagnostic, Location, Report, error};
use crate::files::source_given;
use crate::load;
use crate::model::{Character, Game};
use crate::rules::verify_catalogs;
use crate::text::same;
use crate::view::{Audience, Card, Viewer};

pub struct Order {
    pub game: String,
    pub deck: Option<String>,
    /// A file whose entries are the only cards.
    pub from: Option<PathBuf>,
    /// A character's file or name, or `all`.
    pub holder: Option<PathBuf>,
    pub selection: Vec<String>,
    pub batch: Batch,
    pub audience: Audience,
    pub options: CardOptions,
    pub format: Format,
    /// All the decks go into one document.
    pub is_joined: bool,
}

/// The cards of one document.
pub(super) struct Lot {
    /// Its usual path in the game's `cards` folder, with no extension.
    pub stem: String,
    pub title: String,
    contents: Contents,
}

/// The characters that `--for` names.
struct Holders {
    /// A name for their file.
    stem: String,
    characters: Vec<Character>,
}

enum Contents {
    Decks(Vec<usize>),
    Entries { catalog: usize, entries: Vec<usize> },
    Hands { characters: Vec<Character>, only: Option<usize> },
}

impl Lot {
    pub fn cards(&self, viewer: &Viewer) -> Vec<Card> {
        match &self.contents {
            Contents::Decks(decks) => decks.iter().flat_map(|deck| viewer.deck(*deck)).collect(),
            Contents::Entries { catalog, entries } => {
                entries.iter().map(|entry| viewer.listed_card(*catalog, *entry)).collect()
            }
            Contents::Hands { characters, only } => {
                characters.iter().flat_map(|character| viewer.hand(character, *only)).collect()
            }
        }
    }

    fn of_deck(game: &Game, deck: usize, contents: Contents) -> Self {
        Self { stem: game.decks.key(deck).into(), title: game.decks[deck].label.value.clone(), contents }
    }
}

impl Project {
    /// The documents of an order, and the game that they are of: a character's may be a campaign of the one named.
    pub(super) fn lots(&self, order: &Order, report: &mut Report) -> Option<(Arc<Game>, Vec<Lot>)> {
        let named = self.game(&order.game, report)?;
        let (game, holders) = match &order.holder {
            Some(holder) => self.holders(named, holder, report).map(|(game, holders)| (game, Some(holders)))?,
            None => (named, None),
        };
        let only = report.take(order.deck.as_deref().map(|name| deck_named(&game, name)).transpose())?;
        if let Some(path) = &order.from {
            return from_file(&game, only, path, report).map(|(game, lot)| (Arc::new(game), vec![lot]));
        }
        let lots = match (holders, only) {
            (Some(Holders { stem, characters }), _) => {
                let title = characters.iter().map(|character| character.name.as_str()).collect::<Vec<_>>().join(", ");
                let deck = only.map(|deck| format!("-{}", game.decks.key(deck))).unwrap_or_default();
                vec![Lot {
                    stem: format!("players/{stem}{deck}"),
                    title,
                    contents: Contents::Hands { characters, only },
                }]
            }
            (None, Some(deck)) => vec![Lot::of_deck(&game, deck, Contents::Decks(vec![deck]))],
            (None, None) if order.is_joined || !order.selection.is_empty() => {
                vec![Lot {
                    stem: "all".into(),
                    title: "Cartes".into(),
                    contents: Contents::Decks(built_decks(&game).collect()),
                }]
            }
            (None, None) => {
                built_decks(&game).map(|deck| Lot::of_deck(&game, deck, Contents::Decks(vec![deck]))).collect()
            }
        };
        Some((game, lots))
    }

    /// The characters that `--for` names, with their own game.
    fn holders(&self, game: Arc<Game>, holder: &Path, report: &mut Report) -> Option<(Arc<Game>, Holders)> {
        let name = holder.to_string_lossy();
        if !holder.is_file() && ["all", "tous"].iter().any(|all| same(all, &name)) {
            let party = report.if_clean(|report| Some(self.party(&game, report)))?;
            let characters =
                party.into_iter().filter(|hero| hero.game.key == game.key).map(|hero| hero.character).collect();
            return Some((game, Holders { stem: "all".into(), characters }));
        }
        let is_named = |hero: &Hero| same(&hero.character.stem(), &name) || same(&hero.character.name, &name);
        let member = || self.party(&game, &mut Report::default()).into_iter().find(is_named);
        let in_file = || self.hero(&report.take(self.character_file(holder))?, report);
        let hero = (!holder.is_file()).then(member).flatten().or_else(in_file)?;
        if !hero.game.lineage.iter().any(|layer| layer.key == game.key) {
            let foreign =
                error!("foreign-character", name = &hero.character.name.value, own = &hero.game.key, game = &game.key);
            report.push(foreign.at(hero.character.place_of("game")));
            return None;
        }
        Some((hero.game, Holders { stem: hero.character.stem(), characters: vec![hero.character] }))
    }
}

/// The game with a file's entries in one of its catalogs, and those entries as a lot.
fn from_file(game: &Game, deck: Option<usize>, path: &Path, report: &mut Report) -> Option<(Game, Lot)> {
    let catalog = report.take(catalog_of(game, deck, path))?;
    let mut game = game.clone();
    let entries = report.if_clean(|report| {
        let entries = load::given_entries(&mut game, catalog, path, report)?;
        verify_catalogs(&mut game, report);
        Some(entries)
    })?;
    let lot = Lot::of_deck(&game, catalog, Contents::Entries { catalog, entries });
    Some((game, lot))
}

/// The catalog that is named; or else the one whose name the file has, or its first table.
fn catalog_of(game: &Game, deck: Option<usize>, path: &Path) -> Result<usize, Diagnostic> {
    let file = Location::on_disk(path);
    let source = source_given(path)?;
    let by_table = || {
        let root = load::document(&source, &mut Report::default())?;
        root.pairs().iter().find_map(|(key, _)| game.catalogs.position(key))
    };
    let guessed = || file.has_extension("toml").then(by_table).flatten().or(game.catalogs.position(&file.stem()));
    let unknown = || error!("catalog-needed", path = file.to_string()).suggest("", game.catalogs.keys());
    deck.map_or_else(guessed, |deck| game.decks[deck].catalog).ok_or_else(unknown)
}

fn deck_named(game: &Game, name: &str) -> Result<usize, Diagnostic> {
    let unknown = || error!("unknown-deck", name = name, game = &game.key).suggest(name, game.decks.keys());
    game.decks.position(name).ok_or_else(unknown)
}
