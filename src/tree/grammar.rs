//! The JSON Schema of a type, read as a grammar.
//!
//! Three extensions say what JSON Schema cannot: `x-shorthand` lists the keys that a bare value
//! stands for, `x-aliases` gives a key's other spellings, and `x-node` asks for the node itself.

use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::publish::publish;
use super::{Node, conform, decode};
use crate::diag::Report;

/// Checks trees against the schema of `T`, and decodes them.
pub struct Grammar<T> {
    schema: Json,
    decoded: PhantomData<fn() -> T>,
}

impl<T: JsonSchema + DeserializeOwned> Grammar<T> {
    pub fn new() -> Self {
        Self { schema: schemars::schema_for!(T).to_value(), decoded: PhantomData }
    }

    /// The tree with its keys spelt as the schema spells them and its shorthands written out.
    /// What is unknown or of the wrong kind is reported and dropped; what is missing may still come.
    pub fn conform(&self, node: &Node, report: &mut Report) -> Node {
        conform::conform(node, self.rule(), report).unwrap_or_else(|| Node::new(Default::default(), &node.span))
    }

    /// Decodes a conformed tree. What is missing is reported, and stands in as an empty value.
    pub fn decode(&self, node: &Node, report: &mut Report) -> Option<T> {
        decode::decode(node, self.rule(), report)
    }

    /// Both steps at once.
    pub fn read(&self, node: &Node, report: &mut Report) -> Option<T> {
        self.decode(&self.conform(node, report), report)
    }

    /// The schema for editors.
    pub fn published(mut self) -> Json {
        publish(&mut self.schema);
        self.schema
    }

    /// The keys of `T`, in each of their spellings.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.rule().properties().flat_map(|(key, schema)| strings(&schema["x-aliases"]).chain([key]))
    }

    fn rule(&self) -> Rule<'_> {
        Rule { root: &self.schema, schema: &self.schema }
    }
}

/// One part of a schema.
#[derive(Clone, Copy)]
pub(super) struct Rule<'a> {
    root: &'a Json,
    pub schema: &'a Json,
}

impl<'a> Rule<'a> {
    /// The rule for a part of this one, through references and past the `null` of an option.
    pub fn part(self, schema: &'a Json) -> Self {
        let referred = schema["$ref"].as_str().and_then(|path| self.root.pointer(path.trim_start_matches('#')));
        match referred.or_else(|| schema["anyOf"].get(0)) {
            Some(inner) => self.part(inner),
            None => Self { root: self.root, schema },
        }
    }

    /// The kinds of value that it takes; none stands for any.
    pub fn kinds(self) -> Vec<&'a str> {
        strings(&self.schema["type"]).filter(|kind| *kind != "null").collect()
    }

    /// The words that it takes, if it is an enumeration.
    pub fn words(self) -> Vec<&'a str> {
        let variants = self.schema["oneOf"].as_array().into_iter().flatten().chain([self.schema]);
        variants.flat_map(|variant| strings(&variant["enum"]).chain(variant["const"].as_str())).collect()
    }

    pub fn properties(self) -> impl Iterator<Item = (&'a str, &'a Json)> + Clone {
        self.schema["properties"].as_object().into_iter().flatten().map(|(key, schema)| (key.as_str(), schema))
    }

    /// The rule for the keys that are not among its properties, if it takes any.
    pub fn other_properties(self) -> Option<Self> {
        self.schema.get("additionalProperties").filter(|schema| schema.is_object()).map(|schema| self.part(schema))
    }

    pub fn wants_node(self) -> bool {
        self.schema["x-node"] == true
    }
}

/// The strings of a value that is one, or a list of them.
pub(super) fn strings(value: &Json) -> impl Iterator<Item = &str> {
    value.as_array().into_iter().flatten().chain([value]).filter_map(Json::as_str)
}
