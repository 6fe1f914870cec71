//! `massicot check`

use std::process::ExitCode;

use massicot_engine::diag::{Report, Severity, message};
use serde_json::json;

use super::Console;
use crate::Project;

/// Validate games, characters and packs, and write nothing
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot check\n  massicot check alix.toml --strict")]
pub(super) struct Check {
    /// Files, folders, games or characters [default: the project's games]
    #[arg(value_name = "FILE|GAME")]
    targets: Vec<String>,
    /// Give the diagnostics as JSON
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

impl Check {
    /// Takes a project that failed to open too, since its faults belong in the JSON.
    pub fn run(self, project: Result<Project, Report>, mut console: Console) -> ExitCode {
        match project {
            Ok(project) => {
                let targets = console.games(self.targets, &project);
                targets.iter().for_each(|target| console.report.append(project.check(target)));
            }
            Err(faults) => console.report = faults,
        }
        let found = console.report.diagnostics();
        let count = |severity| found.iter().filter(|found| found.severity() == severity).count();
        let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
        if self.json {
            let diagnostics: Vec<_> = found.iter().map(|found| found.to_json(console.lang)).collect();
            console.report = Report::default();
            console.json(&json!({ "diagnostics": diagnostics }));
        }
        console.show_diagnostics();
        if !self.json {
            console.say(&message!("tally", errors = errors, warnings = warnings));
        }
        ExitCode::from(u8::from(errors > 0 || console.report.has_errors() || (self.strict && warnings > 0)))
    }
}
