//! The files that the page edits: always inside the project, and never over someone else's change.

use std::path::PathBuf;

use super::Desk;
use crate::diag::{Diagnostic, Location, Report, Spanned, error};
use crate::files::{create_atomically, remove, rewrite};
use crate::load;
use crate::model::Game;
use crate::pipeline::Given;
use crate::text::slug;

impl Desk<'_> {
    /// A file as it now is; empty if it doesn't exist yet.
    pub(super) fn fetch(&mut self, location: Location) -> Option<Given> {
        let bytes = match location.path.symlink_metadata() {
            Ok(_) => self.project.files.read(&location),
            Err(_) => self.project.files.verify_inside(&location.path).map(|()| Vec::new()),
        };
        Some(Given { bytes: self.report.take(bytes)?, location })
    }

    /// Replaces a file that was fetched, unless it has changed since.
    pub(super) fn save(&mut self, fetched: &Given, bytes: &[u8]) -> Option<()> {
        let outcome = match self.fetch(fetched.location.clone())?.bytes {
            now if now != fetched.bytes => Err(error!("file-changed", path = fetched.location.to_string())),
            now if now == bytes => Ok(()),
            _ if fetched.location.path.exists() => rewrite(&fetched.location.path, bytes),
            _ => create_atomically(&fetched.location.path, bytes),
        };
        self.report.take(outcome)
    }

    /// As [`Desk::save`], but undone if `game` then no longer loads: the page could not be used to mend it.
    pub(super) fn save_rules(&mut self, game: &Game, fetched: &Given, bytes: &[u8]) -> Option<()> {
        let existed = fetched.location.path.exists();
        self.save(fetched, bytes)?;
        if self.still_loads(game).is_some() {
            return Some(());
        }
        match existed {
            true => self.save(&Given { location: fetched.location.clone(), bytes: bytes.into() }, &fetched.bytes),
            false => self.report.take(remove(&fetched.location.path)),
        };
        None
    }

    /// Reads `game` anew, and reports what keeps it from loading.
    pub(super) fn still_loads(&mut self, game: &Game) -> Option<()> {
        let (key, mut said) = (Spanned { value: game.key.clone(), ..Spanned::default() }, Report::default());
        if load::game(&self.project.files, &key, &mut said).is_some() {
            return Some(());
        }
        // What was wrong before is not why this change is refused.
        let mut before = Report::default();
        self.project.game(&game.key, &mut before);
        let lang = self.lang;
        let wording = |found: &Diagnostic| found.to_json(lang)["message"].take();
        let known: Vec<_> = before.diagnostics().into_iter().map(wording).collect();
        let news = said.diagnostics().into_iter().filter(|found| !known.contains(&wording(found)));
        news.for_each(|found| self.report.push(found.clone()));
        None
    }

    /// Moves a file to where nothing reads it, and gives its new place. It comes back if what comes `next` fails.
    pub(super) fn archive(
        &mut self,
        game: &Game,
        file: &Given,
        next: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<String> {
        let (path, archives) = (&file.location.path, self.own_place(game, "archives")?);
        let archived = self.free_path(&archives, &file.location.stem(), &path.extension()?.to_string_lossy())?;
        self.report.take(create_atomically(&archived, &file.bytes))?;
        if self.report.take(remove(path)).is_some() {
            if next(self).is_some() {
                return Some(Location::on_disk(archived).to_string());
            }
            self.report.take(create_atomically(path, &file.bytes))?;
        }
        self.report.take(remove(&archived));
        None
    }

    /// What the game's own folder has, or would have, under `name`.
    pub(super) fn own_place(&self, game: &Game, name: &str) -> Option<Location> {
        let folder = &game.lineage.first()?.folder;
        Some(self.project.files.child(folder, name).unwrap_or_else(|| folder.join(name)))
    }

    pub(super) fn own_file(&mut self, game: &Game, name: &str) -> Option<Given> {
        self.fetch(self.own_place(game, name)?)
    }

    pub(super) fn characters_folder(&self, game: &Game) -> Option<Location> {
        self.own_place(game, "characters")
    }

    /// A path in `folder` that is not taken, named after `name`.
    pub(super) fn free_path(&mut self, folder: &Location, name: &str, extension: &str) -> Option<PathBuf> {
        const LONGEST_STEM: usize = 60;
        let stem: String = slug(name).chars().take(LONGEST_STEM).collect();
        if stem.is_empty() {
            return self.report.take(Err(error!("unusable-name", name = name)));
        }
        let stems = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let path = stems
            .map(|stem| folder.path.join(format!("{stem}.{extension}")))
            .find(|path| path.symlink_metadata().is_err())?;
        self.report.take(self.project.files.verify_inside(&path)).map(|()| path)
    }
}
