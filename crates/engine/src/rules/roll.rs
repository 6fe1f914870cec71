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

/// An argument that was read, under the roll's spelling of its key.
pub type Argument = (String, Value);

/// A roll that is ready to be thrown.
pub struct Attempt<'a> {
    engine: &'a Engine<'a>,
    pub roll: &'a Roll,
    pub dice: Dice,
    pub target: Option<Number>,
    variables: Variables,
    /// Where it was asked for.
    span: Span,
}

impl<'a> Engine<'a> {
    pub fn roll(&self, key: &Spanned<String>) -> Result<&'a Roll, Diagnostic> {
        let unknown = || error!("unknown-roll", name = &key.value).at(&key.span).suggest(key, self.game.rolls.keys());
        self.game.rolls.get(key).ok_or_else(unknown)
    }

    /// The roll of this key, with arguments as a command or a directive gives them.
    pub fn attempt_at(&'a self, key: &Spanned<String>, given: &[(Key, Node)]) -> Result<Attempt<'a>, Diagnostic> {
        let roll = self.roll(key)?;
        let arguments = given.iter().map(|(key, node)| self.argument(roll, key, node));
        self.attempt(roll, arguments.collect::<Result<_, _>>()?, &key.span)
    }

    /// Reads an argument: a value as a file writes it, or a formula.
    pub fn argument(&self, roll: &Roll, key: &Key, node: &Node) -> Result<Argument, Diagnostic> {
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
        Ok(Attempt { engine: self, roll, dice, target, variables, span: span.clone() })
    }
}

/// A single word is not read as a formula: if it is a typo, the field's own error is clearer.
fn is_formula(text: &str) -> bool {
    text.contains(['.', '(', '[']) && text.contains(char::is_alphabetic)
}

fn unknown_dice(roll: &Roll, variables: &Variables, span: &Span) -> Diagnostic {
    match variables.iter().find(|(_, value)| *value == Value::None) {
        Some((key, _)) => error!("missing-argument", name = key, roll = &roll.label).at(span),
        None => error!("roll-needs-character", roll = &roll.label).at(&roll.formula.span),
    }
}

impl Attempt<'_> {
    pub fn distribution(&self) -> Result<Distribution, Diagnostic> {
        Distribution::of(&self.dice).map_err(|fault| fault.at(&self.span))
    }

    pub fn succeeds(&self, total: Number) -> Result<bool, Diagnostic> {
        let missing = || error!("missing-argument", name = TARGET, roll = &self.roll.label).at(&self.span);
        let target = self.target.ok_or_else(missing)?;
        let Some(success) = &self.roll.success else { return Ok(total >= target) };
        let variables = [self.variables.clone(), vec![("total".into(), total.into())]].concat();
        self.engine.holds(Some(success), &variables)?.ok_or_else(|| unknown_dice(self.roll, &variables, &self.span))
    }

    /// The chance to succeed, given the distribution of its dice.
    pub fn chance(&self, distribution: &Distribution) -> Result<BigRational, Diagnostic> {
        distribution.chance(|total| self.succeeds(total))
    }
}
