//! Writing, all or nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{NamedTempFile, PersistError};

use super::interrupt::uninterrupted;
use crate::diag::{Diagnostic, Location, error};

/// Replaces the file at `path` in one step, so that a failed run leaves the last good one in place.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write(path, bytes, |draft, path| draft.persist(path))
}

/// As [`write_atomically`], but fails rather than replace a file.
pub fn create_atomically(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    write(path, bytes, |draft, path| draft.persist_noclobber(path))
}

fn write(
    path: &Path,
    bytes: &[u8],
    put: fn(NamedTempFile, &Path) -> Result<File, PersistError>,
) -> Result<(), Diagnostic> {
    let written = uninterrupted(|| {
        let path = std::path::absolute(path)?;
        // A device, such as the null one, is written to: renaming would destroy it.
        if path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir()) {
            return fs::write(path, bytes);
        }
        put(draft_beside(&path, bytes)?, &path).map(drop).map_err(|failure| failure.error)
    });
    written.map_err(|cause| unwritable(path, &cause))
}

pub fn remove(path: &Path) -> Result<(), Diagnostic> {
    fs::remove_file(path).map_err(|cause| unwritable(path, &cause))
}

fn unwritable(path: &Path, cause: &io::Error) -> Diagnostic {
    error!("file-unwritable", path = Location::on_disk(path).to_string(), detail = cause.to_string())
}

fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    // Not the crate's own opening, which would leave the file readable by its owner alone.
    let mut draft = tempfile::Builder::new().prefix(".massicot-").make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
