//! `massicot book`

use massicot_documents::request::{Document, HandoutText, Request, Subject};
use massicot_documents::view::Audience;

use super::Console;
use super::choices::Paper;
use crate::Project;

/// Make a game's rulebook
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot book GAME\n  massicot book GAME --gm --paper a4\n  massicot book GAME --booklet\n  massicot book GAME --house-rules"
)]
pub(super) struct Book {
    /// A game or a campaign
    game: String,
    /// Make the GM's book, secrets included
    #[arg(long)]
    gm: bool,
    /// Set two pages a side, to print on both sides (short edge), fold and staple
    #[arg(long)]
    booklet: bool,
    /// Make only the page of a campaign's house rules
    #[arg(long, conflicts_with = "booklet")]
    house_rules: bool,
    /// The size of the pages [default: A5], or of a booklet's sheets and of house rules [default: the project's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
}

impl Book {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let (audience, paper) = (if self.gm { Audience::Gm } else { Audience::Players }, self.paper.map(Into::into));
        let document = match self.house_rules {
            true => Document::Handout {
                text: HandoutText::HouseRules,
                audience,
                paper: paper.unwrap_or(project.data.settings.paper),
            },
            false => Document::Book { audience, paper, is_booklet: self.booklet },
        };
        console.make(project, &Request { subject: Subject::Game(self.game), document })
    }
}
