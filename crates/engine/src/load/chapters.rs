//! Finds the chapters of a book: the Markdown files of a folder and of its subfolders, in natural order.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::diag::{Location, Report, Severity, Spanned, warning};
use crate::files::Files;
use crate::model::{Game, Layer};
use crate::text::{fold, same};

/// The folders of the players' chapters, and of the GM's.
pub const BOOK: &str = "book";
pub const GM_BOOK: &str = "gm-book";

const MARKDOWN: [&str; 2] = ["md", "markdown"];
const PICTURES: [&str; 7] = ["png", "jpg", "jpeg", "svg", "webp", "gif", "avif"];
/// The names that sites and forges give to the page that opens a folder.
const OPENING_PAGES: [&str; 3] = ["index", "_index", "readme"];

/// The chapters under `folder`, in the order in which they are printed.
pub fn chapter_files(files: &Files, game: &Game, folder: &str) -> Vec<Location> {
    let ranks: HashMap<String, usize> = chapter_order(game, folder).iter().map(|name| fold(name)).zip(0..).collect();
    let mut chapters = chapters_by_name(files, &game.lineage, folder);
    chapters.sort_by_cached_key(|file| ranks.get(&fold(&chapter_name(game, file))).copied().unwrap_or(usize::MAX));
    chapters
}

/// The chapters of `folder` that the game puts first.
pub fn chapter_order<'a>(game: &'a Game, folder: &str) -> &'a [Spanned<String>] {
    if folder == GM_BOOK { &game.book.gm_order } else { &game.book.order }
}

