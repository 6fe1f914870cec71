//! Makes every document of some games, in parallel. One that fails doesn't stop the others.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::draft::{Draft, Plan};
use super::{Hero, Project};
use crate::diag::{Diagnostic, Report};
use crate::files::write_result;
use crate::model::Game;

impl Project {
    /// Writes every document of `games` under `output`, and gives the paths of those that it wrote.
    pub(crate) fn build(&self, games: &[String], output: &Path, report: &mut Report) -> Vec<PathBuf> {
        let mut loaded = Vec::new();
        for key in games {
            let Some(game) = self.game(key, report) else { continue };
            self.verify_examples(&game, report);
            loaded.push((self.party(&game, report), game));
        }
        let plans = loaded
            .iter()
            .flat_map(|(party, game)| self.plan(game, party).into_iter().map(|plan| (output.join(&game.key), plan)));
        let make = |(folder, plan): (PathBuf, Plan)| {
            let mut said = Report::default();
            let written =
                (plan.draft)(&mut said).and_then(|draft| self.write(draft, &folder.join(plan.path), &mut said));
            (written, said)
        };
        let (written, reports): (Vec<_>, Vec<_>) = plans.collect::<Vec<_>>().into_par_iter().map(make).unzip();
        reports.into_iter().for_each(|said| report.append(said));
        written.into_iter().flatten().collect()
    }

    /// Every document of a game.
    pub(super) fn plan<'a>(&'a self, game: &'a Game, party: &'a [Hero]) -> Vec<Plan<'a>> {
        let mut plans = Vec::new();
        plans.extend(self.plan_sheets(game, party));
        plans.extend(self.plan_decks(game, party));
        plans
    }

    /// Lays a draft out and writes it at `path`, which it gives back. A fault leaves any old file in place.
    pub(crate) fn write(&self, draft: Draft, path: &Path, report: &mut Report) -> Option<PathBuf> {
        let bytes = self.finish(draft, report)?;
        report.take(self.save(path, &bytes)).map(|()| path.into())
    }

    /// Writes a file. One in the output folder, which the project's own settings name, must stay in the project.
    pub(crate) fn save(&self, path: &Path, bytes: &[u8]) -> Result<(), Diagnostic> {
        if path.starts_with(self.output()) {
            self.files.verify_inside(path)?;
        }
        self.verify_untouched(path)?;
        write_result(path, bytes)
    }
}
