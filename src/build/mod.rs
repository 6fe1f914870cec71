//! Makes the documents of some games, in parallel, and only those that changed. One that fails doesn't stop the others.

mod cache;
mod photos;

use std::path::{Path, PathBuf};

use massicot_documents::prepare::prepare;
use massicot_documents::request::{Document, Material, Subject, all_documents};
use massicot_engine::diag::{Location, Report, Severity};
use massicot_engine::load::party_files;
use massicot_render::{Rendered, forget_old_layouts, one_a_thread};

use self::cache::{BuildCache, CachedDocument, environment, inputs_of};
use crate::{Project, progress};

/// How many documents Typst remembers its work on.
const REMEMBERED: usize = 4;

/// What a build did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Built {
    /// The documents that it made.
    pub written: Vec<PathBuf>,
    /// Those that were up to date.
    pub unchanged: Vec<PathBuf>,
    /// Those of an earlier build whose character or deck is gone.
    pub removed: Vec<PathBuf>,
}

/// A game, with its output folder and what was last made there.
struct GameBuild {
    material: Material,
    folder: PathBuf,
    before: BuildCache,
    /// An earlier build wrote here, and what it wrote is no longer known.
    has_lost_cache: bool,
    environment: u128,
}

/// What became of one document.
enum Outcome {
    Written(CachedDocument),
    Unchanged(CachedDocument),
    /// It has no page, so that any earlier file of it is stale.
    Empty,
}

impl Project {
    /// Brings every document of `games` up to date, in a folder of `output` for each.
    pub fn build(&self, games: &[String], output: &Path, report: &mut Report) -> Built {
        let environment = environment(&self.data.files);
        self.reuse_photos(output);
        let mut builds = Vec::new();
        for key in games {
            let Some(material) = Material::load(&self.data, &Subject::Party(key.clone()), report) else { continue };
            self.data.verify_examples(&material.game, report);
            let folder = output.join(&material.game.key);
            let cache = BuildCache::read(&self.data.files, &folder);
            let has_lost_cache = cache.is_none() && folder.join("sheets/blank.pdf").exists();
            builds.push(GameBuild { material, before: cache.unwrap_or_default(), has_lost_cache, folder, environment });
        }
        let lists: Vec<Vec<Document>> = builds.iter().map(|build| all_documents(&self.data, &build.material)).collect();
        let counts: Vec<usize> = lists.iter().map(Vec::len).collect();
        progress::expect(counts.iter().sum());
        let queue =
            builds.iter().zip(&lists).flat_map(|(build, list)| list.iter().map(move |document| (build, document)));
        let outcomes = one_a_thread(queue.collect(), |(build, document)| {
            let name = document.usual_path(&build.material).to_string_lossy().into_owned();
            let mut report = Report::default();
            let outcome = self.update(build, &name, document, &mut report);
            progress::advance();
            (name, outcome, report)
        });
        let (mut built, mut outcomes) = (Built::default(), outcomes.into_iter());
        for (build, count) in builds.iter().zip(counts) {
            self.conclude(build, outcomes.by_ref().take(count), &mut built, report);
        }
        self.keep_photos(output, self.games().iter().all(|game| games.contains(game)), report);
        built
    }

    /// Removes what is stale in a game's folder, and records what it now holds.
    fn conclude(
        &self,
        build: &GameBuild,
        outcomes: impl Iterator<Item = (String, Option<Outcome>, Report)>,
        built: &mut Built,
        report: &mut Report,
    ) {
        let mut after = BuildCache::default();
        let mut current = Vec::new();
        for (name, outcome, said) in outcomes {
            report.append(said);
            let path = build.folder.join(&name);
            let made = match outcome {
                Some(Outcome::Empty) => continue,
                Some(Outcome::Written(made)) => Some(made).inspect(|_| built.written.push(path.clone())),
                Some(Outcome::Unchanged(made)) => Some(made).inspect(|_| built.unchanged.push(path.clone())),
                None => build.before.0.get(&name).cloned(),
            };
            after.0.extend(made.map(|made| (name, made)));
            current.push(path);
        }
        for folder in ["", "sheets", "cards", "cards/players"].iter().filter(|_| build.has_lost_cache) {
            self.warn_of_stale(&build.folder.join(folder), "pdf", &current, report);
        }
        built.removed.extend(self.remove_stale(build, &mut after, report));
        if after != build.before {
            report.take(self.save(&build.folder.join(BuildCache::FILE), &after.to_bytes()));
        }
    }

    /// Brings a document up to date. Nothing if it has a fault.
    fn update(&self, build: &GameBuild, name: &str, document: &Document, report: &mut Report) -> Option<Outcome> {
        let (prepared, path) = (prepare(&self.data, &build.material, document, report)?, build.folder.join(name));
        if prepared.is_empty() {
            return Some(Outcome::Empty);
        }
        let (inputs, origins) = (inputs_of(&prepared, build.environment), prepared.origins.clone());
        if let Some(made) =
            build.before.0.get(name).filter(|made| made.is_from(&inputs) && made.is_at(&self.data.files, &path))
        {
            made.repeat_warnings(&origins, report);
            return Some(Outcome::Unchanged(made.clone()));
        }
        let mut said = Report::default();
        let bytes = self.renderer.render(prepared, &mut said).and_then(Rendered::into_file);
        forget_old_layouts(REMEMBERED);
        let made = bytes.as_ref().map(|bytes| CachedDocument::new(inputs, bytes, &said, &origins));
        report.append(said);
        report.take(self.save(&path, &bytes?))?;
        made.map(Outcome::Written)
    }

    /// Removes what an earlier build made and the game no longer has. A character who has an error is not gone.
    fn remove_stale(&self, build: &GameBuild, after: &mut BuildCache, report: &mut Report) -> Vec<PathBuf> {
        let (files, mut removed) = (&self.data.files, Vec::new());
        let is_party_known = party_files(files, &build.material.game).iter().all(|file| !files.is_folder(file));
        for (name, made) in &build.before.0 {
            let path = build.folder.join(name);
            if after.0.contains_key(name) || !path.is_file() {
                continue;
            }
            let (stem, Material { left_out, npcs_left_out, .. }) = (Location::on_disk(&path).stem(), &build.material);
            let is_of_npc = name.starts_with("gm/") && npcs_left_out.contains(&stem.trim_end_matches("-gm").into());
            if !is_party_known || left_out.contains(&stem) || is_of_npc {
                after.0.insert(name.clone(), made.clone());
                continue;
            }
            // A file that has changed since is no longer this build's to remove.
            let outcome = if made.is_at(&self.data.files, &path) {
                self.discard(&path).map(|()| removed.push(path))
            } else {
                self.verify_not_filled(&path)
            };
            report.take(outcome.map_err(|kept| kept.with_severity(Severity::Warning)));
        }
        removed
    }
}
