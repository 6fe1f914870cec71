//! How a catalog's entries are set: on a card, in a book and on a screen.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

use super::Tone;
use crate::diag::Spanned;
use crate::formula::{Formula, Phrase};
use crate::text::Keyed;

/// How an entry is set. Whatever it neither names nor hides is printed too.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct EntryLayout {
    /// What stands under the name; the kind of entry and its family if it is left out.
    pub subtitle: Option<Vec<EntryItem>>,
    /// The badge beside the name: the first of these that has a value.
    pub corner: Vec<EntryItem>,
    /// The field, or "name", whose value gives an entry its colour and its sign: the first of these that it has.
    pub family: Vec<Spanned<String>>,
    /// "#RRGGBB", "primary" or "accent", for an entry whose family gives no colour.
    pub color: Option<Spanned<String>>,
    /// A colour for each value of the family.
    pub colors: Keyed<Spanned<String>>,
    /// How the dice in its texts are printed.
    pub dice: DiceStyle,
    /// From top to bottom.
    pub parts: Vec<EntryPart>,
    /// The parts that rest on the foot of a card.
    pub bottom: Vec<EntryPart>,
    /// What stands on a card's lower edge.
    pub footer: Vec<EntryItem>,
    /// The fields, values and groups that are not printed.
    pub hide: Vec<Spanned<String>>,
}

/// Some items, set in one way. A bare key, text or list is its `show`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "show"))]
pub struct EntryPart {
    /// Its items.
    pub show: Vec<EntryItem>,
    /// A text with `{{ formulas }}`, as its one item.
    pub text: Option<KeyOrText>,
    /// The label of its items, unless they have their own.
    pub label: Option<Spanned<String>>,
    /// How it is set; by default a row for a group, a text for prose, and a list for the rest.
    #[serde(rename = "as")]
    pub widget: Option<EntryWidget>,
    /// A heading above it.
    pub title: Option<Spanned<String>>,
    /// How many cells a grid or a row has on each line.
    #[schemars(range(min = 1, max = 12))]
    pub across: Option<u32>,
    /// What an empty item prints. It then keeps its place.
    pub blank: Option<Spanned<String>>,
    /// One of the theme's colours, in place of the entry's.
    pub tone: Option<Tone>,
    /// Other entries, drawn as a tree.
    pub tree: Option<EntryTree>,
    /// It is printed only for an `entry` of which this holds.
    pub when: Option<Formula>,
    /// It is printed only there.
    pub only: Option<Medium>,
}

/// One thing that an entry says. A bare key or text is its `show`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "show"))]
pub struct EntryItem {
    /// The key of a field, a derived value or a group; or a text that has `{{ formulas }}`.
    pub show: Option<KeyOrText>,
    /// A text, with or without formulas. It is left out if one of them has no value.
    pub text: Option<KeyOrText>,
    /// In place of its field's label; "" for none.
    pub label: Option<Spanned<String>>,
    /// A key or a text, printed small after it.
    pub note: Option<KeyOrText>,
    /// The name of an icon, in place of its field's.
    pub icon: Option<Spanned<String>>,
    /// The outline of its badge.
    pub shape: Option<BadgeShape>,
    /// How many boxes to tick it has.
    pub boxes: Option<Formula>,
    /// How many of them are ticked.
    pub ticked: Option<Formula>,
    /// It is printed only for an `entry` of which this holds.
    pub when: Option<Formula>,
    /// It is printed only there.
    pub only: Option<Medium>,
}

/// The entries that belong to the one being printed, each under those that it requires.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EntryTree {
    /// Their catalog.
    pub of: Spanned<String>,
    /// Their field that names the entry being printed.
    pub through: Spanned<String>,
    /// Their field that names those that they require.
    pub by: Spanned<String>,
    /// Their fields and values that stand under their names.
    #[serde(default)]
    pub columns: Vec<Spanned<String>>,
}

/// How a part is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum EntryWidget {
    /// Numbers in shapes.
    Badges,
    /// Scores side by side.
    Row,
    /// Facts in cells that keep their place.
    Grid,
    /// Facts one under another.
    List,
    /// Facts that run on.
    Line,
    /// Paragraphs.
    Text,
    /// Paragraphs on a pale background.
    Box,
    /// Paragraphs in italics.
    Flavor,
    /// The place of a card's art.
    Art,
    /// The entries that its `tree` finds.
    Tree,
}

/// The outline of a badge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BadgeShape {
    Shield,
    Heart,
    Arrow,
    Hexagon,
    Circle,
    Square,
    /// That of the die that its value names.
    Die,
}

/// How the dice in a text are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DiceStyle {
    #[default]
    Text,
    Bold,
    Shapes,
}

/// Where an entry is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Medium {
    Cards,
    /// Those of books, screens and handouts.
    Pages,
}

/// A text that may have formulas. With none, it may be a key.
#[derive(Clone, Debug)]
pub struct KeyOrText {
    pub written: Spanned<String>,
    pub phrase: Phrase,
    /// Loading finds that it is a note in plain words, rather than a key.
    pub is_words: bool,
}

impl EntryLayout {
    /// The keys by which a layout names what an entry's effects do, and what it requires.
    pub const EFFECTS: &str = "effects";
    pub const REQUIRES: &str = "requires";

    pub fn all_parts(&self) -> impl Iterator<Item = &EntryPart> {
        self.parts.iter().chain(&self.bottom)
    }

    pub fn all_items(&self) -> impl Iterator<Item = &EntryItem> {
        let in_parts = self.all_parts().flat_map(|part| &part.show);
        self.subtitle.iter().flatten().chain(&self.corner).chain(&self.footer).chain(in_parts)
    }

    pub fn notes_mut(&mut self) -> impl Iterator<Item = &mut KeyOrText> {
        let in_parts = self.parts.iter_mut().chain(&mut self.bottom).flat_map(|part| &mut part.show);
        let items = self.subtitle.iter_mut().flatten().chain(&mut self.corner).chain(&mut self.footer).chain(in_parts);
        items.filter_map(|item| item.note.as_mut())
    }

    pub fn formulas_mut(&mut self) -> Vec<&mut Formula> {
        let mut items: Vec<&mut EntryItem> =
            self.subtitle.iter_mut().flatten().chain(&mut self.corner).chain(&mut self.footer).collect();
        let mut formulas = Vec::new();
        for part in self.parts.iter_mut().chain(&mut self.bottom) {
            formulas.extend(&mut part.when);
            items.extend(&mut part.show);
        }
        for EntryItem { show, text, note, boxes, ticked, when, .. } in items {
            let texts = [show, text, note].into_iter().flatten();
            formulas.extend(texts.flat_map(|text| &mut text.phrase.parts).map(|(_, formula)| formula));
            formulas.extend([boxes, ticked, when].into_iter().flatten());
        }
        formulas
    }
}

impl KeyOrText {
    /// What is written, unless it is a text.
    pub fn key(&self) -> Option<&Spanned<String>> {
        (self.phrase.parts.is_empty() && !self.is_words).then_some(&self.written)
    }
}

impl<'de> Deserialize<'de> for KeyOrText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Spanned::<String>::deserialize(deserializer).map(|written| Self {
            phrase: Phrase::parse(&written),
            written,
            is_words: false,
        })
    }
}

impl JsonSchema for KeyOrText {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "KeyOrText".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Spanned::<String>::json_schema(generator)
    }
}
