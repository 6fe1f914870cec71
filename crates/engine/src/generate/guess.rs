//! Values for what a game gives no step for, from the declaration of their fields alone.

use super::sampler::Sampler;
use crate::diag::Diagnostic;
use crate::formula::{Dice, Die, Value, Variables};
use crate::locale::Locale;
use crate::model::{Field, Type};
use crate::number::Number;
use crate::rules::Engine;

/// How far a number goes on a side where its field sets no bound.
const SPREAD: i64 = 3;
const USUAL_DICE: [u32; 5] = [4, 6, 8, 10, 12];

/// The least and the greatest whole number that a field takes, where it says so.
pub(super) fn bounds(
    engine: &Engine,
    field: &Field,
    variables: &Variables,
) -> Result<(Option<i64>, Option<i64>), Diagnostic> {
    let steps =
        || engine.game.scale_of(&field.look).into_iter().flat_map(|scale| scale.steps()).map(|(worth, _)| worth);
    let least = engine.limit(field, field.min.as_ref(), variables)?.into_iter().chain(steps().next()).max();
    let most = engine.limit(field, field.max.as_ref(), variables)?.into_iter().chain(steps().last()).min();
    Ok((least.and_then(|least| least.ceil().as_integer()), most.and_then(|most| most.floor().as_integer())))
}

impl Sampler {
    /// A value of the field's type. Numbers lean to the middle of their range.
    pub fn guess(&mut self, engine: &Engine, field: &Field, variables: &Variables) -> Result<Value, Diagnostic> {
        let value = match (field.kind, field.catalog) {
            (_, Some(catalog)) => self.any_name(engine.game.catalogs[catalog].entries.keys()),
            (Some(Type::Choice), _) => self.any_name(field.choices.keys()),
            (Some(Type::Boolean), _) => (self.random.within(0..=1) == 1).into(),
            (Some(Type::Dice), _) => {
                self.any(&USUAL_DICE).map_or(Value::None, |faces| Value::Dice(Dice::new(None, Die::Faces(*faces))))
            }
            (Some(Type::Integer | Type::Number), _) => {
                let (least, most) = bounds(engine, field, variables)?;
                let least = least.unwrap_or(most.map_or(0, |most| (most - SPREAD).min(0)));
                let range = least..=most.unwrap_or(least + SPREAD).max(least);
                let twice = self.random.within(range.clone()) + self.random.within(range) + self.random.within(0..=1);
                Number::try_from(twice.div_euclid(2))?.into()
            }
            // Only a table could provide a text.
            _ => engine.game.locale.word("generated-placeholder").into(),
        };
        Ok(if field.is_list() && value != Value::None { Value::List(vec![value]) } else { value })
    }

    /// A given name that suits most games, and anyone.
    pub fn given_name(&mut self, locale: &Locale) -> String {
        let mut weighted = locale.word("generated-names").split_whitespace().map(|name| (name, 1)).collect();
        let name = self.take_fresh("", &mut weighted, |name| name).map_or("", |(name, _)| name);
        self.note_drawn("", name);
        name.into()
    }

    fn any_name<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Value {
        self.any(&names.collect::<Vec<_>>()).copied().into()
    }
}
