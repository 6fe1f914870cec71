//! Finds a game's characters, without reading them against its rules.

use std::sync::Arc;

use super::document;
use crate::diag::{Location, Report, Source};
use crate::files::Files;
use crate::model::{Game, Layer};

/// The character files in one folder of a lineage.
pub fn character_files(files: &Files, layer: &Layer) -> Vec<Location> {
    files.child(&layer.folder, "characters").map(|folder| files.list_with(&folder, "toml")).unwrap_or_default()
}

/// The character files in a game's own folder.
pub fn party_files(files: &Files, game: &Game) -> Vec<Location> {
    game.lineage.first().map(|layer| character_files(files, layer)).unwrap_or_default()
}

/// The name that a character's file gives, whatever else is wrong with it.
pub fn name_in(source: &Arc<Source>) -> Option<String> {
    let root = document(source, &mut Report::default())?;
    root.get("name").or_else(|| root.get("nom"))?.text().ok()
}
