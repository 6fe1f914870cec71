//! A project's files. All reading goes through the [`FileSystem`] trait, and nothing here writes:
//! an edit is a [`Transaction`], which can be tried in [`Memory`] before the program commits it.

mod encoding;
mod file_system;
mod memory;
mod pictures;
mod project_files;
mod reading;
mod transaction;

pub use encoding::encoding_remark;
pub use file_system::{FileKind, FileSystem, Metadata};
pub use memory::Memory;
pub use pictures::Picture;
pub use project_files::Files;
pub use reading::{FileContents, as_source, unreadable};
pub use transaction::{FileChange, Transaction};
