//! Quotations that open on `[!EXEMPLE]` and the like, and the GM's, which players never get.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value as Json, json};

use super::{Audience, Viewer};
use crate::formula::Value;
use crate::text::same;

const SECRET: &str = "secret";
/// Each style of box, with the names that open it.
pub(super) const STYLES: [(&str, &[&str]); 4] = [
    ("example", &["EXEMPLE", "EXAMPLE"]),
    ("note", &["NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION"]),
    ("quote", &["CITATION", "QUOTE"]),
    (SECRET, &["MJ", "GM", "SECRET"]),
];

/// The first line of a box.
pub(super) struct Opening {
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
        let style = STYLES.iter().find(|(_, names)| names.iter().any(|known| same(known, name)));
        Some(Self { line: quotation.start..quotation.start + line.len(), style: style.map(|(style, _)| *style) })
    }
}

/// The name in the `[!NAME]` that starts `text`.
pub(super) fn marker(text: &str) -> Option<&str> {
    Some(text.trim_start().strip_prefix("[!")?.split_once(']')?.0)
}

/// Each box of a known style: its bytes, and its opening.
pub(super) fn boxes(markdown: &str) -> Vec<(Range<usize>, Opening)> {
    if !markdown.contains("[!") {
        return Vec::new();
    }
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter();
    let quotations = events.filter(|(event, _)| matches!(event, Event::Start(Tag::BlockQuote(_))));
    let opened = quotations.filter_map(|(_, range)| Some((range.clone(), Opening::of(markdown, &range)?)));
    opened.filter(|(_, opening)| opening.style.is_some()).collect()
}

/// A box from the nodes of its quotation, whose first line is its marker and its title.
pub(super) fn boxed(style: &str, mut children: Vec<Json>) -> Json {
    let mut title = Vec::new();
    if let Some(first) = children.first_mut().and_then(|first| first.get_mut("children")?.as_array_mut()) {
        let end = first.iter().position(|node| node["kind"] == "break");
        title = first.drain(..end.map_or(first.len(), |end| end + 1)).filter(|node| node["kind"] != "break").collect();
        if first.is_empty() {
            children.remove(0);
        }
    }
    if let Some(Json::String(start)) = title.first_mut() {
        *start = start.split_once(']').map_or(start.as_str(), |(_, rest)| rest.trim_start()).to_owned();
    }
    title.retain(|node| node != "");
    json!({ "kind": "box", "style": style, "title": title, "children": children })
}

impl Viewer<'_> {
    /// The Markdown that the audience may read. What is dropped leaves spaces, so that all else keeps its place.
    pub fn readable(&self, markdown: &str) -> String {
        let mut kept = markdown.to_owned();
        let is_hidden = |opening: &Opening| self.audience == Audience::Players && opening.style == Some(SECRET);
        for (range, _) in boxes(markdown).into_iter().filter(|(_, opening)| is_hidden(opening)) {
            let blank: String = markdown[range.clone()].bytes().map(|b| if b == b'\n' { '\n' } else { ' ' }).collect();
            kept.replace_range(range, &blank);
        }
        kept
    }

    /// A value without the passages that the audience may not read.
    pub(super) fn without_secrets(&self, value: &Value) -> Value {
        match value {
            Value::Text(text) if text.contains("[!") => self.readable(text).trim_end().into(),
            Value::List(items) => Value::List(items.iter().map(|item| self.without_secrets(item)).collect()),
            other => other.clone(),
        }
    }
}
