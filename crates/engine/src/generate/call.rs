//! Runs one of a game's generators, by its name.

use std::ops::Range;

use super::GenerateRequest;
use crate::diag::{Report, Spanned, error};
use crate::model::{Character, Game};
use crate::tree::{Key, Node};

/// What to draw.
pub struct GeneratorCall<'a> {
    /// The generator's key.
    pub what: &'a Spanned<String>,
    pub count: usize,
    pub seed: u64,
    /// The choices that are not left to chance.
    pub fixed: &'a [(Key, Node)],
}

/// What a generator made.
pub enum Generated {
    /// The positions of the new entries in their catalog.
    Entries {
        catalog: usize,
        entries: Range<usize>,
    },
    Characters(Vec<Character>),
}

impl GeneratorCall<'_> {
    /// Draws the results. Entries join the catalog of `game`, so that they print as its own do.
    pub fn run(&self, game: &mut Game, report: &mut Report) -> Option<Generated> {
        let what = self.what;
        let unknown =
            || error!("unknown-generator", name = &what.value).at(&what.span).suggest(what, game.generators.keys());
        let generator = &report.take(game.generators.get(what).ok_or_else(unknown))?.clone();
        let request = GenerateRequest {
            key: what,
            generator,
            count: self.count,
            seed: self.seed,
            fixed: self.fixed,
            span: &what.span,
        };
        Some(match generator.source {
            Some(catalog) => Generated::Entries { catalog, entries: super::entries(game, catalog, &request, report)? },
            None => Generated::Characters(super::characters(game, &request, report)?),
        })
    }
}
