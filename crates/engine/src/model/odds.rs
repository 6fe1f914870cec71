//! Tables of odds, as a game declares them.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::diag::Spanned;
use crate::text::Keyed;
use crate::tree::Node;

/// A roll's odds, as its arguments vary along rows and columns.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Odds {
    /// Its printed name.
    pub label: Spanned<String>,
    /// A sentence that says how to read it.
    pub note: Option<Spanned<String>>,
    /// The roll's key.
    pub roll: Spanned<String>,
    /// What the cells hold.
    #[serde(default)]
    pub show: Measure,
    /// The arguments that are the same in every cell. `target` is one.
    #[serde(default)]
    pub args: Keyed<Node>,
    /// What varies from row to row.
    pub rows: Axis,
    /// What varies from column to column.
    pub columns: Axis,
}

/// What is said of a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// The chance to succeed against `target`.
    #[default]
    Chance,
    /// The mean total.
    Mean,
}

/// The rows or the columns of a table of odds.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Axis {
    /// Its printed name; that of its argument if it is left out.
    pub label: Option<Spanned<String>>,
    /// The argument that varies, or `target`, or `outcome`.
    pub arg: Option<Spanned<String>>,
    /// Its values. With no `arg`, each is a table of several arguments.
    pub values: Vec<Node>,
    /// A table whose rows give the values, and name them.
    pub table: Option<Spanned<String>>,
    /// The column of that table which holds the values.
    pub column: Option<Spanned<String>>,
    /// A scale whose steps name the values.
    pub scale: Option<Spanned<String>>,
}
