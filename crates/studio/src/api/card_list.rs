//! The cards that the page lists, to edit or to print.

use massicot_documents::view::Viewer;
use massicot_engine::diag::Span;
use massicot_engine::model::Game;
use serde_json::{Value as Json, json};

use super::{Api, listed};

/// A catalog's entries.
pub fn catalog_cards(game: &Game, catalog: usize) -> Vec<Json> {
    let (usual, catalog) = (game.decks[catalog].copies.map_or(1, |copies| copies as usize), &game.catalogs[catalog]);
    let cards = catalog.entries.iter().enumerate().map(|(at, (name, entry))| {
        let copies = entry.copies.as_ref().map_or(usual, |copies| copies.value);
        card(name, copies, &entry.span, catalog.faulty.contains(&at))
    });
    cards.collect()
}

/// `span` is where it starts, which lets the page tell which card an error is about.
fn card(name: &str, copies: usize, span: &Span, is_faulty: bool) -> Json {
    let (line, column) = span.line_and_column();
    let file = span.source.location.to_string();
    json!({ "name": name, "faulty": is_faulty, "copies": copies, "file": file, "line": line, "column": column })
}

impl Api<'_> {
    /// The cards that a character has of one catalog, those that she defines among them.
    pub(super) fn hand(&mut self, game: &str, stem: &str, catalog: &str) -> Option<Json> {
        let loaded = self.open_character(game, stem)?.loaded;
        let deck = self.report.take(listed(&loaded.game.decks, catalog))?;
        let cards = Viewer::new(&loaded.game, &self.project.files).hand(&loaded.character, Some(deck));
        Some(cards.iter().map(|held| card(&held.names[0], held.copies.value, &held.span, false)).collect())
    }
}
