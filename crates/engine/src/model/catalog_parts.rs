//! What a catalog says of its groups of fields, and of the other files that describe its entries.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Presentation;
use crate::diag::Spanned;
use crate::text::Keyed;
use crate::tree::Node;

/// Files that list entries, such as trees of skills. Each entry's `from` reads, under this key, the one that lists it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Join {
    /// Files or folders, from the game's folder.
    pub sources: Vec<String>,
    /// Where they give the identifier or the name of an entry.
    pub on: Spanned<String>,
    /// What they hold, by that identifier or name.
    #[serde(skip)]
    pub records: Arc<Keyed<Node>>,
}

/// Fields of a catalog that are declared together, or a derived value for each of them.
#[derive(Clone, Debug)]
pub struct Group {
    pub look: Presentation,
    /// The key of each item's field or derived value.
    pub items: Keyed<String>,
    /// For derived values, the group of fields that they go through.
    pub follows: Option<String>,
}
