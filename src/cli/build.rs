//! `massicot build`

use super::Console;
use crate::pipeline::Project;

/// Make every document of the project's games
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot build\n  massicot build GAME -o print")]
pub(super) struct Build {
    /// The games to build [default: the project's, or else the embedded ones]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
}

impl Build {
    pub fn run(self, project: &Project, console: &mut Console) {
        let games = if self.games.is_empty() { project.games() } else { self.games };
        let output = console.output.clone().unwrap_or_else(|| project.output());
        project.build(&games, &output, &mut console.report).iter().for_each(|path| console.wrote(path));
    }
}
