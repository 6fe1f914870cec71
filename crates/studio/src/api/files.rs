//! The files that the page edits: always inside the project, and never over someone else's change.

use massicot_edit::new::file_name;
use massicot_edit::{GameEdit, IMPORTS, follow_characters, free_character_file};
use massicot_engine::diag::{Diagnostic, Location, Report, Source, error};
use massicot_engine::files::{FileContents, Files};
use massicot_engine::load;
use massicot_engine::model::{Game, Layer};
use massicot_engine::project::Project;
use massicot_engine::text::{encode_like, slug};

use super::Api;

/// The file at a path from the project's folder. The page may name none outside, and no hidden one but a log of imports.
pub(super) fn own_path(files: &Files, path: &str) -> Result<Location, Diagnostic> {
    let is_hidden = |step: &str| step.starts_with('.') && step != IMPORTS;
    if path.split('/').any(|step| step.is_empty() || is_hidden(step) || step.contains(['\\', ':'])) {
        return Err(error!("outside-project", path = path));
    }
    let location = path.split('/').fold(files.in_project(""), |folder, step| folder.join(step));
    files.verify_inside(&location.path).map(|()| location)
}

/// What [`own_path`] takes for this file.
pub(super) fn path_from_root(files: &Files, file: &Location) -> String {
    let steps = file.path.strip_prefix(files.root()).unwrap_or(&file.path).iter();
    steps.map(|step| step.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// `text` in the encoding and with the line ends of the `saved` bytes from which `source` was read.
pub(super) fn encoded_as(text: &str, source: &Source, saved: &[u8]) -> Vec<u8> {
    source.decoding.map_or_else(|| text.into(), |read| encode_like(text, saved, read.encoding))
}

impl Api<'_> {
    /// A file as it now is; empty if it doesn't exist yet.
    pub(super) fn read_file(&mut self, location: Location) -> Option<FileContents> {
        self.report.take(self.project.files.read_to_edit(location))
    }

    /// Completes the transaction, and gives the project as it would leave it, unless one of its games would then no longer load: the page could
    /// not be used to mend that.
    pub(super) fn try_in_memory(&mut self) -> Option<Project> {
        follow_characters(self.project, &mut self.transaction, &mut self.report)?;
        self.report
            .take(self.transaction.locations().try_for_each(|file| self.project.files.verify_inside(&file.path)))?;
        let trial = self.project.after(&self.transaction);
        let existing = load::project_games(&self.project.files);
        let is_changed =
            |layer: &Layer| self.transaction.locations().any(|file| file.path.starts_with(&layer.folder.path));
        for key in load::project_games(&trial.files) {
            let (mut before, mut after) = (Report::default(), Report::default());
            let is_at_risk = !existing.contains(&key)
                || self.project.game(&key, &mut before).is_some_and(|game| game.lineage.iter().any(is_changed));
            if !is_at_risk || trial.game(&key, &mut after).is_some() {
                continue;
            }
            // What was wrong before is not why this change is refused.
            let wording = |found: &Diagnostic| (found.severity(), found.to_json(self.lang)["message"].take());
            let known: Vec<_> = before.diagnostics().into_iter().map(wording).collect();
            let new = after.diagnostics().into_iter().filter(|found| !known.contains(&wording(found)));
            new.for_each(|found| self.report.push(found.clone()));
            return None;
        }
        Some(trial)
    }

    /// The project as the transaction would leave it, unless its settings would be wrong: no request is answered then.
    pub(super) fn reopen_in_memory(&mut self) -> Option<Project> {
        Project::open(self.project.files.with(&self.transaction)).map_err(|faults| self.report.append(faults)).ok()
    }

    pub(super) fn edit_game<'e>(&'e mut self, game: &'e Game) -> Option<GameEdit<'e>> {
        GameEdit::new(self.project, game, &mut self.transaction, &mut self.report)
    }

    pub(super) fn new_character_file(&mut self, game: &Game, name: &str) -> Option<Location> {
        let stem = self.report.take(file_name(name))?;
        Some(free_character_file(&self.project.files, &game.lineage.first()?.folder, &stem))
    }

    /// Settles what past nights award to the character in `file`, whom the transaction creates: all, unless she `joined`.
    pub(super) fn settle_past_awards(&mut self, game: &Game, file: &Location, joined: Option<&str>) -> Option<()> {
        joined.map_or(Some(()), |date| self.edit_game(game)?.join_on(file.clone(), date))
    }

    /// Moves a file to the game's `archives/`, and gives its new place.
    pub(super) fn move_to_archives(&mut self, game: &Game, file: &FileContents) -> Option<String> {
        let (extension, archives) =
            (file.location.path.extension()?.to_string_lossy(), self.own_place(game, load::ARCHIVES)?);
        let archived = self.free_path(&archives, &file.location.stem(), &extension)?;
        self.transaction.create(archived.clone(), file.bytes.clone());
        self.transaction.remove(file);
        Some(archived.to_string())
    }

    /// Replaces a file that was read, provided that it doesn't change meanwhile.
    pub(super) fn save(&mut self, file: &FileContents, bytes: &[u8]) {
        if file.bytes != bytes {
            self.transaction.replace(file, bytes);
        }
    }

    /// What the game's own folder has, or would have, under `name`.
    pub(super) fn own_place(&self, game: &Game, name: &str) -> Option<Location> {
        let folder = &game.lineage.first()?.folder;
        Some(self.project.files.child_or_new(folder, name))
    }

    pub(super) fn own_file(&mut self, game: &Game, name: &str) -> Option<FileContents> {
        self.read_file(self.own_place(game, name)?)
    }

    pub(super) fn characters_folder(&self, game: &Game) -> Option<Location> {
        self.own_place(game, load::CHARACTERS)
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
