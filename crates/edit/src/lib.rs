//! Changes to users' files: TOML rewritten with its comments, its order and its encoding, and nothing else changed.
//!
//! Values come in as a person would type them, and are written in the game's own spelling. One that
//! cannot be read is written as it came, so that nothing is lost and loading the file reports it.
//! Nothing here writes: an operation gives bytes, or a transaction.
//!
//! This is an inner crate of Massicot: any item may change in any release. The `massicot` crate is the stable library.

mod answers;
mod catalog;
mod catalog_fingerprints;
mod character;
mod convert;
mod dependents;
mod entry;
mod entry_changes;
mod export;
mod file_changes;
mod filled_form;
mod game_edit;
mod game_folder;
mod generated;
mod gm_passages;
mod held_list;
mod import_entries;
mod import_log;
mod import_sheet;
mod inherited;
mod journal;
mod marks;
mod merge;
mod merged_slot;
pub mod new;
mod party_changes;
mod references;
mod removed_rules;
mod returned_sheet;
mod row_matching;
mod rows;
mod rule_changes;
mod rule_keys;
mod schemas;
mod sheet_identity;
mod spelling;
mod stale_boxes;
mod toml_document;
mod toml_list;
mod toml_rewrite;
mod toml_table;
mod toml_text;
mod web_record;

pub use catalog::CatalogFile;
pub use catalog_fingerprints::CatalogFingerprints;
pub use character::CharacterFile;
pub use dependents::{Dependents, packs_of};
pub use entry::EntryForm;
pub use entry_changes::Removal;
pub use export::{columns, export_catalog};
pub use file_changes::with_value;
pub use filled_form::{FilledForm, ReadForm, SheetRecord, is_pdf};
pub use game_edit::GameEdit;
pub use game_folder::{copy_game, free_game_folder, remove_game};
pub use generated::{as_pack, create_each, generated_files, keep_generated};
pub use import_entries::import_entries;
pub use import_log::{IMPORTS, warn_of_double_awards};
pub use import_sheet::{Imported, import_sheet, verify_related_game};
pub use inherited::{copy_of, moved};
pub use journal::JournalFile;
pub use merge::Merge;
pub use party_changes::{follow_characters, free_character_file};
pub use returned_sheet::ReturnedSheet;
pub use rule_changes::Step;
pub use schemas::schemas;
pub use sheet_identity::{SheetIdentity, implied_id};
pub use spelling::quoted;
pub use toml_text::{as_tables, toml_key, toml_value};
pub use web_record::{ISSUED_MARK, WebRecord, split_web_record};

/// One difference that an edit made. An empty side is a value that was not there, or is no longer.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Change {
    /// A dotted path, in the game's own keys.
    pub path: String,
    pub label: String,
    pub before: String,
    pub after: String,
}
