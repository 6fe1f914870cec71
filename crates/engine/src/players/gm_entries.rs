//! The entries that players don't know of: those of a deck that says `gm`, and those that say `gm_only`.

use std::sync::Arc;

use crate::model::{Character, Entry, Game, Provenance};
use crate::rules::Engine;

pub(super) fn has_gm_entries(game: &Game, catalog: usize) -> bool {
    game.decks[catalog].gm || game.catalogs[catalog].entries.values().any(|entry| entry.is_gm_only)
}

/// `game` is the players', with all its entries.
pub(super) fn without_gm_entries(game: &Game) -> Game {
    let mut public = game.clone();
    for (at, (_, catalog)) in public.catalogs.iter_mut().enumerate() {
        let (whole, is_gm_deck) = (&game.catalogs[at], game.decks[at].gm);
        let is_secret = |entry: &Arc<Entry>| is_gm_deck || entry.is_gm_only;
        catalog.entries.withhold(is_secret);
        catalog.excluded.retain(|entry| !is_secret(entry));
        catalog.faulty =
            whole.faulty.iter().filter_map(|at| catalog.entries.position(whole.entries.key(*at))).collect();
        catalog.is_unreadable &= !is_gm_deck;
    }
    public
}

/// Gives `public` those of the entries of `game` that it lacks and `character` holds, since she knows of them.
pub(super) fn reveal_held(public: &mut Arc<Game>, game: &Game, character: &Character) {
    let engine = Engine::new(game.with_secrets(), Some(character));
    for (at, slot) in game.slots.values().enumerate() {
        if !public.catalogs[slot.source].entries.withholds_any() {
            continue;
        }
        let held = engine.held(at).unwrap_or_default().into_iter();
        let listed =
            held.filter(|subject| subject.holding.is_none_or(|(_, held)| held.provenance != Provenance::Defined));
        for entry in listed.filter_map(|subject| game.catalogs[slot.source].entries.get(&subject.entry.name)) {
            if public.catalogs[slot.source].entries.get(&entry.name).is_none() {
                Arc::make_mut(public).catalogs[slot.source].add(entry);
            }
        }
    }
}
