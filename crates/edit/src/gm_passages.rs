//! The passages of a text that are for the GM alone, which a player neither sees nor erases.

use massicot_engine::locale::Locale;
use massicot_engine::text::{comments, for_players, gm_passages, has_gm_text, without_comments};
use massicot_engine::tree::{Kind, Node};

use super::spelling::shown;

/// A value as a player reads it.
pub(crate) fn public(node: &Node, locale: &Locale) -> String {
    shown(&without_gm_passages(node), locale).trim_start().into()
}

pub(crate) fn has_gm_passages(node: &Node) -> bool {
    node.items().iter().any(|item| matches!(&item.kind, Kind::Text(text) if has_gm_text(text)))
}

fn without_gm_passages(node: &Node) -> Node {
    match &node.kind {
        Kind::Text(text) => for_players(text).trim_end().into(),
        Kind::List(items) => Node::list(items.iter().map(without_gm_passages)),
        _ => node.clone(),
    }
}

/// A text that a player sends back, with the passages of `before` that she could not read.
pub(crate) fn with_gm_passages(before: &Node, typed: &Node) -> Node {
    let (Kind::Text(old), Kind::Text(new)) = (&before.kind, &typed.kind) else { return typed.clone() };
    if !has_gm_text(old) {
        return typed.clone();
    }
    if !has_gm_text(new) && for_players(old).split_whitespace().eq(new.split_whitespace()) {
        return before.clone();
    }
    // Older sheets show comments. The GM's own file may have changed a box.
    let (uncommented, has_comments, has_boxes) =
        (without_comments(old), !comments(new).is_empty(), !gm_passages(new).is_empty());
    let boxes = gm_passages(&uncommented).into_iter().filter(|_| !has_boxes).map(|range| uncommented[range].trim_end());
    let comments = comments(old).into_iter().filter(|_| !has_comments).map(|comment| &old[comment.range]);
    let passages: Vec<&str> = boxes.chain(comments).collect();
    if passages.is_empty() {
        return typed.clone();
    }
    Node::new(Kind::Text(format!("{}\n\n{}", new.trim_end(), passages.join("\n\n"))), &typed.span)
}
