//! `massicot generate`

use std::path::Path;

use massicot_documents::prepare::prepare;
use massicot_documents::request::{Draw, Material, Subject, drawn_document};
use massicot_documents::view::Audience;
use massicot_edit::{as_pack, create_each, generated_files, keep_generated};
use massicot_engine::diag::{Location, error, message};
use massicot_engine::model::Game;

use super::Console;
use super::roll::pair;
use super::usage::Expected;
use crate::Project;
use crate::seed::seed_or_fresh;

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
    fixed: Vec<(String, String)>,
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
        let seed = console.report.take(seed_or_fresh(self.seed))?;
        let draw = Draw { generator: self.what.clone(), count: self.count.into(), seed, fixed: self.fixed.clone() };
        if let Some(path) = console.output.clone().filter(|path| has_extension(path, "pdf")) {
            return self.print(project, draw, &path, console);
        }
        let mut game = Game::clone(&*project.data.game(&self.game, &mut console.report)?);
        let generated = draw.run(&mut game, &mut console.report)?;
        self.say_seed(seed, console);
        let heading = self.heading(&game, seed);
        if self.keep {
            let (data, report) = (&project.data, &mut console.report);
            let mut kept = keep_generated(&data.files, &game, (&self.what, &generated), &heading, report)?;
            massicot_edit::follow_characters(data, &mut kept, report)?;
            return console.commit(&kept);
        }
        let files = console.report.take(generated_files(&game, &generated))?;
        match (console.output.clone(), &files[..]) {
            (Some(folder), _) if !has_extension(&folder, "toml") => {
                let folder = project.data.files.given(folder);
                console.commit(&create_each(&project.data.files, &folder, &files, &heading))?;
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

    fn print(&self, project: &Project, draw: Draw, path: &Path, console: &mut Console) -> Option<()> {
        let (seed, audience) = (draw.seed, if self.gm { Audience::Gm } else { Audience::Players });
        let material =
            Material::load(&project.data, &Subject::Drawn { game: self.game.clone(), draw }, &mut console.report)?;
        self.say_seed(seed, console);
        let document = drawn_document(&project.data, &material, seed, audience);
        let prepared = prepare(&project.data, &material, &document, &mut console.report)?;
        project.write(prepared, path, &mut console.report)?.iter().for_each(|path| console.wrote(path));
        Some(())
    }

    fn say_seed(&self, seed: u64, console: &Console) {
        if self.seed.is_none() {
            console.say(&message!("roll-seed", seed = seed.to_string()));
        }
    }

    /// A comment that holds the command which draws the same results again.
    fn heading(&self, game: &Game, seed: u64) -> String {
        let choice = |(key, typed): &(String, String)| match typed.trim() {
            word if word.chars().all(char::is_alphanumeric) => format!(" {key}={word}"),
            words => format!(" {key}={words:?}"),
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
