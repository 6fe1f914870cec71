//! The only door to the disk: a project's files over the embedded ones, and atomic writes.

mod interrupt;
mod pictures;
mod read;
mod sources;
mod write;

pub use interrupt::{defer_interrupts, exit_between_writes};
pub use pictures::Picture;
pub use read::{Files, as_source, read_given, source_given};
pub use sources::{rewrite, write_result};
pub use write::{create_atomically, remove, write_atomically};
