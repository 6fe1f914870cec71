//! Completes a game's kinds of character, and verifies that each keeps to what it has.

use super::lookup::known;
use crate::diag::{Diagnostic, Report, Spanned, error};
use crate::formula::Formula;
use crate::model::{Character, CharacterKind, Choice, Field, Game, Kinds, Type};
use crate::text::Keyed;
use crate::tree::{Kind, Node};

/// Gives a game that declares kinds its usual one, and the field in which a file names its own.
pub(super) fn declare(game: &mut Game, report: &mut Report) {
    let Some(place) = game.kinds.values().next().map(|kind| kind.label.span.clone()) else { return };
    let usual = CharacterKind { label: Spanned::new(game.locale.word("web-character").into(), &place) };
    let declared = std::mem::replace(&mut game.kinds, Keyed::from_iter([(CharacterKind::USUAL, usual)]));
    for (key, mut kind) in declared {
        if kind.label.is_empty() {
            kind.label.value = key.clone();
        }
        game.kinds.insert(key, kind);
    }
    let [key, alias] = CharacterKind::FIELD;
    if let Some(taken) = game.fields.get(key) {
        report.push(error!("name-taken", name = key).at(&taken.look.label.span));
    }
    let mut field = Field {
        kind: Some(Type::Choice),
        values: game.kinds.keys().map(String::from).collect(),
        aliases: vec![alias.into()],
        default: Some(Node::new(Kind::Text(game.kinds.key(0).into()), &place)),
        kinds: game.kinds.keys().map(|key| Spanned::new(key.into(), &place)).collect(),
        ..Field::default()
    };
    field.look.label = Spanned::new(game.locale.word("label-kind").into(), &place);
    game.fields = [(key.to_owned(), field)].into_iter().chain(std::mem::take(&mut game.fields)).collect();
}

/// Once names are resolved: labels the choices of that field, and verifies what each declaration says of kinds.
pub(super) fn resolve(game: &mut Game, report: &mut Report) {
    if let Some(at) = game.inputs.position(CharacterKind::FIELD[0]).filter(|_| !game.kinds.is_empty()) {
        for (position, (key, kind)) in game.kinds.iter().enumerate() {
            game.inputs[at].choices.insert(key, Choice { label: kind.label.value.clone(), ..Choice::default() });
            game.inputs[at].choices.alias(&kind.label, position);
        }
    }
    let inputs = game.inputs.values().map(|input| (&input.kinds, input.limits().collect::<Vec<_>>()));
    let slots = game
        .slots
        .values()
        .map(|slot| (&slot.kinds, [&slot.min, &slot.max, &slot.granted].into_iter().flatten().collect()));
    let derived = game.derived.values().map(|derived| (&derived.kinds, vec![&derived.formula]));
    let budgets = game.budgets.values().map(|budget| {
        (&budget.kinds, budget.costs.values().map(|cost| &cost.formula).chain([&budget.total]).collect())
    });
    let checks = game.checks.values().map(|check| (&check.kinds, check.each.iter().chain(check.formulas()).collect()));
    for (kinds, formulas) in inputs.chain(slots).chain(derived).chain(budgets).chain(checks) {
        if report.take(kinds.iter().try_for_each(|kind| known(&game.kinds, kind).map(drop))).is_some() {
            formulas.into_iter().for_each(|formula| _ = report.take(verify_reads(game, kinds, formula)));
        }
    }
    let of_catalogs = game.catalogs.values().map(|catalog| (&catalog.fields, &catalog.derived));
    for (fields, derived) in of_catalogs.chain(game.slots.values().map(|slot| (&slot.fields, &slot.derived))) {
        let kinds = fields.values().map(|field| &field.kinds).chain(derived.values().map(|derived| &derived.kinds));
        kinds
            .filter_map(|kinds| kinds.first())
            .for_each(|kind| report.push(error!("unknown-key", key = "kinds").at(&kind.span)));
    }
}

/// A formula may read what only some of its kinds have, which is unknown to the others; not what none of them has.
fn verify_reads(game: &Game, kinds: &Kinds, formula: &Formula) -> Result<(), Diagnostic> {
    let own: Vec<&str> = game.kinds.keys().filter(|kind| CharacterKind::is_among(kind, kinds)).collect();
    for name in formula.expr.free_names().into_iter().filter(|_| !own.is_empty()) {
        let Some(others) = game.roots.get(name).and_then(|root| game.kinds_with(*root)) else { continue };
        if !own.iter().any(|kind| CharacterKind::is_among(kind, others)) {
            return Err(of_other_kind(game, name, others).at(&formula.span));
        }
    }
    Ok(())
}

/// Reports each key of a character's file that is another kind's.
pub(super) fn verify_keys(game: &Game, character: &Character, report: &mut Report) {
    for (key, place) in character.places.iter() {
        let kinds = game.roots.get(key).and_then(|root| game.kinds_with(*root));
        kinds
            .filter(|kinds| !game.is_of(character, kinds))
            .into_iter()
            .for_each(|kinds| report.push(of_other_kind(game, key, kinds).at(place)));
    }
}

fn of_other_kind(game: &Game, name: &str, kinds: &Kinds) -> Diagnostic {
    let owners: Vec<&str> = game.kinds.keys().filter(|kind| CharacterKind::is_among(kind, kinds)).collect();
    error!("of-other-kind", name = name, kinds = owners.join(", "))
}
