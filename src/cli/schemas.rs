//! `massicot schemas`

use super::Console;
use crate::Project;

/// Write the JSON Schemas with which an editor completes and checks the project's files
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot schemas\n  massicot schemas GAME -o editor")]
pub(super) struct Schemas {
    /// The games whose characters, catalogs and packs get one [default: the project's, or else the embedded ones]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
}

impl Schemas {
    pub fn run(self, project: &Project, console: &mut Console) {
        let games = if self.games.is_empty() { project.games() } else { self.games };
        let folder = console.output.clone().unwrap_or_else(|| project.output().join("schemas"));
        for (name, text) in massicot_edit::schemas(&project.data, &games, &mut console.report) {
            let path = folder.join(name);
            if console.report.take(project.save(&path, text.as_bytes())).is_some() {
                console.wrote(&path);
            }
        }
    }
}
