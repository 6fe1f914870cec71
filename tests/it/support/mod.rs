//! What the tests share: a folder to run the program in, and a reader for its PDFs.

mod pdf;
mod readers;
mod sandbox;

pub use pdf::{Page, Pdf, Word};
pub use readers::{HIDDEN, PRINTS, Widget, drive};
pub use sandbox::{Outcome, Sandbox, cargo, repository, texts_under};

/// How many seeded cases a slow test takes: `all` if `EXHAUSTIVE` is set, or else the first `few`.
pub fn sample_size(few: usize, all: usize) -> usize {
    if std::env::var_os("EXHAUSTIVE").is_some() { all } else { few }
}
