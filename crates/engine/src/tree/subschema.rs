//! One part of a JSON Schema, and what it asks of a value.
//!
//! Four extensions say what JSON Schema cannot: `x-shorthand` lists the keys that a bare value stands for,
//! `x-lone` lets one item stand for its list, `x-aliases` gives a key's other spellings, and
//! `x-node` asks for the node itself.

use serde_json::Value as Json;

#[derive(Clone, Copy)]
pub(super) struct Subschema<'a> {
    root: &'a Json,
    pub schema: &'a Json,
}

impl<'a> Subschema<'a> {
    pub fn whole(schema: &'a Json) -> Self {
        Self { root: schema, schema }
    }

    /// The subschema for a part of this one, through references and past the `null` of an option.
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

    /// The subschema for the keys that are not among its properties, if it takes any.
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
