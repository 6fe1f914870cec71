//! What may be asked of a book, beside what its game says.

use massicot_engine::model::{BookLook, Columns, PageSize};
use serde::{Deserialize, Serialize};

/// In micrometres.
pub const WIDEST_SPINE: i64 = 100_000;
/// Of pages, that a book may be padded to.
pub const LARGEST_MULTIPLE: usize = 64;

/// What is left out is as the game says. Lengths are in micrometres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BookOptions {
    /// The size of its pages, or of a booklet's sheets.
    pub paper: Option<PageSize>,
    pub columns: Option<Columns>,
    pub look: Option<BookLook>,
    pub is_booklet: bool,
    pub saves_ink: bool,
    pub bleed: i64,
    /// Blank pages bring its page count to a multiple of this.
    pub pad_to: Option<usize>,
    pub part: BookPart,
}

/// A print shop takes a book's cover and its pages as two files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BookPart {
    #[default]
    Whole,
    Interior,
    /// Back, spine and front on one sheet.
    Cover {
        spine: i64,
    },
}

impl BookOptions {
    /// What its file's name adds to "book".
    pub(super) fn suffix(&self) -> &'static str {
        match self.part {
            _ if self.is_booklet => "-booklet",
            BookPart::Whole => "",
            BookPart::Interior => "-interior",
            BookPart::Cover { .. } => "-cover",
        }
    }
}
