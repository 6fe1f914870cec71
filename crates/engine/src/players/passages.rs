//! Removes the GM's passages from texts.

use crate::diag::Spanned;
use crate::formula::Value;
use crate::load::is_for_the_gm;
use crate::text::{for_players, has_gm_text, remove_gm_passages};
use crate::tree::{Kind, Node};

/// A whole file, in which what remains keeps its place, so that a message can give its line.
pub(super) fn public_file(text: &Spanned<String>) -> Spanned<String> {
    Spanned::new(if is_for_the_gm(text) { " ".repeat(text.len()) } else { for_players(text) }, &text.span)
}

pub(super) fn redact_texts<'a>(texts: impl IntoIterator<Item = &'a mut Spanned<String>>) {
    texts.into_iter().for_each(|text| remove_gm_passages(&mut text.value));
}

pub(super) fn has_passages(value: &Value) -> bool {
    match value {
        Value::Text(text) => has_gm_text(text),
        Value::List(items) => items.iter().any(has_passages),
        _ => false,
    }
}

/// A text that changes loses its span, which quotes the original.
pub(super) fn redact_node(node: &mut Node) {
    match &mut node.kind {
        Kind::Text(text) if has_gm_text(text) => {
            remove_gm_passages(text);
            node.span = Default::default();
        }
        Kind::List(items) => items.iter_mut().for_each(redact_node),
        Kind::Table(pairs) => pairs.iter_mut().for_each(|(_, node)| redact_node(node)),
        _ => {}
    }
}
