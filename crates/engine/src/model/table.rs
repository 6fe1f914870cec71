//! Scales and tables.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Field, Roll};
use crate::diag::{Span, Spanned};
use crate::formula::{Formula, Value};
use crate::locale::Locale;
use crate::number::Number;
use crate::text::{Keyed, same};
use crate::tree::Node;

/// The least number of a row, and its greatest unless it is a threshold such as `9+`.
type Range = (Number, Option<Number>);

/// Named steps, each worth one more than the last.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    /// Its printed name.
    #[serde(default)]
    pub label: String,
    /// What its first step is worth; 1 if it is left out.
    #[schemars(range(min = -1000, max = 1000))]
    pub first: Option<i32>,
    /// The names of its steps, from the lowest.
    pub steps: Vec<String>,
}

/// Rows under keys.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Table {
    /// Its printed name.
    pub label: String,
    /// Its columns, in their printed order. `key` and `name` print the row's own.
    pub columns: Keyed<Field>,
    /// Each row: a table of its columns, or one value.
    #[serde(rename = "rows")]
    pub written: Keyed<Node>,
    /// It is there for generators and formulas, and no document gets it.
    pub hidden: bool,
    /// The dice that are thrown on it. Left out, rows that run from 1 to a number take the die of that number.
    pub dice: Option<Formula>,
    /// The roll that it makes by itself.
    #[serde(skip)]
    pub roll: Option<Roll>,
    #[serde(skip)]
    pub rows: Keyed<Row>,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Its printed name: its key, unless it has another.
    pub name: String,
    pub aliases: Vec<String>,
    pub icon: Option<Spanned<String>>,
    pub color: Option<String>,
    pub cells: Keyed<Spanned<Value>>,
    /// It was written as one value, which a look-up gives directly.
    pub is_lone: bool,
    pub span: Span,
}

impl Scale {
    /// Each step's worth and name.
    pub fn steps(&self) -> impl Iterator<Item = (Number, &str)> {
        (self.first.unwrap_or(1)..).map(Number::from).zip(self.steps.iter().map(String::as_str))
    }

    pub fn name_of(&self, worth: Number) -> Option<&str> {
        self.steps().find(|(found, _)| *found == worth).map(|(_, name)| name)
    }

    /// The worth of a step; `1d8` is `d8`.
    pub fn worth_of(&self, name: &str) -> Option<Number> {
        let is_named = |step: &str| same(step, name) || (self.is_of_dice() && same(&format!("1{step}"), name));
        self.steps().find(|(_, step)| is_named(step)).map(|(worth, _)| worth)
    }

    /// Whether its steps are dice, for which a bare number would be ambiguous.
    pub fn is_of_dice(&self) -> bool {
        self.steps.iter().all(|step| step.strip_prefix(['d', 'D']).is_some_and(|faces| faces.parse::<u32>().is_ok()))
    }
}

impl Table {
    /// The column that a row of one value fills.
    pub const LONE_COLUMN: &str = "value";
    /// The column that says how likely a generator is to draw a row. It needs no declaring.
    pub const WEIGHT_COLUMN: &str = "weight";

    /// The key of a row as formulas see it: a number, if it reads as one.
    pub fn key_value(key: &str) -> Value {
        Number::parse(key).map_or_else(|| key.into(), Value::Number)
    }

    /// The row that `key` finds: by its name, or by a range that holds it.
    pub fn position(&self, key: &Value, locale: &Locale) -> Option<usize> {
        let Some(number) = key.as_number() else { return self.rows.position(&key.text(locale)) };
        if let Some(exact) = number.as_integer().and_then(|whole| self.rows.position(&whole.to_string())) {
            return Some(exact);
        }
        let holding =
            self.keyed_ranges().filter(|(_, (least, most))| *least <= number && most.is_none_or(|most| number <= most));
        holding.min_by_key(|(_, range)| rank(*range)).map(|(at, _)| at)
    }

    /// The position and the range of each row that has one. A number finds the first of them that holds it.
    pub fn ranges(&self) -> Vec<(usize, Range)> {
        let mut ranges: Vec<_> = self.keyed_ranges().collect();
        ranges.sort_by_key(|(_, range)| rank(*range));
        ranges
    }

    fn keyed_ranges(&self) -> impl Iterator<Item = (usize, Range)> {
        self.rows.keys().enumerate().filter_map(|(at, key)| Some((at, Self::range(key)?)))
    }

    /// The numbers that a key such as `3`, `1-2` or `9+` stands for.
    pub fn range(key: &str) -> Option<Range> {
        if let Some(least) = key.strip_suffix('+') {
            return Some((Number::parse(least)?, None));
        }
        let dash = key.char_indices().skip(1).find(|(_, letter)| ['-', '–'].contains(letter));
        let (least, most) = dash.map_or((key, key), |(at, dash)| (&key[..at], &key[at + dash.len_utf8()..]));
        Some((Number::parse(least)?, Some(Number::parse(most)?)))
    }
}

/// Where rows overlap, one number comes before a range, and that before a threshold, the highest first.
fn rank((least, most): Range) -> (Option<Number>, bool) {
    (most.is_none().then_some(-least), most != Some(least))
}
