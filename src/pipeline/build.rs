//! Makes the documents of some games, in parallel, and only those that changed. One that fails doesn't stop the others.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::draft::Plan;
use super::parallel::one_a_thread;
use super::record::{Made, Record, inputs_of, toolkit};
use super::{Hero, Project};
use crate::diag::{Location, Report, Severity};
use crate::model::Game;
use crate::progress;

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
struct Site {
    game: Arc<Game>,
    party: Vec<Hero>,
    folder: PathBuf,
    before: Record,
    toolkit: u128,
}

/// What became of one planned document.
struct Outcome {
    name: String,
    /// Its record, and whether it had to be made; nothing if it failed or is empty.
    made: Option<(Made, bool)>,
    report: Report,
}

impl Project {
    /// Brings every document of `games` up to date, in a folder of `output` for each.
    pub fn build(&self, games: &[String], output: &Path, report: &mut Report) -> Built {
        let toolkit = toolkit(&self.files);
        let mut sites = Vec::new();
        for key in games {
            let Some(game) = self.game(key, report) else { continue };
            self.verify_examples(&game, report);
            let (party, folder) = (self.party(&game, report), output.join(&game.key));
            sites.push(Site { game, party, before: Record::read(&folder), folder, toolkit });
        }
        let plans: Vec<Vec<Plan>> = sites.iter().map(|site| self.plan(&site.game, &site.party)).collect();
        let counts: Vec<usize> = plans.iter().map(Vec::len).collect();
        progress::expect(counts.iter().sum());
        let queue = sites.iter().zip(plans).flat_map(|(site, plans)| plans.into_iter().map(move |plan| (site, plan)));
        let outcomes = one_a_thread(queue.collect(), |(site, plan)| {
            let (name, mut report) = (plan.path.to_string_lossy().replace('\\', "/"), Report::default());
            let made = self.update(site, &name, plan, &mut report);
            progress::advance();
            Outcome { name, made, report }
        });
        let (mut built, mut outcomes) = (Built::default(), outcomes.into_iter());
        for (site, count) in sites.iter().zip(counts) {
            self.conclude(site, outcomes.by_ref().take(count), &mut built, report);
        }
        built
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

    /// Sweeps a game's folder, and records what it now holds.
    fn conclude(&self, site: &Site, outcomes: impl Iterator<Item = Outcome>, built: &mut Built, report: &mut Report) {
        let mut after = Record::default();
        for Outcome { name, made, report: said } in outcomes {
            report.append(said);
            match &made {
                Some((_, true)) => built.written.push(site.folder.join(&name)),
                Some((_, false)) => built.unchanged.push(site.folder.join(&name)),
                None => {}
            }
            let made = made.map(|(made, _)| made).or_else(|| site.before.0.get(&name).cloned());
            after.0.extend(made.map(|made| (name, made)));
        }
        built.removed.extend(self.sweep(site, &mut after, report));
        if after != site.before {
            report.take(self.save(&site.folder.join(Record::FILE), &after.to_bytes()));
        }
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
    fn sweep(&self, site: &Site, after: &mut Record, report: &mut Report) -> Vec<PathBuf> {
        let failed = self.left_out(&site.game, &site.party);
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
