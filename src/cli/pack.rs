//! `massicot pack`

use std::path::PathBuf;

use super::Console;
use crate::Project;

/// Make all that one game night needs: players.pdf, handouts.pdf and gm.pdf
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot pack tonight.toml\n  massicot pack tonight.toml -o print\n  massicot pack GAME"
)]
pub(super) struct Pack {
    /// The file that lists what the night needs, as `massicot new pack` writes it; or a game, for its example adventure
    file: PathBuf,
}

impl Pack {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let written = project.pack(&self.file, console.output.as_deref(), &mut console.report)?;
        written.iter().for_each(|path| console.wrote(path));
        Some(())
    }
}
