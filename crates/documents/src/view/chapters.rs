//! From Markdown files to the chapters of a book, with their titles and their parts.

use std::path::Path;

use massicot_engine::diag::{Diagnostic, Location, Severity, Spanned, warning};
use massicot_engine::files::encoding_remark;
use massicot_engine::load::{FrontMatter, opens_folder};
use massicot_engine::text::{capitalized, front_matter};
use serde_json::{Value as Json, json};

use super::Viewer;
use super::markdown::{TextKind, is_kind};

const BREAKS: [&str; 3] = ["page-break", "column-break", "rule"];

/// One file of a book.
#[derive(Default)]
pub(super) struct BookFile {
    pub location: Location,
    /// The folders from the top of the book to it, then its own name.
    pub path: Vec<String>,
    /// The other names by which links find it.
    pub aliases: Vec<String>,
    pub title: Option<Spanned<String>>,
    pub nodes: Vec<Json>,
}

impl Viewer<'_> {
    /// With no text, the game's rules are one file.
    pub(super) fn book_files(&self, texts: &[Spanned<String>]) -> Vec<BookFile> {
        if texts.is_empty() && self.manuscript.is_none() {
            return vec![BookFile { nodes: self.automatic_chapters(), ..BookFile::default() }];
        }
        texts.iter().map(|text| self.book_file(text)).collect()
    }

    /// The view of a `book`, with the chapters of its `files`, and with every link resolved.
    pub(super) fn with_chapters(&self, mut book: Json, mut files: Vec<BookFile>) -> Json {
        book["standalone"] = self.manuscript.is_some().into();
        if let Some(manuscript) = self.manuscript {
            (book["house_rules"], book["rulings"]) = (Json::Null, json!([]));
            book["title"] = self.title_of(manuscript, &mut files, &mut book["credits"]).into();
        }
        files.iter_mut().for_each(|file| self.open_on_a_title(file));
        self.resolve_links(&mut book, &mut files);
        book["chapters"] = self.chapters(files).into();
        book
    }

    /// The front matter of a text that is a whole file. One that cannot be read stops nothing.
    pub(super) fn front_matter(&self, text: &Spanned<String>) -> FrontMatter {
        let read = front_matter(text).map(|_| FrontMatter::of(&text.span.source));
        let said = |fault: Diagnostic| self.say(fault.with_severity(Severity::Warning));
        read.and_then(|read| read.map_err(said).ok()).unwrap_or_default()
    }

    pub(super) fn book_file(&self, text: &Spanned<String>) -> BookFile {
        let (source, front) = (&text.span.source, self.front_matter(text));
        encoding_remark(source).into_iter().for_each(|remark| self.say(remark));
        let location = source.location.clone();
        // In a campaign, an empty file removes its namesake.
        let body = &source.text[front_matter(&source.text).map_or(0, |found| found.whole.end)..];
        if body.trim().is_empty() && (self.manuscript.is_some() || self.game.lineage.len() < 2) {
            self.say(warning!("empty-chapter", path = location.to_string()).with_severity(Severity::Note));
        }
        let nodes = self.text_of_kind(location.stem().trim_end_matches(".gm"), text, TextKind::Chapter);
        BookFile { path: self.path_in_book(&location), location, aliases: front.aliases(), title: front.title(), nodes }
    }

    fn path_in_book(&self, file: &Location) -> Vec<String> {
        let inside = |top: &Path, skipped: usize| {
            let folders = file.path.parent()?.strip_prefix(top).ok()?.iter().skip(skipped);
            Some(folders.map(|name| name.to_string_lossy().into_owned()).collect::<Vec<_>>())
        };
        let folders = match self.manuscript {
            Some(manuscript) => inside(&manuscript.top.path, 0),
            None => self.game.lineage.iter().find_map(|layer| inside(&layer.folder.path, 1)),
        };
        [folders.unwrap_or_default(), vec![file.stem()]].concat()
    }

    /// A title from front matter, whose letters a font must have.
    pub(super) fn printed(&self, title: &Spanned<String>) -> String {
        self.origin(title, "title", title, &title.span);
        title.value.clone()
    }

    /// Titles a file that opens on no `#` from its front matter, or else from its name.
    pub(super) fn open_on_a_title(&self, file: &mut BookFile) {
        put_title_first(&mut file.nodes);
        if file.nodes.first().is_none_or(|first| is_heading(first, 1)) {
            return;
        }
        let name = match &file.path[..] {
            [.., folder, _] if opens_folder(&file.location) => title_from(folder),
            [_] if self.manuscript.is_some() && opens_folder(&file.location) => {
                self.locale.word("book-introduction").into()
            }
            _ => title_from(&file.location.stem()),
        };
        let title = file.title.as_ref().map_or(name, |title| self.printed(title));
        file.nodes = self.section(1, &title, std::mem::take(&mut file.nodes));
    }

    /// Each `#` opens a chapter, and the first one of each folder opens a part.
    fn chapters(&self, files: Vec<BookFile>) -> Vec<Json> {
        let mut chapters: Vec<(Json, Json, Vec<Json>)> = Vec::new();
        let (mut folders, mut parts) = (Vec::new(), 0);
        for BookFile { mut path, nodes, .. } in files.into_iter().filter(|file| !file.nodes.is_empty()) {
            path.pop();
            let mut part = Json::Null;
            if path != folders && !path.is_empty() {
                parts += 1;
                let title = path.iter().map(|name| title_from(name)).collect::<Vec<_>>().join(" · ");
                part = json!({ "number": parts, "title": self.locale.punctuate(&title) });
            }
            folders = path;
            for node in nodes {
                match chapters.last_mut().filter(|_| !is_heading(&node, 1)) {
                    Some((.., children)) => children.push(node),
                    None => chapters.push((part.take(), node, Vec::new())),
                }
            }
        }
        let chapter = |(part, heading, mut children): (Json, Json, Vec<Json>)| {
            // The next chapter starts a page anyway.
            while children.pop_if(|last| BREAKS.iter().any(|kind| is_kind(last, kind))).is_some() {}
            let mut chapter = json!({ "part": part, "heading": heading });
            chapter["children"] = children.into();
            chapter
        };
        chapters.into_iter().map(chapter).collect()
    }
}

