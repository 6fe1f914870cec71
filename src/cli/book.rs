//! `massicot book`

use super::Console;
use crate::model::Paper;
use crate::pipeline::{BookOptions, Project};
use crate::view::Audience;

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
        let game = project.game(&self.game, &mut console.report)?;
        let audience = if self.gm { Audience::Gm } else { Audience::Players };
        let options = BookOptions { audience, paper: self.paper, is_booklet: self.booklet };
        let (name, draft) = if self.house_rules {
            let paper = self.paper.unwrap_or(project.settings.paper);
            let name = if self.gm { "gm-house-rules.pdf" } else { "house-rules.pdf" };
            (name.into(), project.house_rules(&game, audience, paper, &mut console.report)?)
        } else {
            (options.file_name(), project.book(&game, options, &mut console.report)?)
        };
        let path = console.destination(project.output().join(&game.key).join(name));
        project.write(draft, &path, &mut console.report).map(|path| console.wrote(&path))
    }
}
