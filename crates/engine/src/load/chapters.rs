//! Finds the chapters of a book.

use crate::diag::Location;
use crate::files::Files;
use crate::model::Game;
use crate::text::{Keyed, fold};

/// The folders of the players' chapters, and of the GM's.
pub const BOOK: &str = "book";
pub const GM_BOOK: &str = "gm-book";

/// The Markdown files of `folder` in each game of the lineage, a campaign's in place of their
/// namesakes. They come in the order of their names, with 2 before 10.
pub fn chapter_files(files: &Files, game: &Game, folder: &str) -> Vec<Location> {
    let folders = game.lineage.iter().rev().filter_map(|layer| files.child(&layer.folder, folder));
    let by_name: Keyed<Location> =
        folders.flat_map(|folder| files.list_with(&folder, "md")).map(|file| (file.stem(), file)).collect();
    let mut chapters: Vec<_> = by_name.into_iter().collect();
    chapters.sort_by_cached_key(|(name, _)| {
        let rest = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
        (name[..name.len() - rest.len()].parse().unwrap_or(u64::MAX), fold(rest))
    });
    chapters.into_iter().map(|(_, file)| file).collect()
}

/// Whether a chapter of `book/` is left out of the players' book: its name ends in `.gm.md`.
pub fn is_gm_chapter(file: &Location) -> bool {
    Location::on_disk(file.stem()).has_extension("gm")
}
