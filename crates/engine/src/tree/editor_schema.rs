//! A grammar's schema as plain JSON Schema, for editors that know nothing of its extensions.

use serde_json::{Value as Json, json};

use super::subschema::strings;

/// Keywords under which the keys are a file's, not JSON Schema's.
const MAPS: [&str; 2] = ["properties", "$defs"];
const NESTED: [&str; 4] = ["items", "additionalProperties", "anyOf", "oneOf"];

pub(super) fn publish(schema: &mut Json) {
    if let Json::Array(alternatives) = schema {
        return alternatives.iter_mut().for_each(publish);
    }
    let Json::Object(keywords) = schema else { return };
    if let Some(Json::Object(properties)) = keywords.get_mut("properties") {
        let aliased = |property: &Json| {
            strings(&property["x-aliases"]).map(|alias| (alias.to_owned(), property.clone())).collect::<Vec<_>>()
        };
        let aliases: Vec<_> = properties.values().flat_map(aliased).collect();
        properties.extend(aliases);
    }
    for (keyword, value) in keywords.iter_mut() {
        match value {
            Json::Object(parts) if MAPS.contains(&keyword.as_str()) => parts.values_mut().for_each(publish),
            _ if NESTED.contains(&keyword.as_str()) => publish(value),
            _ => {}
        }
    }
    let (has_shorthand, takes_lone) = (keywords.contains_key("x-shorthand"), keywords.contains_key("x-lone"));
    // A campaign gives only what it changes, so that nothing is required of any one file.
    keywords.retain(|keyword, _| {
        !keyword.starts_with("x-") && !["required", "default", "format", "$schema"].contains(&keyword.as_str())
    });
    if has_shorthand {
        schema["type"] = json!(["object", "string", "number", "boolean"]);
    } else if takes_lone {
        schema["type"] = json!(["array", "object", "string"]);
        if schema["items"]["type"] == "array" {
            schema["items"]["type"] = schema["type"].clone();
        }
    } else if schema["items"]["type"] == "string" || schema["items"]["type"] == json!(["string"]) {
        schema["type"] = json!(["array", "string"]);
    }
}
