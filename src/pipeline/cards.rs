//! What the `cards` command does: choose cards, lay them out, write them.

use std::path::{Path, PathBuf};

use super::deal::{CardOptions, Deal};
use super::decks::built_decks;
use super::{Hero, Project};
use crate::diag::{Diagnostic, Report, error};
use crate::files::write_atomically;
use crate::model::Game;
use crate::view::{Audience, Viewer};

/// The cards that are asked for.
pub struct Order {
    pub deck: Option<String>,
    /// A character's file, or `all`.
    pub holder: Option<PathBuf>,
    pub audience: Audience,
    pub options: CardOptions,
}

impl Project {
    /// Writes the cards of `order`; `destination` turns a document's usual path into the one to use.
    pub(crate) fn cards(
        &self,
        game: &Game,
        order: &Order,
        destination: impl Fn(PathBuf) -> PathBuf,
        report: &mut Report,
    ) -> Option<Vec<PathBuf>> {
        let only = report.take(order.deck.as_deref().map(|name| deck_named(game, name)).transpose())?;
        let hero = match &order.holder {
            Some(path) => Some(self.hero(path, report)?),
            None => None,
        };
        let decks: Vec<usize> = only.map_or_else(|| built_decks(game).collect(), |deck| vec![deck]);
        let mut written = Vec::new();
        for deck in decks {
            let viewer = Viewer::new(game, &self.files, order.audience);
            let cards = match &hero {
                Some(Hero { character, .. }) => viewer.hand(character, only),
                None => viewer.deck(deck),
            };
            let (deal, inputs) = Deal::new(&viewer, &game.decks[deck].label, cards, order.options);
            let origins = self.vetted(viewer, report)?;
            let pages = report.if_clean(|report| deal.pages(self.typesetter(report), &inputs, &origins, report))?;
            let usual = Path::new(&game.key).join("cards").join(format!("{}.pdf", game.decks.key(deck)));
            let path = destination(self.output().join(usual));
            report.take(deal.to_pdf(pages).and_then(|bytes| write_atomically(&path, &bytes)))?;
            written.push(path);
            if hero.is_some() {
                break;
            }
        }
        Some(written)
    }
}

fn deck_named(game: &Game, name: &str) -> Result<usize, Diagnostic> {
    let unknown = || error!("unknown-deck", name = name, game = &game.key).suggest(name, game.decks.keys());
    game.decks.position(name).ok_or_else(unknown)
}
