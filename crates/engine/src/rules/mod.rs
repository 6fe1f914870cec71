//! Computes and verifies characters against a loaded game.
//!
//! Each result keeps the terms that made it, so that a sheet can say why. Reads no files, and
//! knows no layout.

mod budget;
mod checks;
mod derived;
mod effect_list;
mod effects;
mod engine;
mod entries;
mod explain;
mod limits;
mod odds;
mod outcomes;
mod places;
mod roll;
mod roll_check;
mod scope;
mod texts;
mod verify;
mod verify_game;
mod withheld;

pub use budget::Account;
pub use effects::Terms;
pub use engine::Engine;
pub use entries::Subject;
pub use explain::Style;
pub use odds::Heading;
pub use roll::Attempt;
pub use roll_check::verify_rolls;
pub use verify::verify_character;
pub use verify_game::{verify_catalogs, verify_entry, verify_expectations, verify_tables};
