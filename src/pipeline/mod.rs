//! What the commands do, from a project's files to its documents. Prints nothing.

mod build;
mod calibrate;
mod cards;
mod check;
mod deal;
mod decks;
mod draft;
mod exports;
mod generate;
mod guard;
mod import;
mod ledger;
mod order;
mod output;
mod project;
mod record;
mod scaffold;
mod schemas;
mod selection;
mod sheets;
mod spreadsheets;
mod starter;
mod summary;

pub use build::Built;
pub use deal::CardOptions;
pub use exports::Format;
pub use generate::{Generated, Wish};
pub use import::{Given, Imported};
pub use ledger::Batch;
pub use order::Order;
pub use project::{Hero, Project, Standing};
pub use sheets::SheetOptions;
pub use summary::Summary;
