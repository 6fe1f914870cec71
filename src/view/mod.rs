//! Plain values for templates: all computed, worded and spaced. Secrets are dropped here, before any layout.
//!
//! A view is JSON. Each text that a user wrote carries the number of its [`Origin`], by which a
//! fault found on the page is traced back to its entry, its field and its line.

mod art;
mod card;
mod cell;
mod character;
mod entry;
mod game;
mod markdown;
mod odds;
mod picture;
mod prose;
mod viewer;

pub use card::{Card, MOST_CARDS};
pub use viewer::{Audience, Origin, Viewer};
