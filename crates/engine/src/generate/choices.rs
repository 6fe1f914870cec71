//! The choices of a generator that can be fixed by picking from a list.

use super::sampler::items;
use crate::formula::{Handle, Item, Object, Value, Variables};
use crate::model::{Field, Game, Generator, Step, Target};
use crate::rules::Engine;

/// A key that a draw may fix.
pub struct Choice {
    pub key: String,
    /// That of what it fills, or else of the table that it draws from.
    pub label: Option<String>,
    /// Each value that it may take, with its label.
    pub values: Vec<(String, String)>,
}

/// The slots of one entry, then the steps that draw one thing from a list that no other step changes.
pub fn choices(game: &Game, generator: &Generator) -> Vec<Choice> {
    let engine = Engine::new(game, None);
    let is_filled = |at: usize| {
        let has_step = generator.steps.values().any(|step| step.target == Target::Slot(at));
        has_step || (game.slots[at].kinds.is_empty() && generator.kind.is_none())
    };
    let slots = game.slots.iter().enumerate().filter(|(at, (_, slot))| {
        generator.source.is_none() && slot.single && slot.granted.is_none() && slot.marks.is_none() && is_filled(*at)
    });
    let slots = slots.map(|(_, (key, slot))| Choice {
        key: key.into(),
        label: Some(slot.label.clone()),
        values: game.catalogs[slot.source].entries.keys().map(|name| (name.into(), name.into())).collect(),
    });
    let steps = generator.steps.iter().filter_map(|(key, step)| of_step(&engine, generator, key, step));
    slots.chain(steps).filter(|choice| choice.values.len() > 1).collect()
}

fn of_step(engine: &Engine, generator: &Generator, key: &str, step: &Step) -> Option<Choice> {
    let (game, from) = (engine.game, step.from.as_ref().filter(|_| step.count.is_none())?);
    let field: Option<&Field> = match step.target {
        Target::Local => None,
        // Fixed, its key would hold the thing drawn, and not what the step makes of it.
        _ if step.text.is_some() || step.value.is_some() => return None,
        Target::Field(at) => Some(&game.catalogs[generator.source?].fields[at]),
        Target::Input(at, None) => Some(&game.inputs[at]),
        Target::Input(at, Some(item)) => Some(&game.inputs[at].items[item]),
        Target::Own(_) | Target::Slot(_) => return None,
    };
    let table = match engine.evaluate(from, &Variables::new()).ok()? {
        Value::Object(Object { handle: Handle::Table(at), .. }) => Some(&game.tables[at]),
        _ => None,
    };
    let value = |item: Item| {
        let value = if table.is_some() { item.key.text(&game.locale) } else { item.label.clone() };
        let named = field.and_then(|field| field.choices.get(&value)).map(|choice| choice.label.to_string());
        (value, named.unwrap_or(item.label))
    };
    Some(Choice {
        key: key.into(),
        label: field.map(|field| field.look.label.value.clone()).or(table.map(|table| table.label.clone())),
        values: items(engine, step, &Variables::new()).ok()?.into_iter().map(value).collect(),
    })
}
