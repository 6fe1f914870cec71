//! Makes the documents of some games, in parallel, and only those that changed. One that fails doesn't stop the others.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::draft::Plan;
use super::record::{Made, Record, inputs_of, toolkit};
use super::{Hero, Project};
use crate::diag::{Location, Report, Severity};
use crate::model::Game;
use crate::{load, progress};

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
struct Site<'a> {
    game: &'a Game,
    folder: PathBuf,
    before: Record,
    toolkit: u128,
}

impl Project {
    /// Brings every document of `games` up to date, in a folder of `output` for each.
    pub fn build(&self, games: &[String], output: &Path, report: &mut Report) -> Built {
        let toolkit = toolkit(&self.files);
        let mut loaded = Vec::new();
        for key in games {
            let Some(game) = self.game(key, report) else { continue };
            self.verify_examples(&game, report);
            loaded.push((self.party(&game, report), game));
        }
        let plans: Vec<Vec<Plan>> = loaded.iter().map(|(party, game)| self.plan(game, party)).collect();
        progress::expect(plans.iter().map(Vec::len).sum());
        let each_game = loaded.par_iter().zip(plans).map(|((party, game), plans)| {
            let folder = output.join(&game.key);
            self.build_game(&Site { game, before: Record::read(&folder), folder, toolkit }, party, plans)
        });
        let mut whole = Built::default();
        for (built, said) in each_game.collect::<Vec<_>>() {
            whole.written.extend(built.written);
            whole.unchanged.extend(built.unchanged);
            whole.removed.extend(built.removed);
            report.append(said);
        }
        whole
    }

    /// Every document of a game.
    pub(crate) fn plan<'a>(&'a self, game: &'a Game, party: &'a [Hero]) -> Vec<Plan<'a>> {
        let mut plans = Vec::new();
        plans.extend(self.plan_books(game));
        plans.extend(self.plan_screens(game, party));
        plans.extend(self.plan_sheets(game, party));
        plans.extend(self.plan_decks(game, party));
        plans
    }

    fn build_game(&self, site: &Site, party: &[Hero], plans: Vec<Plan>) -> (Built, Report) {
        let outcomes = plans.into_par_iter().map(|plan| {
            let (name, mut said) = (plan.path.to_string_lossy().replace('\\', "/"), Report::default());
            let outcome = self.update(site, &name, plan, &mut said);
            progress::advance();
            (name, outcome, said)
        });
        let (mut built, mut report, mut after) = (Built::default(), Report::default(), Record::default());
        for (name, outcome, said) in outcomes.collect::<Vec<_>>() {
            report.append(said);
            match &outcome {
                Some((_, true)) => built.written.push(site.folder.join(&name)),
                Some((_, false)) => built.unchanged.push(site.folder.join(&name)),
                None => {}
            }
            let made = outcome.map(|(made, _)| made).or_else(|| site.before.0.get(&name).cloned());
            after.0.extend(made.map(|made| (name, made)));
        }
        built.removed = self.sweep(site, party, &mut after, &mut report);
        if after != site.before {
            report.take(self.save(&site.folder.join(Record::FILE), &after.to_bytes()));
        }
        (built, report)
    }

    /// The record of a document that is now up to date, and whether it had to be made.
    fn update(&self, site: &Site, name: &str, plan: Plan, report: &mut Report) -> Option<(Made, bool)> {
        let (draft, path) = ((plan.draft)(report)?, site.folder.join(name));
        let lineage: Vec<&str> = site.game.lineage.iter().map(|layer| layer.key.as_str()).collect();
        let (inputs, origins) = (inputs_of(&draft, &lineage, site.toolkit), draft.origins.clone());
        if let Some(made) = site.before.0.get(name).filter(|made| made.is_from(&inputs) && made.is_at(&path)) {
            made.repeat_warnings(&origins, report);
            return Some((made.clone(), false));
        }
        let mut said = Report::default();
        let bytes = self.finish(draft, &mut said);
        comemo::evict(REMEMBERED);
        let made = bytes.as_ref().map(|bytes| Made::new(inputs, bytes, &said, &origins));
        report.append(said);
        report.take(self.save(&path, &bytes?))?;
        Some((made?, true))
    }

    /// Removes what an earlier build made and this one didn't plan, but for a character who only has an error.
    fn sweep(&self, site: &Site, party: &[Hero], after: &mut Record, report: &mut Report) -> Vec<PathBuf> {
        let files =
            site.game.lineage.first().map(|layer| load::character_files(&self.files, layer)).unwrap_or_default();
        let mut failed: Vec<String> = files.iter().map(Location::stem).collect();
        failed.retain(|stem| party.iter().all(|hero| hero.character.stem() != *stem));
        let mut removed = Vec::new();
        for (name, made) in &site.before.0 {
            let path = site.folder.join(name);
            if after.0.contains_key(name) || !path.is_file() {
                continue;
            }
            if failed.contains(&Location::on_disk(&path).stem()) {
                after.0.insert(name.clone(), made.clone());
                continue;
            }
            // A file that has changed since is no longer this build's to remove.
            let outcome = if made.is_at(&path) {
                self.discard(&path).map(|()| removed.push(path))
            } else {
                self.verify_untouched(&path)
            };
            report.take(outcome.map_err(|kept| kept.with_severity(Severity::Warning)));
        }
        removed
    }
}
