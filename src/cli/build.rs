//! `massicot build`

use massicot_engine::diag::message;

use super::Console;
use crate::{Project, disk};

/// Make every document of the project's games
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot build\n  massicot build GAME -o print")]
pub(super) struct Build {
    /// The games to build [default: the project's, or else the embedded ones]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// Build again whenever a file of the project is saved
    #[arg(long)]
    pub watch: bool,
}

impl Build {
    pub fn run(self, project: &Project, console: &mut Console) {
        if self.watch {
            super::watch::keep_building(project, self.games, console);
        }
        let games = console.games(self.games, project);
        let output = console.output.clone().unwrap_or_else(|| project.output());
        let built = project.build(&games, &output, &mut console.report);
        built.written.iter().for_each(|path| console.wrote(path));
        for path in &built.removed {
            console.say(&message!("build-removed", path = disk::name(path)));
        }
        if !built.unchanged.is_empty() {
            console.say(&message!("build-unchanged", count = built.unchanged.len()));
        }
    }
}
