//! Markdown into a tree of plain values, which `templates/lib/rich.typ` sets.
//!
//! Rich text is a list of nodes. A node is a string, or a dictionary with a `kind` and, for most
//! kinds, `children`. No part of it is ever read as Typst markup.

use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TextMergeStream};
use serde_json::{Value as Json, json};

use crate::text::french_spacing;

/// Deeper nesting is flattened, which bounds the recursion of whatever walks the tree.
const DEEPEST: usize = 12;
const SUITS: [char; 4] = ['♥', '♦', '♣', '♠'];

/// What a line break inside a paragraph stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineBreaks {
    /// A space: prose is wrapped to fit an editor.
    Join,
    /// Itself: someone who types one in a description or a spreadsheet's cell means it.
    Keep,
}

pub(super) fn rich(markdown: &str, line_breaks: LineBreaks) -> Vec<Json> {
    let mut open: Vec<(Json, Vec<Json>)> = vec![(Json::Null, Vec::new())];
    for event in TextMergeStream::new(Parser::new_ext(markdown, Options::ENABLE_TABLES)) {
        let nodes = match event {
            Event::Start(tag) => {
                open.push((if open.len() > DEEPEST { Json::Null } else { container(&tag) }, Vec::new()));
                continue;
            }
            Event::End(_) => match open.pop() {
                Some((Json::Null, children)) => children,
                Some((mut node, children)) => {
                    node["children"] = children.into();
                    vec![node]
                }
                None => continue,
            },
            Event::Text(text) => with_symbols(&french_spacing(&text)),
            Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => vec![text.as_ref().into()],
            Event::SoftBreak if line_breaks == LineBreaks::Join => vec![" ".into()],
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
