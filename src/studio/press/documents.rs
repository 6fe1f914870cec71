//! The documents that the page can ask for, each as the pipeline's draft.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::diag::{Report, error};
use crate::model::{Flip, Game, Paper};
use crate::pipeline::{CardOptions, Draft, Generated, Hero, Project, SheetOptions, Standing};
use crate::print::{Arrangement, Press};
use crate::studio::desk::{Draw, character_file, listed, own_game};
use crate::text::Keyed;
use crate::view::{Audience, Viewer};

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Document {
    /// One that `build` makes, by its path in the game's output folder.
    Built {
        path: String,
    },
    /// With no character, the blank one.
    Sheet {
        character: Option<String>,
    },
    Card {
        catalog: String,
        entry: String,
    },
    Deck(Deck),
    Generated {
        draw: Draw,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Deck {
    catalog: String,
    /// The names of the cards to keep; all if there is no list.
    select: Option<Vec<String>>,
    /// The character whose cards and numbers to print.
    holder: Option<String>,
    paper: Paper,
    layout: Arrangement,
    flip: Flip,
    #[serde(default)]
    gm: bool,
}

impl Document {
    /// Gives `finish` its draft, which borrows what is loaded here. An empty deck has none, and is no error.
    pub fn with_draft<T>(
        &self,
        project: &Project,
        game: &str,
        is_preview: bool,
        report: &mut Report,
        finish: impl FnOnce(Draft, &mut Report) -> Option<T>,
    ) -> Option<T> {
        let mut of_game = Report::default();
        let loaded = own_game(project, game, &mut of_game);
        let done = loaded.and_then(|game| self.draft_of(project, &game, is_preview, report, finish));
        if done.is_none() {
            report.append(of_game);
        }
        done
    }

    fn draft_of<T>(
        &self,
        project: &Project,
        game: &Game,
        is_preview: bool,
        report: &mut Report,
        finish: impl FnOnce(Draft, &mut Report) -> Option<T>,
    ) -> Option<T> {
        // A picture of a form would show the notice that is meant for readers which don't calculate.
        let sheet = SheetOptions { paper: project.settings.paper, is_flat: is_preview };
        match self {
            Self::Built { path } => {
                let mut of_party = Report::default();
                let party = project.party(game, &mut of_party);
                let Some(plan) = project.plan(game, &party).into_iter().find(|plan| plan.path == Path::new(path))
                else {
                    // That of a character who has an error, if it exists at all.
                    let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
                    sound_hero(project, game, &stem, report)?;
                    return report.take(Err(error!("studio-gone", name = path)));
                };
                finish((plan.draft)(report)?, report)
            }
            Self::Sheet { character: None } => finish(project.sheet(game, None, sheet, report)?, report),
            Self::Sheet { character: Some(character) } => {
                let Hero { game, character } = &sound_hero(project, game, character, report)?;
                finish(project.sheet(game, Some(character), sheet, report)?, report)
            }
            Self::Card { catalog, entry } => {
                let catalog = report.take(listed(&game.catalogs, catalog))?;
                let at = report.take(listed(&game.catalogs[catalog].entries, entry))?;
                if game.catalogs[catalog].faulty.contains(&at) {
                    return None;
                }
                let card = |viewer: &Viewer| {
                    let mut card = viewer.listed_card(catalog, at);
                    card.copies.value = 1;
                    vec![card]
                };
                finish(project.deck(game, entry, Audience::Players, one_a_page(project), card, report)?, report)
            }
            Self::Deck(deck) => deck.draft_of(project, game, report, finish),
            Self::Generated { draw } => match &draw.make(game, report)? {
                (game, Generated::Entries { catalog, entries }) => {
                    let name = game.catalogs[*catalog].entries.key(entries.start);
                    let card = |viewer: &Viewer| vec![viewer.listed_card(*catalog, entries.start)];
                    let options = if is_preview { one_a_page(project) } else { CardOptions::of(&project.settings) };
                    finish(project.deck(game, name, Audience::Gm, options, card, report)?, report)
                }
                (game, Generated::Characters(drawn)) => {
                    finish(project.sheet(game, drawn.first(), sheet, report)?, report)
                }
            },
        }
    }
}

impl Deck {
    fn draft_of<T>(
        &self,
        project: &Project,
        game: &Game,
        report: &mut Report,
        finish: impl FnOnce(Draft, &mut Report) -> Option<T>,
    ) -> Option<T> {
        let at = report.take(listed(&game.decks, &self.catalog))?;
        let holder = match &self.holder {
            Some(stem) => Some(sound_hero(project, game, stem, report)?),
            None => None,
        };
        let game = holder.as_ref().map_or(game, |hero| &hero.game);
        let selected: Option<Keyed<()>> =
            self.select.as_ref().map(|names| names.iter().map(|name| (name, ())).collect());
        let cards = |viewer: &Viewer| {
            let mut cards =
                holder.as_ref().map_or_else(|| viewer.deck(at), |hero| viewer.hand(&hero.character, Some(at)));
            // A character's own entries are in no list, and so cannot be unticked.
            let is_listed =
                |name: &str| game.catalogs.get(&self.catalog).is_some_and(|all| all.entries.get(name).is_some());
            cards.retain(|card| {
                selected.as_ref().is_none_or(|names| names.get(&card.names[0]).is_some() || !is_listed(&card.names[0]))
            });
            cards
        };
        let press = Press { paper: self.paper, arrangement: self.layout, flip: self.flip, bleed: 0 };
        let options = CardOptions { press, ..CardOptions::of(&project.settings) };
        let audience = if self.gm { Audience::Gm } else { Audience::Players };
        finish(project.deck(game, &game.decks.get(&self.catalog)?.label, audience, options, cards, report)?, report)
    }
}

fn one_a_page(project: &Project) -> CardOptions {
    let usual = CardOptions::of(&project.settings);
    CardOptions { press: Press { arrangement: Arrangement::Single, ..usual.press }, ..usual }
}

fn sound_hero(project: &Project, game: &Game, stem: &str, report: &mut Report) -> Option<Hero> {
    let source = report.take(character_file(project, game, stem).and_then(|file| project.files.source(&file)))?;
    let mut said = Report::default();
    let hero = project.read_hero(&source, &mut said).filter(|(_, standing)| *standing == Standing::Sound);
    // The form shows the warnings beside their fields.
    report.append(if hero.is_some() { Report::default() } else { said });
    hero.map(|(hero, _)| hero)
}
