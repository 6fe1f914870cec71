//! Tries each roll of a game once, so that one which cannot be thrown is known before the game night.

use super::Engine;
use crate::diag::{Diagnostic, Report, Severity};
use crate::formula::{Dice, Die, Value};
use crate::model::{Field, Game, Roll, Type};
use crate::number::Number;

/// The faults that are the roll's own, and not those of the arguments that it is tried with.
const OWN_FAULTS: [&str; 5] = ["formula-type", "formula-operands", "dice-not-thrown", "no-members", "no-outcome"];

/// Warns of each roll that cannot be thrown, or that leaves a throw with no outcome.
pub fn verify_rolls(game: &Game, report: &mut Report) {
    let engine = Engine::new(game, None);
    let of_tables = game.tables.values().filter(|table| table.dice.is_some()).filter_map(|table| table.roll.as_ref());
    for roll in game.rolls.values().chain(of_tables) {
        let is_own =
            |fault: &Diagnostic| OWN_FAULTS.contains(&fault.code()) || (roll.args.is_empty() && roll.table.is_some());
        if let Some(fault) = try_roll(&engine, roll).err().filter(is_own) {
            report.push(fault.with_severity(Severity::Warning));
        }
    }
}

fn try_roll<'a>(engine: &'a Engine<'a>, roll: &'a Roll) -> Result<(), Diagnostic> {
    let open = roll.args.iter().filter(|(_, field)| field.initial == Value::None);
    let arguments = open.map(|(key, field)| (key.into(), sample(engine, field))).collect();
    let attempt = engine.attempt(roll, arguments, &roll.formula.span)?;
    if attempt.has_outcomes() {
        attempt.outcome_chances(&attempt.distribution()?)?;
    }
    Ok(())
}

/// A likely value for an argument that has no default.
fn sample(engine: &Engine, field: &Field) -> Value {
    match field.kind {
        Some(Type::Integer | Type::Number) => {
            engine.limit(field, field.min.as_ref(), &Vec::new()).ok().flatten().unwrap_or(Number::ONE).into()
        }
        Some(Type::Dice) => Value::Dice(Dice::new(None, Die::Faces(6))),
        _ => field.choices.keys().next().into(),
    }
}
