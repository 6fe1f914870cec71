//! The PDF features that Typst lacks (forms, layers, print preferences, concatenation), and reading filled forms.

mod bookmarks;
mod checksum;
mod concatenate;
mod drawn;
mod form;
mod print_preferences;
mod read;
mod sheet_record;

pub use bookmarks::bookmarks;
pub use checksum::{Checksum, checksum_of, with_checksum};
pub use concatenate::{BookmarkedPdf, concatenate};
pub use drawn::{CalibrationTexts, calibration, cutting_template, flattened};
pub use form::fillable;
pub use print_preferences::PrintPreferences;
pub use read::read_form;
