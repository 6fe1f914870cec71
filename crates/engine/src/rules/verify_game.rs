//! Verifies what a game holds: its catalogs, its tables and its worked examples.

use super::{Engine, Subject};
use crate::diag::{Diagnostic, Report, error};
use crate::formula::{Formula, Value};
use crate::model::{Example, Game};
use crate::tree::Node;

/// Verifies each entry of each catalog, and marks those that have an error.
pub fn verify_catalogs(game: &mut Game, report: &mut Report) {
    for catalog in 0..game.catalogs.len() {
        let engine = Engine::new(game, None);
        let sound =
            (0..game.catalogs[catalog].entries.len()).filter(|entry| !game.catalogs[catalog].faulty.contains(entry));
        let is_faulty = |entry: &usize| {
            report.if_clean(|report| verify_entry(&engine, &engine.listed(catalog, *entry), report)).is_none()
        };
        let faulty = sound.filter(is_faulty).collect();
        game.catalogs[catalog].mark_faulty(faulty);
    }
}

/// Reports each cell that is out of its column's bounds, or that its column requires and its row lacks.
pub fn verify_tables(game: &Game, report: &mut Report) {
    let engine = Engine::new(game, None);
    for table in game.tables.values() {
        for (row, (key, column)) in
            table.rows.values().flat_map(|row| table.columns.iter().map(move |column| (row, column)))
        {
            let label = &column.look.label.value;
            if let Some(cell) = row.cells.get(key) {
                let breach = engine.out_of_bounds(&format!("{label} ({})", row.name), column, cell, &Vec::new());
                report.take(breach).flatten().into_iter().for_each(|breach| report.push(breach.at(&cell.span)));
            } else if column.is_required() {
                report.push(error!("missing-cell", row = &row.name, field = label, key = key).at(&row.span));
            }
        }
    }
}

/// Reports each rule of its catalog that an entry breaks.
pub fn verify_entry(engine: &Engine, subject: &Subject, report: &mut Report) -> Option<()> {
    let of_checks = subject
        .catalog
        .checks
        .iter()
        .map(|(key, check)| engine.breaches(key, check, &subject.variables(), subject.span()));
    for breaches in [engine.entry_breaches(subject, |_| true)].into_iter().chain(of_checks) {
        report.take(breaches)?.into_iter().for_each(|breach| report.push(breach));
    }
    subject.derived().try_for_each(|(key, derived)| report.take(engine.derived_of(subject, key, derived)).map(drop))
}

/// Verifies that a worked example's character has the values that the game expects of it.
pub fn verify_expectations(engine: &Engine, example: &Example, report: &mut Report) {
    for (text, expected) in example.expect.iter() {
        report.take(verify_expectation(engine, &Formula::parse(text, &expected.span), expected));
    }
}

fn verify_expectation(engine: &Engine, formula: &Formula, expected: &Node) -> Result<(), Diagnostic> {
    let found = engine.evaluate(formula, &Vec::new())?;
    let step = engine.game.derived.get(&formula.text).map(|derived| engine.game.show(&derived.look, &found));
    let is_met = match &found {
        Value::Number(number) if expected.number().is_ok() => expected.number()? == *number,
        Value::Bool(truth) => expected.boolean()? == *truth,
        _ => [Some(found.text(&engine.game.locale)), step]
            .iter()
            .flatten()
            .any(|shown| crate::text::same(shown, &expected.text().unwrap_or_default())),
    };
    let wrong = || error!("example-differs", formula = &formula.text, found = &found, expected = expected.span.text());
    if is_met { Ok(()) } else { Err(wrong().at(&expected.span)) }
}
