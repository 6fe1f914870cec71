//! What a game says of its books: their pages, their look and their covers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Paper, Size, micrometres};
use crate::diag::{Diagnostic, Spanned, error};
use crate::text::fold;
use crate::tree::Node;

/// How the rulebooks look, and what they hold beside their chapters.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Book {
    /// The size of their pages: "a5", "a4", "letter", "a3", inches such as "6x9", or millimetres such as "170x240".
    pub paper: Option<Spanned<String>>,
    /// 1, 2, or "auto" for two on a page as wide as A4 or Letter. If it is left out, the look decides.
    pub columns: Option<Node>,
    /// How their pages are dressed.
    pub look: BookLook,
    /// Whether a chapter opens on a large initial. If it is left out, the look decides.
    pub drop_caps: Option<bool>,
    /// The colour of the paper, as "#RRGGBB".
    pub tint: Option<Spanned<String>>,
    /// A picture behind the text of every page.
    pub background: Option<Spanned<String>>,
    /// With false, they don't end on the blank character sheet.
    pub sheet: Option<bool>,
    /// The art inside the look's own cover: an icon's name, or a picture's path.
    pub cover: Option<Spanned<String>>,
    /// The same, for the GM's book.
    pub gm_cover: Option<Spanned<String>>,
    /// A front cover that is one picture, in place of the look's own.
    pub front: Option<FrontCover>,
    /// A back cover.
    pub back: Option<BackCover>,
    /// Markdown for the page of credits.
    pub credits: Option<Spanned<String>>,
    /// Chapters of `book/`, by their paths in it with no extension. They come first, and the others by their names.
    pub order: Vec<Spanned<String>>,
    /// The same, for `gm-book/`.
    pub gm_order: Vec<Spanned<String>>,
}

/// A design for a book's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BookLook {
    #[default]
    Plain,
    Classic,
    Zine,
}

/// A front cover. A bare text is its `picture`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "picture"))]
pub struct FrontCover {
    /// The path of a picture or a PDF; "none" drops an inherited cover.
    pub picture: Spanned<String>,
    /// Another, for the GM's book.
    pub gm_picture: Option<Spanned<String>>,
    /// Where the book's title is set over it; nowhere if it is left out.
    pub title: Option<CoverPlace>,
    /// The colour of that title, as "#RRGGBB"; white if it is left out.
    pub color: Option<Spanned<String>>,
}

/// A back cover. A bare text is its `picture`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-shorthand" = "picture"))]
pub struct BackCover {
    /// The path of a picture or a PDF.
    pub picture: Option<Spanned<String>>,
    /// Markdown that presents the book.
    pub text: Option<Spanned<String>>,
    /// Where that text is set; in the middle if it is left out.
    pub at: Option<CoverPlace>,
    /// Its colour, as "#RRGGBB"; over a picture, white if it is left out.
    pub color: Option<Spanned<String>>,
}

/// Where words stand on a cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum CoverPlace {
    None,
    Top,
    Middle,
    Bottom,
}

/// How many columns a page has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Columns {
    One,
    Two,
    Auto,
}

/// The size of a book's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PageSize {
    Named(Paper),
    Measured(Size),
}

impl Columns {
    /// In micrometres, the narrowest page that `auto` gives two columns.
    const WIDE_PAGE: u32 = 180_000;

    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        match fold(text).trim() {
            "1" => Ok(Self::One),
            "2" => Ok(Self::Two),
            "auto" => Ok(Self::Auto),
            _ => Err(error!("invalid-columns", value = text)),
        }
    }

    pub fn count(self, page_width: u32) -> usize {
        1 + usize::from(self == Self::Two || (self == Self::Auto && page_width >= Self::WIDE_PAGE))
    }
}

impl PageSize {
    const NAMED: [(&str, Paper); 4] =
        [("a4", Paper::A4), ("letter", Paper::Letter), ("a3", Paper::A3), ("a5", Paper::A5)];
    const SIDES: std::ops::RangeInclusive<i64> = 100_000..=600_000;
    /// With no unit, numbers up to this are inches: no page is so few millimetres wide.
    const MOST_INCHES: i64 = 24;

    /// A paper's name, or a width and a height such as `6x9`, `5.5 × 8.5 in`, `17x24cm` or `170x240`.
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let plain = fold(text);
        let named = Self::NAMED.iter().find(|(name, _)| *name == plain.trim()).map(|(_, paper)| Self::Named(*paper));
        named.or_else(|| Self::measured(&plain)).ok_or_else(|| error!("invalid-page-size", value = text))
    }

    fn measured(text: &str) -> Option<Self> {
        // Each unit in tenths of a millimetre.
        let unit = [("mm", 10), ("cm", 100), ("in", 254)].into_iter().find(|(name, _)| text.contains(name));
        let numbers = unit.map_or_else(|| text.into(), |(name, _)| text.replace(name, ""));
        let (width, height) = numbers.split_once(['x', '×', '*'])?;
        let (width, height) = (micrometres(width)?, micrometres(height)?);
        let usual = if width.max(height) <= Self::MOST_INCHES * 1000 { 254 } else { 10 };
        let tenths = unit.map_or(usual, |(_, tenths)| tenths);
        let side = |side: i64| Some(side.checked_mul(tenths)? / 10).filter(|side| Self::SIDES.contains(side));
        Some(Self::Measured(Size { width: side(width)?, height: side(height)? }))
    }

    pub fn micrometres(self) -> (u32, u32) {
        match self {
            Self::Named(paper) => paper.micrometres(),
            Self::Measured(size) => (size.width as u32, size.height as u32),
        }
    }

    /// The pages of a booklet. A named paper is that of its sheets, and a measure is that of the pages themselves.
    pub fn in_booklet(self) -> (u32, u32) {
        match self {
            Self::Named(paper) => paper.folded(),
            Self::Measured(_) => self.micrometres(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PageSize;

    #[test]
    fn a_page_is_measured_in_inches_or_millimetres() {
        for (text, size) in [
            ("A5", (148_000, 210_000)),
            ("6x9", (152_400, 228_600)),
            ("5,5 × 8.5 in", (139_700, 215_900)),
            ("17x24cm", (170_000, 240_000)),
            ("240 X 170", (240_000, 170_000)),
        ] {
            assert_eq!(PageSize::parse(text).unwrap().micrometres(), size, "{text}");
        }
        for text in ["", "a7", "6x", "50x80", "6x9mm", "-6x9", "700x700", "6x9x2", "999999999999999x9in"] {
            assert!(PageSize::parse(text).is_err(), "{text}");
        }
    }
}
