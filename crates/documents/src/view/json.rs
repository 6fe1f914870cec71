//! Builds JSON objects from parts that are JSON already, which `json!` would copy whole at each level.

use serde_json::{Map, Value as Json};

pub(super) fn object<'a>(pairs: impl Iterator<Item = (&'a str, Json)>) -> Json {
    pairs.map(|(key, view)| (key.to_owned(), view)).collect::<Map<_, _>>().into()
}

/// `view`, an object, with `parts` moved into it.
pub fn with_parts<const COUNT: usize>(mut view: Json, parts: [(&str, Json); COUNT]) -> Json {
    if let Some(object) = view.as_object_mut() {
        object.extend(parts.map(|(key, part)| (key.to_owned(), part)));
    }
    view
}
