//! Takes one step of a generator: weighted draws, thrown dice and texts.

use std::collections::{HashMap, HashSet};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::Failure;
use crate::diag::{Diagnostic, error, message};
use crate::dice::{Random, Throw};
use crate::formula::{Evaluator, Formula, Handle, Item, Object, Phrase, Value, Variables};
use crate::model::{Row, Step, Table};
use crate::number::Number;
use crate::rules::Engine;
use crate::text::same;
use crate::tree::Node;

/// Weights are whole numbers of these parts, so that no float decides a draw.
pub(super) const PARTS: i64 = 1_000;
const HEAVIEST: i32 = 1_000_000;
const MOST_DRAWN: i64 = 200;

/// Things with their weights, which are all above 0.
pub(super) type WeightedList<T> = Vec<(T, i64)>;

pub(super) struct Sampler {
    pub random: Random,
    /// For each step that varies, the keys that it has drawn.
    already_drawn: HashMap<String, HashSet<String>>,
}

pub(super) fn allows(engine: &Engine, step: &Step, variables: &Variables, item: &Item) -> Result<bool, Diagnostic> {
    Ok(step.filter.is_none() || engine.holds(step.filter.as_ref(), &item.among(variables))? == Some(true))
}

/// The step's own weight, or else what the item's table says of it.
pub(super) fn weight(engine: &Engine, step: &Step, variables: &Variables, item: &Item) -> Result<i64, Diagnostic> {
    let weight = match (&step.weight, &item.value) {
        (Some(formula), _) => engine.evaluate(formula, &item.among(variables))?,
        (None, Value::Object(object)) if let Handle::Row { table, row } = object.handle => {
            match engine.game.tables[table].rows[row].cells.get(Table::WEIGHT_COLUMN) {
                Some(cell) => return parts(cell).map_err(|fault| fault.at(&cell.span)),
                None => width(item),
            }
        }
        _ => width(item),
    };
    parts(&weight).map_err(|fault| fault.at(&step.weight.as_ref().map_or_else(|| step.span(), |own| own.span.clone())))
}

/// The weight of each row, if the step leaves that to a table that declares its dice. A `weight` cell comes first.
fn weights_by_dice(engine: &Engine, step: &Step, variables: &Variables) -> Result<Vec<i64>, Diagnostic> {
    let from = step.from.as_ref().filter(|_| step.weight.is_none()).map(|from| engine.evaluate(from, variables));
    let Some(Value::Object(Object { handle: Handle::Table(at), .. })) = from.transpose()? else {
        return Ok(Vec::new());
    };
    let table @ Table { dice: Some(dice), roll: Some(roll), .. } = &engine.game.tables[at] else {
        return Ok(Vec::new());
    };
    let attempt = engine.attempt(roll, Vec::new(), &dice.span)?;
    let distribution = attempt.distribution()?;
    let throws = BigInt::from(distribution.throws().clone()).min(HEAVIEST.into());
    let weight = |(row, chance): (&Row, BigRational)| match row.cells.get(Table::WEIGHT_COLUMN) {
        Some(cell) => parts(cell).map_err(|fault| fault.at(&cell.span)),
        None => Ok((chance * &throws * BigInt::from(PARTS)).ceil().to_integer().to_i64().unwrap_or_default()),
    };
    table.rows.values().zip(attempt.outcome_chances(&distribution)?).map(weight).collect()
}

/// A row under a key such as `1-3` stands for that many faces of a die.
fn width(item: &Item) -> Value {
    let range = match &item.key {
        Value::Text(key) if key.starts_with(|letter: char| letter.is_ascii_digit()) => Table::range(key),
        _ => None,
    };
    range.and_then(|(least, most)| most?.plus(-least).ok()?.plus(Number::ONE).ok()).unwrap_or(Number::ONE).into()
}

