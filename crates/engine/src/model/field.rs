//! A typed value of a character, an entry or a table's row.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Kinds;
use crate::diag::Spanned;
use crate::formula::{Formula, Phrase, Value};
use crate::text::Keyed;
use crate::tree::Node;

/// How a field or a derived value is printed.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Presentation {
    /// Its printed name.
    pub label: Spanned<String>,
    /// Its name inside a printed formula, if not its label.
    pub term: Option<String>,
    /// Its name where room is scarce.
    pub short: Option<String>,
    /// A sentence that explains it.
    pub description: Option<Spanned<String>>,
    /// The name of an icon.
    pub icon: Option<Spanned<String>>,
    /// A heading to sort it under.
    pub group: Option<String>,
    /// Free words, for templates.
    pub tags: Vec<String>,
    /// Print +2 rather than 2.
    pub signed: Option<bool>,
    /// Print 1/4 rather than 0.25.
    pub fraction: Option<bool>,
    /// Printed after the number.
    pub unit: Option<String>,
    /// Its values are the steps of this scale.
    pub scale: Option<Spanned<String>>,
    /// For the GM's eyes only.
    pub secret: Option<bool>,
}

/// A value that a file may give, or a group of them. A bare text is its label.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields, extend("x-shorthand" = "label"))]
pub struct Field {
    #[serde(flatten)]
    pub look: Presentation,
    /// Other keys that files may use for it.
    pub aliases: Vec<String>,
    /// The kind of its values.
    #[serde(rename = "type")]
    pub kind: Option<Type>,
    /// For a choice, the tables or groups whose keys are its values; for an entry, its catalog.
    pub of: Vec<Spanned<String>>,
    /// For a choice, its values; for dice, the only ones allowed.
    pub values: Vec<String>,
    /// It holds a list of such values.
    pub list: Option<bool>,
    /// Its value when the file gives none.
    pub default: Option<Node>,
    /// Left out of an entry, an error; out of a character, a warning.
    pub required: Option<bool>,
    /// Its least value.
    pub min: Option<Formula>,
    /// Its greatest value.
    pub max: Option<Formula>,
    /// For a track, how many boxes it has.
    pub boxes: Option<Formula>,
    /// How many boxes a blank sheet draws, when that depends on the character.
    #[schemars(range(max = 100))]
    pub most_boxes: Option<u32>,
    /// For a track, how it is drawn.
    pub shape: Option<TrackShape>,
    /// The kinds of character that have it; the usual one if this is left out.
    pub kinds: Kinds,
    /// Derived values whose label, in this text, gives way to the holder's number.
    pub personal: Vec<Spanned<String>>,
    /// For an entry's text: it may hold `{{ formulas }}`, which print as the holder's numbers.
    pub formulas: bool,
    /// A table: the group has an item for each of its rows.
    pub each: Option<Spanned<String>>,
    /// The members of the group, which inherit its keys.
    pub items: Keyed<Field>,
    /// Where a JSON, YAML or Markdown file has its value: a path, or a text with `{{ formulas }}`. The first that finds one counts.
    pub from: Vec<Phrase>,
    /// Where each passage has its name, in such a file.
    pub name_from: Vec<Phrase>,
    /// Where each passage or item has its text, in such a file.
    pub text_from: Vec<Phrase>,
    /// Words to take off the start of its value, or of each of its items, in such a file.
    pub strip: Vec<String>,

    #[serde(skip)]
    pub role: Role,
    /// What `default` reads as.
    #[serde(skip)]
    pub initial: Value,
    /// The values of a choice, found by any of their names.
    #[serde(skip)]
    pub choices: Keyed<Choice>,
    /// The position of an entry field's catalog.
    #[serde(skip)]
    pub catalog: Option<usize>,
    /// It was declared as `passages`, and its `kind` is now prose.
    #[serde(skip)]
    pub is_passages: bool,
}

/// The kind of a field's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    Text,
    Prose,
    Passages,
    Integer,
    Number,
    Boolean,
    Dice,
    Choice,
    Entry,
}

/// How a track is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum TrackShape {
    #[default]
    Boxes,
    Dots,
    /// A circle, cut into as many segments.
    Clock,
}

/// Under which table of `game.toml` a field was declared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Field,
    Score,
    Track,
    Column,
}

/// One value of a choice.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub label: String,
    pub icon: Option<String>,
    pub color: Option<String>,
}

impl Role {
    /// The key of that table.
    pub fn table(self) -> &'static str {
        match self {
            Self::Field => "fields",
            Self::Score => "scores",
            Self::Track => "tracks",
            Self::Column => "columns",
        }
    }
}

impl Presentation {
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    /// The fields of an entry without which this value is not printed: those that its `with:` tags name.
    pub fn printed_with(&self) -> impl Iterator<Item = &str> {
        self.tags.iter().filter_map(|tag| tag.strip_prefix("with:"))
    }

    pub fn term(&self) -> &str {
        self.term.as_deref().unwrap_or(&self.label)
    }

    pub fn short(&self) -> &str {
        self.short.as_deref().unwrap_or(self.term())
    }

    pub fn is_signed(&self) -> bool {
        self.signed == Some(true)
    }

    pub fn is_fraction(&self) -> bool {
        self.fraction == Some(true)
    }

    pub fn is_secret(&self) -> bool {
        self.secret == Some(true)
    }
}

impl Field {
    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Some(Type::Integer | Type::Number))
    }

    pub fn is_group(&self) -> bool {
        !self.items.is_empty()
    }

    pub fn is_list(&self) -> bool {
        self.list == Some(true)
    }

    /// Whether an entry's effect may act on it, as a value of a character.
    pub fn takes_effects(&self) -> bool {
        self.is_numeric() && self.role != Role::Track && !self.is_list()
    }

    pub fn is_required(&self) -> bool {
        self.default.is_none() && self.required.unwrap_or(self.role == Role::Score)
    }

    /// The field under its `key`, or each item of the group under its dotted path.
    pub fn leaves(&self, key: &str) -> Vec<(String, &Self)> {
        if !self.is_group() {
            return vec![(key.into(), self)];
        }
        self.items.iter().map(|(name, item)| (format!("{key}.{name}"), item)).collect()
    }

    /// The formulas that bound it.
    pub fn limits(&self) -> impl Iterator<Item = &Formula> {
        [&self.min, &self.max, &self.boxes].into_iter().flatten()
    }
}
