//! Chooses the cards of a request, and gives each its view. Nothing else chooses cards.

use std::collections::HashSet;
use std::ops::Range;

use massicot_engine::diag::{Diagnostic, Report, Spanned, error};
use massicot_engine::load::known;
use massicot_engine::model::{Game, Size, millimetres};
use massicot_engine::players::Version;
use serde_json::{Value as Json, json};

use super::card_selection::selected;
use super::{Prepared, PreparedKind, Preparer, requested};
use crate::request::{CardOptions, CardRequest, CardSource, built_decks};
use crate::view::{Audience, Card, MOST_CARDS, Viewer};

/// Some cards to print together. Their views are apart, in the document's inputs.
pub struct PreparedCards {
    pub cards: Vec<Card>,
    pub options: CardOptions,
    /// What a message or a bookmark calls them.
    pub name: String,
    /// What the sheets and the file call them, which also says if they are the GM's.
    pub title: String,
}

impl CardOptions {
    pub fn size_of(&self, game: &Game, card: &Card) -> Size {
        self.size.unwrap_or(game.decks[card.deck].size)
    }

    /// The size that the card takes if its text overflows one face. A size asked for holds for every card.
    pub fn long_size_of(&self, game: &Game, card: &Card) -> Option<Size> {
        game.decks[card.deck].long_size.filter(|_| self.size.is_none())
    }
}

impl Preparer<'_> {
    pub(super) fn cards(self, request: &CardRequest, report: &mut Report) -> Option<Prepared> {
        let (options, material) = (request.options, self.material);
        let complete = match request.source {
            CardSource::Hand { character, .. } => {
                let holder = report.take(requested(material.character(character), character))?;
                Version::new(&holder.game, [&holder.character], Vec::new())
            }
            CardSource::AllHands { .. } => Version::new(&material.game, material.own_party(), Vec::new()),
            _ => Version::new(&material.game, [], Vec::new()),
        };
        let version = Self::known_to(request.audience, Version { is_for_cards: true, ..complete });
        let (game, viewer) = (&version.game, self.viewer(&version));
        let (name, cards) = report.take(self.cards_of(&request.source, &viewer))?;
        let mut unprinted: HashSet<Range<usize>> = cards.iter().map(|card| card.findings.origins.clone()).collect();
        let mut cards = viewer.take(selected(game, cards, &request.selection)).unwrap_or_default();
        cards.retain(|card| *card.copies > 0);
        cards.iter().for_each(|card| _ = unprinted.remove(&card.findings.origins));
        unprinted.into_iter().for_each(|origins| viewer.forget(origins));
        let is_empty = cards.is_empty();
        cards.retain(|card| viewer.admit(&card.names[0], &card.span, &card.findings));
        // A deck whose cards all have a fault is no empty deck: its earlier file stays.
        if cards.is_empty() && !is_empty {
            return viewer.finish(report).and(None);
        }
        viewer.take(verify_count(&cards));

        let name = request.title.clone().unwrap_or(name);
        let title = match request.audience {
            Audience::Gm => game.locale.fill("cards-for-gm", &[("title", &name)]),
            Audience::Players => name.clone(),
        };
        let mut inputs = json!({
            "shared": { "game": viewer.about_game(), "bleed": millimetres(options.setup.bleed), "saves_ink": self.saves_ink },
            "title": title,
            "options": options,
        });
        inputs["shared"]["text_on_backs"] = options.has_text_on_backs().into();
        inputs["cards"] = cards.iter_mut().map(|card| take_view(game, card, &options)).collect();
        let kind = PreparedKind::Cards(PreparedCards { cards, options, name, title });
        Some(Prepared { game: game.clone(), inputs, origins: viewer.finish(report)?, kind })
    }

    /// The name of a source, and all its cards. The holders of hands are the viewer's party.
    fn cards_of(self, source: &CardSource, viewer: &Viewer) -> Result<(String, Vec<Card>), Diagnostic> {
        let (game, material) = (viewer.game, self.material);
        let name = |name: &String| Spanned::unplaced(name.clone());
        match source {
            CardSource::Deck(deck) => {
                game.deck_named(deck).map(|deck| (game.decks[deck].label.value.clone(), viewer.deck(deck)))
            }
            CardSource::AllDecks => Ok((
                game.locale.word("cards-title").into(),
                built_decks(game).flat_map(|deck| viewer.deck(deck)).collect(),
            )),
            CardSource::Hand { deck, .. } | CardSource::AllHands { deck } => {
                let only = deck.as_deref().map(|deck| game.deck_named(deck)).transpose()?;
                let names: Vec<&str> = viewer.party.iter().map(|holder| holder.name.as_str()).collect();
                Ok((names.join(", "), viewer.party.iter().flat_map(|holder| viewer.hand(holder, only)).collect()))
            }
            CardSource::Entries { catalogs } => {
                let catalogs: Vec<usize> =
                    catalogs.iter().map(|key| known(&game.catalogs, &name(key))).collect::<Result<_, _>>()?;
                let labels: Vec<&str> = catalogs.iter().map(|catalog| game.decks[*catalog].label.as_str()).collect();
                let entries = catalogs
                    .iter()
                    .flat_map(|wanted| material.entries.iter().filter(move |(catalog, _)| catalog == wanted));
                Ok((labels.join(" · "), viewer.listed_cards(&Vec::from_iter(entries.copied()))))
            }
            CardSource::Entry { catalog, name: entry } => {
                let catalog = known(&game.catalogs, &name(catalog))?;
                let at = known(&game.catalogs[catalog].entries, &name(entry))?;
                let mut card = viewer.listed_card(catalog, at);
                card.copies.value = 1;
                Ok((entry.clone(), vec![card]))
            }
        }
    }
}

/// Takes a card's view out of it, and adds what depends on how it is printed.
fn take_view(game: &Game, card: &mut Card, options: &CardOptions) -> Json {
    let (size, mut view) = (options.size_of(game, card), card.view.take());
    (view["width"], view["height"]) = (millimetres(size.width).into(), millimetres(size.height).into());
    if let Some(long) = options.long_size_of(game, card) {
        view["long_size"] = json!([millimetres(long.width), millimetres(long.height)]);
    }
    (view["round"], view["copies"]) = (game.decks[card.deck].round.into(), card.copies.value.into());
    view
}

fn verify_count(cards: &[Card]) -> Result<(), Diagnostic> {
    let count = cards.iter().fold(0_usize, |count, card| count.saturating_add(*card.copies));
    match cards.iter().max_by_key(|card| *card.copies).filter(|_| count > MOST_CARDS) {
        Some(most) => Err(error!("too-many-cards", count = count.to_string(), max = MOST_CARDS).at(&most.copies.span)),
        None => Ok(()),
    }
}
