//! The order in which a form offers a character's values: that of her sheet's layout.

use std::collections::HashSet;

use massicot_engine::model::{LaidPart, SheetLayout, SheetSection, Shown};
use massicot_engine::rules::Engine;

/// The layout's sections, then those that her sheet doesn't print: she may come to need them, and must be able to write there.
pub fn editing_order(engine: &Engine, layout: &SheetLayout) -> Vec<SheetSection> {
    let mut sections = layout.sections();
    let printed: HashSet<&Shown> = layout.pages.iter().flat_map(|page| printed_in(engine, page)).collect();
    sections.sort_by_cached_key(|section| !section.shown.iter().any(|shown| printed.contains(shown)));
    let is_unplaced = |shown: &Shown| sections.iter().all(|section| !section.shown.contains(shown));
    let shown = written_in(engine).filter(is_unplaced).collect();
    sections.push(SheetSection { title: None, conditions: Vec::new(), shown, page: layout.pages.len() });
    sections
}

/// What a part prints for her. A thing that one part hides may be printed by another.
fn printed_in<'a>(engine: &Engine, part: &'a LaidPart) -> Vec<&'a Shown> {
    if part.conditions.iter().any(|when| engine.holds(Some(when), &Vec::new()) == Ok(Some(false))) {
        return Vec::new();
    }
    part.shown().chain(part.rows.iter().flatten().flat_map(|inner| printed_in(engine, inner))).collect()
}

/// All that a character of her kind may write in, and the budgets that it costs.
fn written_in(engine: &Engine) -> impl Iterator<Item = Shown> {
    let game = engine.game;
    let inputs =
        game.inputs.iter().filter(|(key, input)| engine.is_concerned(&input.kinds) && !game.is_kind_field(key));
    let inputs = inputs.flat_map(|(key, input)| input.leaves(key)).map(|(path, _)| Shown::Input(path));
    let slots = game.slots.iter().filter(|(_, slot)| engine.is_concerned(&slot.kinds));
    let budgets = game.budgets.iter().filter(|(_, budget)| engine.is_concerned(&budget.kinds));
    ([Shown::Name].into_iter().chain(inputs))
        .chain(slots.map(|(key, _)| Shown::Slot(key.into())))
        .chain(budgets.map(|(key, _)| Shown::Budget(key.into())))
        .chain([Shown::InPlay, Shown::Waivers])
}
