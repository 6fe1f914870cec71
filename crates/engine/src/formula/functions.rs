//! The language's functions.

use super::{Dice, Die, Function, Keep, Pool, Value, dice, operators};
use crate::diag::{Diagnostic, error, message};
use crate::locale::Locale;
use crate::number::Number;

/// Lists can hold one another; this bounds all that a list holds, at any depth.
const LONGEST_LIST: usize = 100_000;

impl Function {
    /// Whether a lone argument stands for its elements.
    pub fn takes_collection(self) -> bool {
        use Function::*;
        matches!(self, Min | Max | Sum | Count | Any | All | First | List | Join)
    }
}

pub(super) fn apply(function: Function, values: Vec<Value>, locale: &Locale) -> Result<Value, Diagnostic> {
    let is_unknown = values.contains(&Value::None);
    match (function, &values[..]) {
        (Function::Has, [value]) => Ok((!value.is_empty()).into()),
        (Function::Count, _) => Ok(Number::from(values.len()).into()),
        (Function::First, _) => Ok(values.into_iter().find(|value| *value != Value::None).unwrap_or_default()),
        (Function::List, _) => list(flattened(values)),
        (Function::Join, _) => operators::text(Value::List(flattened(values)).text(locale)),
        (Function::Any, _) => decided_by(true, &values),
        (Function::All, _) => decided_by(false, &values),
        _ if is_unknown => Ok(Value::None),
        (Function::Sum, _) => {
            values.into_iter().try_fold(Number::ZERO.into(), |sum: Value, term| sum.plus(term, locale))
        }
        (Function::Min, _) => Ok(numbers(&values)?.into_iter().min().into()),
        (Function::Max, _) => Ok(numbers(&values)?.into_iter().max().into()),
        (Function::Floor, [Value::Dice(dice)]) => Ok(Value::Dice(dice.clone().floor())),
        (Function::Best, [kept, thrown]) => keeping(Keep::Best, kept, thrown, locale),
        (Function::Worst, [kept, thrown]) => keeping(Keep::Worst, kept, thrown, locale),
        (Function::Blank, [thrown, face]) => {
            let mut pool = pool(thrown, locale)?;
            let whole = face.as_number().and_then(Number::as_integer);
            pool.blanks.push(whole.ok_or_else(|| face.mismatch(message!("kind-integer")))?);
            Dice::Pool(pool).bounded().map(Value::Dice)
        }
        (Function::Explode, [thrown, times]) => {
            Ok(Value::Dice(Dice::Pool(pool(thrown, locale)?.exploding(times.as_number())?)))
        }
        _ => on_numbers(function, &numbers(&values)?, locale),
    }
}

fn on_numbers(function: Function, numbers: &[Number], locale: &Locale) -> Result<Value, Diagnostic> {
    Ok(match (function, numbers) {
        (Function::Floor, [number]) => number.floor().into(),
        (Function::Ceil, [number]) => number.ceil().into(),
        (Function::Round, [number]) => number.round().into(),
        (Function::Abs, [number]) => number.abs().into(),
        (Function::Signed, [number]) => Value::Text(number.signed(locale)),
        (Function::Dice, [count, faces]) => {
            Value::Dice(Dice::new(Some(dice::count(*count)?), Die::with_faces(*faces)?))
        }
        _ => return Err(error!("formula-arguments", name = function.name(), count = 1_usize)),
    })
}

pub(super) fn list(items: Vec<Value>) -> Result<Value, Diagnostic> {
    fn size(items: &[Value]) -> usize {
        items.iter().map(|item| if let Value::List(inner) = item { 1 + size(inner) } else { 1 }).sum()
    }
    if size(&items) > LONGEST_LIST { Err(error!("value-too-large")) } else { Ok(Value::List(items)) }
}

fn flattened(values: Vec<Value>) -> Vec<Value> {
    let spread = |value| match value {
        Value::None => Vec::new(),
        Value::List(inner) => flattened(inner),
        other => vec![other],
    };
    values.into_iter().flat_map(spread).collect()
}

/// `any` and `all`: one value equal to `decisive` is the result; otherwise an unknown value makes it unknown.
fn decided_by(decisive: bool, values: &[Value]) -> Result<Value, Diagnostic> {
    let truths = values.iter().map(Value::truth).collect::<Result<Vec<_>, _>>()?;
    if truths.contains(&Some(decisive)) {
        return Ok(decisive.into());
    }
    Ok((!truths.contains(&None)).then_some(!decisive).into())
}

fn numbers(values: &[Value]) -> Result<Vec<Number>, Diagnostic> {
    values.iter().filter_map(|value| value.number().transpose()).collect()
}

fn pool(thrown: &Value, locale: &Locale) -> Result<Pool, Diagnostic> {
    let pool = match thrown {
        Value::Dice(dice) => dice.clone().into_pool(),
        Value::List(items) if items.is_empty() => Some(Pool::default()),
        Value::List(items) => return pool(&apply(Function::Sum, flattened(items.clone()), locale)?, locale),
        _ => None,
    };
    pool.ok_or_else(|| thrown.mismatch(message!("kind-pool")))
}

fn keeping(keep: fn(u32) -> Keep, kept: &Value, thrown: &Value, locale: &Locale) -> Result<Value, Diagnostic> {
    let kept = dice::count(kept.number()?.unwrap_or_default())?;
    let mut pool = pool(thrown, locale)?;
    if kept < pool.dice.iter().map(|(count, _)| count.unwrap_or(1)).sum() {
        pool.keep = Some(keep(kept));
    }
    Ok(Value::Dice(Dice::Pool(pool)))
}
