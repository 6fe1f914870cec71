//! Checks a tree against a schema, and respells its keys and choices as the schema does.

use serde_json::Value as Json;

use super::subschema::{Subschema, strings};
use super::{Key, Kind, Node};
use crate::diag::{Diagnostic, Report, error, message};
use crate::text::same;

pub(super) fn conform(node: &Node, subschema: Subschema, report: &mut Report) -> Option<Node> {
    let kind = match subschema.kinds()[..] {
        _ if !subschema.words().is_empty() => report.take(word(node, &subschema.words()))?,
        ["object"] => table(node, subschema, report)?,
        ["array"] => {
            let item = subschema.part(&subschema.schema["items"]);
            Kind::List(node.items().iter().filter_map(|node| conform(node, item, report)).collect())
        }
        ["string"] => Kind::Text(report.take(node.text())?),
        ["boolean"] => Kind::Bool(report.take(node.boolean())?),
        ["integer"] => report.take(node.integer().and_then(|_| bounded(node, subschema.schema)))?,
        ["number"] => report.take(bounded(node, subschema.schema))?,
        _ => node.kind.clone(),
    };
    Some(Node::new(kind, &node.span))
}

fn word(node: &Node, words: &[&str]) -> Result<Kind, Diagnostic> {
    let text = node.text()?;
    let known = words.iter().find(|word| same(word, &text)).map(|word| Kind::Text((*word).into()));
    known.ok_or_else(|| error!("unknown-value", value = &text).at(&node.span).suggest(&text, words.iter().copied()))
}

fn bounded(node: &Node, schema: &Json) -> Result<Kind, Diagnostic> {
    let number = node.number()?;
    let value = number.to_json().as_f64().unwrap_or_default();
    if schema["minimum"].as_f64().is_some_and(|least| value < least) {
        return Err(error!("number-below", value = number, min = schema["minimum"].to_string()).at(&node.span));
    }
    if schema["maximum"].as_f64().is_some_and(|most| value > most) {
        return Err(error!("number-above", value = number, max = schema["maximum"].to_string()).at(&node.span));
    }
    Ok(Kind::Number(number))
}

fn table(node: &Node, subschema: Subschema, report: &mut Report) -> Option<Kind> {
    let shorthand: Vec<(Key, Node)> =
        strings(&subschema.schema["x-shorthand"]).map(|key| (Key::new(key.into(), &node.span), node.clone())).collect();
    let pairs = if node.is_table() || shorthand.is_empty() { report.take(node.table())? } else { &shorthand };
    let mut kept: Vec<(Key, Node)> = Vec::new();
    for (key, value) in pairs {
        let Some((name, inner)) = report.take(property(key, subschema)) else { continue };
        if let Some((first, _)) = kept.iter().find(|(found, _)| found.value == name) {
            let twice = error!("duplicate-key", key = name).at(&key.span);
            report.push(twice.with_related(&first.span, message!("first-here")));
        } else if let Some(value) = conform(value, inner, report) {
            kept.push((Key::new(name.into(), &key.span), value));
        }
    }
    Some(Kind::Table(kept))
}

fn property<'a>(key: &'a Key, subschema: Subschema<'a>) -> Result<(&'a str, Subschema<'a>), Diagnostic> {
    let exact = subschema.properties().find(|(name, _)| *name == key.value);
    let respelt = || {
        subschema
            .properties()
            .find(|(name, schema)| strings(&schema["x-aliases"]).chain([*name]).any(|name| same(name, key)))
    };
    let declared = exact.or_else(respelt).map(|(name, schema)| (name, subschema.part(schema)));
    declared.or_else(|| Some((key.as_str(), subschema.other_properties()?))).ok_or_else(|| {
        let spellings = subschema
            .properties()
            .flat_map(|(name, schema)| [name].into_iter().chain(strings(&schema["x-aliases"]).take(1)));
        error!("unknown-key", key = &key.value).at(&key.span).suggest(key, spellings)
    })
}
