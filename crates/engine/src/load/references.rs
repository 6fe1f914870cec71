//! Verifies the keys by which one part of a game names another.

use super::fields::verify_scale;
use super::lineage::Level;
use super::lookup::{known, reserved};
use super::value::declared;
use crate::diag::{Diagnostic, Report, Spanned, error};
use crate::files::Files;
use crate::model::{Color, Derived, Entry, Example, Game, Slot};
use crate::text::Keyed;

/// Returns `None` if a slot names no known catalog, since the later steps index catalogs by slot.
pub(super) fn resolve(files: &Files, game: &mut Game, levels: &[Level], report: &mut Report) -> Option<()> {
    let sources: Vec<_> =
        game.slots.values().map(|slot| report.take(game.known(&game.catalogs, &slot.catalog))).collect();
    for ((_, slot), source) in game.slots.iter_mut().zip(sources) {
        slot.source = source?;
    }
    game.slots.values().for_each(|slot| verify_slot(game, slot, report));
    for catalog in game.catalogs.values() {
        for (key, field) in catalog.fields.iter() {
            if catalog.derived.get(key).is_some() || reserved(&Entry::KEYS[..1], key).is_some() {
                report.push(error!("name-taken", name = key).at(&field.look.label.span));
            }
            for name in field.personal.iter().filter(|name| game.families.get(name).is_none()) {
                report.take(game.known(&game.derived, name));
            }
        }
    }
    let of_entries =
        game.catalogs.values().map(|catalog| &catalog.derived).chain(game.slots.values().map(|slot| &slot.derived));
    for derived in of_entries.clone().chain([&game.derived]).flat_map(Keyed::values) {
        report.take(verify_derived(game, derived));
    }
    for each in of_entries.flat_map(Keyed::values).filter_map(|derived| derived.each.as_ref()) {
        report.push(error!("unknown-key", key = "each").at(&each.span));
    }
    for at in game.checks.values().filter_map(|check| check.at.as_ref()) {
        report.take(game.known(&game.roots, &Spanned::new(at.split('.').next().unwrap_or(at).into(), &at.span)));
    }
    for (roll, table) in game.rolls.values().filter_map(|roll| Some((roll, roll.table.as_ref()?))) {
        report.take(game.known(&game.tables, table));
        if !roll.outcomes.is_empty() {
            report.push(error!("table-and-outcomes").at(&table.span));
        }
    }
    for (key, value) in game.options.values().flat_map(|option| option.also_sets.iter()) {
        report.take(known(&game.options, &Spanned::new(key.into(), &value.span)));
    }
    for option in game.rulings.values().flat_map(|ruling| &ruling.options) {
        report.take(game.known(&game.options, option));
    }
    for (_, color) in game.theme.colors.iter() {
        report.take(Color::verify(color));
    }
    for (key, example) in game.examples.iter_mut() {
        report.take(locate_example(files, key, example, levels));
    }
    Some(())
}

fn verify_slot(game: &Game, slot: &Slot, report: &mut Report) {
    let catalog = &game.catalogs[slot.source];
    if let Some(marked) = &slot.marks {
        report.take(game.known(&game.slots, marked));
    }
    for (key, node) in slot.preset.iter() {
        let field = game.known(&catalog.fields, &Spanned::new(key.into(), &node.span));
        report.take(field.and_then(|field| declared(game, &catalog.fields[field], node)));
    }
    for (key, field) in slot.fields.iter() {
        if catalog.fields.keys().chain(catalog.derived.keys()).any(|taken| crate::text::same(taken, key)) {
            report.push(error!("name-taken", name = key).at(&field.look.label.span));
        }
    }
}

fn verify_derived(game: &Game, derived: &Derived) -> Result<(), Diagnostic> {
    verify_scale(game, &derived.look)?;
    let Some(current) = &derived.current else { return Ok(()) };
    game.known(&game.leaves().collect(), current).map(drop)
}

/// An example's character lies in the folder that declares it. House rules make inherited expectations lapse.
fn locate_example(files: &Files, key: &str, example: &mut Example, levels: &[Level]) -> Result<(), Diagnostic> {
    let declared = |level: &Level, part: &str| level.rules.get("examples")?.get(key)?.get(part).cloned();
    let home = levels.iter().position(|level| declared(level, "character").is_some()).unwrap_or_default();
    let own = levels.first().and_then(|level| declared(level, "expect")).unwrap_or_default();
    example.expect = own.pairs().iter().map(|(formula, node)| (formula.as_str(), node.clone())).collect();
    let characters = super::character_files(files, &levels[home].layer);
    let characters: Keyed<_> = characters.into_iter().map(|file| (file.stem(), file)).collect();
    example.file = characters[known(&characters, &example.character)?].clone();
    Ok(())
}
