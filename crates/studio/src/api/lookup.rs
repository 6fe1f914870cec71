//! Finds the game, the character or the entry that the page names.

use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Location, Report, error};
use massicot_engine::load;
use massicot_engine::model::Game;
use massicot_engine::project::Project;
use massicot_engine::text::Keyed;

use super::Api;

impl Api<'_> {
    /// One of the project's games. What is wrong in it is reported only if it cannot be used at all.
    pub(super) fn game(&mut self, key: &str) -> Option<Arc<Game>> {
        quietly(&mut self.report, |report| own_game(self.project, key, report))
    }
}

/// Reports what `load` says only if it fails: forms show the warnings beside their fields.
pub fn quietly<T>(report: &mut Report, load: impl FnOnce(&mut Report) -> Option<T>) -> Option<T> {
    let mut said = Report::default();
    let loaded = load(&mut said);
    if loaded.is_none() {
        report.append(said);
    }
    loaded
}

/// The keys of the project's games. A removal may leave a folder behind, for the sake of a hidden file.
pub fn own_games(project: &Project) -> Vec<String> {
    let (files, mut keys) = (&project.files, load::project_games(&project.files));
    keys.retain(|key| {
        let folder = files.game_folder(key);
        files.list_all(&folder).is_empty() || !files.descendants(&folder).is_empty()
    });
    keys
}

/// A game that has a folder in the project.
pub fn own_game(project: &Project, key: &str, report: &mut Report) -> Option<Arc<Game>> {
    if !load::project_games(&project.files).iter().any(|own| own == key) {
        return report.take(Err(error!("studio-gone", name = key)));
    }
    project.game(key, report)
}

pub fn character_file(project: &Project, game: &Game, stem: &str) -> Result<Location, Diagnostic> {
    let mut files = character_files(project, game).into_iter();
    files.find(|file| file.stem() == stem).ok_or_else(|| error!("studio-gone", name = stem))
}

pub fn character_files(project: &Project, game: &Game) -> Vec<Location> {
    game.lineage.first().map(|layer| load::character_files(&project.files, layer)).unwrap_or_default()
}

/// The position of what the page names, which a change on the disk may have removed.
pub fn listed<T>(among: &Keyed<T>, key: &str) -> Result<usize, Diagnostic> {
    among.position(key).ok_or_else(|| error!("studio-gone", name = key))
}
