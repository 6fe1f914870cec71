//! `massicot new`

use std::path::PathBuf;

use super::Console;
use crate::diag::message;
use crate::pipeline::Project;
use crate::text::slug;

/// Write commented starting files, which already build
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot new project\n  massicot new campaign GAME \"Les Brumes\"\n  massicot new character GAME Alix"
)]
pub(super) struct New {
    #[command(subcommand)]
    what: What,
}

#[derive(clap::Subcommand)]
enum What {
    /// A project's massicot.toml
    Project {
        /// Its folder [default: this one]
        folder: Option<PathBuf>,
    },
    /// A character of a game
    Character {
        /// Its game or campaign
        game: String,
        /// Its name, which gives its file's
        name: Option<String>,
    },
    /// A campaign: house rules on a game, and a journal
    Campaign {
        /// The game that it extends
        game: String,
        /// Its name, which gives its folder's
        name: Option<String>,
    },
    /// A small, whole game to make your own
    Game {
        /// Its name, which gives its folder's
        name: Option<String>,
    },
}

impl New {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let (lang, output) = (console.lang, console.output.clone());
        let named = |name: Option<String>, usual: &str| name.unwrap_or_else(|| usual.into());
        let created = match self.what {
            What::Project { folder } => project.new_project(&folder.or(output).unwrap_or_default(), lang),
            What::Character { game, name } => {
                let game = project.game(&game, &mut console.report)?;
                let name = named(name, "Personnage");
                project.new_character(
                    &game,
                    &name,
                    output.map(|_| console.destination(format!("{}.toml", slug(&name)).into())),
                    lang,
                )
            }
            What::Campaign { game, name } => project.new_campaign(
                &*project.game(&game, &mut console.report)?,
                &named(name, "Campagne"),
                output,
                lang,
            ),
            What::Game { name } => project.new_game(&named(name, "Mon jeu"), output, lang),
        };
        console.report.take(created)?.iter().for_each(|path| console.wrote(path));
        console.say(&message!("new-next"));
        Some(())
    }
}
