//! YAML into trees, one for each of its documents. Aliases are copied, within a limit.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use super::node::{DEEPEST, refuse_duplicate_keys};
use super::{Key, Kind, Node};
use crate::diag::{Diagnostic, Source, Span, error};
use crate::number::Number;

/// How much memory anchors and aliases may copy: ten lines of them can stand for a billion values.
const MOST_COPIED_MEGABYTES: usize = 40;
/// The key whose tables give their keys to the table that holds it.
const MERGE: &str = "<<";

/// A list or a table whose end is still to come. A table's items are its keys and values in turn.
struct Open {
    is_table: bool,
    anchor: usize,
    start: usize,
    items: Vec<Node>,
}

/// The documents in some bytes of `source`. A null is a blank text.
pub fn parse_yaml(source: &Arc<Source>, range: Range<usize>) -> Result<Vec<Node>, Diagnostic> {
    let text = &source.text[range.clone()];
    // The parser counts characters, and spans count bytes.
    let offsets: Vec<u32> = text.char_indices().map(|(at, _)| at as u32).collect();
    let byte = |mark: &Marker| offsets.get(mark.index()).map_or(range.end, |at| range.start + *at as usize);
    let (mut documents, mut open) = (Vec::new(), Vec::<Open>::new());
    let (mut anchors, mut copied) = (HashMap::<usize, Node>::new(), 0);
    for event in Parser::new_from_str(text) {
        let (event, place) = event.map_err(|cause| {
            let at = byte(cause.marker());
            error!("yaml-syntax", detail = cause.info()).at(&Span::new(source, at..at))
        })?;
        let span = Span::new(source, byte(&place.start)..byte(&place.end));
        let depth = open.len();
        let mut copy = |node: &Node| {
            copied += size(node, depth).ok_or_else(|| error!("nested-too-deep", max = DEEPEST).at(&span))?;
            if copied > MOST_COPIED_MEGABYTES << 20 {
                return Err(error!("yaml-aliases", max = MOST_COPIED_MEGABYTES).at(&span));
            }
            Ok(node.clone())
        };
        let (node, anchor) = match event {
            Event::Scalar(text, style, anchor, _) => (Node::new(scalar(&text, style), &span), anchor),
            // An alias inside its own anchor would never end.
            Event::Alias(anchor) => match anchors.get(&anchor) {
                Some(node) => (copy(node)?, 0),
                None => return Err(error!("nested-too-deep", max = DEEPEST).at(&span)),
            },
            Event::SequenceStart(..) | Event::MappingStart(..) if depth >= DEEPEST => {
                return Err(error!("nested-too-deep", max = DEEPEST).at(&span));
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let is_table = matches!(event, Event::MappingStart(..));
                open.push(Open { is_table, anchor, start: span.range.start, items: Vec::new() });
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(Open { is_table, anchor, start, items }) = open.pop() else { continue };
                let end = items.last().map_or(start, |last| last.span.range.end);
                let kind = if is_table { table(items)? } else { Kind::List(items) };
                (Node::new(kind, &Span::new(source, start..end)), anchor)
            }
            _ => continue,
        };
        if anchor > 0 {
            anchors.insert(anchor, copy(&node)?);
        }
        open.last_mut().map_or(&mut documents, |parent| &mut parent.items).push(node);
    }
    documents.retain(|document| !document.is_blank());
    Ok(documents)
}

/// A number only if it prints back as typed, so that `007` and `1.10` keep their digits in a text field.
fn scalar(text: &str, style: ScalarStyle) -> Kind {
    match text {
        _ if style != ScalarStyle::Plain => Kind::Text(text.into()),
        "~" | "null" | "Null" | "NULL" => Kind::Text(String::new()),
        "true" | "True" | "TRUE" => Kind::Bool(true),
        "false" | "False" | "FALSE" => Kind::Bool(false),
        _ => Number::parse(text)
            .filter(|read| read.to_ascii() == text)
            .map_or_else(|| Kind::Text(text.into()), Kind::Number),
    }
}

fn table(items: Vec<Node>) -> Result<Kind, Diagnostic> {
    let (mut pairs, mut merged, mut items) = (Vec::new(), Vec::new(), items.into_iter());
    while let (Some(key), Some(value)) = (items.next(), items.next()) {
        let name = if let Kind::Bool(truth) = key.kind { truth.to_string() } else { key.text()? };
        if name == MERGE {
            merged.extend(value.items().iter().flat_map(Node::pairs).cloned());
        } else {
            pairs.push((Key::new(name, &key.span), value));
        }
    }
    refuse_duplicate_keys(&pairs)?;
    let mut keys: HashSet<String> = pairs.iter().map(|(key, _)| key.value.clone()).collect();
    pairs.extend(merged.into_iter().filter(|(key, _)| keys.insert(key.value.clone())));
    Ok(Kind::Table(pairs))
}

/// The bytes that a copy of `node` takes; `None` if, placed at `depth`, it would be nested too deep.
fn size(node: &Node, depth: usize) -> Option<usize> {
    let inner = match &node.kind {
        _ if depth > DEEPEST => None,
        Kind::Text(text) => Some(text.len()),
        Kind::List(items) => items.iter().map(|item| size(item, depth + 1)).sum(),
        Kind::Table(pairs) => pairs.iter().map(|(key, value)| Some(key.len() + size(value, depth + 1)?)).sum(),
        _ => Some(0),
    };
    Some(size_of::<Node>() + inner?)
}
