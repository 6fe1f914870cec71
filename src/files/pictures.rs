//! The pictures that a project's data names, kept for templates to ask for.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use typst::foundations::Bytes;

use super::{Files, read_given};
use crate::diag::{Diagnostic, Location};

#[derive(Clone, Debug)]
pub struct Picture {
    /// What templates call it.
    pub path: String,
    pub bytes: Bytes,
    /// Its width over its height, once it is upright.
    pub ratio: f64,
}

#[derive(Debug, Default)]
pub(super) struct Pictures(Mutex<HashMap<Location, Picture>>);

impl Picture {
    /// A name that changes with the content, so that a document's view changes with its pictures.
    pub fn path_of(bytes: &[u8]) -> String {
        format!("/pictures/{:032x}", typst::utils::hash128(&bytes))
    }
}

impl Files {
    /// The picture in `file`, which must lie in the project or under `folder`, that of the file that names it.
    pub fn picture(
        &self,
        file: &Location,
        folder: &Location,
        decode: impl FnOnce(Vec<u8>) -> Result<Picture, Diagnostic>,
    ) -> Result<Picture, Diagnostic> {
        let known = || self.pictures.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(picture) = known().get(file) {
            return Ok(picture.clone());
        }
        let real = |location: &Location| location.path.canonicalize().ok().filter(|_| !location.embedded);
        let is_beside = real(file).zip(real(folder)).is_some_and(|(file, folder)| file.starts_with(folder));
        let picture = decode(if is_beside { read_given(&file.path) } else { self.read(file) }?)?;
        known().insert(file.clone(), picture.clone());
        Ok(picture)
    }

    /// The bytes of a picture that was read, by the path that templates know.
    pub fn picture_at(&self, path: &str) -> Option<Bytes> {
        let known = self.pictures.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.values().find(|picture| picture.path == path).map(|picture| picture.bytes.clone())
    }
}
