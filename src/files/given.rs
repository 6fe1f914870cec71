//! Reading one file, wherever it lies, within the limits of size.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use crate::diag::{Diagnostic, Location, Source, error, message};
use crate::text::{decode, same};

const MEGABYTE: u64 = 1 << 20;
const LARGEST_FILE: u64 = 200 * MEGABYTE;
/// Parsed, text takes many times its size.
const LARGEST_TEXT: u64 = 40 * MEGABYTE;

/// The bytes of a file that the user named herself, wherever it lies.
pub fn read_given(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    if path.is_dir() {
        return Err(error!("is-a-folder", path = Location::on_disk(path).to_string()));
    }
    verify_size(path, path.metadata().map_or(0, |file| file.len()), LARGEST_FILE)?;
    // A device or a pipe has no size to ask for.
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    let fault = |cause: io::Error| match lookalike(path).filter(|_| cause.kind() == io::ErrorKind::NotFound) {
        Some(name) => unreadable(path, &cause).with_hint(message!("did-you-mean", name = name)),
        None => unreadable(path, &cause),
    };
    verify_size(path, read.map_err(fault)? as u64, LARGEST_FILE)?;
    Ok(bytes)
}

/// As [`read_given`], for text.
pub fn source_given(path: &Path) -> Result<Arc<Source>, Diagnostic> {
    as_source(Location::absolute(path), &read_given(path)?)
}

/// The text of a file's bytes.
pub fn as_source(location: Location, bytes: &[u8]) -> Result<Arc<Source>, Diagnostic> {
    verify_size(&location.path, bytes.len() as u64, LARGEST_TEXT)?;
    Ok(Source::new(location, decode(bytes)))
}

/// The file beside `path` that has its name but for case, accents, or an extension that the system hides.
fn lookalike(path: &Path) -> Option<String> {
    let (name, absolute) = (path.file_name()?.to_string_lossy(), std::path::absolute(path).ok()?);
    let beside =
        fs::read_dir(absolute.parent()?).ok()?.flatten().map(|file| file.file_name().to_string_lossy().into_owned());
    beside.filter(|other| *other != name && (same(other, &name) || same(&Location::on_disk(other).stem(), &name))).min()
}

fn verify_size(path: &Path, size: u64, limit: u64) -> Result<(), Diagnostic> {
    let too_large =
        || error!("file-too-large", path = Location::on_disk(path).to_string(), max = (limit / MEGABYTE).to_string());
    if size > limit { Err(too_large()) } else { Ok(()) }
}

/// Fails for a folder that would seem empty only because it cannot be opened.
pub fn verify_listable(folder: &Path) -> Result<(), Diagnostic> {
    std::fs::read_dir(folder).map(drop).map_err(|cause| unreadable(folder, &cause))
}

pub(super) fn unreadable(path: &Path, cause: &io::Error) -> Diagnostic {
    let path = Location::on_disk(path).to_string();
    match cause.kind() {
        io::ErrorKind::NotFound => error!("file-not-found", path = path),
        _ => error!("file-unreadable", path = path, detail = cause.to_string()),
    }
}
