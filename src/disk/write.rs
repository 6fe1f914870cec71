//! Writes one file, whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use massicot_engine::diag::{Diagnostic, error};
use tempfile::{NamedTempFile, PersistError};

/// Replaces the file at `path` in one step, so that a failed run leaves the last good one in place.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write(path, bytes, |draft, path| draft.persist(path))
}

/// As [`replace`], but fails rather than replace a file.
pub(super) fn create(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write(path, bytes, |draft, path| draft.persist_noclobber(path))
}

fn write(
    path: &Path,
    bytes: &[u8],
    put: fn(NamedTempFile, &Path) -> Result<File, PersistError>,
) -> Result<(), Diagnostic> {
    let write = || {
        let path = std::path::absolute(path)?;
        // A device, such as the null one, is written to: renaming would destroy it.
        if path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir()) {
            return fs::write(path, bytes);
        }
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        // On Windows, a canonical path has the prefix without which tempfile cannot rename past 260 characters.
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        put(draft_in(&folder, bytes)?, &folder.join(name)).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|cause| unwritable(path, &cause))
}

pub fn remove(path: &Path) -> Result<(), Diagnostic> {
    fs::remove_file(path).map_err(|cause| unwritable(path, &cause))
}

fn unwritable(path: &Path, cause: &io::Error) -> Diagnostic {
    error!("file-unwritable", path = super::name(path), detail = cause.to_string())
}

fn draft_in(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Not the crate's own opening, which would leave the file readable by its owner alone.
    let mut draft = tempfile::Builder::new().prefix(".massicot-").make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
