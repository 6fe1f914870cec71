//! A struct's JSON Schema, as the grammar of a file.

use std::marker::PhantomData;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::editor_schema::publish;
use super::subschema::{Subschema, strings};
use super::{Node, conform, decode};
use crate::diag::Report;

/// Checks trees against the schema of `T`, and decodes them.
pub struct Grammar<T> {
    schema: Json,
    decoded: PhantomData<fn() -> T>,
}

impl<T: JsonSchema + DeserializeOwned> Default for Grammar<T> {
    fn default() -> Self {
        Self { schema: schemars::schema_for!(T).to_value(), decoded: PhantomData }
    }
}

impl<T: JsonSchema + DeserializeOwned> Grammar<T> {
    /// The tree with its keys spelt as the schema spells them and its shorthands written out.
    /// What is unknown or of the wrong kind is reported and dropped; what is missing may still come.
    pub fn conform(&self, node: &Node, report: &mut Report) -> Node {
        conform::conform(node, self.subschema(), report).unwrap_or_else(|| Node::new(Default::default(), &node.span))
    }

    /// Decodes a conformed tree. What is missing is reported, and stands in as an empty value.
    pub fn decode(&self, node: &Node, report: &mut Report) -> Option<T> {
        decode::decode(node, self.subschema(), report)
    }

    /// Both steps at once.
    pub fn read(&self, node: &Node, report: &mut Report) -> Option<T> {
        self.decode(&self.conform(node, report), report)
    }

    /// With its extensions, which `subschema.rs` lists.
    pub fn schema(&self) -> &Json {
        &self.schema
    }

    /// The schema for editors.
    pub fn published(mut self) -> Json {
        publish(&mut self.schema);
        self.schema
    }

    /// The keys of `T`, in each of their spellings.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.subschema().properties().flat_map(|(key, schema)| strings(&schema["x-aliases"]).chain([key]))
    }

    fn subschema(&self) -> Subschema<'_> {
        Subschema::whole(&self.schema)
    }
}
