//! Draws entries of a catalog.

use std::ops::Range;
use std::sync::Arc;

use super::sampler::Sampler;
use super::{Failure, GenerateRequest};
use crate::diag::{Report, Spanned};
use crate::formula::{Value, Variables};
use crate::load;
use crate::load::written;
use crate::model::{Entry, Field, Game, Step, Target};
use crate::rules::{Engine, verify_entry};
use crate::text::Names;
use crate::tree::{Key, Kind, Node};

const ATTEMPTS: usize = 500;

/// Adds the requested entries to the game's catalog, under names of their own, and gives their positions.
pub fn entries(
    game: &mut Game,
    catalog: usize,
    request: &GenerateRequest,
    report: &mut Report,
) -> Option<Range<usize>> {
    let (mut sampler, mut names) = (Sampler::new(request.seed), Names::default());
    let mut attempt = || {
        let mut entry = drawn(game, catalog, request, &mut sampler)?;
        // Rules read an entry through its catalog, so it is judged there, and then taken out again.
        let spare = game.catalogs[catalog].entries.insert("", Arc::new(entry.clone()));
        let (engine, mut faults) = (Engine::new(game, None), Report::default());
        verify_entry(&engine, &engine.listed(catalog, spare), &mut faults);
        game.catalogs[catalog].entries.pop();
        if !faults.is_empty() {
            return Err(Failure::DeadEnd(faults));
        }
        entry.name.value = names.claim(&entry.name, |name| game.catalogs[catalog].entries.get(name).is_some());
        Ok(Arc::new(entry))
    };
    let made: Vec<_> =
        (0..request.count).map(|_| request.retry(ATTEMPTS, report, |_| attempt())).collect::<Option<_>>()?;
    let first = game.catalogs[catalog].entries.len();
    made.iter().for_each(|entry| _ = game.catalogs[catalog].add(entry));
    Some(first..first + made.len())
}

fn drawn(game: &Game, catalog: usize, request: &GenerateRequest, sampler: &mut Sampler) -> Result<Entry, Failure> {
    let (engine, steps, plain) = (Engine::new(game, None), &request.generator.steps, Field::default());
    let step_of = |key: &Key| load::step_named(game, request.generator, key);
    let is_of_entry = |(key, _): &&(Key, Node)| step_of(key).is_none_or(|at| steps[at].target != Target::Local);
    let mut pairs: Vec<(Key, Node)> = Vec::new();
    for (key, typed) in request.fixed.iter().filter(is_of_entry) {
        pairs.push((key.clone(), as_given(game, game.catalogs[catalog].fields.get(key), typed)));
    }
    let mut variables = Variables::new();
    for &at in &request.generator.order {
        let (key, step) = (steps.key(at), &steps[at]);
        let field = if let Target::Field(at) = step.target { &game.catalogs[catalog].fields[at] } else { &plain };
        let value = match request.fixed.iter().find(|(fixed, _)| step_of(fixed) == Some(at)) {
            Some((_, typed)) => read_fixed(&engine, sampler, (key, step), field, &variables, typed)?,
            None if engine.holds(step.when.as_ref(), &variables)? != Some(true) => Value::None,
            None => {
                let (value, span) = (sampler.draw(&engine, key, step, &variables)?, step.span());
                if step.target != Target::Local && !value.is_empty() {
                    pairs.push((Spanned::new(key.into(), &span), Node::new(written(game, field, &value).kind, &span)));
                }
                value
            }
        };
        variables.push((key.into(), value));
    }
    request.require(&engine, &variables)?;
    let place = request.generator.catalog.as_ref().map_or(request.span, |catalog| &catalog.span);
    let mut faults = Report::default();
    load::entry(game, catalog, &Node::new(Kind::Table(pairs), place), &mut faults).ok_or(Failure::Fault(faults))
}

/// What later steps read of a fixed one. A field takes any value of its type, even one that its step would not draw.
fn read_fixed(
    engine: &Engine,
    sampler: &mut Sampler,
    named: (&str, &Step),
    field: &Field,
    variables: &Variables,
    typed: &Node,
) -> Result<Value, Failure> {
    let as_typed = || Ok(load::value(engine.game, field, &as_given(engine.game, Some(field), typed))?);
    match named.1 {
        Step { target: Target::Local, .. } => sampler.fixed_value(engine, named, variables, typed),
        Step { from: Some(_), text: None, value: None, .. } => {
            sampler.fixed_value(engine, named, variables, typed).or_else(|failure| match failure {
                Failure::Fault(_) => as_typed(),
                dead_end => Err(dead_end),
            })
        }
        _ => as_typed(),
    }
}

/// A command line gives a list as names between commas. Those of `field` and the `known` ones may hold commas.
pub(super) fn listed(game: &Game, field: Option<&Field>, known: &[Node], typed: &Node) -> Node {
    match &typed.kind {
        Kind::Text(text) => load::typed_list(game, field, text, known, &typed.span),
        _ => typed.clone(),
    }
}

/// What was typed for a field, as a file would give it.
pub(super) fn as_given(game: &Game, field: Option<&Field>, typed: &Node) -> Node {
    if field.is_some_and(Field::is_list) { listed(game, field, &[], typed) } else { typed.clone() }
}
