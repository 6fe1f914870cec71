//! `massicot sheet`

use std::path::PathBuf;

use super::Console;
use crate::model::Paper;
use crate::pipeline::{Project, SheetOptions};

/// Make a character's sheet, or a game's blank one
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot sheet Alix\n  massicot sheet alix.toml --html\n  massicot sheet --blank GAME --flat -o blank.pdf"
)]
pub(super) struct Sheet {
    /// A character: its file, or its name in the project
    #[arg(required_unless_present = "blank", conflicts_with = "blank")]
    character: Option<PathBuf>,
    /// Make the blank sheet of this game
    #[arg(long, value_name = "GAME")]
    blank: Option<String>,
    /// Leave out the form fields
    #[arg(long)]
    flat: bool,
    /// Write one web page instead, for a phone or a Mac
    #[arg(long, conflicts_with_all = ["flat", "paper"])]
    html: bool,
    /// The size of the paper [default: the project's]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
}

impl Sheet {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let (game, character) = match self.character {
            Some(typed) => {
                let path = console.report.take(project.character_file(&typed))?;
                project.hero(&path, &mut console.report).map(|hero| (hero.game, Some(hero.character)))?
            }
            None => (project.game(&self.blank?, &mut console.report)?, None),
        };
        let stem = character.as_ref().map_or_else(|| "blank".into(), |character| character.stem());
        let name = stem + if self.html { ".html" } else { ".pdf" };
        let path = console.destination(project.output().join(&game.key).join("sheets").join(name));
        if self.html {
            let page = project.web_sheet(&game, character.as_ref(), &mut console.report)?;
            return console.report.take(project.save(&path, page.as_bytes())).map(|()| console.wrote(&path));
        }
        let options = SheetOptions { paper: self.paper.unwrap_or(project.settings.paper), is_flat: self.flat };
        let draft = project.sheet(&game, character.as_ref(), options, &mut console.report)?;
        project.write(draft, &path, &mut console.report).map(|path| console.wrote(&path))
    }
}
