//! Evaluates formulas for one character, computing each value once, when it is first needed.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;

use super::effects::ActingSlots;
use crate::diag::{Diagnostic, error};
use crate::formula::{Evaluator, Formula, Handle, Value, Variables};
use crate::model::{Character, Computed, Field, Game, Kinds, LONGEST_CHAIN};
use crate::number::Number;

type Outcome = Result<Value, Diagnostic>;

/// What is computed, and for which entry.
type CacheKey = (Computed, Option<Handle>);

/// What is computed, with the length of the longest chain of values that ends on it. `None` while it is being
/// computed, which is how a cycle is detected.
type Cache = RefCell<HashMap<CacheKey, Option<(Outcome, usize)>>>;

/// A game's rules applied to a character. With no character, all that depends on one is unknown.
pub struct Engine<'a> {
    pub game: &'a Game,
    pub character: Option<&'a Character>,
    pub(super) known: Cache,
    /// The same for the complete game, in the players' version of one.
    pub(super) known_with_secrets: Cache,
    waiting: Cell<usize>,
    /// The longest chain among the values that the one being computed has read so far.
    longest_read: Cell<usize>,
    pub(super) acting_slots: OnceCell<ActingSlots>,
    pub(super) ignores_score_effects: bool,
    /// Whether a result must be true of every character, though there is none.
    pub(super) is_for_anyone: bool,
}

impl<'a> Engine<'a> {
    pub fn new(game: &'a Game, character: Option<&'a Character>) -> Self {
        Self {
            game,
            character,
            known: RefCell::default(),
            known_with_secrets: RefCell::default(),
            waiting: Cell::new(0),
            longest_read: Cell::new(0),
            acting_slots: OnceCell::new(),
            ignores_score_effects: false,
            is_for_anyone: false,
        }
    }

    pub fn evaluate(&self, formula: &Formula, variables: &Variables) -> Outcome {
        if let Some(complete) = formula.complete.get() {
            return self.evaluate_withheld(complete, variables);
        }
        match &formula.fault {
            Some(fault) => Err(fault.clone()),
            None => Evaluator::new(self, formula).value(&formula.expr, variables),
        }
    }

    /// The number that a formula gives, if there is a formula and it is known.
    pub fn number(&self, formula: Option<&Formula>, variables: &Variables) -> Result<Option<Number>, Diagnostic> {
        let Some(formula) = formula else { return Ok(None) };
        self.evaluate(formula, variables)?.number().map_err(|fault| fault.at(&formula.span))
    }

    /// Whether a condition holds: true if there is none, `None` if it is unknown.
    pub fn holds(&self, condition: Option<&Formula>, variables: &Variables) -> Result<Option<bool>, Diagnostic> {
        let Some(condition) = condition else { return Ok(Some(true)) };
        self.evaluate(condition, variables)?.truth().map_err(|fault| fault.at(&condition.span))
    }

    /// Whether the character is of one of these kinds. With no character, all kinds are concerned.
    pub fn is_concerned(&self, kinds: &Kinds) -> bool {
        self.character.is_none_or(|character| self.game.is_of(character, kinds))
    }

    /// The score, track or field at `path`: the file's or the default, and what the journal adds. It has no effects.
    pub fn input(&self, path: &str, field: &Field) -> Outcome {
        let Some(character) = self.character.filter(|_| self.is_concerned(&field.kinds)) else {
            return Ok(Value::None);
        };
        let given = character.values.get(path).map_or(&field.initial, |given| &given.value);
        match (given, character.awards.get(path)) {
            (Value::None, Some(earned)) => Ok(earned.clone()),
            (_, Some(earned)) => given.clone().plus(earned.clone(), &self.game.locale),
            (_, None) => Ok(self.linked(field, given)),
        }
    }

    /// A field's value, with the names of an entry field turned into those entries.
    pub fn linked(&self, field: &Field, value: &Value) -> Value {
        match (value, field.catalog) {
            (Value::List(names), Some(_)) => Value::List(names.iter().map(|name| self.linked(field, name)).collect()),
            (Value::Text(name), Some(catalog)) => {
                let entry = self.game.catalogs[catalog].entries.position(name);
                entry.map_or_else(|| value.clone(), |entry| self.listed(catalog, entry).value())
            }
            _ => value.clone(),
        }
    }

    /// Loading refuses the cycles and the long chains that it can see; those of a character's own entries stop here.
    pub(super) fn once(
        &self,
        what: Computed,
        entry: Option<Handle>,
        name: &str,
        compute: impl FnOnce() -> Outcome,
    ) -> Outcome {
        let (key, waiting) = ((what, entry), self.waiting.get());
        let too_long = || error!("chain-too-long", max = LONGEST_CHAIN);
        let known = self.known.borrow().get(&key).cloned();
        let (outcome, length) = match known {
            Some(Some(known)) => known,
            Some(None) => return Err(error!("formula-cycle", cycle = format!("{name} → {name}"))),
            None if waiting >= LONGEST_CHAIN => (Err(too_long()), 1),
            None => {
                self.known.borrow_mut().insert(key.clone(), None);
                self.waiting.set(waiting + 1);
                let read_before = self.longest_read.take();
                let computed = (compute(), self.longest_read.replace(read_before) + 1);
                self.waiting.set(waiting);
                // The end of a chain that is too long may be sound when it is asked for alone.
                match waiting > 0 && waiting + computed.1 > LONGEST_CHAIN {
                    true => self.known.borrow_mut().remove(&key),
                    false => self.known.borrow_mut().insert(key, Some(computed.clone())),
                };
                computed
            }
        };
        self.longest_read.set(self.longest_read.get().max(length));
        outcome.and_then(|value| if waiting + length > LONGEST_CHAIN { Err(too_long()) } else { Ok(value) })
    }
}
