//! Keeps what a generator drew in the game's files. The page sends only the seed, and the result is drawn again.

use massicot_documents::request;
use massicot_edit::EntryForm;
use massicot_engine::diag::Report;
use massicot_engine::generate::Generated;
use massicot_engine::model::Game;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Api;
use super::entry::verify_free;

#[derive(Serialize, Deserialize)]
pub struct Draw {
    generator: String,
    seed: u64,
}

impl Draw {
    pub fn of_one(&self) -> request::Draw {
        request::Draw { generator: self.generator.clone(), count: 1, seed: self.seed, fixed: Vec::new() }
    }

    /// One result, and a copy of `game` whose catalog it has joined.
    pub fn make(&self, game: &Game, report: &mut Report) -> Option<(Game, Generated)> {
        let mut game = game.clone();
        let generated = self.of_one().run(&mut game, report)?;
        Some((game, generated))
    }
}

impl Api<'_> {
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
                let (stem, text) = self.report.take(massicot_edit::generated_files(&enlarged, &generated))?.pop()?;
                let path = self.free_path(&self.characters_folder(&game)?, &stem, "toml")?;
                self.transaction.create(path.clone(), text);
                path
            }
        };
        Some(file.to_string().into())
    }
}
