//! Keeps the reduced copies of photos from one build to the next. Without them, a build is only slower.

use std::path::Path;

use massicot_engine::diag::{Report, Severity};

use crate::Project;

const FOLDER: &str = ".photos";

impl Project {
    pub(super) fn reuse_photos(&self, output: &Path) {
        self.renderer.photos.reuse_copies_in(&output.join(FOLDER));
    }

    /// Only a build of every game knows which photos are no longer printed.
    pub(super) fn keep_photos(&self, output: &Path, is_of_every_game: bool, report: &mut Report) {
        let (files, photos, folder) = (&self.data.files, &self.renderer.photos, output.join(FOLDER));
        let unused = files.list(&files.given(&folder)).into_iter().map(|copy| copy.stem());
        let removed = unused.filter(|name| is_of_every_game && photos.is_unused(name));
        let removed = removed.map(|name| self.discard(&folder.join(name)));
        let saved =
            photos.take_new_copies().into_iter().map(|(name, copy)| self.save(&folder.join(name), copy.as_ref()));
        let outcome: Result<(), _> = removed.chain(saved).collect();
        report.take(outcome.map_err(|fault| fault.with_severity(Severity::Warning)));
    }
}
