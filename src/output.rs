//! Writes and removes documents, and never a file that is the user's own.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use massicot_documents::prepare::Prepared;
use massicot_edit::is_pdf;
use massicot_engine::diag::{Diagnostic, Report, error, warning};
use massicot_render::{Checksum, Rendered, checksum_of};

use crate::{Project, disk};

impl Project {
    /// Renders a document at `path`, and gives the files that it wrote. A fault leaves any old file in place.
    pub(crate) fn write(&self, prepared: Prepared, path: &Path, report: &mut Report) -> Option<Vec<PathBuf>> {
        let rendered = self.renderer.render(prepared, report)?;
        report.take(self.save_rendered(path, rendered))
    }

    pub(crate) fn save_rendered(&self, path: &Path, rendered: Rendered) -> Result<Vec<PathBuf>, Diagnostic> {
        let files = match rendered {
            Rendered::File(bytes) => vec![(path.to_owned(), bytes)],
            Rendered::Folder(files) => files.into_iter().map(|(name, bytes)| (path.join(name), bytes)).collect(),
            Rendered::Pages(pages) => (1..).map(|number| numbered(path, number)).zip(pages).collect(),
        };
        files.into_iter().map(|(path, bytes)| self.save(&path, &bytes).map(|()| path)).collect()
    }

    pub(crate) fn save(&self, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.verify_replaceable(path)?;
        disk::write_result(&self.data.files, path, bytes)
    }

    /// Warns of each file of `folder` that has this extension, and is not `current`.
    pub(crate) fn warn_of_stale(&self, folder: &Path, extension: &str, current: &[PathBuf], report: &mut Report) {
        let files = &self.data.files;
        let current: HashSet<_> = current.iter().map(|path| files.given(path)).collect();
        for file in files.list_with(&files.given(folder), extension).iter().filter(|file| !current.contains(file)) {
            report.push(warning!("stale-output", path = file.to_string()));
        }
    }

    pub(crate) fn discard(&self, path: &Path) -> Result<(), Diagnostic> {
        self.verify_replaceable(path)?;
        disk::remove(path)
    }

    fn verify_replaceable(&self, path: &Path) -> Result<(), Diagnostic> {
        // The project's settings name the output folder, and may come from a stranger.
        if path.starts_with(self.output()) {
            self.data.files.verify_inside(path)?;
        }
        self.verify_not_filled(path)
    }

    /// A sheet that was edited after we wrote it belongs to the user: never overwrite or remove it.
    pub(crate) fn verify_not_filled(&self, path: &Path) -> Result<(), Diagnostic> {
        let (files, sheet) = (&self.data.files, disk::location(path));
        let Some(file) = path.is_file().then(|| files.read_given(path).ok()).flatten() else { return Ok(()) };
        // "Print to PDF" over a sheet removes its checksum, so only its folder tells that it was one.
        let game = path.parent().filter(|folder| folder.ends_with("sheets")).and_then(Path::parent);
        match checksum_of(&file.bytes) {
            Checksum::Intact => return Ok(()),
            Checksum::Absent if game.is_none() || !is_pdf(&file.bytes) => return Ok(()),
            _ => {}
        }
        let name = format!("{}.toml", sheet.stem());
        let key = game.and_then(Path::file_name).unwrap_or_default();
        let in_game = files.in_project(Path::new("data").join(key).join("characters").join(&name));
        let file = if files.is_file(&in_game) { in_game.to_string() } else { name };
        let word = |path: String| if path.contains(' ') { format!("\"{path}\"") } else { path };
        Err(error!("sheet-changed", path = word(sheet.to_string()), file = word(file)))
    }
}

/// `a.svg`, `a-2.svg`, `a-3.svg`.
pub(crate) fn numbered(path: &Path, number: usize) -> PathBuf {
    let [stem, extension] = [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let dot = if extension.is_empty() { "" } else { "." };
    if number == 1 { path.into() } else { path.with_file_name(format!("{stem}-{number}{dot}{extension}")) }
}
