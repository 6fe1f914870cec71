//! A sheet whose pages the game's author drew, and the boxes that Massicot lays over them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::diag::Spanned;
use crate::text::Keyed;

/// Pages of your own, in place of those that Massicot lays out.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(deny_unknown_fields)]
pub struct OwnSheets {
    #[serde(flatten)]
    pub usual: OwnSheet,
    /// The same, for each other kind of character.
    pub kinds: Keyed<OwnSheet>,
}

/// The pages of one kind of character, and their boxes.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct OwnSheet {
    /// A PDF, or a picture for each page.
    pub pages: Vec<Spanned<String>>,
    /// The width of the pages in millimetres; if it is left out, a PDF's own, or A4's for a picture.
    #[schemars(range(min = 20, max = 1200))]
    pub width: Option<f64>,
    /// Where each value stands.
    pub boxes: Vec<OwnBox>,
    /// What has no box follows on a last page, unless it is named here.
    pub hide: Vec<Spanned<String>>,
}

/// The place of a value, or of a series of them: a group, a track's boxes, a slot's column.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OwnBox {
    /// What it holds, such as `name`, `abilities.str` or `weapons.attack`.
    pub show: Spanned<String>,
    /// Its left, top, width and height, in millimetres from the page's top left corner.
    pub at: Option<Vec<f64>>,
    /// In place of `at`: the name of a form field of the PDF, or one for each of a series.
    #[serde(default)]
    pub field: Vec<Spanned<String>>,
    /// The page that `at` is on; the first if it is left out.
    #[schemars(range(min = 1))]
    pub page: Option<u32>,
    /// From one box of a series to the next: millimetres to the right, and down.
    pub step: Option<Vec<f64>>,
    /// How many boxes `step` makes.
    #[schemars(range(min = 1, max = 200))]
    pub count: Option<u32>,
    /// The row, or the box of a track, at which the series starts; 1 if it is left out.
    #[schemars(range(min = 1, max = 200))]
    pub first: Option<u32>,
    /// The size of its text, in points.
    #[schemars(range(min = 4, max = 72))]
    pub size: Option<f64>,
    /// Where its text stands.
    pub align: Option<OwnAlign>,
}

/// Where a text stands in its box.
#[derive(Clone, Copy, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum OwnAlign {
    Left,
    Center,
    Right,
}

impl OwnSheets {
    /// That of a kind of character, if it has pages.
    pub fn of(&self, kind: &str) -> Option<&OwnSheet> {
        let is_usual = crate::text::same(kind, super::CharacterKind::USUAL);
        self.kinds.get(kind).or(is_usual.then_some(&self.usual)).filter(|sheet| !sheet.pages.is_empty())
    }
}
