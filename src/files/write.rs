//! Writing, all or nothing.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::interrupt::uninterrupted;
use crate::diag::{Diagnostic, Location, error};

/// Replaces the file at `path` in one step, so that a failed run leaves the last good one in place.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    uninterrupted(|| replace(path, bytes)).map_err(|cause| {
        error!("file-unwritable", path = Location::on_disk(path).to_string(), detail = cause.to_string())
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    // Not the crate's own opening, which would leave the file readable by its owner alone.
    let mut draft =
        tempfile::Builder::new().prefix(".massicot-").make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}
