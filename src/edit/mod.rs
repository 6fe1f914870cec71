//! The way back: TOML rewritten with its comments, its order and its encoding, and nothing else changed.
//!
//! Values come in as a person would type them, and are written in the game's own spelling. One that
//! cannot be read is written as it came, so that nothing is lost and loading the file reports it.

mod answers;
mod catalog;
mod character;
mod convert;
mod document;
mod entry;
mod export;
mod fresh;
mod held;
mod issued;
mod journal;
mod leftovers;
mod lineup;
mod list;
mod listing;
mod marks;
mod merge;
mod passages;
mod rows;
mod spelling;
mod table;
mod target;

pub use catalog::CatalogFile;
pub use character::CharacterFile;
pub use entry::EntryForm;
pub use export::columns;
pub use fresh::{as_tables, toml_key, toml_value};
pub use issued::{ISSUED_MARK, Issued, split_issued};
pub use journal::JournalFile;
pub use listing::Listing;
pub use merge::Merge;
pub use spelling::{quoted, written};

/// One difference that an edit made. An empty side is a value that was not there, or is no longer.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Change {
    /// A dotted path, in the game's own keys.
    pub path: String,
    pub label: String,
    pub before: String,
    pub after: String,
}
