//! A character being generated. It accepts only the changes that break no further rule.

use super::dependencies::Dependencies;
use super::guess::bounds;
use super::sampler::Sampler;
use crate::diag::{Diagnostic, Severity, Spanned};
use crate::formula::{Handle, Value, Variables};
use crate::model::{Character, Field, Game, Held, Root};
use crate::number::Number;
use crate::rules::Engine;
use crate::text::same;

pub(super) struct CharacterBuilder<'a> {
    pub game: &'a Game,
    pub dependencies: &'a Dependencies,
    pub sampler: &'a mut Sampler,
    pub character: Character,
    /// What the user fixed, and the values that steps gave: neither is changed afterwards.
    pub settled: Character,
    /// The names that steps have drawn.
    pub variables: Variables,
}

/// One small change to a character.
#[derive(Clone)]
pub(super) enum Change<'a> {
    /// A score, by its path, goes up or down.
    Score { input: usize, path: String, field: &'a Field, by: i32 },
    /// A slot takes an entry of its catalog.
    Hold { slot: usize, entry: usize },
    /// A number that the character gives for a held entry goes up.
    Level { slot: usize, position: usize, field: usize },
}

/// The state of the budgets and checks that depend on one choice of a character.
pub(super) struct Status {
    errors: usize,
    left: Vec<Option<Number>>,
}

impl Change<'_> {
    pub fn root(&self) -> Root {
        match *self {
            Self::Score { input, .. } => Root::Input(input),
            Self::Hold { slot, .. } | Self::Level { slot, .. } => Root::Slot(slot),
        }
    }
}

impl Status {
    pub fn has_points(&self) -> bool {
        self.left.iter().flatten().any(|left| *left > Number::ZERO)
    }

    /// The most points that any of its budgets has left.
    pub fn points(&self) -> usize {
        let most = self.left.iter().flatten().max().and_then(|left| left.floor().as_integer());
        most.unwrap_or(0).max(0) as usize
    }

    pub fn may_follow(&self, before: &Self, must_cost: bool) -> bool {
        self.errors <= before.errors
            && !self.has_spent(before, |left| left < Number::ZERO)
            && (!must_cost || self.has_spent(before, |_| true))
    }

    /// Whether some budget has less left than `before`, and what it has left `is_such`.
    fn has_spent(&self, before: &Self, is_such: impl Fn(Number) -> bool) -> bool {
        self.left
            .iter()
            .zip(&before.left)
            .any(|pair| matches!(pair, (Some(now), Some(was)) if now < was && is_such(*now)))
    }
}

