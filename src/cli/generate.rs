//! `massicot generate`

use std::path::Path;

use super::Console;
use super::roll::pair;
use super::usage::Expected;
use crate::diag::{Location, Span, Spanned, error, message};
use crate::dice::Random;
use crate::model::Game;
use crate::pipeline::{Project, Wish, as_pack, create_each};
use crate::tree::{Key, Node};
use crate::view::Audience;

const MOST: u16 = 10_000;

/// Draw a character, or the results of one of a game's generators
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot generate GAME character nom=Alix\n  \
                        massicot generate GAME character --count 4 --keep\n  \
                        massicot generate GAME WHAT --count 9 --seed 7 -o cards.pdf")]
pub(super) struct Generate {
    /// A game or a campaign
    game: String,
    /// `character`, or one of the game's generators
    what: String,
    /// Choices to fix: keys of the result, or steps of the generator
    #[arg(value_name = "KEY=VALUE", value_parser = pair)]
    fixed: Vec<(Key, Node)>,
    /// How many to draw
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count)]
    count: u16,
    /// Repeat the results that had this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the results to the game's files, in the project
    #[arg(long, conflicts_with = "output")]
    keep: bool,
    /// In a PDF, print the secrets on the cards
    #[arg(long)]
    gm: bool,
}

impl Generate {
    pub fn run(self, project: &Project, console: &mut Console) -> Option<()> {
        let mut game = Game::clone(&*project.game(&self.game, &mut console.report)?);
        let seed = console.report.take(Random::seed(self.seed))?;
        let what = &Spanned::new(self.what.clone(), &Span::default());
        let wish = Wish { what, count: self.count.into(), seed, fixed: &self.fixed };
        let generated = wish.grant(&mut game, &mut console.report)?;
        if self.seed.is_none() {
            console.say(&message!("roll-seed", seed = seed.to_string()));
        }
        if let Some(path) = console.output.as_ref().filter(|path| has_extension(path, "pdf")) {
            let audience = if self.gm { Audience::Gm } else { Audience::Players };
            let written = project.print_generated(&game, &generated, (audience, seed), path, &mut console.report);
            return written.map(|path| console.wrote(&path));
        }
        let heading = self.heading(&game, seed);
        if self.keep {
            let kept = project.keep(&game, &generated, &heading, &mut console.report)?;
            kept.iter().for_each(|path| console.wrote(path));
            return Some(());
        }
        let files = console.report.take(generated.files(&game))?;
        match (console.output.clone(), &files[..]) {
            (Some(folder), _) if !has_extension(&folder, "toml") => {
                let created = console.report.take(create_each(&folder, &files, &heading))?;
                created.iter().for_each(|path| console.wrote(path));
            }
            (_, [(_, text)]) => console.result(&format!("{heading}\n{text}")),
            (Some(path), _) => console.report.push(error!("several-characters", path = path.display().to_string())),
            (None, _) => {
                let pack = console.report.take(as_pack(&game, &self.what, &files))?;
                console.result(&format!("{heading}\n{pack}"));
                console.say(&message!("one-file-each"));
            }
        }
        Some(())
    }

    /// A comment that holds the command which draws the same results again.
    fn heading(&self, game: &Game, seed: u64) -> String {
        let choice = |(key, typed): &(Key, Node)| match typed.text().unwrap_or_default() {
            word if word.chars().all(char::is_alphanumeric) => format!(" {}={word}", key.value),
            words => format!(" {}={words:?}", key.value),
        };
        let choices: String = self.fixed.iter().map(choice).collect();
        let count = if self.count > 1 { format!(" --count {}", self.count) } else { String::new() };
        let command = format!("massicot generate {} {}{choices}{count} --seed {seed}", game.key, self.what);
        format!("# {}\n", command.replace(char::is_control, " "))
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    Location::on_disk(path).has_extension(extension)
}

fn count(text: &str) -> Result<u16, Expected> {
    let count = text.parse().ok().filter(|count| (1..=MOST).contains(count));
    count.ok_or_else(|| Expected(message!("usage-count", max = MOST.to_string())))
}
