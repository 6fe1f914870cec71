//! The pictures that a project's data names, kept for templates to ask for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::diag::{Diagnostic, Location};

#[derive(Clone, Debug)]
pub struct Picture {
    /// What templates call it.
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// Its width over its height, once it is upright.
    pub ratio: f64,
    /// The words that an SVG sets in the project's fonts.
    pub text: String,
    /// What will not print as it should. Each document that shows the picture says so.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Default)]
pub(super) struct Pictures(Mutex<Known>);

#[derive(Default)]
struct Known {
    by_file: HashMap<Location, Picture>,
    by_path: HashMap<String, Arc<[u8]>>,
}

impl Pictures {
    /// The picture of `file`, which is read only the first time.
    pub fn of(
        &self,
        file: &Location,
        read: impl FnOnce() -> Result<Picture, Diagnostic>,
    ) -> Result<Picture, Diagnostic> {
        if let Some(picture) = self.known().by_file.get(file) {
            return Ok(picture.clone());
        }
        let picture = read()?;
        let mut known = self.known();
        known.by_path.insert(picture.path.clone(), picture.bytes.clone());
        known.by_file.insert(file.clone(), picture.clone());
        Ok(picture)
    }

    pub fn at(&self, path: &str) -> Option<Arc<[u8]>> {
        self.known().by_path.get(path).cloned()
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
