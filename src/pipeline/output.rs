//! Puts files in place, and takes them away, within the guards that protect the user's own.

use std::path::{Path, PathBuf};

use super::Project;
use super::draft::Draft;
use crate::diag::{Diagnostic, Report};
use crate::files::{remove, write_result};

impl Project {
    /// Lays a draft out and writes it at `path`, which it gives back. A fault leaves any old file in place.
    pub(crate) fn write(&self, draft: Draft, path: &Path, report: &mut Report) -> Option<PathBuf> {
        let bytes = self.finish(draft, report)?;
        report.take(self.save(path, &bytes)).map(|()| path.into())
    }

    pub(crate) fn save(&self, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.verify_ours(path)?;
        write_result(path, bytes)
    }

    pub(super) fn discard(&self, path: &Path) -> Result<(), Diagnostic> {
        self.verify_ours(path)?;
        remove(path)
    }

    /// The output folder is named by the project's own settings, which may be a stranger's.
    fn verify_ours(&self, path: &Path) -> Result<(), Diagnostic> {
        if path.starts_with(self.output()) {
            self.files.verify_inside(path)?;
        }
        self.verify_untouched(path)
    }
}
