//! What a game, a catalog and a character are. Reads no files.
//!
//! The structs that derive `JsonSchema` are the grammar of the files, and their comments are what
//! an editor shows. The fields that serde skips are filled in by `load`.

mod book;
mod card_art;
mod catalog;
mod catalog_parts;
mod character;
mod character_names;
mod deck;
mod effect;
mod entry_layout;
mod field;
mod field_name;
mod field_series;
mod formula_check;
mod game;
mod generator;
mod journal;
mod kind;
mod misplaced_names;
mod names;
mod never_equal;
mod odds;
mod own_sheet;
mod pack;
mod printed_values;
mod rule;
mod screen;
mod settings;
mod sheet;
mod table;
mod theme;

pub use book::{BackCover, Book, BookLook, Columns, CoverPlace, FrontCover, PageSize};
pub use card_art::CardArt;
pub use catalog::{Catalog, Entry, Slot, is_picture};
pub use catalog_parts::{Group, Join};
pub use character::{Character, Held, Provenance};
pub use character_names::{CharacterNames, called};
pub use deck::{Deck, Size, micrometres, millimetres};
pub use effect::{Affected, Effect};
pub use entry_layout::{BadgeShape, EntryItem, EntryLayout, EntryPart, EntryTree, EntryWidget, KeyOrText, Medium};
pub use field::{Choice, Field, Presentation, Role, TrackShape, Type};
pub use field_name::{Amount, FieldName, RowPart, TICKED, UNTICKED};
pub use field_series::FieldSeries;
pub use game::{FORMAT, GAINS, Game, Layer, Root};
pub use generator::{Generator, Step, Target};
pub use journal::{Attendance, Journal, Night, calendar_day};
pub use kind::{CharacterKind, Kinds};
pub use names::{Computed, Locals, Named, Shape, on_entry};
pub use odds::{Axis, Measure, Odds};
pub use own_sheet::{OwnBox, OwnSheet};
pub use pack::{Draw, Pack, Part};
pub use rule::{Bases, Budget, Check, Cost, Derived, Example, LONGEST_CHAIN, Membership, Pick, Roll, Wording};
pub use screen::{Block, Orientation, Panel, Tone};
pub use settings::{Flip, Paper, Printer, Settings};
pub use sheet::{
    LaidItem, LaidPart, PartWidth, Sheet, SheetColumn, SheetItem, SheetLayout, SheetPart, SheetSection, Shown, Widget,
};
pub use table::{Row, Scale, Table};
pub use theme::Color;
