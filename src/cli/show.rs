//! `massicot show`

use std::path::PathBuf;

use super::Console;
use crate::files::source_given;
use crate::pipeline::{Project, Standing, Summary};

/// Print a character's computed values, each with where it comes from
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot show Alix\n  massicot show alix.toml --json")]
pub(super) struct Show {
    /// A character: its file, or its name in the project
    character: PathBuf,
    /// Give the values as JSON
    #[arg(long)]
    json: bool,
}

impl Show {
    /// A character who breaks a rule is shown all the same: the sums are how one finds the fault.
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let source =
            console.report.take(project.character_file(&self.character).and_then(|path| source_given(&path)))?;
        let (hero, _) =
            project.read_hero(&source, &mut console.report).filter(|(_, standing)| *standing != Standing::Misread)?;
        let summary = Summary::new(&hero);
        if self.json {
            let values = console.report.take(summary.to_json())?;
            console.json(&values);
        } else {
            let text = console.report.take(summary.to_text(console.lang))?;
            console.result(&text);
        }
        Some(())
    }
}
