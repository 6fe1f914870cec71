//! The computer's disk: the [`FileSystem`] that projects are read from, and all writing.

mod commit;
mod interrupt;
mod results;
mod write;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Location};
use massicot_engine::files::{FileKind, FileSystem, Files, Metadata, unreadable};

pub use self::commit::commit;
pub use self::interrupt::{defer_interrupts, exit_between_writes};
pub use self::results::write_result;
pub use self::write::remove;
use crate::embedded::Embedded;

struct Disk;

/// The files of the project of `folder`: the nearest parent that has the settings file, or else itself.
pub fn project_files(folder: &Path) -> Result<Files, Diagnostic> {
    // The ancestors of `a/b/..` would include `a/b`.
    let goes_up = folder.components().any(|part| part == Component::ParentDir);
    let whole = if goes_up { folder.canonicalize() } else { std::path::absolute(folder) };
    let folder = whole.map_err(|cause| unreadable(&location(folder), &cause))?;
    let root = folder.ancestors().find(|parent| parent.join(Files::SETTINGS).is_file()).unwrap_or(&folder);
    Ok(Files::new(Arc::new(Disk), Arc::new(Embedded), root, &working_folder()))
}

pub fn location(path: &Path) -> Location {
    Location::on_disk(path).shown_from(working_folder().into())
}

/// What messages call a path.
pub fn name(path: &Path) -> String {
    location(path).to_string()
}

fn working_folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

impl FileSystem for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn metadata(&self, path: &Path) -> Option<Metadata> {
        let own = path.symlink_metadata().ok()?;
        let is_link = own.is_symlink();
        let target = if is_link { path.metadata().unwrap_or(own) } else { own };
        let kind = match (target.is_file(), target.is_dir()) {
            (true, _) => FileKind::File,
            (_, true) => FileKind::Folder,
            _ => FileKind::Other,
        };
        Some(Metadata { kind, size: target.len(), is_link })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }
}
