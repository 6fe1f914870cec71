//! A conformed tree into a typed struct, through serde.
//!
//! Serde has no channel for spans. So a type that wants its node receives a ticket instead, and
//! redeems it from the nodes that [`decode`] lends to its thread.

use std::borrow::Cow;
use std::cell::RefCell;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value as Json};

use super::rule::{Rule, strings};
use super::{Kind, Node};
use crate::diag::{Report, Span, Spanned, error};

thread_local! {
    static LENT: RefCell<Vec<Node>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn decode<T: DeserializeOwned>(node: &Node, rule: Rule, report: &mut Report) -> Option<T> {
    let mut lent = Vec::new();
    let json = to_json(node, rule, &mut lent, report);
    LENT.set(lent);
    let decoded = serde_json::from_value(json);
    LENT.take();
    report.take(decoded.map_err(|cause| error!("undecodable", detail = cause.to_string()).at(&node.span)))
}

fn to_json(node: &Node, rule: Rule, lent: &mut Vec<Node>, report: &mut Report) -> Json {
    if rule.wants_node() {
        lent.push(node.clone());
        return (lent.len() - 1).into();
    }
    match &node.kind {
        Kind::Text(text) => text.as_str().into(),
        Kind::Number(number) => number.to_json(),
        Kind::Bool(truth) => (*truth).into(),
        Kind::List(items) => {
            items.iter().map(|item| to_json(item, rule.part(&rule.schema["items"]), lent, report)).collect()
        }
        Kind::Table(pairs) => {
            let inner = |key: &str| {
                let declared = rule.schema["properties"].get(key).map(|schema| rule.part(schema));
                declared.or(rule.other_properties()).unwrap_or(rule.part(&Json::Null))
            };
            let mut object = Map::new();
            for (key, value) in pairs {
                object.insert(key.value.clone(), to_json(value, inner(key), lent, report));
            }
            for key in strings(&rule.schema["required"]).filter(|key| node.get(key).is_none()) {
                report.push(error!("missing-key", key = key).at(&node.span));
                let stand_in = stand_in(inner(key), &node.span);
                object.insert(key.into(), to_json(&stand_in, inner(key), lent, &mut Report::default()));
            }
            object.into()
        }
    }
}

/// An empty value for a missing key, so that the rest of the file can still be checked.
fn stand_in(rule: Rule, span: &Span) -> Node {
    let kind = match (rule.words().first(), &rule.kinds()[..]) {
        (Some(word), _) => Kind::Text((*word).into()),
        (_, ["object"]) => Kind::default(),
        (_, ["array"]) => Kind::List(Vec::new()),
        (_, ["boolean"]) => Kind::Bool(false),
        (_, ["string"]) => Kind::Text(String::new()),
        _ => Kind::Number(Default::default()),
    };
    Node::new(kind, span)
}

/// The schema of a type that is decoded from its [`Node`], which holds one of these JSON `kinds`.
pub fn node_schema(kinds: &[&str]) -> Schema {
    json_schema!({ "type": kinds, "x-node": true })
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ticket = usize::deserialize(deserializer)?;
        LENT.with_borrow(|lent| lent.get(ticket).cloned()).ok_or_else(|| D::Error::custom("no such node"))
    }
}

impl JsonSchema for Node {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Value".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        node_schema(&["string", "number", "boolean", "array", "object"])
    }
}

impl<'de> Deserialize<'de> for Spanned<String> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Node::deserialize(deserializer)?.spanned_text().map_err(|_| D::Error::custom("not text"))
    }
}

impl JsonSchema for Spanned<String> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        node_schema(&["string"])
    }
}
