//! JSON into Typst's values.

use serde_json::Value as Json;
use typst::foundations::{IntoValue, Value};

pub(super) fn to_typst(json: &Json) -> Value {
    match json {
        Json::Null => Value::None,
        Json::Bool(truth) => truth.into_value(),
        Json::Number(number) => number.as_i64().map_or_else(|| number.as_f64().into_value(), Value::Int),
        Json::String(text) => text.as_str().into_value(),
        Json::Array(items) => Value::Array(items.iter().map(to_typst).collect()),
        Json::Object(pairs) => {
            Value::Dict(pairs.iter().map(|(key, value)| (key.as_str().into(), to_typst(value))).collect())
        }
    }
}
