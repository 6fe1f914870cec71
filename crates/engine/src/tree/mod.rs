//! A data file as a tree of values that know their place, and its decoding into typed structs.
//!
//! A struct that derives `Deserialize` and `JsonSchema` is its own grammar: [`Grammar`] checks a
//! tree against the schema, reporting every fault, and the same schema is published for editors.

mod conform;
mod decode;
mod editor_schema;
mod grammar;
mod json;
mod node;
mod subschema;
mod toml;
mod toml_errors;
mod typos;
mod yaml;

pub use self::toml::{accented_keys, parse_toml};
pub use decode::node_schema;
pub use grammar::Grammar;
pub use json::parse_json;
pub use node::{Key, Kind, Node};
pub use yaml::parse_yaml;
