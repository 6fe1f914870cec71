//! Runs every rule of a game on a character.

use std::collections::HashSet;

use super::Engine;
use crate::diag::{Diagnostic, Report, Severity, Span, message, warning};
use crate::model::{Character, Field, Provenance, Role};

/// Reports the faults of one character. A broken rule may be waived; a formula that fails may not.
struct Validator<'a> {
    character: &'a Character,
    report: &'a mut Report,
    waived: HashSet<usize>,
    /// A value out of bounds makes look-ups fail, which would say the same thing less clearly.
    has_value_out_of_bounds: bool,
}

/// Reports each rule that the engine's character breaks, and each choice that it has yet to make.
pub fn verify_character(engine: &Engine, report: &mut Report) {
    let Some(character) = engine.character else { return };
    let game = engine.game;
    let mut validator = Validator { character, report, waived: HashSet::new(), has_value_out_of_bounds: false };
    if character.name.is_empty() {
        validator.report.push(warning!("unnamed-character").at(&character.span));
    }
    let inputs = game.inputs.iter().filter(|(_, input)| engine.is_concerned(&input.kinds));
    inputs.for_each(|(key, input)| verify_input(engine, key, input, &mut validator));
    let slots = (0..game.slots.len()).filter(|slot| engine.is_concerned(&game.slots[*slot].kinds));
    slots.for_each(|slot| verify_slot(engine, slot, &mut validator));
    for at in &game.order {
        validator.computed(engine.derived(*at));
    }
    for (at, key) in game.budgets.keys().enumerate().filter(|(at, _)| engine.is_concerned(&game.budgets[*at].kinds)) {
        validator.judge(&[key], engine.unbalanced(at, character));
    }
    for (key, check) in game.checks.iter().filter(|(_, check)| engine.is_concerned(&check.kinds)) {
        let place = match &check.at {
            Some(at) => character.place_of(at),
            None => engine
                .place_feeding(check.each.iter().chain([&check.rule]).collect(), character)
                .unwrap_or(&character.span),
        };
        validator.judge(&[key], engine.breaches(key, check, &Vec::new(), place));
    }
    for (at, (key, reason)) in character.waivers.iter().enumerate() {
        if !validator.waived.contains(&at) {
            validator.report.push(warning!("needless-waiver", name = key).at(&reason.span));
        }
    }
}

fn verify_input(engine: &Engine, key: &str, input: &Field, validator: &mut Validator) {
    let character = validator.character;
    let mut unmade = Vec::new();
    for (path, field) in input.leaves(key) {
        let Some(value) = validator.computed(engine.input(&path, field)) else { continue };
        let is_ambiguous = input.is_group() && input.role == Role::Track;
        let name = if is_ambiguous {
            format!("{} ({})", input.look.term(), field.look.term())
        } else {
            field.look.term().into()
        };
        let breach = engine.out_of_bounds(&name, field, &value, &Vec::new());
        validator.has_value_out_of_bounds |= validator
            .judge(&[&path, key], breach.map(|breach| breach.map(|breach| breach.at(character.place_of(&path)))));
        validator.computed(engine.score(&path, field));
        if value.is_empty() && field.is_required() {
            unmade.push((field.look.label.as_str(), path));
        }
    }
    let (names, keys): (Vec<&str>, Vec<String>) = unmade.into_iter().unzip();
    let unmade =
        || warning!("unmade-choice", names = names.join(", "), keys = keys.join(", ")).at(character.place_of(key));
    validator.judge(&[key], Ok((!names.is_empty()).then(unmade)));
}

fn verify_slot(engine: &Engine, at: usize, validator: &mut Validator) {
    let (key, slot, character) = (engine.game.slots.key(at), &engine.game.slots[at], validator.character);
    validator.judge(&[key], engine.wrong_count(at, character.place_of(key)));
    for subject in &validator.computed(engine.held(at)).unwrap_or_default() {
        validator.judge(&[key], engine.misplaced(at, subject));
        // The rest is verified in the slot that it marks.
        if let Some(marked) = engine.game.marked_by(slot) {
            validator.judge(&[key], engine.wrongly_ticked(marked, subject));
            let is_dormant = !engine.game.slots[marked].is_active() && engine.game.slots[marked].granted.is_some();
            if is_dormant && slot.is_active() {
                validator.judge(&[key], engine.unmet_requirement(subject));
            }
            continue;
        }
        if slot.is_active() {
            validator.judge(&[key], engine.unmet_requirement(subject));
        }
        for (name, field) in
            slot.fields.iter().filter(|(name, field)| field.is_required() && subject.given(name).is_none())
        {
            let names = format!("{} ({})", field.look.label.value, subject.entry.name.value);
            validator.judge(&[key], Ok([warning!("unmade-choice", names = names, keys = name).at(subject.span())]));
        }
        // What the catalog gives was verified with the catalog.
        let is_own = |span: &Span| span.source.location == character.span.source.location;
        validator.has_value_out_of_bounds |= validator.judge(&[key], engine.entry_breaches(subject, is_own));
        if subject.holding.is_some_and(|(_, held)| held.provenance != Provenance::Catalog || !held.values.is_empty()) {
            for (name, check) in subject.catalog.checks.iter() {
                validator.judge(&[name, key], engine.breaches(name, check, &subject.variables(), subject.span()));
            }
        }
        for (name, derived) in subject.derived() {
            validator.computed(engine.derived_of(subject, name, derived));
        }
        for (name, field) in subject.fields().filter(|(_, field)| field.formulas) {
            validator.computed(engine.filled_field_of(subject, name, field));
        }
    }
}

impl Validator<'_> {
    /// Reports the breaches, unless one of `keys` is waived. Tells whether an error was reported.
    fn judge(&mut self, keys: &[&str], breaches: Result<impl IntoIterator<Item = Diagnostic>, Diagnostic>) -> bool {
        let waiver = keys.iter().find_map(|key| self.character.waivers.position(key));
        let mut is_broken = false;
        for breach in self.computed(breaches).into_iter().flatten() {
            match (waiver, breach.severity()) {
                (Some(at), _) => _ = self.waived.insert(at),
                (None, Severity::Warning | Severity::Note) => self.report.push(breach),
                (None, Severity::Error) => {
                    is_broken = true;
                    self.report.push(breach.with_note(&message!("how-to-waive", key = keys[0])));
                }
            }
        }
        is_broken
    }

    fn computed<T>(&mut self, outcome: Result<T, Diagnostic>) -> Option<T> {
        let character = self.character;
        let outcome = outcome.map_err(|fault| match &fault.0.span {
            Some(span) if span.source.location != character.span.source.location => {
                fault.with_related(&character.span, message!("for-this-character"))
            }
            _ => fault.at(&character.span),
        });
        if self.has_value_out_of_bounds { outcome.ok() } else { self.report.take(outcome) }
    }
}
