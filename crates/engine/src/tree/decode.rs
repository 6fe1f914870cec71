//! A conformed tree into a typed struct, through serde.
//!
//! Serde has no channel for spans. So a type that needs its node is given an index instead, and
//! looks the node up in a thread-local list that [`decode`] fills.

use std::borrow::Cow;
use std::cell::RefCell;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value as Json};

use super::subschema::{Subschema, strings};
use super::{Kind, Node};
use crate::diag::{Report, Span, Spanned, error};

thread_local! {
    static NODES: RefCell<Vec<Node>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn decode<T: DeserializeOwned>(node: &Node, subschema: Subschema, report: &mut Report) -> Option<T> {
    let mut nodes = Vec::new();
    let json = to_json(node, subschema, &mut nodes, report);
    NODES.set(nodes);
    let decoded = serde_json::from_value(json);
    NODES.take();
    report.take(decoded.map_err(|cause| error!("undecodable", detail = cause.to_string()).at(&node.span)))
}

fn to_json(node: &Node, subschema: Subschema, nodes: &mut Vec<Node>, report: &mut Report) -> Json {
    if subschema.wants_node() {
        nodes.push(node.clone());
        return (nodes.len() - 1).into();
    }
    match &node.kind {
        Kind::Text(text) => text.as_str().into(),
        Kind::Number(number) => number.to_json(),
        Kind::Bool(truth) => (*truth).into(),
        Kind::List(items) => {
            items.iter().map(|item| to_json(item, subschema.part(&subschema.schema["items"]), nodes, report)).collect()
        }
        Kind::Table(pairs) => {
            let inner = |key: &str| {
                let declared = subschema.schema["properties"].get(key).map(|schema| subschema.part(schema));
                declared.or(subschema.other_properties()).unwrap_or(subschema.part(&Json::Null))
            };
            let mut object = Map::new();
            for (key, value) in pairs {
                object.insert(key.value.clone(), to_json(value, inner(key), nodes, report));
            }
            for key in strings(&subschema.schema["required"]).filter(|key| node.get(key).is_none()) {
                report.push(error!("missing-key", key = key).at(&node.span));
                let stand_in = stand_in(inner(key), &node.span);
                object.insert(key.into(), to_json(&stand_in, inner(key), nodes, &mut Report::default()));
            }
            object.into()
        }
    }
}

/// An empty value for a missing key, so that the rest of the file can still be checked.
fn stand_in(subschema: Subschema, span: &Span) -> Node {
    let kind = match (subschema.words().first(), &subschema.kinds()[..]) {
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
        let index = usize::deserialize(deserializer)?;
        NODES.with_borrow(|nodes| nodes.get(index).cloned()).ok_or_else(|| D::Error::custom("no such node"))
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
