//! Plain values for templates: all computed, worded and spaced.
//!
//! A view shows all that its game holds: a document for players is made from the players' version of the game.
//!
//! A view is JSON. Each text that a user wrote carries the number of its [`Origin`], by which a
//! fault found on the page is traced back to its entry, its field and its line.

mod art;
mod automatic;
mod book;
mod book_design;
mod card;
mod card_art;
mod cell;
mod chapters;
mod character;
mod directives;
mod entry;
mod entry_layout;
mod extract;
mod foreign;
mod game;
mod handout;
mod house_rules;
mod icons;
mod insertions;
mod json;
mod left_out;
mod links;
mod manuscript;
mod markdown;
mod odds;
mod personal;
mod picture_files;
mod prose;
mod prose_state;
mod screen;
mod sheet;
mod sheet_slots;
mod viewer;

pub use book_design::PageChoices;
pub use card::{Card, MOST_CARDS};
pub use card_art::usual_text;
pub use cell::type_name;
pub(crate) use character::MOST_BOXES;
pub use handout::Handout;
pub use json::with_parts;
pub use viewer::{Audience, Origin, Viewer};
