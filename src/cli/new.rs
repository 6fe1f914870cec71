//! `massicot new`

use std::path::PathBuf;

use massicot_edit::new::{self, file_name};
use massicot_engine::diag::Spanned;
use massicot_engine::diag::message;
use massicot_engine::load::known_language;

use super::Console;
use crate::{Project, disk};

/// Write commented starting files, which already build
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  massicot new project\n  massicot new campaign GAME \"Les Brumes\"\n  massicot new character GAME Alix\n  massicot new chapter GAME combat\n  massicot new pack GAME"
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
    /// A chapter of a book: a copy of one that the campaign inherits, or a new one
    Chapter {
        /// Its game or campaign
        game: String,
        /// The name, number or title of an inherited chapter, or else the title of a new one
        name: Option<String>,
    },
    /// A game night: the list of what to print for it
    Pack {
        /// Its game or campaign
        game: String,
        /// Its name, which gives its file's
        name: Option<String>,
    },
    /// A small, whole game to make your own
    Game {
        /// Its name, which gives its folder's
        name: Option<String>,
    },
    /// The words of documents, to translate into another language
    Language {
        /// Its code, such as de or pt-BR
        code: String,
    },
}

impl New {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let (lang, output) = (console.lang, console.output.clone());
        let named = |name: Option<String>, usual: &str| name.unwrap_or_else(|| usual.into());
        let (created, next) = match self.what {
            What::Project { folder } => {
                let folder = folder.or(output).unwrap_or_default();
                let created = console.report.take(new::project(&project.data.files, &folder, lang))?;
                let next = match folder.as_os_str().is_empty() {
                    true => message!("new-next-campaign", games = project.data.known_games().join(", ")),
                    false => message!("new-next-folder", folder = folder.display().to_string()),
                };
                (created, next)
            }
            What::Campaign { game, name } => {
                let game = project.data.game(&game, &mut console.report)?;
                let created = console.report.take(new::campaign(
                    &project.data.files,
                    &game,
                    &named(name, game.locale.word("unnamed-campaign")),
                    output,
                    lang,
                ))?;
                let key = created.locations().next()?.parent().path.file_name()?.to_string_lossy().into_owned();
                (created, message!("new-next-party", game = key))
            }
            What::Character { game, name } => {
                let game = project.data.game(&game, &mut console.report)?;
                let name = named(name, game.locale.word("unnamed-character"));
                let path = file_for(&name, console)?;
                let created = new::character(&project.data.files, &game, &name, output.and(Some(path)), lang);
                let mut created = console.report.take(created)?;
                massicot_edit::follow_characters(&project.data, &mut created, &mut console.report)?;
                match game.journal.iter().filter(|night| !night.awards.is_empty()).count() {
                    0 => (created, message!("new-next")),
                    count => (created, message!("new-next-newcomer", count = count)),
                }
            }
            What::Chapter { game, name } => {
                let game = project.data.game(&game, &mut console.report)?;
                let stem = console.report.take(file_name(&named(name.clone(), game.locale.word("unnamed-chapter"))))?;
                let path = output.map(|_| console.destination((stem + ".md").into()));
                console.report.take(new::chapter(&project.data.files, &game, name.as_deref(), path, lang))?
            }
            What::Pack { game, name } => {
                let game = project.data.game(&game, &mut console.report)?;
                let name = named(name, game.locale.word("unnamed-pack"));
                let path = file_for(&name, console)?;
                let next = message!("new-next-pack", path = disk::name(&path));
                (console.report.take(new::pack(&project.data.files, &game, &name, path, lang))?, next)
            }
            What::Language { code } => {
                let locale = console.report.take(known_language(&Spanned::unplaced(code)))?;
                let created = console.report.take(new::language(&project.data.files, &locale, output))?;
                (created, message!("new-next-language", code = locale.tag()))
            }
            What::Game { name } => (
                console.report.take(new::game(
                    &project.data.files,
                    &named(name, lang.locale().word("unnamed-game")),
                    Default::default(),
                    output,
                    lang,
                ))?,
                message!("new-next"),
            ),
        };
        console.commit(&created)?;
        console.say(&next);
        Some(())
    }
}

/// The file that `-o` names, or else one of this name in the current folder.
fn file_for(name: &str, console: &mut Console) -> Option<PathBuf> {
    let stem = console.report.take(file_name(name))?;
    Some(console.destination((stem + ".toml").into()))
}
