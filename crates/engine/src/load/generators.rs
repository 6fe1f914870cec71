//! Completes a game's generators: what each step sets, in which order, and whether its names exist.

use super::lookup::{known, reserved};
use crate::diag::{Diagnostic, Report, Spanned, error};
use crate::formula::Phrase;
use crate::model::{Entry, Game, Generator, Locals, Shape, Step, Target};
use crate::text::same;

/// Massicot's own keys that a generator may set on a character.
const OF_CHARACTERS: [&[&str]; 4] = [&["name", "nom"], &["in_play", "en_jeu"], &["image"], &["secret"]];

pub(super) fn resolve(game: &mut Game, report: &mut Report) {
    let mut generators = std::mem::take(&mut game.generators);
    for key in [Generator::CHARACTER].into_iter().chain(game.kinds.keys()) {
        if generators.get(key).is_none() {
            generators.insert(key, Generator::default());
        }
    }
    for (key, generator) in generators.iter_mut() {
        generator.kind.iter().for_each(|kind| _ = report.take(known(&game.kinds, kind)));
        let own = game.kinds.position(key).filter(|at| *at > 0).map(|_| Spanned::unplaced(key.into()));
        generator.kind = generator.kind.take().or(own);
        let source = generator.catalog.as_ref().map(|catalog| known(&game.catalogs, catalog)).transpose();
        let Some(source) = report.take(source) else { continue };
        generator.source = source;
        for (key, step) in generator.steps.iter_mut() {
            step.phrase = step.text.as_ref().map(Phrase::parse);
            step.target = target(game, source, key);
        }
        generator.order = order(generator);
        verify(game, generator, report);
    }
    game.generators = generators;
}

/// The position of the step that sets `key`, however either spells it.
pub fn step_named(game: &Game, generator: &Generator, key: &str) -> Option<usize> {
    match target(game, generator.source, key) {
        Target::Local => generator.steps.position(key),
        target => generator.steps.values().position(|step| step.target == target),
    }
}

fn target(game: &Game, catalog: Option<usize>, key: &str) -> Target {
    let found = match catalog {
        Some(catalog) => {
            let field = game.catalogs[catalog].fields.position(key).map(Target::Field);
            field.or(reserved(&Entry::KEYS, key).map(Target::Own))
        }
        None => {
            let item = key.split_once('.').and_then(|(group, item)| {
                let group = game.inputs.position(group)?;
                Some(Target::Input(group, Some(game.inputs[group].items.position(item)?)))
            });
            (reserved(&OF_CHARACTERS, key).map(Target::Own))
                .or(game.slots.position(key).map(Target::Slot))
                .or(game.inputs.position(key).map(|at| Target::Input(at, None)))
                .or(item)
        }
    };
    found.unwrap_or_default()
}

fn reads(step: &Step, key: &str) -> bool {
    let mut formulas = step.outer_formulas().chain(step.inner_formulas());
    formulas.any(|formula| formula.expr.names().iter().any(|name| same(name, key)))
}

/// Steps in written order, except that a step runs before those that read it, which may be inherited.
fn order(generator: &Generator) -> Vec<usize> {
    let steps = &generator.steps;
    let names: Vec<usize> = (0..steps.len()).filter(|at| steps[*at].target == Target::Local).collect();
    let mut order = Vec::new();
    for start in 0..steps.len() {
        let mut path = vec![start];
        while let Some(&at) = path.last().filter(|at| !order.contains(*at)) {
            let is_pending = |name: &&usize| !order.contains(*name) && !path.contains(name);
            match names.iter().filter(is_pending).find(|name| reads(&steps[at], steps.key(**name))) {
                Some(name) => path.push(*name),
                None => order.extend(path.pop()),
            }
        }
    }
    order
}

fn verify(game: &Game, generator: &Generator, report: &mut Report) {
    let mut locals = Locals::new();
    for (key, step) in generator.order.iter().map(|at| (generator.steps.key(*at), &generator.steps[*at])) {
        report.take(verify_use(game, generator, key, step).map_err(|fault| fault.at(&step.span())));
        let shapes: Vec<Shape> = step.outer_formulas().map(|formula| game.verify(formula, &locals, report).0).collect();
        let entry = match (&step.target, step.from.as_ref().and(shapes.first())) {
            (_, Some(from)) => game.element(from).shape,
            (Target::Slot(slot), None) => Shape::Entry(game.slots[*slot].source),
            _ => Shape::Any,
        };
        let own = [("entry", entry.clone()), ("key", Shape::Plain), ("label", Shape::Plain), ("value", Shape::Any)];
        let inner = locals.iter().cloned().chain(own.map(|(name, shape)| (name.into(), shape))).collect();
        step.inner_formulas().for_each(|formula| _ = game.verify(formula, &inner, report));
        if step.target == Target::Local || generator.source.is_some() {
            let is_entry = step.count.is_none() && step.value.is_none() && step.text.is_none();
            locals.push((key.into(), if is_entry { entry } else { Shape::Any }));
        }
    }
    generator.requires.iter().for_each(|formula| _ = game.verify(formula, &locals, report));
}

fn verify_use(game: &Game, generator: &Generator, key: &str, step: &Step) -> Result<(), Diagnostic> {
    let is_required = generator.requires.iter().flat_map(|rule| rule.expr.names()).any(|name| same(name, key));
    // A name that nothing reads is most often a misspelt key. `when = false` retires an inherited one.
    let is_read = || is_required || step.when.is_some() || generator.steps.values().any(|other| reads(other, key));
    match step.target {
        Target::Local if !is_read() => {
            let keys: Vec<&str> = match generator.source {
                Some(catalog) => game.catalogs[catalog].fields.keys().collect(),
                None => game.inputs.keys().chain(game.slots.keys()).collect(),
            };
            let near = crate::text::closest(key, keys.into_iter().chain(["nom"]));
            Err(error!("unused-step", name = key).suggest(key, near))
        }
        Target::Slot(at)
            if step.gives_value() && (game.slots[at].granted.is_some() || game.slots[at].marks.is_some()) =>
        {
            Err(error!("slot-step", name = key))
        }
        Target::Local | Target::Own(_) | Target::Field(_) if !step.gives_value() => {
            Err(error!("empty-step", name = key))
        }
        _ => Ok(()),
    }
}
