//! Markdown into a tree of plain values, which `templates/lib/rich.typ` sets.
//!
//! Rich text is a list of nodes. A node is a string, or a dictionary with a `kind` and, for most
//! kinds, `children`. No part of it is ever read as Typst markup.

mod excerpt;
mod footnotes;
mod html;
mod html_table;
mod html_tag;
mod marks;
mod nodes;
mod pictures;
mod placement;
mod reader;
mod signs;
mod symbols;

use std::ops::Range;

use massicot_engine::diag::{Diagnostic, Span};
use massicot_engine::text::{MARKDOWN, without_comments};
use pulldown_cmark::{Options, Tag};
use serde_json::{Value as Json, json};

pub(super) use self::nodes::{element, is_kind, plain, visit};
pub(super) use self::reader::read;
pub(super) use self::symbols::with_symbols;
use super::Viewer;

/// What a text is, which decides how its line breaks, pictures and notes are set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TextKind {
    /// An entry's or a character's. A line break typed in a description or a spreadsheet's cell is deliberate, and kept.
    Entry,
    /// A few sentences of the game's, such as a table's cell.
    Sentence,
    /// A block, a handout or the credits.
    Passage,
    /// A file of a book, whose pages have a foot for its notes.
    Chapter,
}

/// What a kind of text adds to plain Markdown. Ranges are bytes of the Markdown.
pub(super) trait Dialect {
    const OPTIONS: Options = MARKDOWN;

    fn viewer(&self) -> &Viewer<'_>;

    fn kind(&self) -> TextKind;

    fn place(&self, range: Range<usize>) -> Span;

    /// Whether the end of a line inside a paragraph is kept, where it is otherwise a space.
    fn keeps_line_breaks(&self) -> bool {
        let is_so_written = self.viewer().manuscript.is_some_and(|manuscript| manuscript.keeps_line_breaks);
        self.kind() == TextKind::Entry || (self.kind() == TextKind::Chapter && is_so_written)
    }

    /// The nodes of a run of text. `last` is the letter before it, which spacing needs across a change of style.
    fn text(&self, last: Option<char>, text: &str, _: Range<usize>) -> Vec<Json> {
        with_symbols(&self.viewer().locale.punctuate_after(last, text))
    }

    /// Code and unknown HTML, which print as typed.
    fn verbatim(&self, text: &str, _: Range<usize>) -> String {
        text.into()
    }

    /// What a tag and its content become.
    fn element(&self, tag: &Tag, _: Range<usize>, children: Vec<Json>) -> Vec<Json> {
        element(tag, children)
    }

    /// What a thematic break becomes, which `is_nested` if it stands in a list, a box or a tag.
    fn rule(&self, _: Range<usize>, _is_nested: bool) -> Option<Json> {
        Some(json!({ "kind": "rule" }))
    }

    fn say(&self, diagnostic: Diagnostic, range: Range<usize>) {
        self.viewer().say(diagnostic.at(&self.place(range)));
    }
}

impl TextKind {
    /// Whether it may hold whole tables and large pictures.
    pub fn is_page(self) -> bool {
        matches!(self, Self::Passage | Self::Chapter)
    }
}

struct EntryText<'a> {
    viewer: &'a Viewer<'a>,
    markdown: &'a str,
    span: &'a Span,
}

impl Dialect for EntryText<'_> {
    fn viewer(&self) -> &Viewer<'_> {
        self.viewer
    }

    fn kind(&self) -> TextKind {
        TextKind::Entry
    }

    fn place(&self, range: Range<usize>) -> Span {
        self.span.narrow(self.markdown, range)
    }
}

impl Viewer<'_> {
    /// The text of an entry or a character, which takes no directives. Its pictures are found from the file of `span`.
    pub(super) fn rich(&self, markdown: &str, span: &Span) -> Vec<Json> {
        let written = without_comments(markdown);
        let markdown = &signs::escaped(&written);
        read(markdown, &EntryText { viewer: self, markdown, span })
    }
}
