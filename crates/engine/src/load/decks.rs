//! Gives each catalog its deck, and verifies the decks that a game declares.

use super::lookup::known;
use crate::diag::{Diagnostic, Report, error};
use crate::model::{Deck, Game, Size};
use crate::text::Keyed;

pub(super) fn resolve(game: &mut Game, report: &mut Report) {
    let mut decks: Keyed<Deck> = game.catalogs.keys().map(|key| (key, Deck::default())).collect();
    for (key, deck) in std::mem::take(&mut game.decks) {
        decks.insert(game.catalogs.find(&key).map_or(key.as_str(), |(spelling, _)| spelling), deck);
    }
    for (key, deck) in decks.iter_mut() {
        deck.catalog = game.catalogs.position(key);
        if let Some(catalog) = game.catalogs.get(key) {
            deck.singular = deck.singular.take().or(catalog.singular.clone());
            deck.icon = deck.icon.take().or(catalog.icon.clone());
            deck.each.iter().for_each(|table| report.push(error!("deck-of-catalog", deck = key).at(&table.span)));
        }
        if deck.label.is_empty() {
            deck.label.value = game.catalogs.get(key).map_or(key, |catalog| &catalog.label).into();
        }
        if let Some(size) = &deck.written_size {
            deck.size = report.take(Size::parse(size).map_err(|fault| fault.at(&size.span))).unwrap_or_default();
        }
        if let Some(written) = &deck.written_long_size {
            deck.long_size = report.take(larger(written, deck.size).map_err(|fault| fault.at(&written.span)));
        }
        deck.each.iter().for_each(|table| _ = report.take(known(&game.tables, table)));
    }
    game.decks = decks;
}

fn larger(written: &str, usual: Size) -> Result<Size, Diagnostic> {
    let size = Size::parse(written)?;
    let is_larger = size.width * size.height > usual.width * usual.height;
    is_larger.then_some(size).ok_or_else(|| error!("long-size-smaller", value = written))
}
