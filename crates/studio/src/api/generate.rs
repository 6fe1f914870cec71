//! Keeps what a generator drew in the game's files. The page sends only the seed, and the result is drawn again.

use massicot_documents::request;
use massicot_edit::{EntryForm, keep_generated};
use massicot_engine::diag::Report;
use massicot_engine::generate::Generated;
use massicot_engine::model::Game;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Api;
use super::values::{to_json, with};

#[derive(Serialize, Deserialize)]
pub struct Draw {
    generator: String,
    seed: u64,
    /// The choices that are not left to chance, as a command line gives them.
    #[serde(default)]
    fixed: Vec<(String, String)>,
}

impl Draw {
    pub fn of_one(&self) -> request::Draw {
        request::Draw { generator: self.generator.clone(), count: 1, seed: self.seed, fixed: self.fixed.clone() }
    }

    /// One result, and `game` once it has joined its catalog.
    fn make(&self, mut game: Game, report: &mut Report) -> Option<(Game, Generated)> {
        let generated = self.of_one().run(&mut game, report)?;
        Some((game, generated))
    }
}

/// A copy of `game` to draw in. A character who `joined` after its nights must not spend what they awarded.
pub fn to_draw_in(game: &Game, joined: Option<&str>) -> Game {
    Game { journal: if joined.is_some() { Default::default() } else { game.journal.clone() }, ..game.clone() }
}

/// The position of the entry that was `drawn`, or else of its double in the catalog: once a result is kept, the same
/// seed draws it again, under a numbered name.
pub fn kept_or_drawn(game: &Game, catalog: usize, drawn: usize) -> usize {
    let (form, entries) = (EntryForm::in_catalog(game, catalog), &game.catalogs[catalog].entries);
    let unnumbered = |at: usize| entries.key(at).trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
    let contents = |at: usize| to_json(&with(&with(&form.describe(&entries[at]), &form.key("name"), None), "id", None));
    (0..drawn)
        .rev()
        .find(|at| unnumbered(*at) == unnumbered(drawn) && contents(*at) == contents(drawn))
        .unwrap_or(drawn)
}

impl Api<'_> {
    /// Gives the name of the file that holds it.
    pub(super) fn keep_result(&mut self, game: &str, draw: &Draw, joined: Option<&str>) -> Option<Json> {
        let game = self.game(game)?;
        let (enlarged, generated) = draw.make(to_draw_in(&game, joined), &mut self.report)?;
        if let Generated::Entries { catalog, entries } = &generated
            && kept_or_drawn(&enlarged, *catalog, entries.start) != entries.start
        {
            return Some(self.catalog_file(&game, *catalog)?.location.to_string().into());
        }
        let files = &self.project.files;
        self.transaction = keep_generated(files, &enlarged, (&draw.generator, &generated), "", &mut self.report)?;
        let file = self.transaction.locations().next()?.clone();
        self.settle_past_awards(&game, &file, joined.filter(|_| matches!(generated, Generated::Characters(_))))?;
        Some(file.to_string().into())
    }
}
