//! Catalogs as other people publish them: JSON, YAML, Markdown with front matter, and folders of those.
//!
//! `sources` finds the files, `records` the object of each entry, and `mapping` turns it into the table that a TOML
//! file would give. From there on, an entry is read and verified like any other.

mod advice;
mod convert;
mod join;
mod mapping;
mod markdown;
mod overlay;
mod records;
mod select;
mod sources;

use self::advice::Advice;
use self::mapping::{Mapping, name_apart};
pub(super) use self::overlay::{Published, amended};
use self::records::{Record, records};
pub use self::sources::{EntryFiles, is_published};
pub(super) use self::sources::{read_joins, sources};
use super::spreadsheet;
use crate::diag::Report;
use crate::files::as_source;
use crate::formula::Phrase;
use crate::model::Game;
use crate::spreadsheet::is_spreadsheet;
use crate::tree::Node;

/// The table of each entry, and whether all of its values could be read.
///
/// With `is_partial`, or where they amend entries that the game has, they need not give the required fields.
pub(super) fn tables(
    game: &Game,
    at: usize,
    files: &EntryFiles,
    is_partial: bool,
    report: &mut Report,
) -> Vec<(Node, bool)> {
    let (key, catalog) = (game.catalogs.key(at), &game.catalogs[at]);
    let mut records = all_records(files, &catalog.name_from, report);
    join::apply(&Mapping::new(game, catalog, &[]), &mut records);
    let mapping = &Mapping::new(game, catalog, &records);
    let (mut tables, mut are_sound) = (Vec::new(), Vec::new());
    for record in &records {
        let before = report.error_count();
        tables.push(mapping.table(record, report));
        are_sound.push(report.error_count() == before);
    }
    name_apart(catalog, &mut tables);
    let is_partial = is_partial || tables.iter().any(|table| amended(catalog, table).is_some());
    let advice = Advice { mapping, key, path: &files.location.to_string(), records: &records, tables: &tables };
    let is_usable = report.if_clean(|report| {
        advice.report(!is_partial, report);
        Some(())
    });
    let mut all: Vec<_> = tables.into_iter().zip(are_sound).filter(|_| is_usable.is_some()).collect();
    for file in files.files.iter().filter(|file| is_spreadsheet(&file.location)) {
        let before = report.error_count();
        let worksheets = spreadsheet(game, at, &file.location, &file.bytes, report).into_iter();
        let rows: Vec<Node> = worksheets.flat_map(|rows| rows.whole(catalog, report)).collect();
        all.extend(rows.into_iter().map(|row| (row, report.error_count() == before)));
    }
    all
}

fn all_records(files: &EntryFiles, name_from: &[Phrase], report: &mut Report) -> Vec<Record> {
    files.report(report);
    let mut all = Vec::new();
    for file in files.files.iter().filter(|file| !is_spreadsheet(&file.location)) {
        if let Some(source) = report.take(as_source(file.location.clone(), &file.bytes)) {
            all.extend(records(&source, name_from, report));
        }
    }
    all
}
