//! The only door to the disk: a project's files over the embedded ones, and atomic writes.

mod read;
mod write;

pub use read::{Files, read_given, source_given};
pub use write::write_atomically;
