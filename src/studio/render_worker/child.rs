//! The child's end: does jobs until its input is closed.

use std::io::{self, Write};

use massicot_engine::diag::{Lang, Report, message};
use massicot_engine::text::without_controls;
use massicot_render::forget_old_layouts;
use massicot_studio::{CACHE_AGE, Request};
use serde_json::{Value as Json, json};

use super::WorkerJob;
use crate::studio::open_project::OpenProject;
use crate::{Built, disk, watchdog};

pub fn work() {
    let Ok(files) = disk::project_files(".".as_ref()) else { return };
    watchdog::watch();
    let mut open = OpenProject::new(&files);
    for line in io::stdin().lines() {
        let Some((job, lang)) = line.ok().and_then(|line| serde_json::from_str(&line).ok()) else { return };
        let reply = match job {
            WorkerJob::Pdf(request) => open.answer(Request::Pdf(request), lang),
            WorkerJob::Build { games, output } => match open.project() {
                Ok(project) => {
                    let games = if games.is_empty() { project.games() } else { games };
                    let mut report = Report::default();
                    let done = project.build(&games, &output.unwrap_or_else(|| project.output()), &mut report);
                    built(&done, &report, lang)
                }
                Err(faults) => built(&Built::default(), &faults, lang),
            },
        };
        if io::stdout().write_all((reply.to_string() + "\n").as_bytes()).is_err() {
            return;
        }
        forget_old_layouts(CACHE_AGE);
    }
}

/// The files that were written, and the messages as a terminal shows them.
fn built(done: &Built, report: &Report, lang: Lang) -> Json {
    let written: Vec<_> = done.written.iter().map(|path| path.to_string_lossy()).collect();
    let removed = done.removed.iter().map(|path| message!("build-removed", path = disk::name(path)));
    let faults = report.diagnostics().into_iter().map(|found| found.render_in_color(lang));
    json!([written, removed.map(|said| without_controls(said.in_lang(lang))).chain(faults).collect::<Vec<_>>()])
}
