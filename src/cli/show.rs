//! `massicot show`

use std::path::PathBuf;

use massicot_documents::summary::Summary;
use massicot_engine::project::Validity;

use super::Console;
use crate::Project;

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
        let source = console.report.take(
            project.data.character_file(&self.character).and_then(|path| project.data.files.source_given(&path)),
        )?;
        let (loaded, _) = project
            .data
            .read_character(&source, &mut console.report)
            .filter(|(_, validity)| *validity != Validity::Misread)?;
        let summary = Summary::new(&loaded);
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
