//! JSON into a tree. Comments and trailing commas are allowed, and `null` is a value left out.

use std::sync::Arc;

use jsonc_parser::ast::Value;
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{ParseOptions, parse_to_ast};

use super::node::{DEEPEST, refuse_duplicate_keys};
use super::{Key, Kind, Node};
use crate::diag::{Diagnostic, Source, Span, error};
use crate::number::Number;
use crate::text::tidy;

/// The value of a JSON file; `None` if it is empty.
pub fn parse_json(source: &Arc<Source>) -> Result<Option<Node>, Diagnostic> {
    // Without its comma, `"a" "b"` may be two items or a quote left unescaped.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = parse_to_ast(&source.text, &Default::default(), &options).map_err(|cause| {
        let fault = match cause.kind() {
            ParseErrorKind::NestingDepthExceeded => error!("nested-too-deep", max = DEEPEST),
            kind => error!("json-syntax", detail = kind.to_string()),
        };
        fault.at(&span(source, cause.range()))
    })?;
    parsed.value.map_or(Ok(None), |value| node(value, source, 0))
}

fn span(source: &Arc<Source>, range: Range) -> Span {
    Span::new(source, range.start..range.end)
}

fn node(value: Value, source: &Arc<Source>, depth: usize) -> Result<Option<Node>, Diagnostic> {
    let place = span(source, value.range());
    if depth > DEEPEST {
        return Err(error!("nested-too-deep", max = DEEPEST).at(&place));
    }
    let kind = match value {
        Value::NullKeyword(_) => return Ok(None),
        Value::StringLit(text) => Kind::Text(tidy(&text.value)),
        Value::BooleanLit(truth) => Kind::Bool(truth.value),
        // A number past our limits, such as a long identifier, is an error only in a field of numbers.
        Value::NumberLit(digits) => Number::parse(digits.value)
            .filter(|_| digits.value.split_once('.').is_none_or(|(_, decimals)| decimals.len() < 12))
            .or_else(|| {
                Number::from_float(digits.value.parse().ok().filter(|_| digits.value.contains(['.', 'e', 'E']))?)
            })
            .map_or_else(|| Kind::Text(digits.value.into()), Kind::Number),
        Value::Array(array) => {
            let items = array.elements.into_iter().filter_map(|item| node(item, source, depth + 1).transpose());
            Kind::List(items.collect::<Result<_, _>>()?)
        }
        Value::Object(object) => {
            let mut pairs = Vec::new();
            for property in object.properties {
                let key = Key::new(tidy(property.name.as_str()), &span(source, property.name.range()));
                pairs.extend(node(property.value, source, depth + 1)?.map(|value| (key, value)));
            }
            refuse_duplicate_keys(&pairs)?;
            Kind::Table(pairs)
        }
    };
    Ok(Some(Node { kind, span: place }))
}
