//! `massicot schemas`

use super::Console;
use crate::pipeline::Project;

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
        project.write_schemas(&games, &folder, &mut console.report).iter().for_each(|path| console.wrote(path));
    }
}
