//! `massicot screen`

use super::Console;
use crate::model::{Orientation, Paper};
use crate::pipeline::{Project, ScreenOptions};

/// Make a game's GM screen, or its players' aide-mémoire
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot screen GAME\n  massicot screen GAME --orientation portrait --players-side\n  massicot screen GAME --aide-memoire"
)]
pub(super) struct Screen {
    /// A game or a campaign
    game: String,
    /// Make the players' aide-mémoire instead
    #[arg(long, conflicts_with_all = ["orientation", "players_side"])]
    aide_memoire: bool,
    /// Which way up the panels are [default: the game's]
    #[arg(long, ignore_case = true)]
    orientation: Option<Orientation>,
    /// Add the side that faces the players
    #[arg(long)]
    players_side: bool,
    /// The size of the paper [default: the project's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
}

impl Screen {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let (paper, report) = (self.paper.unwrap_or(project.settings.paper), &mut console.report);
        let game = project.game(&self.game, report)?;
        let (name, draft) = if self.aide_memoire {
            ("aide-memoire.pdf", project.aide_memoire(&game, paper, report)?)
        } else {
            let players_side = self.players_side.then_some(true);
            let options = ScreenOptions { paper, orientation: self.orientation, players_side, is_for_everyone: true };
            ("screen.pdf", project.screen(&game, &project.party(&game, report), options, report)?)
        };
        let path = console.destination(project.output().join(&game.key).join(name));
        project.write(draft, &path, &mut console.report).map(|path| console.wrote(&path))
    }
}
