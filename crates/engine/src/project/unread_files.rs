//! Files of a game's folder whose names would make them vanish in silence.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::diag::{Location, Report, Severity, error, warning};
use crate::files::Files;
use crate::load::is_published;
use crate::model::Game;
use crate::text::{closest, same};

/// The folders that are read, each with what one might call it instead.
const FOLDERS: [(&str, &[&str]); 2] =
    [("characters", &["character", "personnages", "personnage", "persos", "pj"]), ("book", &["books", "livre"])];
const READ: [&str; 5] = ["toml", "md", "csv", "json", "yaml"];

/// Warns of what is meant to be read and is not.
pub(super) fn warn_of_unread_files(files: &Files, game: &Game, report: &mut Report) {
    let Some(folder) = game.lineage.first().map(|layer| &layer.folder).filter(|folder| !folder.embedded) else {
        return;
    };
    // Notepad adds this extension, and Windows hides it.
    for file in files.descendants(folder).iter().filter(|file| file.has_extension("txt")) {
        if READ.iter().any(|extension| Location::on_disk(file.stem()).has_extension(extension)) {
            report.push(warning!("hidden-extension", path = file.to_string(), name = file.stem()));
        }
    }
    for file in files.list(folder).iter().filter(|file| is_published(file) && !file.has_extension("md")) {
        let sources = game.catalogs.values().flat_map(|catalog| {
            let joined = catalog.join.values().flat_map(|join| &join.sources);
            catalog.sources.iter().chain(&catalog.optional_sources).chain(joined)
        });
        let names: Vec<&str> = sources.map(|source| source.trim_start_matches("./")).collect();
        let name = file.name();
        if game.catalogs.get(&file.stem()).is_none() && !names.iter().any(|source| same(source, &name)) {
            let unread = error!("not-a-source", path = file.to_string()).with_severity(Severity::Note);
            report.push(unread.suggest(&name, closest(&name, names)));
        }
    }
    for child in files.list(folder).iter().filter(|child| !files.is_file(child)) {
        let meant = FOLDERS.iter().find(|(_, others)| others.iter().any(|other| same(other, &child.stem())));
        if let Some((name, _)) = meant {
            report.push(warning!("misnamed-folder", path = child.to_string(), name = *name));
        }
    }
}

/// The characters' files whose documents have a name to themselves, even on a disk that ignores case.
pub(super) fn without_namesakes(mut files: Vec<Location>, report: &mut Report) -> Vec<Location> {
    let mut taken = HashMap::from([(String::from("blank"), String::from("sheets/blank.pdf"))]);
    files.retain(|file| {
        let owner = taken.entry(file.stem().to_lowercase().nfc().collect()).or_insert_with(|| file.to_string());
        let is_first = *owner == file.to_string();
        if !is_first {
            report.push(error!("same-file-name", path = file.to_string(), other = &*owner));
        }
        is_first
    });
    files
}
