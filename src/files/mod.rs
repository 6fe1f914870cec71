//! The only door to the disk: a project's files over the embedded ones, and atomic writes.

mod embedded;
mod given;
mod interrupt;
mod pictures;
mod project;
mod sources;
mod write;

pub use given::{as_source, read_given, source_given, verify_listable};
pub use interrupt::{defer_interrupts, exit_between_writes};
pub use pictures::Picture;
pub use project::Files;
pub use sources::{rewrite, write_result};
pub use write::{create_atomically, remove, write_atomically};
