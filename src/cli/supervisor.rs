//! Runs the command again in a child process, when the project has templates of its own.

use std::process::{Command, ExitCode};

use massicot_engine::diag::error;

use super::Console;
use crate::{Project, watchdog};

/// Tells the child that it is one.
const SUPERVISED: &str = "MASSICOT_SUPERVISED";

/// The exit status of the child that did the work; `None` if this process is to do it.
pub(super) fn delegate(project: &Project, console: &mut Console) -> Option<ExitCode> {
    if std::env::var_os(SUPERVISED).is_some() {
        watchdog::watch();
        return None;
    }
    if !project.data.files.overrides("templates", "typ") {
        return None;
    }
    let again = |program| Command::new(program).args(std::env::args_os().skip(1)).env(SUPERVISED, "1").status();
    let fault = match std::env::current_exe().and_then(again) {
        Ok(status) => match watchdog::explain(status) {
            Some(fault) => fault,
            None => return Some(ExitCode::from(status.code().unwrap_or(1) as u8)),
        },
        Err(cause) => error!("no-child-process", detail = cause.to_string()),
    };
    console.report.push(fault);
    console.show_diagnostics();
    Some(ExitCode::FAILURE)
}
