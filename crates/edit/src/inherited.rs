//! The copy of an entry that a campaign makes in order to change it.

use std::path::Path;

use massicot_engine::diag::{Location, Spanned};
use massicot_engine::model::{Entry, Game, is_picture};
use massicot_engine::tree::Node;

use crate::EntryForm;

/// The table that defines `entry` in the catalog's `own` file.
pub fn copy_of(game: &Game, catalog: usize, entry: &Entry, own: &Location) -> Node {
    match pictures(&mut entry.clone()).all(|picture| picture.span.source.location.parent() == own.parent()) {
        true => EntryForm::in_catalog(game, catalog).describe(entry),
        false => moved(game, catalog, entry, ".."),
    }
}

/// The table that defines `entry` in another folder, from which `way_up` leads to that of all the games.
pub fn moved(game: &Game, catalog: usize, entry: &Entry, way_up: &str) -> Node {
    let mut copy = entry.clone();
    for picture in pictures(&mut copy) {
        // The file that names it may lie deep in one of the catalog's sources.
        let folder = picture.span.source.location.parent().path;
        let from_games = game.lineage.iter().find_map(|layer| folder.strip_prefix(layer.folder.path.parent()?).ok());
        let steps = from_games.or(folder.file_name().map(Path::new)).into_iter().flatten();
        let way_down: String = steps.map(|step| format!("{}/", step.display())).collect();
        if !way_down.is_empty() {
            picture.value = format!("{way_up}/{way_down}{}", picture.value);
        }
    }
    EntryForm::in_catalog(game, catalog).describe(&copy)
}

/// The paths of the pictures that an entry names.
fn pictures(entry: &mut Entry) -> impl Iterator<Item = &mut Spanned<String>> {
    let of_cards = entry.card_background.iter_mut().chain(&mut entry.card_back).flat_map(|art| art.files_mut());
    entry.image.iter_mut().filter(|image| is_picture(image)).chain(of_cards)
}
