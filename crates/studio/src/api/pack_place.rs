//! Where a game's packs lie. The page names one of its `packs/` folder by its stem, and any other by its path in the project.

use massicot_engine::diag::{Diagnostic, Location, error};
use massicot_engine::model::Game;
use massicot_engine::project::Project;

use super::files::path_from_root;

const FOLDER: &str = "packs";

pub fn usual_folder(project: &Project, game: &Game) -> Location {
    let own = game_folder(game);
    project.files.child_or_new(&own, FOLDER)
}

fn game_folder(game: &Game) -> Location {
    game.lineage.first().map(|layer| layer.folder.clone()).unwrap_or_default()
}

/// Those of the usual folder, even with an error, then those that `data/` or a folder at the project's top holds.
pub fn all(project: &Project, game: &Game) -> Vec<Location> {
    let usual = usual_folder(project, game);
    let is_followed = |path: String| path.starts_with("data/") || path.matches('/').count() < 2;
    let mut others = massicot_edit::packs_of(project, game);
    others.retain(|file| file.parent() != usual && is_followed(path_from_root(&project.files, file)));
    [project.files.list_with(&usual, "toml"), others].concat()
}

pub fn name_of(project: &Project, game: &Game, file: &Location) -> String {
    if file.parent() == usual_folder(project, game) { file.stem() } else { path_from_root(&project.files, file) }
}

pub fn pack_file(project: &Project, game: &Game, name: &str) -> Result<Location, Diagnostic> {
    let named = |files: Vec<Location>| files.into_iter().find(|file| name_of(project, game, file) == name);
    // Finding the others reads every file of the project.
    let usual = named(project.files.list_with(&usual_folder(project, game), "toml"));
    usual.or_else(|| named(all(project, game))).ok_or_else(|| error!("studio-gone", name = name))
}

/// The path from a pack's folder to its game's, which holds the pictures of its texts.
pub fn way_to_game(project: &Project, game: &Game, file: &Location) -> String {
    let (from, to) =
        (path_from_root(&project.files, &file.parent()), path_from_root(&project.files, &game_folder(game)));
    let steps = |path: &str| path.split_terminator('/').map(|step| format!("{step}/")).collect::<Vec<_>>();
    let (from, to) = (steps(&from), steps(&to));
    let shared = from.iter().zip(&to).take_while(|(from, to)| from == to).count();
    "../".repeat(from.len() - shared) + &to[shared..].concat()
}
