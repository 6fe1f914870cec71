//! `massicot screen`

use massicot_documents::request::{Document, Request, Subject};

use super::Console;
use super::choices::{Orientation, Paper};
use crate::Project;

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
    /// Leave out backgrounds and tints
    #[arg(long)]
    save_ink: bool,
    /// The size of the paper [default: the project's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
}

impl Screen {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let paper = self.paper.map_or(project.data.settings.paper, Into::into);
        let (orientation, players_side) = (self.orientation.map(Into::into), self.players_side.then_some(true));
        let (subject, document) = match self.aide_memoire {
            true => (Subject::Game(self.game), Document::AideMemoire { paper }),
            false => (Subject::Party(self.game), Document::Screen { paper, orientation, players_side }),
        };
        console.make(project, &Request { subject, document: document.saving_ink_if(self.save_ink) })
    }
}
