//! The decks that `build` makes.

use typst::model::DocumentInfo;
use typst_layout::{Page, PagedDocument};

use super::deal::{CardOptions, Deal};
use super::draft::{Draft, Plan};
use super::{Hero, Project};
use crate::diag::{Diagnostic, Report};
use crate::model::Game;
use crate::typeset::to_pdf;
use crate::view::{Audience, Card, Viewer};

impl Project {
    pub(super) fn plan_decks<'a>(&'a self, game: &'a Game, party: &'a [Hero]) -> Vec<Plan<'a>> {
        let decks = built_decks(game).map(|deck| {
            Plan::new(format!("cards/{}.pdf", game.decks.key(deck)), move |report| {
                self.deck(game, &game.decks[deck].label, |viewer| viewer.deck(deck), report)
            })
        });
        let hands = party.iter().map(|Hero { game, character }| {
            Plan::new(format!("cards/players/{}.pdf", character.stem()), move |report| {
                self.deck(game, &character.name, |viewer| viewer.hand(character, None), report)
            })
        });
        decks.chain(hands).collect()
    }

    /// Nothing if there is no card to print.
    fn deck<'a>(
        &'a self,
        game: &'a Game,
        title: &str,
        cards: impl FnOnce(&Viewer) -> Vec<Card>,
        report: &mut Report,
    ) -> Option<Draft<'a>> {
        let viewer = Viewer::new(game, &self.files, Audience::Players);
        let (deal, inputs) = Deal::new(&viewer, title, cards(&viewer), CardOptions::of(&self.settings));
        let has_cards = !deal.cards.is_empty();
        let draft = self.draft(viewer, inputs, report, move |typesetter, inputs, origins, report| {
            let pages = deal.pages(typesetter, inputs, origins, report)?;
            report.take(deal.to_pdf(pages))
        });
        draft.filter(|_| has_cards)
    }
}

impl Deal<'_> {
    pub(super) fn to_pdf(&self, pages: Vec<Page>) -> Result<Vec<u8>, Diagnostic> {
        let info = DocumentInfo {
            title: Some(format!("{} — {}", self.title, self.game.name.value).into()),
            description: self.game.credits.as_ref().map(|credits| credits.as_str().into()),
            ..DocumentInfo::default()
        };
        to_pdf(&PagedDocument::new(pages.into(), info), false)
    }
}

/// The decks that are made when none is named.
pub(super) fn built_decks(game: &Game) -> impl Iterator<Item = usize> {
    (0..game.decks.len()).filter(|deck| game.decks[*deck].build != Some(false))
}
