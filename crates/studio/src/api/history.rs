//! Undo and redo. Each write gives the page the patches that take it back, so a host keeps nothing.

use base64::prelude::{BASE64_STANDARD, Engine};
use massicot_engine::diag::error;
use massicot_engine::files::{FileChange, Files, Transaction};
use massicot_render::hash128;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Api;
use super::files::{own_path, path_from_root};

/// A change to one file, which holds only the bytes that differ.
#[derive(Serialize, Deserialize)]
pub struct Patch {
    path: String,
    /// The fingerprint of what the file must hold; `None` if it must not exist.
    from: Option<String>,
    /// How many bytes stay at its start, and at its end.
    kept: (usize, usize),
    /// What goes between them, in base 64. `None` removes the file.
    between: Option<String>,
}

/// The patches that take back `transaction`, which `files` have not undergone yet.
pub fn reversal(files: &Files, transaction: &Transaction) -> Vec<Patch> {
    let patch = |FileChange { location, before, after }: &FileChange| {
        let before = before.as_deref().filter(|_| files.exists(location));
        let (old, new) = (before.unwrap_or_default(), after.as_deref().unwrap_or_default());
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
        (before != after.as_deref()).then(|| Patch {
            path: path_from_root(files, location),
            from: after.as_deref().map(fingerprint),
            kept: (start, end),
            between: before.map(|_| BASE64_STANDARD.encode(&old[start..old.len() - end])),
        })
    };
    transaction.changes.iter().filter_map(patch).collect()
}

fn fingerprint(bytes: &[u8]) -> String {
    // A slice's hash includes its length as a `usize`, which is as wide as the host: a history stays with one host.
    format!("{:x}", hash128(&bytes))
}

impl Patch {
    /// The file after this patch, or nothing if it is not what the patch starts from.
    fn applied_to(&self, file: Option<&[u8]>) -> Option<Option<Vec<u8>>> {
        (file.map(fingerprint) == self.from).then_some(())?;
        let Some(between) = &self.between else { return Some(None) };
        let (old, (start, end)) = (file.unwrap_or_default(), self.kept);
        let between = BASE64_STANDARD.decode(between).ok()?;
        Some(Some([old.get(..start)?, &between, old.get(old.len().checked_sub(end)?..)?].concat()))
    }
}

impl Api<'_> {
    /// Applies the patches in their order, unless one of their files has changed since.
    pub(super) fn apply_patches(&mut self, patches: &[Patch]) -> Option<Json> {
        for patch in patches {
            let location = self.report.take(own_path(&self.project.files, &patch.path))?;
            let before = match self.transaction.changes.iter().find(|change| change.location == location) {
                Some(earlier) => earlier.after.clone(),
                None if self.project.files.exists(&location) => Some(self.read_file(location.clone())?.bytes),
                None => None,
            };
            let after = patch.applied_to(before.as_deref()).ok_or_else(|| error!("undo-outdated", path = &patch.path));
            let after = self.report.take(after)?;
            self.transaction.push(FileChange { location, before, after });
        }
        Some(true.into())
    }
}
