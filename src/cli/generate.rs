//! `massicot generate`

use std::path::{Path, PathBuf};

use super::Console;
use super::roll::pair;
use crate::diag::{Location, Span, Spanned, error, message};
use crate::dice::Random;
use crate::files::create_atomically;
use crate::model::Game;
use crate::pipeline::{Project, Wish};
use crate::tree::{Key, Node};
use crate::view::Audience;

/// Draw a character, or the results of one of a game's generators
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  massicot generate GAME character nom=Alix\n  \
                        massicot generate GAME character --count 5 -o party/\n  \
                        massicot generate GAME WHAT --count 9 --seed 7 -o cards.pdf")]
pub(super) struct Generate {
    /// The game
    game: String,
    /// `character`, or one of the game's generators
    what: String,
    /// Choices to fix: keys of the result, or steps of the generator
    #[arg(value_name = "KEY=VALUE", value_parser = pair)]
    fixed: Vec<(Key, Node)>,
    /// How many to draw
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Repeat the results that had this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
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
        let files = console.report.take(generated.files(&game))?;
        let heading = self.heading(&game, seed);
        match (console.output.clone(), &files[..]) {
            (Some(folder), _) if !has_extension(&folder, "toml") => {
                for (stem, text) in &files {
                    let path = free_path(&folder, stem);
                    console.report.take(create_atomically(&path, format!("{heading}\n{text}").as_bytes()))?;
                    console.wrote(&path);
                }
            }
            (Some(path), [_, _, ..]) => {
                console.report.push(error!("several-characters", path = path.display().to_string()));
            }
            (_, [(_, text)]) => console.result(&format!("{heading}\n{text}")),
            (None, _) => {
                let parts: String = files.iter().map(|(stem, text)| format!("\n# {stem}.toml\n{text}")).collect();
                console.result(&(heading + &parts));
                console.say(&message!("one-file-each"));
            }
            _ => {}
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

/// A file's name that `folder` doesn't have yet.
fn free_path(folder: &Path, stem: &str) -> PathBuf {
    let stems = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    stems.map(|stem| folder.join(stem + ".toml")).find(|path| !path.exists()).unwrap_or_default()
}