impl<'a> CharacterBuilder<'a> {
    pub fn engine(&self) -> Engine<'_> {
        Engine::new(self.game, Some(&self.character))
    }

    /// Runs `draw` with the rules applied to the character so far.
    pub fn sample<T>(&mut self, draw: impl FnOnce(&mut Sampler, &Engine, &Variables) -> T) -> T {
        draw(self.sampler, &Engine::new(self.game, Some(&self.character)), &self.variables)
    }

    pub fn set(&mut self, path: &str, value: Value) {
        if !value.is_empty() {
            self.character.values.insert(path.into(), Spanned::unplaced(value));
        }
    }

    pub fn is_open(&self, path: &str) -> bool {
        !self.settled.values.contains_key(path)
    }

    /// A budget that cannot be computed counts as an error.
    pub fn status(&self, root: Root) -> Status {
        let (engine, mut errors) = (self.engine(), 0);
        let checks = self.dependencies.checks(root).map(|at| &self.game.checks[at]);
        for check in checks.filter(|check| check.severity == Severity::Error && engine.is_concerned(&check.kinds)) {
            errors += engine.count_breaches(check).unwrap_or(1);
        }
        let left =
            self.dependencies.budgets(root).map(|at| engine.left(at).inspect_err(|_| errors += 1).ok().flatten());
        Status { left: left.collect(), errors }
    }

    /// Makes a change, unless it overspends, breaks a rule, or is free where it `must_cost`. Returns the new status.
    pub fn try_change(&mut self, change: &Change, before: &Status, must_cost: bool) -> Option<Status> {
        let former = self.character.clone();
        let after = self.apply(change).unwrap_or(false).then(|| self.status(change.root()));
        let after = after.filter(|after| after.may_follow(before, must_cost));
        if after.is_none() {
            self.character = former;
        }
        after
    }

    /// Makes a change, and tells whether its own field or slot allows it.
    pub fn apply(&mut self, change: &Change) -> Result<bool, Diagnostic> {
        match *change {
            Change::Score { ref path, field, by, .. } => {
                let usual = self.character.values.get(path).map_or(&field.initial, |given| &given.value);
                let Some(moved) = moved(&self.engine(), field, usual, by, &Vec::new())? else { return Ok(false) };
                self.set(path, moved);
                Ok(true)
            }
            Change::Hold { slot, entry } => self.hold(slot, entry),
            Change::Level { slot, position, field } => {
                let (engine, fields) = (self.engine(), &self.game.slots[slot].fields);
                let Some(subject) = engine.subject(Handle::Held { slot, position }) else { return Ok(false) };
                let level = engine.field_of(&subject, fields.key(field), &fields[field]);
                let Some(level) = moved(&engine, &fields[field], &level, 1, &subject.variables())? else {
                    return Ok(false);
                };
                self.character.slots.entry(slot).or_default()[position]
                    .values
                    .insert(fields.key(field), Spanned::unplaced(level));
                Ok(true)
            }
        }
    }

    fn hold(&mut self, at: usize, entry: usize) -> Result<bool, Diagnostic> {
        let (game, position) = (self.game, self.character.held(at).len());
        let (slot, entry) = (&game.slots[at], &game.catalogs[game.slots[at].source].entries[entry]);
        let alike = (0..game.slots.len()).filter(|other| game.slots[*other].source == slot.source);
        let is_held =
            alike.flat_map(|other| self.character.held(other)).any(|held| same(&held.entry.name, &entry.name));
        if is_held || (slot.single && position > 0) {
            return Ok(false);
        }
        let mut held = Held::listed(entry.clone());
        self.character.slots.entry(at).or_default().push(held.clone());
        let engine = Engine::new(game, Some(&self.character));
        let Some(subject) = engine.subject(Handle::Held { slot: at, position }) else { return Ok(false) };
        let variables = subject.variables();
        let is_allowed = engine.holds(slot.accepts.as_ref(), &variables)? != Some(false)
            && engine
                .number(slot.max.as_ref(), &Vec::new())?
                .zip(engine.places_filled(at)?)
                .is_none_or(|(max, filled)| filled <= max)
            && (!slot.is_active() || engine.holds(entry.requires.as_ref(), &variables)? != Some(false));
        if !is_allowed {
            return Ok(false);
        }
        // Two entries that both replace a formula are an error of that value.
        entry
            .effects
            .keys()
            .filter_map(|key| game.derived.position(key))
            .try_for_each(|at| engine.terms(at).map(drop))?;
        for (key, field) in slot.fields.iter().filter(|(_, field)| field.is_required()) {
            held.values.insert(key, Spanned::unplaced(self.sampler.guess(&engine, field, &variables)?));
        }
        self.character.slots.entry(at).or_default()[position] = held;
        Ok(true)
    }
}

/// A number some steps further, if its field goes that far.
fn moved(
    engine: &Engine,
    field: &Field,
    from: &Value,
    by: i32,
    variables: &Variables,
) -> Result<Option<Value>, Diagnostic> {
    let (least, most) = bounds(engine, field, variables)?;
    let from = from.as_number().map_or(Some(least.unwrap_or(0)), Number::as_integer);
    let is_within = |to: &i64| least.is_none_or(|least| *to >= least) && most.is_none_or(|most| *to <= most);
    from.map(|from| from + i64::from(by)).filter(is_within).map(|to| Number::try_from(to).map(Value::from)).transpose()
}
