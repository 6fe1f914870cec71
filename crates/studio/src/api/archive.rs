//! A project, or one of its games, as a zip that the command line reads too once it is unpacked.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use massicot_engine::diag::{Location, error};
use massicot_engine::files::FileChange;
use massicot_engine::locale::LANGUAGES;
use massicot_engine::text::slug;
use serde_json::{Value as Json, json};

use super::Api;
use super::files::{own_path, path_from_root};
use super::upload::Upload;
use crate::zip_file::{self, Zipped};

/// What a game's documents may need beside its own folder.
const SHARED: [&str; 3] = ["templates", "fonts", LANGUAGES];
const RULES: &str = "game.toml";

impl Api<'_> {
    /// With a game, its folder and those of the project's games that it extends. Made documents are left out.
    pub(super) fn zip_of(&mut self, game: Option<&str>) -> Option<Json> {
        let (files, output) = (&self.project.files, self.project.output());
        let folders: Vec<Location> = match game {
            Some(key) => {
                let game = self.game(key)?;
                let own = game.lineage.iter().map(|layer| layer.folder.clone()).filter(|folder| !folder.embedded);
                own.chain(SHARED.map(|name| files.in_project(name))).collect()
            }
            None => vec![files.in_project("")],
        };
        let mut zipped = Zipped::new();
        for folder in folders {
            self.report.take(files.verify_all_listable(&folder))?;
            for file in files.descendants(&folder).into_iter().filter(|file| !file.path.starts_with(&output)) {
                zipped.insert(path_from_root(files, &file), self.report.take(files.read(&file))?);
            }
        }
        Some(BASE64_STANDARD.encode(self.report.take(zip_file::write(&zipped))?).into())
    }

    /// Adds a zip's files to the project; each of its games takes the place of any that has its key.
    /// Unless `may_replace`, nothing is written if something would be lost, and the result lists what.
    pub(super) fn unpack(&mut self, upload: &Upload, may_replace: bool) -> Option<Json> {
        let (files, zip) = (&self.project.files, self.report.take(upload.contents())?);
        let zipped = in_place(self.report.take(zip_file::read(&zip))?, &zip.location.stem());
        let games: BTreeSet<&str> = zipped.keys().filter_map(|path| game_of(path)).collect();
        if games.is_empty() {
            return self.report.take(Err(error!("zip-has-no-game", name = zip.location.to_string())));
        }
        let replaced = games.iter().flat_map(|key| files.descendants(&files.game_folder(key)));
        let paths: BTreeSet<String> =
            replaced.map(|file| path_from_root(files, &file)).chain(zipped.keys().cloned()).collect();
        let mut lost = BTreeSet::new();
        for path in &paths {
            let location = self.report.take(own_path(files, path))?;
            let before = if files.exists(&location) { Some(self.report.take(files.read(&location))?) } else { None };
            let after = zipped.get(path).cloned();
            if before != after {
                let game = path.strip_prefix("data/").and_then(|rest| rest.split('/').next());
                lost.extend(before.is_some().then(|| game.unwrap_or(path)));
                self.transaction.changes.push(FileChange { location, before, after });
            }
        }
        // With wrong settings no request would be answered, not even the undo.
        self.reopen_in_memory()?;
        if !may_replace && !lost.is_empty() {
            self.transaction.changes.clear();
        }
        Some(json!({ "games": games, "replaced": lost }))
    }
}

/// The key of the game whose rules are at `path`.
fn game_of(path: &str) -> Option<&str> {
    let (key, rest) = path.strip_prefix("data/")?.split_once('/')?;
    (rest == RULES).then_some(key)
}

/// The files by their paths in a project. People zip a project's contents, its folder, or one game's folder or contents.
fn in_place(mut zipped: Zipped, zip_name: &str) -> Zipped {
    zipped.retain(|path, _| !path.split('/').any(|step| step.starts_with(['.', '~', '#']) || step == "__MACOSX"));
    let rules = zipped
        .keys()
        .filter(|path| path.rsplit('/').next() == Some(RULES))
        .min_by_key(|path| path.matches('/').count());
    let steps: Vec<&str> = rules.iter().flat_map(|path| path.split('/')).collect();
    let folder = |steps: &[&str]| steps.iter().map(|step| format!("{step}/")).collect::<String>();
    let (from, to) = match &steps[..] {
        [above @ .., "data", _, _] => (folder(above), String::new()),
        [_] => (String::new(), format!("data/{}/", slug(zip_name))),
        [above @ .., _, _] => (folder(above), "data/".into()),
        [] => return zipped,
    };
    let moved = zipped.into_iter().filter_map(|(path, bytes)| Some((to.clone() + path.strip_prefix(&from)?, bytes)));
    moved.filter(|(path, _)| !path.starts_with("output/")).collect()
}
