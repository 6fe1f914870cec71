//! What a game says of its screen and its aide-mémoire.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::diag::Spanned;
use crate::text::Keyed;
use crate::tree::Node;

/// A titled piece of a screen or of an aide-mémoire. A bare text is its `text`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "text"))]
pub struct Block {
    /// Its heading.
    #[schemars(extend("x-aliases" = ["titre"]))]
    pub title: Option<Spanned<String>>,
    /// A few words beside the heading.
    pub note: Option<Spanned<String>>,
    /// The name of an icon.
    pub icon: Option<Spanned<String>>,
    /// Which of the theme's colours it takes.
    #[serde(default)]
    pub tone: Tone,
    /// For the GM's eyes only.
    #[serde(default)]
    pub secret: bool,
    /// Markdown, with directives.
    #[schemars(extend("x-aliases" = ["texte"]))]
    pub text: Spanned<String>,
}

/// A colour of the theme.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Primary,
    Accent,
}

/// One page of blocks.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Panel {
    /// Its heading.
    #[schemars(extend("x-aliases" = ["titre"]))]
    pub title: Option<Spanned<String>>,
    /// A sentence across from the heading.
    pub motto: Option<Spanned<String>>,
    /// The name of an icon.
    pub icon: Option<Spanned<String>>,
    /// Keys of blocks, tables, scales or odds: one list, which flows, or a list for each column.
    #[schemars(extend("x-aliases" = ["blocs"]))]
    pub blocks: Option<Vec<Node>>,
    /// The relative widths of its columns, such as [7, 5].
    #[schemars(inner(range(min = 1, max = 100)))]
    pub widths: Vec<u32>,
}

/// The GM's screen.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Screen {
    /// Which way up its panels are.
    pub orientation: Orientation,
    /// The panels that face the GM.
    pub panels: Keyed<Panel>,
    /// Which of those to print, from left to right; all of them if it is left out.
    pub order: Vec<Spanned<String>>,
    /// The panels that face the players.
    pub players: Keyed<Panel>,
    /// Which of those to print, from left to right; all of them if it is left out, and none if it is empty.
    pub players_order: Option<Vec<Spanned<String>>>,
    /// Whether to print the side that faces the players; if it is left out, whenever that has a panel.
    pub players_side: Option<bool>,
}

/// Which way up a page is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    #[default]
    Landscape,
    Portrait,
}
