//! A game's roll, given its arguments.

use num_rational::BigRational;

use super::Engine;
use crate::diag::{Diagnostic, Span, Spanned, error, message};
use crate::dice::Distribution;
use crate::formula::{Dice, Formula, Value, Variables};
use crate::load;
use crate::load::written;
use crate::model::{Field, Roll, Type};
use crate::number::Number;
use crate::text::same;
use crate::tree::{Key, Kind, Node};

/// The argument that every roll takes: what its total is compared with.
pub const TARGET: &str = "target";

/// The argument that a roll with outcomes takes: the one whose chance is asked.
pub const OUTCOME: &str = "outcome";

/// An argument that was read, under the roll's spelling of its key.
pub type Argument = (String, Value);

/// A roll that is ready to be thrown.
pub struct Attempt<'a> {
    pub(super) engine: &'a Engine<'a>,
    pub roll: &'a Roll,
    pub dice: Dice,
    pub target: Option<Number>,
    /// The position of the outcome whose chance is asked.
    pub outcome: Option<usize>,
    pub(super) variables: Variables,
    /// Where it was asked for.
    pub(super) span: Span,
}

impl<'a> Engine<'a> {
    /// The roll of this key, or else the one on the table of this key.
    pub fn roll(&self, key: &Spanned<String>) -> Result<&'a Roll, Diagnostic> {
        let (rolls, tables) = (&self.game.rolls, &self.game.tables);
        match (rolls.get(key), tables.get(key)) {
            (Some(roll), _) => Ok(roll),
            (None, Some(table)) => {
                table.roll.as_ref().ok_or_else(|| error!("table-without-dice", table = &table.label).at(&key.span))
            }
            (None, None) => {
                let thrown =
                    tables.iter().filter(|(_, table)| table.roll.is_some() && !table.hidden).map(|(key, _)| key);
                Err(error!("unknown-roll", name = &key.value).at(&key.span).suggest(key, rolls.keys().chain(thrown)))
            }
        }
    }

    /// Whether `key` names an outcome of `roll`, rather than one of its own arguments.
    pub(super) fn is_outcome_argument(&self, roll: &Roll, key: &str) -> bool {
        same(key, OUTCOME) && roll.args.get(key).is_none() && (roll.table.is_some() || !roll.outcomes.is_empty())
    }

    /// The roll of this key, with arguments as a command or a directive gives them.
    pub fn attempt_at(&'a self, key: &Spanned<String>, given: &[(Key, Node)]) -> Result<Attempt<'a>, Diagnostic> {
        let roll = self.roll(key)?;
        let arguments = given.iter().map(|(key, node)| self.argument(roll, key, node));
        self.attempt(roll, arguments.collect::<Result<_, _>>()?, &key.span)
    }

    /// Reads an argument: a value as a file writes it, or a formula.
    pub fn argument(&self, roll: &Roll, key: &Key, node: &Node) -> Result<Argument, Diagnostic> {
        if self.is_outcome_argument(roll, key) {
            let (outcomes, name) = (self.outcomes(roll), node.text()?);
            let unknown = || error!("unknown-value", value = &name).at(&node.span).suggest(&name, outcomes.keys());
            return Ok((OUTCOME.into(), outcomes.find(&name).ok_or_else(unknown)?.0.into()));
        }
        self.read_argument(roll, key, |field| match (load::value(self.game, field, node), &node.kind) {
            (Err(_), Kind::Text(text)) if is_formula(text) => {
                self.as_field(field, self.evaluate(&Formula::parse(text, &node.span), &Vec::new())?, &node.span)
            }
            (read, _) => read,
        })
    }

    pub(super) fn read_argument(
        &self,
        roll: &Roll,
        key: &Key,
        read: impl FnOnce(&Field) -> Result<Value, Diagnostic>,
    ) -> Result<Argument, Diagnostic> {
        let target = Field { kind: Some(Type::Number), ..Field::default() };
        let unknown = || {
            let unknown = error!("unknown-argument", name = &key.value, roll = &roll.label);
            unknown.at(&key.span).suggest(key, roll.args.keys().chain([TARGET]))
        };
        let (name, field) =
            roll.args.find(key).or(same(key, TARGET).then_some((TARGET, &target))).ok_or_else(unknown)?;
        let value = read(field).map_err(|fault| fault.with_note(&message!("for-argument", name = name)))?;
        Ok((name.into(), self.linked(field, &value)))
    }

    /// A computed value, as `field` would hold it.
    pub fn as_field(&self, field: &Field, value: Value, span: &Span) -> Result<Value, Diagnostic> {
        match value {
            Value::Dice(_) if field.kind == Some(Type::Dice) => Ok(value),
            _ => load::value(self.game, field, &written(self.game, field, &value)).map_err(|fault| fault.at(span)),
        }
    }

    /// What `given` leaves out has its default.
    pub fn attempt(&'a self, roll: &'a Roll, given: Vec<Argument>, span: &Span) -> Result<Attempt<'a>, Diagnostic> {
        let mut variables: Variables = Vec::new();
        for (key, value) in given {
            if variables.iter().any(|(other, _)| *other == key) {
                return Err(error!("duplicate-key", key = key).at(span));
            }
            variables.push((key, value));
        }
        for (key, field) in roll.args.iter() {
            if variables.iter().all(|(given, _)| given != key) {
                variables.push((key.into(), self.linked(field, &field.initial)));
            }
        }
        for (key, value) in &variables {
            let Some(field) = roll.args.get(key) else { continue };
            if let Some(breach) = self.out_of_bounds(key, field, value, &variables)? {
                return Err(breach.at(span));
            }
        }
        let dice = match self.evaluate(&roll.formula, &variables)? {
            Value::Dice(dice) => dice,
            Value::Number(number) => Dice::Fixed(number),
            Value::None => return Err(unknown_dice(roll, &variables, span)),
            other => return Err(other.mismatch(message!("kind-dice")).at(&roll.formula.span)),
        };
        let target = variables.iter().find(|(key, _)| key == TARGET).and_then(|(_, target)| target.as_number());
        let asked = variables.iter().position(|(key, _)| self.is_outcome_argument(roll, key));
        let outcome =
            asked.and_then(|at| self.outcomes(roll).position(&variables.remove(at).1.text(&self.game.locale)));
        Ok(Attempt { engine: self, roll, dice, target, outcome, variables, span: span.clone() })
    }
}

