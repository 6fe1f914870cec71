//! Runs a game's generators, and writes their results as TOML or as a PDF.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::bundle::Bundle;
use super::{CardOptions, Project, SheetOptions};
use crate::diag::{Diagnostic, Report, Spanned, error};
use crate::edit::{CatalogFile, CharacterFile, EntryForm, as_tables, toml_value};
use crate::generate::{self, Order};
use crate::model::{Character, Game, Generator, Role};
use crate::text::{same, slug};
use crate::tree::{Key, Node};
use crate::view::{Audience, Viewer};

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
    /// The positions of the new entries in their catalog.
    Entries {
        catalog: usize,
        entries: Range<usize>,
    },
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
                let mut file = CatalogFile::new(game, *catalog);
                add_entries(&mut file, game, *catalog, entries.clone());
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

/// Writes these entries of a catalog into a file.
pub(super) fn add_entries(file: &mut CatalogFile, game: &Game, catalog: usize, entries: Range<usize>) {
    let form = EntryForm::in_catalog(game, catalog);
    entries
        .map(|at| &game.catalogs[catalog].entries[at])
        .for_each(|entry| file.set(&entry.name, &form.describe(entry)));
}

/// The `files` of several characters as one, which is a pack's. As in any pack, only `character` draws for the players.
pub fn as_pack(game: &Game, what: &str, files: &[(String, String)]) -> Result<String, Diagnostic> {
    let (key, party) =
        if same(what, Generator::CHARACTER) { ("personnages", "") } else { ("pnj", "personnages = []\n") };
    let tables = as_tables(key, files.iter().map(|(_, text)| text.as_str()), "jeu");
    let tables = tables.map_err(|cause| error!("undecodable", detail = cause.message()))?;
    Ok(format!("jeu = {}\n{party}\n{tables}", toml_value(&game.key.as_str().into())))
}

impl Project {
    /// Writes results as one PDF: the cards of entries, or each character's sheet and cards.
    pub(crate) fn print_generated(
        &self,
        game: &Game,
        generated: &Generated,
        (audience, seed): (Audience, u64),
        path: &Path,
        report: &mut Report,
    ) -> Option<PathBuf> {
        let options = CardOptions::of(&self.settings);
        let characters = match generated {
            Generated::Characters(characters) => characters,
            Generated::Entries { catalog, entries } => {
                let title = format!("{}, graine {seed}", game.decks[*catalog].label.value);
                let cards = |viewer: &Viewer| entries.clone().map(|at| viewer.listed_card(*catalog, at)).collect();
                return self.write(self.deck(game, &title, audience, options, cards, report)?, path, report);
            }
        };
        let mut bundle = Bundle::default();
        bundle.open(path, format!("{} — Personnages, graine {seed}", game.name.value));
        report.if_clean(|report| {
            for character in characters {
                let (name, flat) =
                    (character.name.as_str(), SheetOptions { paper: self.settings.paper, is_flat: true });
                bundle.add(Some(name), "Fiche", self.sheet(game, Some(character), flat, report));
                let (title, hand) = (format!("{name}, graine {seed}"), |viewer: &Viewer| viewer.hand(character, None));
                bundle.add(Some(name), "Cartes", self.deck(game, &title, audience, options, hand, report));
            }
            Some(())
        })?;
        let (path, bytes) = self.bind(bundle, None, report)?.pop()?;
        report.take(self.save(&path, &bytes)).map(|()| path)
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

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::diag::{Lang, Location, Source, Span};
    use crate::load;

    /// What is wrong with the file of one seed, once it is read back.
    fn faults(project: &Project, game: &mut Game, what: &str, seed: u64) -> Report {
        let (mut report, what) = (Report::default(), &Spanned::new(what.into(), &Span::default()));
        let Some(generated) = Wish { what, count: 1, seed, fixed: &[] }.grant(game, &mut report) else { return report };
        let source = Source::new(Location::on_disk("drawn.toml"), &generated.files(game).unwrap()[0].1);
        match generated {
            Generated::Characters(_) => drop(project.read_hero(&source, &mut report)),
            Generated::Entries { catalog, .. } => {
                let root = load::document(&source, &mut report).unwrap();
                load::entry(game, catalog, &root.pairs()[0].1.items()[0], &mut report);
            }
        }
        report
    }

    #[test]
    fn a_thousand_seeds_of_each_shipped_generator_give_valid_files() {
        let empty = tempfile::tempdir().unwrap();
        let project = Project::open(empty.path()).unwrap();
        for key in project.games() {
            let game = project.game(&key, &mut Report::default()).unwrap();
            for what in game.generators.keys() {
                let check = |game: &mut Game, seed| {
                    let said: Vec<_> = faults(&project, game, what, seed)
                        .diagnostics()
                        .iter()
                        .map(|found| found.render(Lang::En))
                        .collect();
                    assert_eq!(said, [""; 0], "{key} {what} --seed {seed}");
                };
                (0..1000).into_par_iter().for_each_init(|| Game::clone(&game), check);
            }
        }
    }
}
