//! Changes to files, which are made all together or not at all.

use super::FileContents;
use crate::diag::Location;

/// What an edit would write. [`super::Files::with`] tries it, and only the program itself commits it.
#[derive(Clone, Debug, Default)]
pub struct Transaction {
    pub changes: Vec<FileChange>,
}

#[derive(Clone, Debug)]
pub struct FileChange {
    pub location: Location,
    /// What the file must still hold, a missing file counting as empty. `None` if it must not exist.
    pub before: Option<Vec<u8>>,
    /// `None` removes it.
    pub after: Option<Vec<u8>>,
}

impl Transaction {
    /// Adds a file, which replaces none.
    pub fn create(&mut self, location: Location, bytes: impl Into<Vec<u8>>) {
        self.push(FileChange { location, before: None, after: Some(bytes.into()) });
    }

    /// Gives new contents to a file that was read, unless it has changed since.
    pub fn replace(&mut self, file: &FileContents, bytes: impl Into<Vec<u8>>) {
        self.push(FileChange {
            location: file.location.clone(),
            before: Some(file.bytes.clone()),
            after: Some(bytes.into()),
        });
    }

    /// Removes a file that was read, unless it has changed since.
    pub fn remove(&mut self, file: &FileContents) {
        self.push(FileChange { location: file.location.clone(), before: Some(file.bytes.clone()), after: None });
    }

    /// Two changes to one file become one, from its first state to its last.
    pub fn push(&mut self, change: FileChange) {
        match self.changes.iter_mut().find(|earlier| earlier.location == change.location) {
            Some(earlier) => earlier.after = change.after,
            None => self.changes.push(change),
        }
    }

    pub fn locations(&self) -> impl Iterator<Item = &Location> {
        self.changes.iter().map(|change| &change.location)
    }
}
