//! Reading one file, wherever it lies, within the limits of size.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::{FileKind, Files};
use crate::diag::{Diagnostic, Location, Source, error, message};
use crate::text::same;

const MEGABYTE: u64 = 1 << 20;
const LARGEST_FILE: u64 = 200 * MEGABYTE;
/// Parsed, text takes many times its size.
const LARGEST_TEXT: u64 = 40 * MEGABYTE;

/// A file that was read, or dropped on a page.
#[derive(Clone, Debug)]
pub struct FileContents {
    pub location: Location,
    pub bytes: Vec<u8>,
}

impl Files {
    /// A file that the user named herself, which may lie outside the project.
    pub fn read_given(&self, path: &Path) -> Result<FileContents, Diagnostic> {
        let location = self.given(path);
        Ok(FileContents { bytes: self.read_anywhere(&location)?, location })
    }

    /// As [`Files::read_given`], for text.
    pub fn source_given(&self, path: &Path) -> Result<Arc<Source>, Diagnostic> {
        self.source_anywhere(&self.given(path))
    }

    /// The text of a file that the user named, or that such a file names.
    pub(crate) fn source_anywhere(&self, file: &Location) -> Result<Arc<Source>, Diagnostic> {
        as_source(file.clone(), &self.read_anywhere(file)?)
    }

    pub(super) fn read_anywhere(&self, file: &Location) -> Result<Vec<u8>, Diagnostic> {
        if self.is_folder(file) {
            self.verify_listable(file)?;
            return Err(error!("is-a-folder", path = file.to_string()));
        }
        verify_size(file, self.metadata(file).map_or(0, |file| file.size), LARGEST_FILE)?;
        let fault = |cause: io::Error| match self.lookalike(file).filter(|_| cause.kind() == io::ErrorKind::NotFound) {
            Some(name) => unreadable(file, &cause).with_hint(message!("did-you-mean", name = name)),
            None => unreadable(file, &cause),
        };
        // A device or a pipe has no size to ask for.
        let bytes = self.system(file).read(&file.path, LARGEST_FILE).map_err(fault)?;
        verify_size(file, bytes.len() as u64, LARGEST_FILE)?;
        Ok(bytes)
    }

    /// The file beside `file` that has its name but for case, accents, or an extension that the system hides.
    fn lookalike(&self, file: &Location) -> Option<String> {
        let name = file.path.file_name()?.to_string_lossy();
        let beside = self.system(file).list(file.path.parent()?).ok()?;
        let beside = beside.iter().map(|other| other.to_string_lossy().into_owned());
        beside
            .filter(|other| *other != name && (same(other, &name) || same(&Location::on_disk(other).stem(), &name)))
            .min()
    }

    /// Fails for a folder that would seem empty, or absent, only because it cannot be opened.
    pub fn verify_listable(&self, folder: &Location) -> Result<(), Diagnostic> {
        // Through `.`, since a folder may show the names that it holds and yet refuse to be entered.
        match self.system(folder).list(&folder.path.join(".")) {
            Err(cause) if self.is_folder(folder) => Err(unreadable(folder, &cause)),
            _ => Ok(()),
        }
    }

    /// As [`Files::verify_listable`], for a folder and all those under it.
    pub fn verify_all_listable(&self, folder: &Location) -> Result<(), Diagnostic> {
        self.verify_listable(folder)?;
        let is_inner =
            |child: &Location| self.metadata(child).is_some_and(|it| it.kind == FileKind::Folder && !it.is_link);
        self.list(folder).into_iter().filter(is_inner).try_for_each(|inner| self.verify_all_listable(&inner))
    }
}

/// The text of a file's bytes.
pub fn as_source(location: Location, bytes: &[u8]) -> Result<Arc<Source>, Diagnostic> {
    verify_size(&location, bytes.len() as u64, LARGEST_TEXT)?;
    Ok(super::encoding::decoded(location, bytes))
}

fn verify_size(file: &Location, size: u64, limit: u64) -> Result<(), Diagnostic> {
    let too_large = || error!("file-too-large", path = file.to_string(), max = (limit / MEGABYTE).to_string());
    if size > limit { Err(too_large()) } else { Ok(()) }
}

pub fn unreadable(file: &Location, cause: &io::Error) -> Diagnostic {
    match cause.kind() {
        io::ErrorKind::NotFound => error!("file-not-found", path = file.to_string()),
        _ => error!("file-unreadable", path = file.to_string(), detail = cause.to_string()),
    }
}
