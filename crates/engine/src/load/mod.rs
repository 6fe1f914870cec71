//! Text into the model, with spans: `extends` merged, names resolved, formulas ordered.
//!
//! Each step reports all that it finds and goes on with what is left.

mod campaign;
mod catalogs;
mod cell;
mod chapters;
mod character;
mod decks;
mod document;
mod effects;
mod entry;
mod families;
mod fields;
mod formulas;
mod game;
mod generators;
mod gm_text;
mod groups;
mod held;
mod house_rules;
mod journal;
mod keys;
mod kinds;
mod lineage;
mod lookup;
mod pack;
mod party;
mod published;
mod references;
mod spreadsheet;
mod tables;
mod value;
mod written;

pub use campaign::{Departure, departure, example, with_excluded};
pub use catalogs::{add_entries, entry, given_entries, given_rows};
pub use cell::typed_list;
pub use chapters::{BOOK, GM_BOOK, chapter_files};
pub use character::{character, character_key, game_named_by, waivable};
pub use document::{declared_encoding, document, settings};
pub use effects::effects_by_path;
pub use entry::{Meaning, meaning};
pub use game::game;
pub use generators::step_named;
pub use gm_text::{slips_in, stray_box};
pub use groups::flattened;
pub use held::meaning_in_slot;
pub use journal::{JOURNAL, verify_joined};
pub use lineage::{embedded_games, project_games};
pub use lookup::{known, known_all, reserved, unknown_entry};
pub use pack::{is_pack, lists_characters, pack};
pub use party::{ARCHIVES, CHARACTERS, character_files, character_names, is_npc_file, name_in, party_files};
pub use published::{EntryFiles, is_published};
pub use spreadsheet::spreadsheet;
pub use value::{declared, value};
pub use written::written;
