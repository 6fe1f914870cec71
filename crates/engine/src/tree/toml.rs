//! TOML into a tree, with every syntax error reported.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::toml_errors::{duplicate, syntax_error};
use super::{Key, Kind, Node};
use crate::diag::{Diagnostic, Report, Source, Span, error};
use crate::number::Number;
use crate::text::fold;

/// Finding a key in a table is a linear search, so the size of a table is limited.
const MOST_KEYS: usize = 2_000;

/// Parses what it can of `source`, so that the errors past a bad line are found too.
pub fn parse_toml(source: &Arc<Source>, report: &mut Report) -> Node {
    let (root, errors) = DeTable::parse_recoverable(&source.text);
    let mut lines = HashSet::new();
    for found in errors {
        let span = Span::new(source, found.span().unwrap_or_default());
        if !is_accented_key(found.message(), &span) && lines.insert(span.line_and_column().0) {
            report.push(syntax_error(found.message(), &span));
        }
    }
    let kind = table(root.into_inner(), source, report);
    Node::new(kind, &Span::new(source, 0..0))
}

/// Where the bare keys that TOML forbids stand, in a text that has no other fault.
pub fn accented_keys(text: &str) -> Vec<Range<usize>> {
    let is_outside = |letter: char| letter.is_ascii() && !letter.is_alphanumeric() && !"_-".contains(letter);
    let key_around = |at: usize| {
        let at = text.floor_char_boundary(at);
        text[..at].rfind(is_outside).map_or(0, |before| before + 1)
            ..text[at..].find(is_outside).map_or(text.len(), |after| at + after)
    };
    let faults = DeTable::parse_recoverable(text).1;
    let mut keys: Vec<_> = faults.iter().filter_map(|fault| Some(key_around(fault.span()?.start))).collect();
    keys.sort_by_key(|key| key.start);
    keys.dedup();
    keys
}

/// TOML forbids `é` in a bare key, but recovers it, and it is the first thing that a French user types.
fn is_accented_key(message: &str, span: &Span) -> bool {
    message.starts_with("invalid unquoted key") && span.source.text[span.range.start..].starts_with(char::is_alphabetic)
}

fn table(pairs: DeTable, source: &Arc<Source>, report: &mut Report) -> Kind {
    let mut pairs: Vec<_> = pairs.into_iter().collect();
    pairs.sort_by_key(|(key, _)| key.span().start);
    if let Some((key, _)) = pairs.get(MOST_KEYS) {
        report.push(error!("too-many-keys", max = MOST_KEYS).at(&Span::new(source, key.span())));
        return Kind::default();
    }
    let mut seen: HashMap<String, Span> = HashMap::new();
    let mut kept = Vec::new();
    for (key, value) in pairs {
        let key = Key::new(key.get_ref().to_string(), &Span::new(source, key.span()));
        if let Some(first) = seen.insert(fold(&key), key.span.clone()) {
            report.push(duplicate(&key.span, Some(&first)));
        } else if let Some(node) = node(value, source, report) {
            kept.push((key, node));
        }
    }
    Kind::Table(kept)
}

fn node(value: toml::Spanned<DeValue>, source: &Arc<Source>, report: &mut Report) -> Option<Node> {
    let span = Span::new(source, value.span());
    let kind = match value.into_inner() {
        DeValue::String(text) => Kind::Text(text.into_owned()),
        DeValue::Boolean(truth) => Kind::Bool(truth),
        DeValue::Datetime(date) => Kind::Text(date.to_string()),
        DeValue::Integer(whole) => {
            let whole = i64::from_str_radix(whole.as_str(), whole.radix()).ok();
            report.take(number(whole.and_then(|whole| Number::try_from(whole).ok()), &span))?
        }
        DeValue::Float(decimal) => {
            // Through `f64` only for an exponent, so that `1.15` stays exact.
            let expanded = || Number::parse(&decimal.as_str().parse::<f64>().ok()?.to_string());
            report.take(number(Number::parse(decimal.as_str()).or_else(expanded), &span))?
        }
        DeValue::Array(items) => Kind::List(items.into_iter().filter_map(|item| node(item, source, report)).collect()),
        DeValue::Table(pairs) => table(pairs, source, report),
    };
    Some(Node { kind, span })
}

fn number(number: Option<Number>, span: &Span) -> Result<Kind, Diagnostic> {
    number.map(Kind::Number).ok_or_else(|| error!("number-too-large").at(span))
}
