//! The files that the page edits: always inside the project, and never over someone else's change.

use massicot_engine::diag::{Diagnostic, Location, Report, Spanned, error};
use massicot_engine::files::{FileContents, Transaction};
use massicot_engine::load;
use massicot_engine::model::Game;
use massicot_engine::text::slug;

use super::Desk;
use crate::disk;

impl Desk<'_> {
    /// A file as it now is; empty if it doesn't exist yet.
    pub(super) fn fetch(&mut self, location: Location) -> Option<FileContents> {
        self.report.take(self.project.files.read_to_edit(location))
    }

    pub(super) fn commit(&mut self, edit: impl FnOnce(&mut Transaction)) -> Option<()> {
        let mut transaction = Transaction::default();
        edit(&mut transaction);
        self.report.take(disk::commit(&transaction))
    }

    /// Replaces a file that was fetched, unless it has changed since.
    pub(super) fn save(&mut self, fetched: &FileContents, bytes: &[u8]) -> Option<()> {
        if fetched.bytes == bytes { Some(()) } else { self.commit(|edit| edit.replace(fetched, bytes)) }
    }

    /// As [`Desk::save`], unless `game` would then no longer load: the page could not be used to mend it.
    pub(super) fn save_rules(&mut self, game: &Game, fetched: &FileContents, bytes: &[u8]) -> Option<()> {
        let mut trial = Transaction::default();
        trial.replace(fetched, bytes);
        self.still_loads(game, &trial)?;
        self.save(fetched, bytes)
    }

    /// Reads `game` as `trial` would leave it, and reports what keeps it from loading.
    fn still_loads(&mut self, game: &Game, trial: &Transaction) -> Option<()> {
        let (key, mut said) = (Spanned { value: game.key.clone(), ..Spanned::default() }, Report::default());
        if load::game(&self.project.files.with(trial), &key, &mut said).is_some() {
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

    /// Moves a file to where nothing reads it, along with the rest of `transaction`, and gives its new place.
    pub(super) fn archive(&mut self, game: &Game, file: &FileContents, mut transaction: Transaction) -> Option<String> {
        let (extension, archives) =
            (file.location.path.extension()?.to_string_lossy(), self.own_place(game, "archives")?);
        let archived = self.free_path(&archives, &file.location.stem(), &extension)?;
        transaction.create(archived.clone(), file.bytes.clone());
        transaction.remove(file);
        self.still_loads(game, &transaction)?;
        self.report.take(disk::commit(&transaction)).map(|()| archived.to_string())
    }

    /// What the game's own folder has, or would have, under `name`.
    pub(super) fn own_place(&self, game: &Game, name: &str) -> Option<Location> {
        let folder = &game.lineage.first()?.folder;
        Some(self.project.files.child(folder, name).unwrap_or_else(|| folder.join(name)))
    }

    pub(super) fn own_file(&mut self, game: &Game, name: &str) -> Option<FileContents> {
        self.fetch(self.own_place(game, name)?)
    }

    pub(super) fn characters_folder(&self, game: &Game) -> Option<Location> {
        self.own_place(game, "characters")
    }

    /// A path in `folder` that is not taken, named after `name`.
    pub(super) fn free_path(&mut self, folder: &Location, name: &str, extension: &str) -> Option<Location> {
        const LONGEST_STEM: usize = 60;
        let stem: String = slug(name).chars().take(LONGEST_STEM).collect();
        if stem.is_empty() {
            return self.report.take(Err(error!("unusable-name", name = name)));
        }
        let files = &self.project.files;
        let file = folder.numbered(&stem, extension).find(|file| !files.exists(file))?;
        self.report.take(files.verify_inside(&file.path)).map(|()| file)
    }
}
