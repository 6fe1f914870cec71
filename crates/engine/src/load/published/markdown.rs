//! A Markdown file as one record: its front matter, its heading and its text.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use super::records::{Record, name_of};
use crate::diag::{Diagnostic, Source, Span, Spanned, error};
use crate::text::{fenced, same};
use crate::tree::{Kind, Node, parse_yaml};

/// A line at least this long that stops in mid-sentence was wrapped to fit an editor.
const WRAPPED_LINE: usize = 50;

pub(super) fn record(source: &Arc<Source>) -> Result<Record, Diagnostic> {
    let (front_matter, start) = match fenced(&source.text) {
        Some(Ok(found)) if !found.is_toml => (found.inside, found.whole.end),
        Some(Err(fence)) if source.text[fence.clone()] == *"---" => {
            return Err(error!("front-matter-unclosed").at(&Span::new(source, fence)));
        }
        _ => (0..0, 0),
    };
    let top = Span::new(source, 0..0);
    let table = parse_yaml(source, front_matter)?.pop().unwrap_or_else(|| Node::new(Kind::default(), &top));
    let mut text = source.text[start..].to_owned();
    let declared = name_of(&table).filter(|(key, _)| same(key, "name") || same(key, "nom"));
    let declared = declared.and_then(|(_, name)| name.spanned_text().ok());
    // Where the front matter has a name, a lower heading that differs from it is a section's, such as "Description".
    let is_name =
        |title: &str, level| level == HeadingLevel::H1 || declared.as_ref().is_none_or(|name| same(name, title));
    let name = match heading(&text).filter(|(title, level, _)| is_name(title, *level)) {
        Some((title, _, range)) => {
            let span =
                Span::new(source, start + range.start..start + range.start + text[range.clone()].trim_end().len());
            text.replace_range(range, "");
            Spanned::new(title, &span)
        }
        None => declared.unwrap_or_else(|| Spanned::new(source.location.stem(), &top)),
    };
    let rest = source.text[start..].trim_start();
    let span = Span::new(source, source.text.len() - rest.len()..source.text.trim_end().len());
    Ok(Record { table, outer_name: Some(name), body: Some(Node::new(Kind::Text(unwrapped(&text)), &span)) })
}

/// The first heading that is a title: it opens the text or is of level 1, and is in no box or comment.
fn heading(text: &str) -> Option<(String, HeadingLevel, Range<usize>)> {
    let mut events = Parser::new(text).into_offset_iter();
    let mut block_end = 0;
    let (level, range) = events.find_map(|(event, range)| {
        let is_nested = range.start < block_end;
        block_end = block_end.max(range.end);
        let Event::Start(Tag::Heading { level, .. }) = event else { return None };
        let before = &text[..range.start];
        let is_title = !is_nested && (level == HeadingLevel::H1 || before.trim().is_empty());
        (is_title && before.matches("%%").count().is_multiple_of(2)).then_some((level, range))
    })?;
    let words = events.take_while(|(_, inner)| inner.start < range.end).filter_map(|(event, _)| match event {
        Event::Text(words) | Event::Code(words) => Some(words.into_string()),
        _ => None,
    });
    Some((words.collect::<String>(), level, range)).filter(|(title, ..)| !title.trim().is_empty())
}

/// Joins the lines that an editor wrapped, since an entry's text prints its line breaks.
fn unwrapped(text: &str) -> String {
    let (mut joined, mut copied) = (String::new(), 0);
    for (_, range) in Parser::new(text).into_offset_iter().filter(|(event, _)| *event == Event::SoftBreak) {
        let line = text[..range.start].rsplit('\n').next().unwrap_or_default();
        let next = text[range.end..].trim_start_matches(' ');
        let is_cut = line.len() >= WRAPPED_LINE && !line.ends_with(['.', '!', '?', ':']) && !line.contains("[!");
        if is_cut && next.starts_with(|first: char| first.is_alphanumeric() || "(«“\"".contains(first)) {
            joined.extend([&text[copied..range.start], " "]);
            copied = text.len() - next.len();
        }
    }
    joined + &text[copied..]
}
