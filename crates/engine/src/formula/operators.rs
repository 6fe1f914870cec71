//! Arithmetic and comparisons on values.

use super::{Dice, Operator, Value};
use crate::diag::{Diagnostic, error};
use crate::locale::Locale;
use crate::number::Number;

/// Limits the length of a text, since a chain of derived values can double it at each step.
const LONGEST_TEXT: usize = 100_000;

impl Value {
    /// The language's `+`.
    pub fn plus(self, other: Self, locale: &Locale) -> Result<Self, Diagnostic> {
        apply(Operator::Add, self, other, locale)
    }
}

/// Applies an operator that needs both its sides.
pub(super) fn apply(operator: Operator, left: Value, right: Value, locale: &Locale) -> Result<Value, Diagnostic> {
    use Operator::*;
    let outcome = match (operator, &left, &right) {
        (Equal, ..) => Some(left.equals(&right, locale).into()),
        (NotEqual, ..) => Some((!left.equals(&right, locale)).into()),
        (_, Value::None, _) | (_, _, Value::None) => Some(Value::None),
        (_, Value::Number(left), Value::Number(right)) => on_numbers(operator, *left, *right)?,
        (Add, Value::Text(_), _) | (Add, _, Value::Text(_)) => Some(text(left.text(locale) + &right.text(locale))?),
        _ => on_dice(operator, &left, &right)?.map(Value::Dice),
    };
    outcome.ok_or_else(|| error!("formula-operands", operator = operator.symbol(), left = &left, right = &right))
}

pub(super) fn text(text: String) -> Result<Value, Diagnostic> {
    if text.len() > LONGEST_TEXT { Err(error!("value-too-large")) } else { Ok(Value::Text(text)) }
}

fn on_numbers(operator: Operator, left: Number, right: Number) -> Result<Option<Value>, Diagnostic> {
    Ok(Some(match operator {
        Operator::Add => left.plus(right)?.into(),
        Operator::Subtract => left.plus(-right)?.into(),
        Operator::Multiply => left.times(right)?.into(),
        Operator::Divide => left.divided_by(right)?.into(),
        Operator::Less => (left < right).into(),
        Operator::LessOrEqual => (left <= right).into(),
        Operator::Greater => (left > right).into(),
        Operator::GreaterOrEqual => (left >= right).into(),
        _ => return Ok(None),
    }))
}

fn on_dice(operator: Operator, left: &Value, right: &Value) -> Result<Option<Dice>, Diagnostic> {
    let as_dice = |value: &Value| match value {
        Value::Dice(dice) => Some(dice.clone()),
        other => other.as_number().map(Dice::Fixed),
    };
    let (Some(left), Some(right)) = (as_dice(left), as_dice(right)) else { return Ok(None) };
    Ok(Some(match (operator, left, right) {
        (Operator::Add, left, right) => left.plus(right)?,
        (Operator::Subtract, left, right) => left.plus(right.times(-Number::ONE)?)?,
        (Operator::Multiply, Dice::Fixed(factor), dice) | (Operator::Multiply, dice, Dice::Fixed(factor)) => {
            dice.times(factor)?
        }
        (Operator::Divide, dice, Dice::Fixed(divisor)) => dice.times(Number::ONE.divided_by(divisor)?)?,
        _ => return Ok(None),
    }))
}
