//! One file of a book, apart from the others: its pages and its title.

use std::sync::Arc;

use massicot_engine::diag::{Diagnostic, Location, Source, Spanned};
use massicot_engine::text::{MARKDOWN, blank, front_matter, without_comments};
use pulldown_cmark::{Event, Parser, Tag};
use serde_json::{Value as Json, json};

use super::Viewer;
use super::chapters::{BookFile, is_heading, title_from};
use super::markdown::plain;

impl Viewer<'_> {
    /// The view of a book that has only the chapters of `file`, under their numbers. Its other `texts` are read for
    /// those numbers and for what links lead to, and their faults are dropped.
    pub fn extract(&self, texts: &[Spanned<String>], file: &Location, is_companion: bool) -> Json {
        let said = self.report.borrow().clone();
        let shortened =
            |text: &Spanned<String>| if text.span.source.location == *file { text.clone() } else { outline(text) };
        let book = self.extract_of(&Vec::from_iter(texts.iter().map(shortened)), file, is_companion);
        // A link may lead to what only the whole texts have, such as a heading that a directive prints.
        if !self.report.borrow().diagnostics().iter().any(|found| found.code().starts_with("dead-")) {
            return book;
        }
        self.report.replace(said);
        self.extract_of(texts, file, is_companion)
    }

    fn extract_of(&self, texts: &[Spanned<String>], file: &Location, is_companion: bool) -> Json {
        self.prose_state.links.take();
        let mut said = self.report.take();
        let read = |text: &Spanned<String>| {
            let is_own = text.span.source.location == *file;
            if is_own {
                // An example has its faults reported when it is loaded.
                self.prose_state.examples.take();
                self.prose_state.is_refused.set(false);
            }
            let mut read = self.book_file(text);
            self.open_on_a_title(&mut read);
            let faults = self.report.take();
            if is_own {
                said.append(faults);
            }
            read
        };
        let files: Vec<BookFile> = texts.iter().map(read).collect();
        let count = |file: &BookFile| file.nodes.iter().filter(|node| is_heading(node, 1)).count();
        let before: usize = files.iter().take_while(|other| other.location != *file).map(count).sum();
        let own = files.iter().find(|other| other.location == *file).map_or(0, count);

        let mut book = self.book_of(files, is_companion);
        let is_here = |found: &&Diagnostic| found.details().span.as_ref().is_some_and(|at| at.source.location == *file);
        // Of two headings that have one name, the later is blamed.
        let concerns_it = |found: &&Diagnostic| is_here(found) || found.code() == "duplicate-anchor";
        self.report
            .replace(said)
            .diagnostics()
            .into_iter()
            .filter(concerns_it)
            .for_each(|found| self.say(found.clone()));
        let chapters = book["chapters"].as_array_mut().map(std::mem::take).unwrap_or_default();
        json!({
            "first_chapter": before + 1,
            "chapters": chapters.into_iter().skip(before).take(own).collect::<Vec<_>>(),
            "standalone": false,
            "cover": null,
            "credits": null,
            "house_rules": null,
            "rulings": [],
            "glossary": [],
            "has_index": false,
            "has_sheet": false,
        })
    }

    /// What a list calls a file of a book, which is not read whole for this.
    pub fn chapter_title(&self, source: &Arc<Source>) -> String {
        let whole = Spanned::whole(source);
        let body = &source.text[front_matter(&source.text).map_or(0, |found| found.whole.end)..];
        let written = body.lines().zip(body.lines().skip(1).chain([""])).find_map(|(line, next)| {
            line.strip_prefix("# ").or(next.starts_with("===").then_some(line)).map(str::trim)
        });
        let words = written.map(|title| match title.rsplit_once('{') {
            Some((words, settings)) if settings.ends_with('}') && !words.ends_with('{') => words,
            _ => title,
        });
        let printed = words.map(|words| plain(&self.passage("title", &self.own(&format!("# {words}")))));
        let title = printed.filter(|title| !title.trim().is_empty());
        title
            .or_else(|| Some(self.front_matter(&whole).title()?.value))
            .unwrap_or_else(|| title_from(&source.location.stem()))
    }

    /// The title of the part that a folder of a book is.
    pub fn part_title(&self, folders: &str) -> String {
        self.locale.punctuate(&folders.split('/').map(title_from).collect::<Vec<_>>().join(" · "))
    }
}

/// A file with only its front matter, its first block and its headings, less their pictures: it has the same chapters,
/// and is read in a fraction of the time.
fn outline(text: &Spanned<String>) -> Spanned<String> {
    let (mut kept, start) = (without_comments(text), front_matter(text).map_or(0, |found| found.whole.end));
    let events = Parser::new_ext(&kept[start..], MARKDOWN).into_offset_iter().enumerate();
    let blocks = events.filter(|(at, (event, _))| *at == 0 || matches!(event, Event::Start(Tag::Heading { .. })));
    let blocks: Vec<_> = blocks.map(|(_, (_, block))| start + block.start..start + block.end).collect();
    let mut from = start;
    for block in blocks.into_iter().chain(std::iter::once(kept.len()..kept.len())) {
        blank(&mut kept, from..block.start.max(from));
        if let Some(art) = kept[block.clone()].find("art=").map(|at| block.start + at) {
            let length = kept[art..block.end].find([' ', '}']).unwrap_or_default();
            blank(&mut kept, art..art + length);
        }
        from = from.max(block.end);
    }
    Spanned::new(kept, &text.span)
}