/// A chapter's path in its book's folder, with no extension.
pub fn chapter_name(game: &Game, file: &Location) -> String {
    let inside = game.lineage.iter().find_map(|layer| file.path.strip_prefix(&layer.folder.path).ok());
    let path = inside.unwrap_or(&file.path).with_extension("");
    path.iter().skip(1).map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The Markdown files under `folder` in each game of a lineage, a campaign's in place of their namesakes.
pub fn chapters_by_name(files: &Files, lineage: &[Layer], folder: &str) -> Vec<Location> {
    let mut chapters: Vec<(Vec<String>, Location)> = Vec::new();
    for top in lineage.iter().rev().filter_map(|layer| files.child(&layer.folder, folder)) {
        let own = named_files(files, &top, &mut Report::default());
        let replaced: HashSet<_> = own.iter().map(|(names, _)| names.clone()).collect();
        chapters.retain(|(names, _)| !replaced.contains(names));
        chapters.extend(own);
    }
    in_order(chapters, false)
}

/// The Markdown files under a folder that is no game's.
pub fn markdown_files(files: &Files, top: &Location, report: &mut Report) -> Vec<Location> {
    in_order(named_files(files, top, report), true)
}

/// Names what `folder` holds that is neither a chapter nor a picture, and what its order lists that it doesn't hold.
pub fn warn_of_unread_chapters(files: &Files, game: &Game, folder: &str, report: &mut Report) {
    let own = game.lineage.iter().filter(|layer| !layer.folder.embedded);
    own.filter_map(|layer| files.child(&layer.folder, folder)).for_each(|top| drop(named_files(files, &top, report)));
    let names: Vec<String> = chapter_files(files, game, folder).iter().map(|file| chapter_name(game, file)).collect();
    let known: HashSet<String> = names.iter().map(|name| fold(name)).collect();
    for name in chapter_order(game, folder).iter().filter(|name| !known.contains(&fold(name))) {
        let unknown = warning!("unknown-chapter", name = &name.value).at(&name.span);
        report.push(unknown.suggest(name, names.iter().map(String::as_str)));
    }
}

pub fn is_markdown(file: &Location) -> bool {
    MARKDOWN.iter().any(|extension| file.has_extension(extension))
}

pub fn is_picture_file(path: &str) -> bool {
    PICTURES.iter().any(|extension| Location::on_disk(path).has_extension(extension))
}

/// Whether a link's destination names a picture or another chapter.
pub fn is_linkable(path: &str) -> bool {
    is_picture_file(path) || is_markdown(&Location::on_disk(path))
}

/// Whether a file stands for its whole folder.
pub fn opens_folder(file: &Location) -> bool {
    let folder = file.parent().stem();
    OPENING_PAGES.iter().chain([&folder.as_str()]).any(|name| same(name, &file.stem()))
}

/// The folded names on the way from `top` to a file, whose own has no extension.
fn names_from(top: &Path, file: &Path) -> Vec<String> {
    let path = file.strip_prefix(top).unwrap_or(file).with_extension("");
    path.iter().map(|name| fold(&name.to_string_lossy())).collect()
}

fn named_files(files: &Files, top: &Location, report: &mut Report) -> Vec<(Vec<String>, Location)> {
    let mut found = Vec::new();
    gather(files, top, &mut found, report);
    found.into_iter().map(|file| (names_from(&top.path, &file.path), file)).collect()
}

/// A folder that cannot be opened is listed as a chapter, so that reading it reports why.
fn gather(files: &Files, folder: &Location, found: &mut Vec<Location>, report: &mut Report) {
    if files.verify_listable(folder).is_err() {
        return found.push(folder.clone());
    }
    let mut unread = Vec::new();
    for child in files.list_all(folder) {
        let (name, path) = (child.name(), child.to_string());
        let is_leftover = name.starts_with('.') || name.starts_with("~$") || name.ends_with(['~', '#']);
        if is_leftover || ["Thumbs.db", "desktop.ini"].contains(&name.as_str()) {
            continue;
        }
        match files.metadata(&child).filter(|_| files.is_folder(&child)) {
            Some(inner) if inner.is_link => report.push(warning!("linked-folder", path = path)),
            Some(_) if name.starts_with('_') => {
                if files.descendants(&child).iter().any(is_markdown) {
                    report.push(warning!("folder-set-aside", path = path).with_severity(Severity::Note));
                }
            }
            Some(_) => gather(files, &child, found, report),
            // Obsidian's drawings are data in a Markdown file.
            None if is_markdown(&child) && !name.ends_with(".excalidraw.md") && files.is_meant_as_file(&child) => {
                found.push(child)
            }
            None if is_picture_file(&name) => {}
            // It may be a cover.
            None if child.has_extension("pdf") => {
                report.push(warning!("not-chapters", paths = path, count = 1_usize).with_severity(Severity::Note));
            }
            None => unread.push(path),
        }
    }
    if !unread.is_empty() {
        report.push(warning!("not-chapters", paths = unread.join(", "), count = unread.len()));
    }
}

/// In each folder: its opening page, then what is numbered, then the other files, then the other folders.
fn in_order(mut chapters: Vec<(Vec<String>, Location)>, top_has_opening: bool) -> Vec<Location> {
    chapters.sort_by_cached_key(|(names, file)| {
        let rank = |(depth, name): (usize, &String)| {
            let is_file = depth + 1 == names.len();
            let opens = is_file && (depth > 0 || top_has_opening) && opens_folder(file);
            let is_numbered = name.starts_with(|first: char| first.is_ascii_digit());
            (!opens, !is_numbered, !is_numbered && !is_file, natural(name), name.clone(), !is_file)
        };
        names.iter().enumerate().map(rank).collect::<Vec<_>>()
    });
    chapters.into_iter().map(|(_, file)| file).collect()
}

/// A name as words, each with the number that follows it, so that 2 comes before 10 wherever they stand.
fn natural(mut name: &str) -> Vec<(String, Option<u128>)> {
    let mut pieces = Vec::new();
    while !name.is_empty() {
        let (words, rest) = name.split_at(name.find(|sign: char| sign.is_ascii_digit()).unwrap_or(name.len()));
        name = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        pieces.push((words.into(), rest[..rest.len() - name.len()].parse().ok()));
    }
    pieces
}

/// Whether a chapter of `book/` is left out of the players' book: its name ends in `.gm.md`.
pub fn is_gm_chapter(file: &Location) -> bool {
    Location::on_disk(file.stem()).has_extension("gm")
}
