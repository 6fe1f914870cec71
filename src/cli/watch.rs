//! `massicot build --watch`

use std::io::Write;
use std::path::PathBuf;

use massicot_engine::diag::message;

use super::Console;
use crate::Project;
use crate::studio::{RenderWorker, WorkerJob, follow};

/// Builds now and after each change, until the process is ended. An error leaves the last good files in place.
pub(super) fn keep_building(project: &Project, games: Vec<String>, console: &Console) -> ! {
    let (job, mut worker) = (WorkerJob::Build { games, output: console.output.clone() }, RenderWorker::default());
    follow(&project.data.files, |_| {
        let (written, messages): (Vec<PathBuf>, Vec<String>) = match worker.ask(&job, console.lang) {
            Ok(answer) => serde_json::from_str(&answer).unwrap_or_default(),
            Err(fault) => (Vec::new(), vec![fault.render_in_color(console.lang)]),
        };
        written.iter().for_each(|path| console.wrote(path));
        messages.iter().for_each(|message| _ = writeln!(anstream::stderr(), "{message}\n"));
        if written.is_empty() && messages.is_empty() {
            console.say(&message!("watch-up-to-date"));
        }
        console.say(&message!("watching"));
    })
}
