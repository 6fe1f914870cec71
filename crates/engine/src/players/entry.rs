//! Redacts an entry, listed in a catalog or held by a character.

use std::sync::Arc;

use super::passages::has_passages;
use super::secrets::Secrets;
use crate::diag::Spanned;
use crate::formula::{Formula, Value};
use crate::model::{Effect, Entry, Field, Game, on_entry};
use crate::text::Keyed;

/// `game` is the players'. The entry is copied only if it has a secret.
pub(super) fn redact(game: &Game, catalog: usize, entry: &mut Arc<Entry>, secrets: &Secrets) {
    let fields = &game.catalogs[catalog].fields;
    let reads_secret = |formula: &Formula| secrets.are_read_by(formula, &on_entry(catalog));
    let is_public = |path: &str| game.affected(catalog, path).is_some();
    let has_secret = entry.secret.is_some()
        || entry
            .values
            .iter()
            .any(|(key, given)| fields.withholds(key) || has_passages(given) || has_formulas(fields, key))
        || entry
            .effects
            .iter()
            .any(|(path, effect)| !is_public(path) || secrets.are_read_by_effect(catalog, path, effect.formulas()))
        || entry.requires.iter().any(reads_secret);
    if !has_secret {
        return;
    }
    let entry = Arc::make_mut(entry);
    entry.secret = None;
    redact_values(fields, &mut entry.values);
    for (_, given) in entry.values.iter_mut().filter(|(key, _)| has_formulas(fields, key)) {
        if let Value::Text(text) = &mut given.value {
            secrets.blank_in_text(text, catalog);
        }
    }
    entry.requires.take_if(|rule| reads_secret(rule));
    entry.effects.retain(|path, _| is_public(path));
    for (path, effect) in entry.effects.iter_mut() {
        if secrets.are_read_by_effect(catalog, path, effect.formulas()) {
            // Its condition and its amount would each tell something. The rules compute its target from the originals.
            let add = effect.formulas().next().map(Formula::withheld);
            *effect = Effect { base: None, add, cap: None, floor: None, when: None };
        }
    }
}

fn has_formulas(fields: &Keyed<Field>, key: &str) -> bool {
    fields.get(key).is_some_and(|field| field.formulas)
}

/// What a file gives for `fields`, which are the players'.
pub(super) fn redact_values(fields: &Keyed<Field>, values: &mut Keyed<Spanned<Value>>) {
    values.retain(|key, _| !fields.withholds(key));
    values.iter_mut().for_each(|(_, given)| given.value.remove_gm_passages());
}
