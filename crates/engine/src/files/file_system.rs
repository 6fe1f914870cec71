//! The one trait through which files are read: from the disk, from the program's embedded files, or from memory.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

/// A tree of files that can be read.
pub trait FileSystem: Send + Sync {
    /// A file's bytes. Reading may stop once there are more than `limit`.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// What is at `path`, if anything.
    fn metadata(&self, path: &Path) -> Option<Metadata>;

    /// The names in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>>;

    /// The path of something that exists, with no link and no `..` in it.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf>;
}

/// For a link, `kind` and `size` are those of its target.
#[derive(Clone, Copy, Debug)]
pub struct Metadata {
    pub kind: FileKind,
    pub size: u64,
    pub is_link: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe, a device, or a link to nothing.
    Other,
}

impl Metadata {
    pub const FOLDER: Self = Self { kind: FileKind::Folder, size: 0, is_link: false };

    pub fn of_file(bytes: &[u8]) -> Self {
        Self { kind: FileKind::File, size: bytes.len() as u64, is_link: false }
    }
}
