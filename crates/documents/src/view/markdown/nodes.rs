//! The nodes of plain Markdown, and ways to go through a tree of them.

use pulldown_cmark::{Alignment, Tag};
use serde_json::{Value as Json, json};

/// The kinds that cannot stand in a line of text, beside those marked `standalone`.
const BLOCKS: [&str; 8] = ["paragraph", "heading", "list", "table", "box", "quote", "rule", "definitions"];

pub(in crate::view) fn is_kind(node: &Json, kind: &str) -> bool {
    node["kind"] == kind
}

pub(super) fn parent(kind: &str, children: Vec<Json>) -> Json {
    let mut node = json!({ "kind": kind });
    node["children"] = children.into();
    node
}

pub(super) fn take_children(node: &mut Json) -> Vec<Json> {
    node.get_mut("children").and_then(Json::as_array_mut).map(std::mem::take).unwrap_or_default()
}

/// What plain Markdown makes of a tag and its content. Of a link, only the text is printed.
pub(in crate::view) fn element(tag: &Tag, mut children: Vec<Json>) -> Vec<Json> {
    let kind = |kind: &str| json!({ "kind": kind });
    let side = |alignment: &Alignment| match alignment {
        Alignment::Center => "center",
        Alignment::Right => "right",
        Alignment::Left | Alignment::None => "left",
    };
    let mut node = match tag {
        Tag::Paragraph => return paragraphs(children),
        Tag::CodeBlock(_) | Tag::HtmlBlock => kind("paragraph"),
        Tag::Heading { level, .. } => json!({ "kind": "heading", "level": *level as u8 }),
        Tag::BlockQuote(_) => kind("quote"),
        Tag::List(start) => json!({ "kind": "list", "start": start }),
        Tag::Item => kind("item"),
        Tag::DefinitionList => kind("definitions"),
        Tag::DefinitionListTitle => kind("term"),
        Tag::DefinitionListDefinition => kind("definition"),
        Tag::Table(columns) => json!({ "kind": "table", "align": columns.iter().map(side).collect::<Vec<_>>() }),
        Tag::TableHead | Tag::TableRow => kind("row"),
        Tag::TableCell => kind("cell"),
        Tag::Emphasis => kind("emph"),
        Tag::Strong => kind("strong"),
        Tag::Strikethrough => kind("strike"),
        _ => return children,
    };
    if *tag == Tag::Item {
        children = trimmed(children);
    }
    node["children"] = children.into();
    vec![node]
}

/// Each run of text as a paragraph, between the blocks that interrupt it.
pub(super) fn paragraphs(nodes: Vec<Json>) -> Vec<Json> {
    let (mut blocks, mut line) = (Vec::new(), Vec::new());
    let end_line = |blocks: &mut Vec<Json>, line: Vec<Json>| match trimmed(line) {
        line if line.iter().all(|node| is_kind(node, "anchor")) => blocks.extend(line),
        line => blocks.push(parent("paragraph", line)),
    };
    for node in nodes {
        if node["place"] == "left" || node["place"] == "right" {
            // The whole paragraph runs beside it.
            blocks.push(node);
            if let Some(Json::String(before)) = line.last_mut() {
                before.truncate(before.trim_ascii_end().len());
            }
        } else if is_block(&node) {
            end_line(&mut blocks, std::mem::take(&mut line));
            blocks.push(node);
        } else {
            line.push(node);
        }
    }
    end_line(&mut blocks, line);
    blocks
}

fn is_block(node: &Json) -> bool {
    node["standalone"] == true || node["kind"].as_str().is_some_and(|kind| BLOCKS.contains(&kind))
}

/// A box, which is `named` if its style's word stands before its title. A title is one line: its blocks open the text.
pub(super) fn titled_box(style: &str, named: bool, title: Vec<Json>, children: Vec<Json>) -> Json {
    let mut blocks = paragraphs(title);
    let first = blocks.iter().position(|block| is_kind(block, "paragraph") || is_kind(block, "heading"));
    let title = first.map(|at| take_children(&mut blocks.remove(at))).unwrap_or_default();
    let mut node = json!({ "kind": "box", "style": style, "named": named || title.is_empty(), "title": title });
    blocks.extend(children);
    node["children"] = blocks.into();
    node
}

pub(super) fn is_blank(node: &Json) -> bool {
    node.as_str().map_or(is_kind(node, "break"), |text| text.trim_ascii().is_empty())
}

/// Without the spaces and line breaks at either end.
pub(super) fn trimmed(mut nodes: Vec<Json>) -> Vec<Json> {
    let is_content = |node: &Json| !is_blank(node);
    nodes.truncate(nodes.iter().rposition(is_content).map_or(0, |last| last + 1));
    nodes.drain(..nodes.iter().position(is_content).unwrap_or(0));
    if let Some(Json::String(first)) = nodes.first_mut() {
        first.drain(..first.len() - first.trim_ascii_start().len());
    }
    if let Some(Json::String(last)) = nodes.last_mut() {
        last.truncate(last.trim_ascii_end().len());
    }
    nodes
}

/// The content of a lone paragraph; other nodes as they are.
pub(super) fn unwrapped(mut nodes: Vec<Json>) -> Vec<Json> {
    match &mut nodes[..] {
        [only] if is_kind(only, "paragraph") => take_children(only),
        _ => nodes,
    }
}

/// The words of rich text, without their styles.
pub(in crate::view) fn plain(nodes: &[Json]) -> String {
    let words = |node: &Json| match node["children"].as_array() {
        Some(children) => plain(children),
        None if is_kind(node, "break") => " ".into(),
        None => node.as_str().or(node["text"].as_str()).unwrap_or_default().to_owned(),
    };
    nodes.iter().map(words).collect()
}

/// Calls `visitor` on each dictionary of a view, in the order of reading, before those that it holds.
pub(in crate::view) fn visit(view: &mut Json, visitor: &mut impl FnMut(&mut Json)) {
    if view.is_object() {
        visitor(view);
    }
    match view {
        Json::Array(items) => items.iter_mut().for_each(|item| visit(item, visitor)),
        Json::Object(parts) => parts.values_mut().for_each(|part| visit(part, visitor)),
        _ => {}
    }
}
