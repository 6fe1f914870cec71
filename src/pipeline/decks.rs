//! The decks that `build` makes.

use super::deal::{CardOptions, Deal};
use super::draft::{Draft, Plan};
use super::{Hero, Project};
use crate::diag::Report;
use crate::model::Game;
use crate::view::{Audience, Card, Viewer};

impl Project {
    pub(super) fn plan_decks<'a>(&'a self, game: &'a Game, party: &'a [Hero]) -> Vec<Plan<'a>> {
        let (audience, options) = (Audience::Players, CardOptions::of(&self.settings));
        let decks = built_decks(game).map(|deck| {
            Plan::new(format!("cards/{}.pdf", game.decks.key(deck)), move |report| {
                self.deck(game, &game.decks[deck].label, audience, options, |viewer| viewer.deck(deck), report)
            })
        });
        let hands = party.iter().map(|Hero { game, character }| {
            Plan::new(format!("cards/players/{}.pdf", character.stem()), move |report| {
                self.deck(game, &character.name, audience, options, |viewer| viewer.hand(character, None), report)
            })
        });
        decks.chain(hands).collect()
    }

    /// The PDF of the cards that `cards` makes; nothing if it makes none.
    pub(crate) fn deck<'a>(
        &'a self,
        game: &'a Game,
        title: &str,
        audience: Audience,
        options: CardOptions,
        cards: impl FnOnce(&Viewer) -> Vec<Card>,
        report: &mut Report,
    ) -> Option<Draft<'a>> {
        let viewer = Viewer::new(game, &self.files, audience);
        let (deal, inputs) = Deal::new(&viewer, title, cards(&viewer), options);
        let has_cards = !deal.cards.is_empty();
        let draft = self.draft(viewer, inputs, report, move |typesetter, inputs, origins, report| {
            let pages = deal.pages(typesetter, inputs, origins, report)?;
            report.take(deal.to_pdf(pages))
        });
        draft.filter(|_| has_cards)
    }
}

/// The decks that are made when none is named.
pub(super) fn built_decks(game: &Game) -> impl Iterator<Item = usize> {
    (0..game.decks.len()).filter(|deck| game.decks[*deck].build != Some(false))
}