fn parts(weight: &Value) -> Result<i64, Diagnostic> {
    let fraction = weight.as_number().map(Number::as_fraction);
    let sound = fraction.filter(|(above, below)| *above >= 0 && above / below <= i64::from(HEAVIEST));
    let wrong = || error!("bad-weight", value = weight, max = HEAVIEST.to_string());
    sound.map(|(above, below)| (above * PARTS + below - 1) / below).ok_or_else(wrong)
}

impl Sampler {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), already_drawn: HashMap::new() }
    }

    /// Any of `things`, each as likely.
    pub fn any<'t, T>(&mut self, things: &'t [T]) -> Option<&'t T> {
        things.get(self.random.within(0..=(things.len() as i64 - 1).max(0)) as usize)
    }

    /// Removes one thing at random, by weight.
    pub fn take<T>(&mut self, weighted: &mut WeightedList<T>) -> Option<(T, i64)> {
        let mut left = self.random.within(1..=weighted.iter().map(|(_, weight)| weight).sum::<i64>().max(1));
        let at = weighted.iter().position(|(_, weight)| {
            left -= weight;
            left <= 0
        });
        at.map(|at| weighted.swap_remove(at))
    }

    /// As [`Sampler::take`], but prefers what the step of this key has not drawn yet.
    pub fn take_fresh<T>(
        &mut self,
        step: &str,
        weighted: &mut WeightedList<T>,
        name: impl Fn(&T) -> &str,
    ) -> Option<(T, i64)> {
        let Some(already_drawn) = self.already_drawn.get(step) else { return self.take(weighted) };
        let fresh = weighted.iter().enumerate().filter(|(_, (thing, _))| !already_drawn.contains(name(thing)));
        let mut fresh: WeightedList<usize> = fresh.map(|(at, (_, weight))| (at, *weight)).collect();
        match self.take(&mut fresh) {
            Some((at, _)) => Some(weighted.swap_remove(at)),
            None => self.take(weighted),
        }
    }

    /// Notes a draw. A second of one name means that the step has run out, and starts over.
    pub fn note_drawn(&mut self, step: &str, name: &str) {
        let already_drawn = self.already_drawn.entry(step.into()).or_default();
        if !already_drawn.insert(name.into()) {
            *already_drawn = HashSet::from([name.into()]);
        }
    }

    /// The value of a formula, its dice thrown.
    fn thrown(&mut self, engine: &Engine, formula: &Formula, variables: &Variables) -> Result<Value, Diagnostic> {
        let value = engine.evaluate(formula, variables)?;
        let Value::Dice(dice) = value else { return Ok(value) };
        Ok(Throw::new(&dice, &mut self.random).map_err(|fault| fault.at(&formula.span))?.total.into())
    }

    pub fn count(
        &mut self,
        engine: &Engine,
        formula: Option<&Formula>,
        variables: &Variables,
    ) -> Result<Option<usize>, Diagnostic> {
        let Some(formula) = formula else { return Ok(None) };
        let count = self.thrown(engine, formula, variables)?;
        let whole = count.as_number().and_then(|count| count.floor().as_integer()).filter(|count| *count <= MOST_DRAWN);
        let wrong = || error!("bad-count", value = &count, max = MOST_DRAWN.to_string()).at(&formula.span);
        whole.map(|count| Some(count.max(0) as usize)).ok_or_else(wrong)
    }

    /// The value of a step: a list if it has a `count`.
    pub fn draw(&mut self, engine: &Engine, key: &str, step: &Step, variables: &Variables) -> Result<Value, Failure> {
        let count = self.count(engine, step.count.as_ref(), variables)?;
        let (mut weighted, thrown) = (WeightedList::new(), weights_by_dice(engine, step, variables)?);
        for (at, item) in items(engine, step, variables)?.into_iter().enumerate() {
            let weight = thrown.get(at).map_or_else(|| weight(engine, step, variables, &item), |weight| Ok(*weight))?;
            weighted.extend((weight > 0).then_some((item, weight)));
        }
        let mut values = Vec::new();
        while values.len() < count.unwrap_or(1) {
            let Some(from) = &step.from else {
                values.push(self.step_value(engine, step, variables.clone(), Value::None)?);
                continue;
            };
            let Some((item, _)) = self.take_fresh(key, &mut weighted, |item| &item.label) else {
                return Err(Failure::DeadEnd(error!("nothing-to-draw", name = key).at(&from.span).into()));
            };
            if allows(engine, step, variables, &item)? {
                step.vary.then(|| self.note_drawn(key, &item.label));
                values.push(self.step_value(engine, step, item.among(variables), item.value)?);
            }
        }
        Ok(if count.is_some() { Value::List(values) } else { values.remove(0) })
    }

    /// The value of a step that the user has fixed. What it draws from must offer it.
    pub fn fixed_value(
        &mut self,
        engine: &Engine,
        (key, step): (&str, &Step),
        variables: &Variables,
        typed: &Node,
    ) -> Result<Value, Failure> {
        let text = typed.text()?;
        let Some(from) = &step.from else {
            let truth = || typed.boolean().ok().map(Value::from);
            return Ok(typed.number().ok().map(Value::from).or_else(truth).unwrap_or(Value::Text(text)));
        };
        let offered = items(engine, step, variables)?;
        let mut values = Vec::new();
        for name in if step.count.is_some() { text.split(',').collect() } else { vec![text.as_str()] } {
            let is_named = |item: &&Item| match &item.value {
                Value::Object(object) if let Handle::Row { table, row } = object.handle => {
                    engine.game.tables[table].rows.position(name) == Some(row)
                }
                value => same(&item.label, name) || same(&value.text(&engine.game.locale), name),
            };
            let unknown = || {
                let unknown = error!("unknown-value", value = name).at(&typed.span);
                let labels = offered.iter().map(|item| item.label.as_str());
                unknown.suggest(name, labels).with_note(&message!("for-argument", name = key))
            };
            let item = offered.iter().find(is_named).ok_or_else(unknown)?;
            if !allows(engine, step, variables, item)? {
                return Err(Failure::DeadEnd(error!("nothing-to-draw", name = key).at(&from.span).into()));
            }
            values.push(self.step_value(engine, step, item.among(variables), item.value.clone())?);
        }
        Ok(if step.count.is_some() { Value::List(values) } else { values.remove(0) })
    }

    /// Applies a step's `value` and `text` to one thing that it drew.
    fn step_value(
        &mut self,
        engine: &Engine,
        step: &Step,
        mut inner: Variables,
        drawn: Value,
    ) -> Result<Value, Diagnostic> {
        let value = step.value.as_ref().map_or(Ok(drawn), |formula| self.thrown(engine, formula, &inner))?;
        let Some(phrase) = &step.phrase else { return Ok(value) };
        inner.push(("value".into(), value));
        filled(engine, phrase, &inner)
    }
}

pub(super) fn items(engine: &Engine, step: &Step, variables: &Variables) -> Result<Vec<Item>, Diagnostic> {
    let Some(from) = &step.from else { return Ok(Vec::new()) };
    Ok(Evaluator::new(engine, from).items(&from.expr, variables)?.unwrap_or_default())
}

/// A text that is one formula and nothing else keeps that formula's value, be it a list or dice.
fn filled(engine: &Engine, phrase: &Phrase, variables: &Variables) -> Result<Value, Diagnostic> {
    match (&phrase.parts[..], phrase.ending.as_str()) {
        ([(before, formula)], "") if before.is_empty() => engine.evaluate(formula, variables),
        _ => Ok(Value::Text(phrase.fill(|formula| match engine.evaluate(formula, variables)? {
            Value::None => Err(error!("unknown-in-text", formula = formula.text.trim()).at(&formula.span)),
            known => Ok(known.text(&engine.game.locale)),
        })?)),
    }
}
