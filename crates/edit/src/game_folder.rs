//! A game's whole folder, with its own templates: copied, or removed.

use massicot_engine::diag::{Diagnostic, Location, Report, error};
use massicot_engine::files::{Files, Transaction, as_source};
use massicot_engine::load;
use massicot_engine::model::Game;
use massicot_engine::project::Project;
use massicot_engine::text::{encode_like, same};

use crate::import_log::IMPORTS;
use crate::new::file_name;
use crate::toml_document::Document;
use crate::toml_table::{TableEditor, find, key_for};
use crate::toml_value;

const RULES: &str = "game.toml";

/// The folder for a new game. A game that was renamed keeps its own, so the usual one may be taken.
pub fn free_game_folder(project: &Project, name: &str) -> Result<Location, Diagnostic> {
    let (stem, taken) = (file_name(name)?, project.known_games());
    let keys = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    let key = keys.into_iter().find(|key| taken.iter().all(|other| !same(other, key)));
    Ok(project.files.game_folder(key.unwrap_or_default()))
}

/// Copies all that is the game's own. The copy of a campaign extends the same game.
pub fn copy_game(files: &Files, game: &Game, name: &str, to: &Location, report: &mut Report) -> Option<Transaction> {
    let (from, key, mut copy) = (&game.lineage.first()?.folder, to.stem(), Transaction::default());
    // Such a folder adds to the shipped game of its name, and its paths through that name lead there.
    let adds_to_namesake = game.lineage.get(1).is_some_and(|parent| same(&parent.key, &game.key));
    report.take(files.verify_all_listable(from))?;
    for file in files_of(files, from) {
        let (inside, mut bytes) = (file.path.strip_prefix(&from.path).ok()?, report.take(files.read(&file))?);
        if file.has_extension("toml") {
            let name = same(&inside.to_string_lossy(), RULES).then_some(name);
            bytes = with_game(&file, &bytes, &game.key, &key, name).unwrap_or(bytes);
            if !adds_to_namesake {
                bytes = with_paths_moved(&file, &bytes, &game.key, &key).unwrap_or(bytes);
            }
        }
        copy.create(to.join(inside), bytes);
    }
    if files.child(from, RULES).is_none() {
        let [extends, name] = [game.key.as_str(), name].map(|text| toml_value(&text.into()));
        copy.create(to.join(RULES), format!("extends = {extends}\nname = {name}\n"));
    }
    let templates = templates_of(&game.key);
    for file in files.overlaid(&templates).into_iter().filter(|_| !adds_to_namesake) {
        let inside = file.path.strip_prefix(files.root()).unwrap_or(&file.path).strip_prefix(&templates).ok()?;
        copy.create(files.in_project(templates_of(&key)).join(inside), report.take(files.read(&file))?);
    }
    Some(copy)
}

/// Refuses a game that another extends. Neither needs to load.
pub fn remove_game(files: &Files, key: &str) -> Result<Transaction, Diagnostic> {
    let folder = |key: &str| files.game_folder(key);
    let extends_it = |other: &String| {
        let rules = load::document_if_readable(files, &folder(other).join(RULES)).unwrap_or_default();
        other != key && rules.get("extends").is_some_and(|parent| parent.text().is_ok_and(|it| same(&it, key)))
    };
    let campaigns: Vec<String> = load::project_games(files).into_iter().filter(extends_it).collect();
    if !campaigns.is_empty() {
        return Err(error!("game-extended", campaigns = campaigns.join(", ")));
    }
    files.verify_all_listable(&folder(key))?;
    // The templates under a shipped game's name still serve that game.
    let is_shipped = load::embedded_games(files).iter().any(|shipped| same(shipped, key));
    let templates = files.descendants(&files.in_project(templates_of(key))).into_iter().filter(|_| !is_shipped);
    let mut removal = Transaction::default();
    for file in files_of(files, &folder(key)).into_iter().chain(templates) {
        removal.remove(&files.read_to_edit(file)?);
    }
    Ok(removal)
}

fn templates_of(key: &str) -> String {
    format!("templates/games/{key}")
}

/// With the logs of imports, which are hidden.
fn files_of(files: &Files, folder: &Location) -> Vec<Location> {
    let logs = files.child(folder, load::CHARACTERS).map(|characters| characters.join(IMPORTS));
    [folder].into_iter().chain(&logs).flat_map(|folder| files.descendants(folder)).collect()
}

/// A character or a pack as one of the game `new`; rules under another `name`. Nothing if the file cannot be read.
fn with_game(file: &Location, bytes: &[u8], old: &str, new: &str, name: Option<&str>) -> Option<Vec<u8>> {
    let mut document = Document::open(file, bytes, &mut Report::default())?;
    let mut root = TableEditor::from(document.toml.as_table_mut());
    let key = find(root.table, |key| same(key, "game") || same(key, "jeu"));
    if let Some(key) = key.filter(|key| root.get(key).is_some_and(|it| it.text().is_ok_and(|it| same(&it, old)))) {
        root.set(&key, &new.into());
    }
    if let Some(name) = name {
        root.set(&key_for(root.table, "name", |key| same(key, "name")), &name.into());
    }
    Some(document.bytes())
}

/// An entry that a character has made her own reaches its pictures through the name of the game's folder.
fn with_paths_moved(file: &Location, bytes: &[u8], old: &str, new: &str) -> Option<Vec<u8>> {
    let (source, way) = (as_source(file.clone(), bytes).ok()?, format!("../../{old}/"));
    let moved = source.text.contains(&way).then(|| source.text.replace(&way, &format!("../../{new}/")))?;
    Some(encode_like(&moved, bytes, source.decoding?.encoding))
}
