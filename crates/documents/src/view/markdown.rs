//! Markdown into a tree of plain values, which `templates/lib/rich.typ` sets.
//!
//! Rich text is a list of nodes. A node is a string, or a dictionary with a `kind` and, for most
//! kinds, `children`. No part of it is ever read as Typst markup.

use std::ops::Range;

use massicot_engine::locale::Locale;
use massicot_engine::text::without_comments;
use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd, TextMergeWithOffset};
use serde_json::{Value as Json, json};

use super::boxes::{Opening, boxed};

/// Deeper nesting is flattened, which bounds the recursion of whatever walks the tree.
const DEEPEST: usize = 12;
const SUITS: [char; 4] = ['♥', '♦', '♣', '♠'];

/// What a line break inside a paragraph stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineBreaks {
    /// It is a space, since chapters are wrapped to fit an editor.
    Join,
    /// It is kept, since one typed in a description or a spreadsheet's cell is deliberate.
    Keep,
}

/// What a kind of text adds to plain Markdown. Ranges are bytes of the Markdown.
pub(super) trait Dialect {
    const OPTIONS: Options = Options::ENABLE_TABLES;

    fn locale(&self) -> &Locale;

    /// The nodes of a run of text. `last` is the letter before it, which spacing needs across a change of style.
    fn text(&self, last: Option<char>, text: &str, _: Range<usize>) -> Vec<Json> {
        with_symbols(&self.locale().punctuate_after(last, text))
    }

    /// Code and HTML, which print as typed.
    fn verbatim(&self, text: &str, _: Range<usize>) -> String {
        text.into()
    }

    /// What a tag and its content become.
    fn element(&self, tag: &Tag, _: Range<usize>, children: Vec<Json>) -> Vec<Json> {
        element(tag, children)
    }
}

struct Plain<'a>(&'a Locale);

impl Dialect for Plain<'_> {
    fn locale(&self) -> &Locale {
        self.0
    }
}

pub(super) fn rich(markdown: &str, line_breaks: LineBreaks, locale: &Locale) -> Vec<Json> {
    read(&super::signs::escaped(&without_comments(markdown)), line_breaks, &Plain(locale))
}

pub(super) fn read<D: Dialect>(markdown: &str, line_breaks: LineBreaks, dialect: &D) -> Vec<Json> {
    let mut open: Vec<(Tag, Vec<Json>)> = vec![(Tag::Paragraph, Vec::new())];
    let mut box_title = 0..0;
    let mut last = None;
    for (event, range) in TextMergeWithOffset::new(Parser::new_ext(markdown, D::OPTIONS).into_offset_iter()) {
        let is_code = matches!(open.last(), Some((Tag::CodeBlock(_), _)));
        let before = last;
        last = last_letter(&event, last);
        let nodes = match event {
            Event::Start(tag) => {
                if let (Tag::BlockQuote(_), Some(opening)) = (&tag, Opening::of(markdown, &range)) {
                    box_title = opening.line;
                }
                open.push((tag, Vec::new()));
                continue;
            }
            Event::End(_) => match open.pop() {
                Some((_, children)) if open.len() > DEEPEST => children,
                Some((tag, children)) => {
                    match (&tag, Opening::of(markdown, &range).and_then(|opening| opening.style)) {
                        (Tag::BlockQuote(_), Some(style)) => vec![boxed(style, children)],
                        _ => dialect.element(&tag, range, children),
                    }
                }
                None => continue,
            },
            Event::Text(text) if !is_code => dialect.text(before, &text, range),
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                vec![dialect.verbatim(&text, range).into()]
            }
            Event::SoftBreak if line_breaks == LineBreaks::Join && !box_title.contains(&range.start) => {
                vec![" ".into()]
            }
            Event::SoftBreak | Event::HardBreak => vec![json!({ "kind": "break" })],
            Event::Rule => vec![json!({ "kind": "rule" })],
            _ => continue,
        };
        if let Some((_, children)) = open.last_mut() {
            children.extend(nodes);
        }
    }
    open.pop().map(|(_, children)| children).unwrap_or_default()
}

/// The letter on which a line ends after `event`, if it ended on `last` before.
fn last_letter(event: &Event, last: Option<char>) -> Option<char> {
    match event {
        Event::Text(text) | Event::Code(text) => text.chars().last(),
        Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. })
        | Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => last,
        _ => None,
    }
}

/// What plain Markdown makes of a tag and its content.
pub(super) fn element(tag: &Tag, children: Vec<Json>) -> Vec<Json> {
    let mut node = container(tag);
    if node.is_null() {
        return children;
    }
    node["children"] = children.into();
    vec![node]
}

/// The words of rich text, without their styles.
pub(super) fn plain(nodes: &[Json]) -> String {
    let words = |node: &Json| match node["children"].as_array() {
        Some(children) => plain(children),
        None => node.as_str().or(node["text"].as_str()).unwrap_or_default().to_owned(),
    };
    nodes.iter().map(words).collect()
}

/// The node that a tag opens; null for one, such as a link, of which only the text is printed.
fn container(tag: &Tag) -> Json {
    let kind = |kind: &str| json!({ "kind": kind });
    let side = |alignment: &Alignment| match alignment {
        Alignment::Center => "center",
        Alignment::Right => "right",
        Alignment::Left | Alignment::None => "left",
    };
    match tag {
        Tag::Paragraph | Tag::CodeBlock(_) | Tag::HtmlBlock => kind("paragraph"),
        Tag::Heading { level, .. } => json!({ "kind": "heading", "level": *level as u8 }),
        Tag::BlockQuote(_) => kind("quote"),
        Tag::List(start) => json!({ "kind": "list", "start": start }),
        Tag::Item => kind("item"),
        Tag::Table(columns) => json!({ "kind": "table", "align": columns.iter().map(side).collect::<Vec<_>>() }),
        Tag::TableHead | Tag::TableRow => kind("row"),
        Tag::TableCell => kind("cell"),
        Tag::Emphasis => kind("emph"),
        Tag::Strong => kind("strong"),
        _ => Json::Null,
    }
}

/// Text, with its dice and its suits as nodes of their own. Each keeps its `text`.
pub(super) fn with_symbols(text: &str) -> Vec<Json> {
    // Most text has neither, and a large catalog has megabytes of it.
    let has_die =
        text.split('d').skip(1).any(|after| after.starts_with(|next: char| next.is_ascii_digit() || next == 'F'));
    if !has_die && !text.is_empty() && (text.is_ascii() || !text.contains(SUITS)) {
        return vec![text.into()];
    }
    let mut nodes = Vec::new();
    let mut plain = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let mark = &piece[word.len()..];
        let suit = mark.contains(SUITS).then(|| json!({ "kind": "suit", "text": mark }));
        for (part, symbol) in [(word, dice(word)), (mark, suit)] {
            match symbol {
                Some(symbol) => nodes.extend([std::mem::take(&mut plain).into(), symbol]),
                None => plain.push_str(part),
            }
        }
    }
    nodes.push(plain.into());
    nodes.retain(|node| node != "");
    nodes
}

fn dice(word: &str) -> Option<Json> {
    let (count, faces) = word.split_once('d')?;
    let count: u32 = if count.is_empty() { 1 } else { count.parse().ok()? };
    let is_die = faces == "F" || faces.parse::<u32>().is_ok();
    is_die.then(|| json!({ "kind": "dice", "text": word, "count": count, "faces": faces }))
}
