//! What the tests share: a folder to run the program in, and a reader for its PDFs.

mod pdf;
mod readers;
mod sandbox;

pub use pdf::Pdf;
pub use readers::{HIDDEN, PRINTS, Widget, drive};
pub use sandbox::{Outcome, Sandbox, repository, texts_under};
