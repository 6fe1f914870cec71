//! What a generator drew, kept in the game's files. The seed stands for it: the page holds nothing else.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Desk;
use super::entry::verify_free;
use crate::diag::{Location, Report, Spanned};
use crate::edit::EntryForm;
use crate::files::create_atomically;
use crate::model::Game;
use crate::pipeline::{Generated, Wish};

#[derive(Serialize, Deserialize)]
pub struct Draw {
    generator: String,
    seed: u64,
}

impl Draw {
    /// One result, and a copy of `game` whose catalog it has joined.
    pub fn make(&self, game: &Game, report: &mut Report) -> Option<(Game, Generated)> {
        let (mut game, what) = (game.clone(), Spanned { value: self.generator.clone(), ..Spanned::default() });
        let generated = Wish { what: &what, count: 1, seed: self.seed, fixed: &[] }.grant(&mut game, report)?;
        Some((game, generated))
    }
}

impl Desk<'_> {
    /// Gives the name of the file that holds it.
    pub(super) fn keep(&mut self, game: &str, draw: &Draw) -> Option<Json> {
        let game = self.game(game)?;
        let (enlarged, generated) = draw.make(&game, &mut self.report)?;
        let file = match &generated {
            Generated::Entries { catalog, entries } => {
                let entry = &enlarged.catalogs[*catalog].entries[entries.start];
                self.report.take(verify_free(&game, *catalog, &entry.name))?;
                let table = EntryForm::in_catalog(&enlarged, *catalog).describe(entry);
                self.append_entry(&game, *catalog, &entry.name, &table)?.location
            }
            Generated::Characters(_) => {
                let (stem, text) = self.report.take(generated.files(&enlarged))?.pop()?;
                let path = self.free_path(&self.characters_folder(&game)?, &stem, "toml")?;
                self.report.take(create_atomically(&path, text.as_bytes()))?;
                Location::on_disk(path)
            }
        };
        Some(file.to_string().into())
    }
}
