//! The only door to the disk: a project's files over the embedded ones, and atomic writes.

mod interrupt;
mod pictures;
mod read;
mod write;

pub use interrupt::{defer_interrupts, exit_between_writes};
pub use pictures::Picture;
pub use read::{Files, read_given, source_given};
pub use write::{create_atomically, write_atomically};
