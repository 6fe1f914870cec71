//! `massicot pack`

use std::path::PathBuf;

use super::Console;
use crate::files::source_given;
use crate::pipeline::Project;

/// Make all that one game night needs: players.pdf, handouts.pdf and gm.pdf
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot pack tonight.toml\n  massicot pack tonight.toml -o print")]
pub(super) struct Pack {
    /// The file that lists what the night needs, as `massicot new pack` writes it
    file: PathBuf,
}

impl Pack {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let source = console.report.take(source_given(&self.file))?;
        let evening = project.evening(&source, &mut console.report)?;
        let usual = || project.output().join(&evening.game.key).join("packs").join(source.location.stem());
        let folder = console.output.clone().unwrap_or_else(usual);
        project.pack(&evening, &folder, &mut console.report)?.iter().for_each(|path| console.wrote(path));
        Some(())
    }
}
