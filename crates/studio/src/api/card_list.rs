//! The cards that the page lists, to edit or to print.

use massicot_documents::view::Viewer;
use massicot_engine::diag::Span;
use massicot_engine::load::is_published;
use massicot_engine::model::{Catalog, Entry, Game};
use serde_json::{Value as Json, json};

use super::{Api, listed};

/// A catalog's entries.
pub fn catalog_cards(game: &Game, catalog: usize) -> Vec<Json> {
    let (usual, catalog) = (game.decks[catalog].copies.map_or(1, |copies| copies as usize), &game.catalogs[catalog]);
    let cards = catalog.entries.iter().enumerate().map(|(at, (name, entry))| {
        let copies = entry.copies.as_ref().map_or(usual, |copies| copies.value);
        let mut card = card(name, copies, &entry.span, catalog.faulty.contains(&at));
        card["origin"] = origin(game, catalog, entry).into();
        card
    });
    cards.collect()
}

/// What a campaign has made of an entry. Nothing in a game that extends none.
fn origin(game: &Game, catalog: &Catalog, entry: &Entry) -> Option<&'static str> {
    game.lineage.get(1)?;
    let file = &entry.span.source.location;
    Some(match game.inherits(file) || is_published(file) {
        true => "inherited",
        false if catalog.replacing.contains(&entry.name.value) => "edited",
        false => "own",
    })
}

/// `span` is where it starts, which lets the page tell which card an error is about.
fn card(name: &str, copies: usize, span: &Span, is_faulty: bool) -> Json {
    let (line, column) = span.line_and_column();
    let file = span.source.location.to_string();
    json!({ "name": name, "faulty": is_faulty, "copies": copies, "file": file, "line": line, "column": column })
}

impl Api<'_> {
    /// The cards of a deck; or those that a character has of it, with those that she defines.
    pub(super) fn card_list(&mut self, game: &str, stem: Option<&str>, deck: &str) -> Option<Json> {
        let holder = match stem {
            Some(stem) => Some(self.open_character(game, stem)?.loaded),
            None => None,
        };
        let game = holder.as_ref().map(|loaded| loaded.game.clone()).or_else(|| self.game(game))?;
        let (deck, viewer) = (self.report.take(listed(&game.decks, deck))?, Viewer::new(&game, &self.project.files));
        let cards = holder.map_or_else(|| viewer.deck(deck), |loaded| viewer.hand(&loaded.character, Some(deck)));
        Some(cards.iter().map(|held| card(&held.names[0], held.copies.value, &held.span, false)).collect())
    }
}
