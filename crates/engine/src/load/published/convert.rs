//! Gives a published value the form that its field takes in a TOML file.

use super::records::name_of;
use super::select::{as_text, child, is_given, select};
use crate::diag::{Diagnostic, error};
use crate::load::cell::refuse_thousands;
use crate::locale::Locale;
use crate::model::{Catalog, Field, Type};
use crate::text::{join_paragraphs, named_passage};
use crate::tree::{Kind, Node};

/// Where a passage's text lies when the game doesn't say.
const TEXT_KEYS: [&str; 6] = ["text", "texte", "desc", "description", "entries", "content"];

pub(super) fn convert(catalog: &Catalog, field: &Field, node: &Node, locale: &Locale) -> Result<Node, Diagnostic> {
    let text = |text: String| Node::new(Kind::Text(without_links(&text, catalog)), &node.span);
    if field.kind == Some(Type::Prose) && !field.is_list() {
        return Ok(text(prose(field, node, locale)?));
    }
    let mut items = Vec::new();
    for item in flattened(node) {
        let item = &selected_text(field, item, locale)?.unwrap_or_else(|| item.clone());
        let words = || {
            let words = without_links(&as_text(item), catalog);
            let stripped = field.strip.iter().find_map(|start| words.strip_prefix(start.as_str()));
            stripped.map_or(words.clone(), |rest| rest.trim_start().into())
        };
        let kind = match (&item.kind, field.kind) {
            (Kind::Text(typed), Some(Type::Integer | Type::Number)) => {
                let bare = typed.trim_end().trim_end_matches(field.look.unit.as_deref().unwrap_or_default()).trim();
                refuse_thousands(bare).map_err(|fault| fault.at(&item.span))?;
                Kind::Text(bare.into())
            }
            (Kind::Text(_), _) | (_, Some(Type::Text | Type::Prose | Type::Choice | Type::Entry)) => {
                Kind::Text(words())
            }
            (kind, _) => kind.clone(),
        };
        items.push(Node::new(kind, &item.span));
    }
    Ok(match items.len() {
        1 if !field.is_list() => items.remove(0),
        _ if field.is_list() || field.kind == Some(Type::Dice) => Node::new(Kind::List(items), &node.span),
        _ if field.kind == Some(Type::Text) => text(items.iter().map(as_text).collect::<Vec<_>>().join(", ")),
        count => return Err(error!("several-values", count = count, field = &field.look.label.value).at(&node.span)),
    })
}

fn flattened(node: &Node) -> Vec<&Node> {
    match &node.kind {
        Kind::List(items) => items.iter().flat_map(flattened).collect(),
        _ => Vec::from_iter(is_given(node).then_some(node)),
    }
}

/// What the field's `text_from` finds in an item. One that has none of it would be lost, which is an error.
fn selected_text(field: &Field, item: &Node, locale: &Locale) -> Result<Option<Node>, Diagnostic> {
    if field.text_from.is_empty() || !item.is_table() {
        return Ok(None);
    }
    select(&field.text_from, item, locale)?.map(Some).ok_or_else(|| no_text(field, item))
}

fn no_text(field: &Field, item: &Node) -> Diagnostic {
    let keys: Vec<&str> = item.pairs().iter().map(|(key, _)| key.as_str()).collect();
    error!("item-without-text", field = &field.look.label.value, keys = keys.join(", ")).at(&item.span)
}

/// A list gives paragraphs, and an object a named passage.
fn prose(field: &Field, node: &Node, locale: &Locale) -> Result<String, Diagnostic> {
    let plain = Field { look: field.look.clone(), ..Field::default() };
    let mut paragraphs = Vec::new();
    for item in flattened(node) {
        let name = select(&field.name_from, item, locale)?.or_else(|| name_of(item).map(|(_, name)| name.clone()));
        let usual = || TEXT_KEYS.into_iter().find_map(|key| child(item, key)).cloned();
        match (name, selected_text(field, item, locale)?.or_else(usual)) {
            (name, Some(text)) => paragraphs
                .push(named_passage(&name.as_ref().map(as_text).unwrap_or_default(), &prose(&plain, &text, locale)?)),
            (Some(_), None) if field.is_passages && item.pairs().len() > 1 => return Err(no_text(field, item)),
            // Each key names a passage: `Bite: …`.
            (None, None) if field.is_passages && item.is_table() => {
                for (name, text) in item.pairs() {
                    paragraphs.push(named_passage(name, &prose(&plain, text, locale)?));
                }
            }
            _ => paragraphs.push(as_text(item)),
        }
    }
    Ok(join_paragraphs(&paragraphs))
}

/// `[[Target]]` and `[[target|words]]` as their words; the same for the catalog's other `links`.
pub(super) fn without_links(text: &str, catalog: &Catalog) -> String {
    let declared = catalog.links.iter().filter_map(|marks| marks.trim().split_once(' '));
    [("[[[", "]]]"), ("[[", "]]")].into_iter().chain(declared).fold(text.into(), |text: String, (opening, closing)| {
        let mut pieces = text.split(opening);
        let mut words = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // `[[!GM]]` is a mistyped box, which must stay to be refused.
            match piece.split_once(closing.trim()).filter(|(link, _)| !link.contains('\n') && !link.starts_with('!')) {
                Some((link, rest)) => words.extend([link.rsplit('|').next().unwrap_or(link).trim(), rest]),
                None => words.extend([opening, piece]),
            }
        }
        words
    })
}
