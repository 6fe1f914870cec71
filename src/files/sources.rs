//! The user's own files: a result never replaces one, and an edit replaces it in place.

use std::fs;
use std::path::Path;

use super::{Files, read_given, write_atomically};
use crate::diag::{Diagnostic, Location, error};

const SOURCES: [&str; 13] =
    ["toml", "md", "typ", "csv", "tsv", "xlsx", "ods", "ttf", "otf", "jpg", "jpeg", "webp", "svg"];
const SOURCE_FOLDERS: [&str; 3] = ["data", "templates", "fonts"];
/// A file of these kinds may be an earlier result, if it is replaced by one of its kind.
const RESULTS: [(&str, &[u8]); 2] = [("pdf", b"%PDF"), ("png", b"\x89PNG")];

/// Writes what a command made, unless that would replace a file that someone may have written.
pub fn write_result(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let file = Location::on_disk(path);
    let is_source = SOURCES.iter().any(|extension| file.has_extension(extension))
        || RESULTS.iter().any(|(extension, start)| file.has_extension(extension) && !bytes.starts_with(start))
        || is_in_source_folder(path);
    if is_source && path.is_file() && read_given(path).is_ok_and(|old| !old.is_empty() && old != bytes) {
        return Err(error!("would-overwrite-source", path = file.to_string()));
    }
    write_atomically(path, bytes)
}

fn is_in_source_folder(path: &Path) -> bool {
    let (Ok(project), Ok(real)) = (Files::find(Path::new(".")), path.canonicalize()) else { return false };
    let mut folders = SOURCE_FOLDERS.iter().filter_map(|folder| project.root().join(folder).canonicalize().ok());
    folders.any(|folder| real.starts_with(folder))
}

/// Saves an edited file through any link to it, and with its permissions.
pub fn rewrite(path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&real).ok().map(|file| file.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(error!("file-read-only", path = Location::on_disk(path).to_string()));
    }
    write_atomically(&real, bytes)?;
    // The content is saved, which a file system that has no permissions must not undo.
    _ = permissions.map(|permissions| fs::set_permissions(&real, permissions));
    Ok(())
}
