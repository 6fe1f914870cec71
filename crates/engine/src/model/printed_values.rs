//! A value as a game prints it, with its scale, its sign and its unit.

use super::{Field, Game, Presentation};
use crate::formula::Value;

impl Game {
    /// A value as JSON gives it: a step of a scale of dice is its die.
    pub fn to_json(&self, look: &Presentation, value: &Value) -> serde_json::Value {
        match (value, self.scale_of(look).filter(|scale| scale.is_of_dice())) {
            (Value::List(items), _) => items.iter().map(|item| self.to_json(look, item)).collect(),
            (Value::Number(number), Some(scale)) => {
                scale.name_of(*number).map_or_else(|| value.to_json(&self.locale), Into::into)
            }
            _ => value.to_json(&self.locale),
        }
    }

    /// A value as it is printed: `+2`, `9 m`, `d8`, or the name of a step. Nothing if it is unknown.
    pub fn show(&self, look: &Presentation, value: &Value) -> String {
        let unit = look.unit.as_ref().map(|unit| format!("\u{a0}{unit}")).unwrap_or_default();
        match value {
            Value::None => String::new(),
            Value::List(items) => items.iter().map(|item| self.show(look, item)).collect::<Vec<_>>().join(", "),
            Value::Number(number) => match self.scale_of(look).and_then(|scale| scale.name_of(*number)) {
                Some(step) => step.into(),
                None if let Some(fraction) = number.to_fraction().filter(|_| look.is_fraction()) => {
                    let sign = if look.is_signed() && *number > Default::default() { "+" } else { "" };
                    format!("{sign}{fraction}{unit}")
                }
                None if look.is_signed() => number.signed(&self.locale) + &unit,
                None => number.text(&self.locale) + &unit,
            },
            Value::Dice(dice) => dice.text(&self.locale) + &unit,
            other => other.text(&self.locale),
        }
    }

    /// As [`Game::show`], with a choice under its label.
    pub fn show_field(&self, field: &Field, value: &Value) -> String {
        match value {
            Value::List(items) => items.iter().map(|item| self.show_field(field, item)).collect::<Vec<_>>().join(", "),
            Value::Text(key) => field.choices.get(key).map_or(key, |choice| &choice.label).clone(),
            _ => self.show(&field.look, value),
        }
    }
}
