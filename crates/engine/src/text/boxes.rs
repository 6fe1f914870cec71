//! Finds the boxes of some Markdown: quotations that open on `[!EXEMPLE]` and the like.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use super::comments::{comments, without_comments};
use super::same;

const SECRET: &str = "secret";
/// Each style of box, with the names that open it.
pub const STYLES: [(&str, &[&str]); 4] = [
    ("example", &["EXEMPLE", "EXAMPLE"]),
    ("note", &["NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION"]),
    ("quote", &["CITATION", "QUOTE"]),
    (SECRET, &["MJ", "GM", "SECRET"]),
];

/// The first line of a box.
pub struct Opening {
    /// Its bytes, with those that end it.
    pub line: Range<usize>,
    /// None if its name is unknown.
    pub style: Option<&'static str>,
}

impl Opening {
    /// The opening of the quotation at `quotation`, if that is a box.
    pub fn of(markdown: &str, quotation: &Range<usize>) -> Option<Self> {
        let line = markdown[quotation.clone()].split_inclusive('\n').next()?;
        let name = marker(line.trim_start().strip_prefix('>')?)?;

        Some(Self { line: quotation.start..quotation.start + line.len(), style: style_of(name) })
    }
}

/// The name in the `[!NAME]` that starts `text`.
pub fn marker(text: &str) -> Option<&str> {
    Some(text.trim_start().strip_prefix("[!")?.split_once(']')?.0)
}

/// Each box of a known style: its bytes, and its opening.
pub fn boxes(markdown: &str) -> Vec<(Range<usize>, Opening)> {
    if !markdown.contains("[!") {
        return Vec::new();
    }
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let quotations = events.filter(|(event, _)| matches!(event, Event::Start(Tag::BlockQuote(_))));
    let opened = quotations.filter_map(|(_, range)| Some((range.clone(), Opening::of(markdown, &range)?)));
    opened.filter(|(_, opening)| opening.style.is_some()).collect()
}

fn style_of(name: &str) -> Option<&'static str> {
    STYLES.iter().find(|(_, names)| names.iter().any(|known| same(known, name))).map(|(style, _)| *style)
}

/// The bytes of each box that is the GM's alone, and in no other such box.
pub fn gm_passages(markdown: &str) -> Vec<Range<usize>> {
    let secret = boxes(markdown).into_iter().filter(|(_, opening)| opening.style == Some(SECRET));
    let mut ranges: Vec<_> = secret.map(|(range, _)| range).collect();
    ranges.dedup_by(|inner, outer| inner.start < outer.end);
    ranges
}

/// Whether it has a comment or a box that players may not read.
pub fn has_gm_text(markdown: &str) -> bool {
    comments(markdown).iter().any(|comment| comment.missing.is_none()) || !gm_passages(markdown).is_empty()
}

/// The Markdown that players may read. What is dropped leaves spaces, so that all else keeps its place.
pub fn for_players(markdown: &str) -> String {
    let mut kept = without_comments(markdown);
    for range in gm_passages(&kept) {
        let blank: String = kept[range.clone()].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect();
        kept.replace_range(range, &blank);
    }
    kept
}

/// As [`for_players`], for a value, in which places don't matter.
pub fn remove_gm_passages(text: &mut String) {
    if has_gm_text(text) {
        *text = for_players(text).trim_end().into();
    }
}
