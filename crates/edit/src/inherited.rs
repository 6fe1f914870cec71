//! The copy of an entry that a campaign makes in order to change it.

use massicot_engine::diag::Location;
use massicot_engine::model::{Entry, Game, is_picture};
use massicot_engine::tree::Node;

use crate::EntryForm;

/// The table that defines `entry` in the catalog's `own` file.
pub fn copy_of(game: &Game, catalog: usize, entry: &Entry, own: &Location) -> Node {
    match entry.span.source.location.parent() == own.parent() {
        true => EntryForm::in_catalog(game, catalog).describe(entry),
        false => moved(game, catalog, entry, ".."),
    }
}

/// The table that defines `entry` in another folder, from which `way_up` leads to that of all the games.
pub fn moved(game: &Game, catalog: usize, entry: &Entry, way_up: &str) -> Node {
    let mut copy = entry.clone();
    let folder = entry.span.source.location.path.parent().and_then(|folder| folder.file_name());
    if let Some((picture, folder)) = copy.image.as_mut().filter(|image| is_picture(image)).zip(folder) {
        picture.value = format!("{way_up}/{}/{}", folder.display(), picture.value);
    }
    EntryForm::in_catalog(game, catalog).describe(&copy)
}
