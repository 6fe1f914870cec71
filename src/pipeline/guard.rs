//! People fill a sheet where it lies. One that has changed since Massicot wrote it is theirs.

use std::path::Path;

use super::Project;
use crate::diag::{Diagnostic, Location, error};
use crate::files::read_given;
use crate::pdf::{Seal, is_pdf, seal_of};

impl Project {
    /// Fails if the file at `path` is a sheet that must be neither replaced nor deleted.
    pub(crate) fn verify_untouched(&self, path: &Path) -> Result<(), Diagnostic> {
        let sheet = Location::on_disk(path);
        let Some(bytes) = path.is_file().then(|| read_given(path).ok()).flatten() else { return Ok(()) };
        // Printing to PDF over a sheet leaves nothing of ours in it but its place.
        let game = path.parent().filter(|folder| folder.ends_with("sheets")).and_then(Path::parent);
        match seal_of(&bytes) {
            Seal::Intact => return Ok(()),
            Seal::Absent if game.is_none() || !is_pdf(&bytes) => return Ok(()),
            _ => {}
        }
        let name = format!("{}.toml", sheet.stem());
        let key = game.and_then(Path::file_name).unwrap_or_default();
        let in_game = self.files.in_project(Path::new("data").join(key).join("characters").join(&name));
        let file = if self.files.is_file(&in_game) { in_game.to_string() } else { name };
        let word = |path: String| if path.contains(' ') { format!("\"{path}\"") } else { path };
        Err(error!("sheet-changed", path = word(sheet.to_string()), file = word(file)))
    }
}
