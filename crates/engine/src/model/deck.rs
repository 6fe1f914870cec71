//! Decks, and the sizes of their cards.

use schemars::JsonSchema;
use serde::Deserialize;

use super::CardArt;
use crate::diag::{Diagnostic, Spanned, error};
use crate::locale::Locale;
use crate::number::Number;
use crate::text::{Keyed, fold, same};

/// A deck. Each catalog has one under its own key; any other key declares one that is no catalog.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Deck {
    /// Its printed name; its catalog's if it is left out.
    pub label: Spanned<String>,
    /// What one of its cards is called.
    pub singular: Option<String>,
    /// The name of an icon.
    pub icon: Option<Spanned<String>>,
    /// "poker", "bridge", "tarot", "mini", or a width and a height in millimetres such as "70x120".
    #[serde(rename = "size")]
    pub written_size: Option<Spanned<String>>,
    /// A larger size, for the cards whose text overflows one face.
    #[serde(rename = "long_size")]
    pub written_long_size: Option<Spanned<String>>,
    /// Its cards are discs, as wide as `size` says.
    pub round: bool,
    /// Tables: it has a card for each row, or for each combination of their rows.
    pub each: Vec<Spanned<String>>,
    /// Prose that each of its cards carries.
    pub text: Option<Spanned<String>>,
    /// How many times each card is printed, unless an entry has its own number.
    #[schemars(range(max = 10_000), extend("x-aliases" = ["exemplaires"]))]
    pub copies: Option<u32>,
    /// Whether a player's deck holds it: by default, the entries that she has, and no other deck.
    pub players: Option<bool>,
    /// Its cards stay with the GM: a pack hands none out.
    #[schemars(extend("x-aliases" = ["mj"]))]
    pub gm: bool,
    /// With false, it is made only when it is asked for by name.
    pub build: Option<bool>,
    /// Your own background or frame for its cards.
    #[schemars(extend("x-aliases" = ["fond"]))]
    pub background: Option<CardArt>,
    /// Other backgrounds, under a field or a table of `each`, then under a value or a row.
    pub backgrounds: Keyed<Keyed<CardArt>>,
    /// Your own back for its cards.
    #[schemars(extend("x-aliases" = ["dos"]))]
    pub back: Option<CardArt>,
    /// Other backs, as `backgrounds`.
    pub backs: Keyed<Keyed<CardArt>>,

    #[serde(skip)]
    pub size: Size,
    #[serde(skip)]
    pub long_size: Option<Size>,
    /// The position of its catalog.
    #[serde(skip)]
    pub catalog: Option<usize>,
}

/// A width and a height in micrometres: whole numbers, so that what fits exactly fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, Deserialize)]
pub struct Size {
    pub width: i64,
    pub height: i64,
}

impl Deck {
    /// What one of its entries is called.
    pub fn label_of_one(&self) -> &str {
        self.singular.as_ref().unwrap_or(&self.label)
    }

    pub fn is_for_players(&self) -> bool {
        self.players.unwrap_or(self.catalog.is_some())
    }
}

impl Size {
    const NAMED: [(&str, Self); 4] = [
        ("poker", Self { width: 63_500, height: 88_900 }),
        ("bridge", Self { width: 57_150, height: 88_900 }),
        ("tarot", Self::TAROT),
        ("mini", Self { width: 44_450, height: 63_500 }),
    ];
    /// The largest that has a name.
    pub const TAROT: Self = Self { width: 69_850, height: 120_650 };
    const SIDES: std::ops::RangeInclusive<i64> = 10_000..=1_000_000;

    /// A size by its name, as `63,5 × 88 mm`, or as the one side of a square.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        if let Some((_, size)) = Self::NAMED.iter().find(|(name, _)| same(name, text)) {
            return Ok(*size);
        }
        let plain = fold(text).replace("mm", "");
        let (width, height) = plain.split_once(['x', '×', '*']).unwrap_or((&plain, &plain));
        let side = |text: &str| micrometres(text).filter(|side| Self::SIDES.contains(side));
        let size = side(width).zip(side(height)).map(|(width, height)| Self { width, height });
        size.ok_or_else(|| error!("invalid-card-size", value = text))
    }

    pub fn turned(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// "63.5 × 88.9 mm"
    pub fn text(self, locale: &Locale) -> String {
        let side = |side: i64| locale.as_typed(&locale.number(&millimetres(side).to_string()));
        format!("{}\u{a0}×\u{a0}{}\u{a0}mm", side(self.width), side(self.height))
    }

    /// With `margin` more on every side.
    pub fn grown(self, margin: i64) -> Self {
        Self { width: self.width + 2 * margin, height: self.height + 2 * margin }
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::NAMED[0].1
    }
}

/// The length that a number of millimetres spells.
pub fn micrometres(text: &str) -> Option<i64> {
    Some((Number::parse(text.trim())?.to_json().as_f64()? * 1000.0).round() as i64)
}

pub fn millimetres(micrometres: i64) -> f64 {
    micrometres as f64 / 1000.0
}
