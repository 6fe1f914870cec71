//! Removing an entry or a character: first what depends on it, then the removal itself.

use massicot_edit::{Dependents, Removal};
use massicot_engine::diag::{Location, error};
use serde_json::Value as Json;

use super::{Api, EntryName, character_file};

impl Api<'_> {
    /// Fills the transaction. A reading stops there, and commits nothing.
    pub(super) fn plan_removal(&mut self, name: &EntryName) -> Option<Removal> {
        let opened = self.open_entry(name)?;
        self.edit_game(&opened.game)?.remove_entry(opened.at, opened.position)
    }

    /// Unless the user has agreed to `take` the entry from those who depend on it, they keep it from being removed.
    pub(super) fn remove_entry(&mut self, name: &EntryName, was: &Json, take: bool) -> Option<Json> {
        let opened = self.open_entry(name)?;
        if opened.values(&self.parse_catalog(&opened.game, opened.at, &opened.file)?) != *was {
            return self.report.take(Err(error!("file-changed", path = opened.file.location.to_string())));
        }
        let dependents = self.plan_removal(name)?.dependents.changed().join(", ");
        if !take && !dependents.is_empty() {
            return self.report.take(Err(error!("entry-in-use", name = &name.entry, dependents = dependents)));
        }
        Some(true.into())
    }

    /// Takes a character out of the party. Gives the place where her file is kept, and what named her.
    pub(super) fn retire(&mut self, game: &str, stem: &str) -> Option<(Location, Dependents)> {
        let game = self.game(game)?;
        let file = self.report.take(character_file(self.project, &game, stem))?;
        self.edit_game(&game)?.archive_character(file)
    }
}
