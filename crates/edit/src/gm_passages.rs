//! The passages of a text that are for the GM alone, which a player neither sees nor erases.

use massicot_engine::locale::Locale;
use massicot_engine::text::{for_players, gm_passages};
use massicot_engine::tree::{Kind, Node};

use super::spelling::shown;

/// A value as a player reads it.
pub(crate) fn public(node: &Node, locale: &Locale) -> String {
    shown(&without_gm_passages(node), locale).trim_start().into()
}

pub(crate) fn has_gm_passages(node: &Node) -> bool {
    node.items().iter().any(|item| matches!(&item.kind, Kind::Text(text) if !gm_passages(text).is_empty()))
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
    let passages: Vec<&str> = gm_passages(old).into_iter().map(|range| old[range].trim_end()).collect();
    if passages.is_empty() || !gm_passages(new).is_empty() {
        return typed.clone();
    }
    if for_players(old).split_whitespace().eq(new.split_whitespace()) {
        return before.clone();
    }
    Node::new(Kind::Text(format!("{}\n\n{}", new.trim_end(), passages.join("\n\n"))), &typed.span)
}
