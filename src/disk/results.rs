//! A command's result never replaces a file that the user wrote.

use std::path::Path;

use massicot_engine::diag::{Diagnostic, error};
use massicot_engine::files::Files;

use super::interrupt::uninterrupted;
use super::write::replace;

const SOURCES: [&str; 13] =
    ["toml", "md", "typ", "csv", "tsv", "xlsx", "ods", "ttf", "otf", "jpg", "jpeg", "webp", "svg"];
const SOURCE_FOLDERS: [&str; 4] = ["data", "templates", "fonts", "languages"];
/// A file of these kinds may be an earlier result, if it is replaced by one of its kind.
const RESULTS: [(&str, &[u8]); 2] = [("pdf", b"%PDF"), ("png", b"\x89PNG")];

/// Writes what a command made, unless that would replace a file that someone may have written.
pub fn write_result(files: &Files, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
    let file = super::location(path);
    let is_source = SOURCES.iter().any(|extension| file.has_extension(extension))
        || RESULTS.iter().any(|(extension, start)| file.has_extension(extension) && !bytes.starts_with(start))
        || is_in_source_folder(files, path);
    if is_source
        && path.is_file()
        && files.read_given(path).is_ok_and(|old| !old.bytes.is_empty() && old.bytes != bytes)
    {
        return Err(error!("would-overwrite-source", path = file.to_string()));
    }
    uninterrupted(|| replace(path, bytes))
}

fn is_in_source_folder(files: &Files, path: &Path) -> bool {
    let Ok(real) = path.canonicalize() else { return false };
    let mut folders = SOURCE_FOLDERS.iter().filter_map(|folder| files.root().join(folder).canonicalize().ok());
    folders.any(|folder| real.starts_with(folder))
}
