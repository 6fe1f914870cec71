//! Generators: how entries and characters are drawn.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::diag::{Span, Spanned};
use crate::formula::{Formula, Phrase};
use crate::text::Keyed;

/// Draws an entry of a catalog, or a character.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Generator {
    /// The catalog of what it makes; it makes a character if this is left out.
    pub catalog: Option<Spanned<String>>,
    /// The kind of character that it makes; that of its own key if this is left out, or else the usual one.
    pub kind: Option<Spanned<String>>,
    /// What is drawn, in order: a key of the result, or a name for later steps to read.
    pub steps: Keyed<Step>,
    /// What a result must satisfy; one that doesn't is drawn again.
    pub requires: Option<Formula>,

    /// The position of its catalog.
    #[serde(skip)]
    pub source: Option<usize>,
    /// The positions of its steps, each after those whose names it reads.
    #[serde(skip)]
    pub order: Vec<usize>,
}

/// One draw. A bare text is its `text`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "text"))]
pub struct Step {
    /// The step is taken only then.
    pub when: Option<Formula>,
    /// A table, a catalog, a group or a list to draw from.
    pub from: Option<Formula>,
    /// Whether an `entry` may be drawn.
    #[serde(rename = "where")]
    pub filter: Option<Formula>,
    /// How likely an `entry`, or the score of a `key`, is.
    pub weight: Option<Formula>,
    /// How many are drawn, held or raised. Dice are thrown.
    pub count: Option<Formula>,
    /// How many scores of the group are lowered by one beforehand. Dice are thrown.
    pub lower: Option<Formula>,
    /// What one result has drawn, the next ones avoid while there is a choice.
    pub vary: bool,
    /// A formula for its value. Dice are thrown.
    pub value: Option<Formula>,
    /// Its text, whose `{{ formulas }}` also read `entry` and `value`.
    pub text: Option<Spanned<String>>,

    #[serde(skip)]
    pub phrase: Option<Phrase>,
    #[serde(skip)]
    pub target: Target,
}

/// What a step's key stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// Only a name for other steps.
    #[default]
    Local,
    /// One of Massicot's own keys, in its first spelling.
    Own(&'static str),
    /// A field of the catalog.
    Field(usize),
    /// A character's score, field or group, or one item of that group.
    Input(usize, Option<usize>),
    Slot(usize),
}

impl Generator {
    /// The generator that every game has, whether or not it gives it steps.
    pub const CHARACTER: &str = "character";
}

impl Step {
    /// Whether it gives a value itself, rather than guide the spending of points.
    pub fn gives_value(&self) -> bool {
        self.from.is_some() || self.value.is_some() || self.text.is_some()
    }

    /// The formulas that see no `entry`.
    pub fn outer_formulas(&self) -> impl Iterator<Item = &Formula> {
        [&self.from, &self.when, &self.count, &self.lower].into_iter().flatten()
    }

    /// The formulas that are evaluated for each thing drawn.
    pub fn inner_formulas(&self) -> impl Iterator<Item = &Formula> {
        let of_text = self.phrase.iter().flat_map(Phrase::formulas);
        [&self.filter, &self.weight, &self.value].into_iter().flatten().chain(of_text)
    }

    pub fn span(&self) -> Span {
        let mut spans = self.outer_formulas().chain(self.inner_formulas()).map(|formula| &formula.span);
        spans.next().or(self.text.as_ref().map(|text| &text.span)).cloned().unwrap_or_default()
    }
}