/// A single word is not read as a formula: if it is a typo, the field's own error is clearer.
fn is_formula(text: &str) -> bool {
    text.contains(['.', '(', '[']) && text.contains(char::is_alphabetic)
}

pub(super) fn unknown_dice(roll: &Roll, variables: &Variables, span: &Span) -> Diagnostic {
    match variables.iter().find(|(_, value)| *value == Value::None) {
        Some((key, _)) => error!("missing-argument", name = key, roll = &roll.label).at(span),
        None => error!("roll-needs-character", roll = &roll.label).at(&roll.formula.span),
    }
}

impl Attempt<'_> {
    pub fn distribution(&self) -> Result<Distribution, Diagnostic> {
        Distribution::of(&self.dice).map_err(|fault| fault.at(&self.span))
    }

    /// Whether it was given a target or an outcome, and so has a chance.
    pub fn is_judged(&self) -> bool {
        self.target.is_some() || self.outcome.is_some()
    }

    pub fn succeeds(&self, total: Number) -> Result<bool, Diagnostic> {
        let missing = || error!("missing-argument", name = TARGET, roll = &self.roll.label).at(&self.span);
        let target = self.target.ok_or_else(missing)?;
        let Some(success) = &self.roll.success else { return Ok(total >= target) };
        let variables = [self.variables.clone(), vec![("total".into(), total.into())]].concat();
        self.engine.holds(Some(success), &variables)?.ok_or_else(|| unknown_dice(self.roll, &variables, &self.span))
    }

    /// The chance of the outcome that is asked, or else to succeed, given the distribution of its dice.
    pub fn chance(&self, distribution: &Distribution) -> Result<BigRational, Diagnostic> {
        match self.outcome {
            Some(at) => Ok(self.outcome_chances(distribution)?.swap_remove(at)),
            None => distribution.chance(|total| self.succeeds(total)),
        }
    }
}
