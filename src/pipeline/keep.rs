//! Keeps what a generator drew, in files that replace none.

use std::path::{Path, PathBuf};

use super::generate::add_entries;
use super::{Generated, Project};
use crate::diag::{Diagnostic, Location, Report};
use crate::edit::CatalogFile;
use crate::files::{create_atomically, rewrite};
use crate::model::Game;

impl Project {
    /// Adds results to the game's folder in the project, and gives the files that hold them.
    pub(crate) fn keep(
        &self,
        game: &Game,
        generated: &Generated,
        heading: &str,
        report: &mut Report,
    ) -> Option<Vec<PathBuf>> {
        let own = game.lineage.first().map(|layer| layer.folder.clone()).filter(|folder| !folder.embedded);
        let folder = own.unwrap_or_else(|| self.files.in_project("data").join(&game.key));
        let place = |name: &str| self.files.child(&folder, name).unwrap_or_else(|| folder.join(name));
        match generated {
            Generated::Characters(_) => {
                let (files, folder) = (report.take(generated.files(game))?, place("characters").path);
                report.take(self.files.verify_inside(&folder.join("any")))?;
                report.take(create_each(&folder, &files, heading))
            }
            Generated::Entries { catalog, entries } => {
                let location = place(&format!("{}.toml", game.catalogs.key(*catalog)));
                let saved = report.take(self.saved(&location))?;
                let mut file = CatalogFile::open(game, *catalog, &location, &saved, report)?;
                add_entries(&mut file, game, *catalog, entries.clone());
                report.take(rewrite(&location.path, &file.bytes())).map(|()| vec![location.path])
            }
        }
    }

    /// What a file of the project holds so far.
    fn saved(&self, file: &Location) -> Result<Vec<u8>, Diagnostic> {
        self.files.verify_inside(&file.path)?;
        if self.files.is_file(file) { self.files.read(file) } else { Ok(Vec::new()) }
    }
}

/// Writes each text under `heading` in `folder`, named after its stem, with a number if that is taken.
pub fn create_each(folder: &Path, files: &[(String, String)], heading: &str) -> Result<Vec<PathBuf>, Diagnostic> {
    let create = |(stem, text): &(String, String)| {
        // A name may have no letter to make a file's of.
        let stem = if stem.is_empty() { "personnage" } else { stem };
        let stems = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let path = stems.map(|stem| folder.join(stem + ".toml")).find(|path| !path.exists()).unwrap_or_default();
        create_atomically(&path, format!("{heading}\n{text}").as_bytes()).map(|()| path)
    };
    files.iter().map(create).collect()
}
