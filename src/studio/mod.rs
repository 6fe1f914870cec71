//! The studio: a local page on which the whole job is done. A thin front, like the command line.
//!
//! `desk` reads and edits the project's files, in the server's process. `press` lays documents out,
//! in child processes. Neither keeps anything that the files don't say.

mod assets;
mod desk;
mod guard;
mod press;
mod server;
mod watch;

use massicot_engine::diag::{Diagnostic, Lang, Report};
use serde_json::{Value as Json, json};

pub use self::press::{Order, Worker, work};
pub use self::server::{listen, serve};
pub use self::watch::follow;

/// What every route of the page gives: a result, unless the diagnostics forbid one.
fn answer(result: Option<Json>, report: &Report, lang: Lang) -> Json {
    let diagnostics: Vec<Json> = report.diagnostics().into_iter().map(|found| found.to_json(lang)).collect();
    json!({ "result": result, "diagnostics": diagnostics })
}

fn refusal(fault: Diagnostic, lang: Lang) -> Json {
    answer(None, &fault.into(), lang)
}
