//! Runs a game's generators, and writes their results as TOML.

use std::sync::Arc;

use crate::diag::{Diagnostic, Report, Spanned, error};
use crate::edit::{CatalogFile, CharacterFile, EntryForm};
use crate::generate::{self, Order};
use crate::model::{Character, Entry, Game, Role};
use crate::text::slug;
use crate::tree::{Key, Node};

const SHORT_GROUP: usize = 8;

/// What to draw.
pub struct Wish<'a> {
    /// The generator's key.
    pub what: &'a Spanned<String>,
    pub count: usize,
    pub seed: u64,
    /// The choices that are not left to chance.
    pub fixed: &'a [(Key, Node)],
}

/// What a generator made.
pub enum Generated {
    Entries { catalog: usize, entries: Vec<Arc<Entry>> },
    Characters(Vec<Character>),
}

impl Wish<'_> {
    /// Draws the results. Entries join the catalog of `game`, so that they print as its own do.
    pub fn grant(&self, game: &mut Game, report: &mut Report) -> Option<Generated> {
        let what = self.what;
        let unknown =
            || error!("unknown-generator", name = &what.value).at(&what.span).suggest(what, game.generators.keys());
        let generator = &report.take(game.generators.get(what).ok_or_else(unknown))?.clone();
        let order =
            Order { key: what, generator, count: self.count, seed: self.seed, fixed: self.fixed, span: &what.span };
        Some(match generator.source {
            Some(catalog) => Generated::Entries { catalog, entries: generate::entries(game, catalog, &order, report)? },
            None => Generated::Characters(generate::characters(game, &order, report)?),
        })
    }
}

impl Generated {
    /// The text of each file, with a stem for its name: one for all the entries, or one a character.
    pub fn files(&self, game: &Game) -> Result<Vec<(String, String)>, Diagnostic> {
        match self {
            Self::Entries { catalog, entries } => {
                let (mut file, form) = (CatalogFile::new(game, *catalog), EntryForm::in_catalog(game, *catalog));
                entries.iter().for_each(|entry| _ = file.set(&entry.name, &form.describe(entry)));
                Ok(vec![(game.catalogs.key(*catalog).into(), file.text())])
            }
            Self::Characters(characters) => {
                let file = |character: &Character| {
                    Ok((slug(&character.name), CharacterFile::of(game, &to_keep(game, character))?.text()))
                };
                characters.iter().map(file).collect()
            }
        }
    }
}

/// A character as its file should state it: with the whole of each short group of scores, ready to be edited.
fn to_keep(game: &Game, character: &Character) -> Character {
    // A journal puts its characters in play by itself.
    let mut kept = Character { in_play: character.in_play && game.journal.is_empty(), ..character.clone() };
    for (key, group) in
        game.inputs.iter().filter(|(_, group)| group.role == Role::Score && group.items.len() <= SHORT_GROUP)
    {
        let leaves = group.leaves(key);
        if leaves.iter().any(|(path, _)| character.values.contains_key(path)) {
            for (path, field) in leaves {
                kept.values.entry(path).or_insert_with(|| Spanned::new(field.initial.clone(), &character.span));
            }
        }
    }
    kept
}
