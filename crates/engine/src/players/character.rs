//! Redacts a character.

use super::entry;
use super::passages::redact_texts;
use super::secrets::Secrets;
use crate::model::{Character, Game};
use crate::text::Keyed;
use crate::withheld::Withheld;

/// `game` is the players'.
pub(super) fn redacted(game: &Game, complete: &Character) -> Character {
    let secrets = Secrets::of(game.with_secrets());
    let mut character = Character { secret: None, complete: Withheld::new(complete.clone()), ..complete.clone() };
    let public: Keyed<_> = game.leaves().collect();
    character.values.retain(|path, _| public.get(path).is_some());
    character.values.values_mut().for_each(|given| given.value.remove_gm_passages());
    character.awards.retain(|path, _| public.get(path).is_some());
    let waivable = crate::load::waivable(game);
    character.waivers.retain(|rule, _| waivable.get(rule).is_some());
    redact_texts(character.waivers.iter_mut().map(|(_, reason)| reason));
    for (slot, entries) in &mut character.slots {
        let slot = &game.slots[*slot];
        for held in entries {
            entry::redact(game, slot.source, &mut held.entry, &secrets);
            entry::redact_values(&slot.fields, &mut held.values);
        }
    }
    character
}