pub(super) fn is_heading(node: &Json, level: u8) -> bool {
    is_kind(node, "heading") && node["level"] == level
}

/// Moves under a file's title the banner or the anchor that stands above it, which is no chapter of its own.
pub(super) fn put_title_first(nodes: &mut Vec<Json>) {
    let is_break = |node: &Json| BREAKS.iter().any(|kind| is_kind(node, kind));
    nodes.drain(..nodes.iter().take_while(|node| is_break(node)).count());
    let above = nodes.iter().take_while(|node| is_kind(node, "image") || is_kind(node, "anchor")).count();
    if nodes.get(above).is_some_and(|next| is_heading(next, 1)) {
        nodes[..=above].rotate_right(1);
    }
}

/// `02-old_town` as "Old town". A name that has spaces keeps its dashes.
pub(super) fn title_from(name: &str) -> String {
    let name = name.strip_suffix(".gm").unwrap_or(name);
    // Notion ends each name with an identifier.
    let is_identifier = |word: &str| word.len() == 32 && word.bytes().all(|sign| sign.is_ascii_hexdigit());
    let name = name.rsplit_once(' ').filter(|(_, last)| is_identifier(last)).map_or(name, |(words, _)| words);
    let words = name.trim_start_matches(|letter: char| !letter.is_alphabetic());
    let words = if words.is_empty() {
        name.into()
    } else {
        words.replace(if words.contains(' ') { &['_'][..] } else { &['-', '_'] }, " ")
    };
    capitalized(&words)
}
