//! Finds a game's characters, without reading them against its rules.

use std::sync::Arc;

use super::{character_key, document, document_if_readable};
use crate::diag::{Location, Report, Source};
use crate::files::Files;
use crate::model::{CharacterNames, Game, Layer};

/// The folders of a game that hold its characters, and those who have left.
pub const CHARACTERS: &str = "characters";
pub const ARCHIVES: &str = "archives";

/// The character files in one folder of a lineage.
pub fn character_files(files: &Files, layer: &Layer) -> Vec<Location> {
    files.child(&layer.folder, CHARACTERS).map(|folder| files.list_with(&folder, "toml")).unwrap_or_default()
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

/// What the characters of the game in `folder` are called, then those in its archives.
pub fn character_names(files: &Files, folder: &Location) -> Vec<CharacterNames> {
    let names = |file: Location, is_archived: bool| {
        let root = document_if_readable(files, &file);
        let text =
            |key: &str| Some(root.as_ref()?.get(key)?.text().ok()?.trim().to_owned()).filter(|it| !it.is_empty());
        CharacterNames {
            name: text("name").or_else(|| text("nom")).unwrap_or_default(),
            id: text("id"),
            file,
            is_archived,
        }
    };
    let within = |name| files.child(folder, name).map(|inner| files.list_with(&inner, "toml")).unwrap_or_default();
    let archived = within(ARCHIVES).into_iter().map(|file| names(file, true));
    within(CHARACTERS).into_iter().map(|file| names(file, false)).chain(archived).collect()
}

/// Whether a character's file says that she is an adversary, whatever else is wrong with it.
pub fn is_npc_file(files: &Files, game: &Game, file: &Location) -> bool {
    let root = document_if_readable(files, file).unwrap_or_default();
    root.pairs().iter().any(|(key, node)| character_key(game, key) == Some("npc") && node.boolean() != Ok(false))
}
