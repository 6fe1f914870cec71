//! What the commands do, from a project's files to its documents. Prints nothing.

mod build;
mod cards;
mod check;
mod deal;
mod decks;
mod draft;
mod project;
mod scaffold;
mod schemas;
mod sheets;
mod starter;
mod summary;

pub use cards::Order;
pub use deal::CardOptions;
pub use project::{Hero, Project, Standing};
pub use sheets::SheetOptions;
pub use summary::Summary;
