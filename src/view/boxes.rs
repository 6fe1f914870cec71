//! Quotations that open on `[!EXEMPLE]` and the like, and the GM's, which players never get.

use serde_json::{Value as Json, json};

use super::{Audience, Viewer};
use crate::formula::Value;
use crate::text::for_players;
pub(super) use crate::text::{Opening, STYLES, boxes, marker};

/// A box from the nodes of its quotation, whose first line is its marker and its title.
pub(super) fn boxed(style: &str, mut children: Vec<Json>) -> Json {
    let mut title = Vec::new();
    if let Some(first) = children.first_mut().and_then(|first| first.get_mut("children")?.as_array_mut()) {
        let end = first.iter().position(|node| node["kind"] == "break");
        title = first.drain(..end.map_or(first.len(), |end| end + 1)).filter(|node| node["kind"] != "break").collect();
        if first.is_empty() {
            children.remove(0);
        }
    }
    if let Some(Json::String(start)) = title.first_mut() {
        *start = start.split_once(']').map_or(start.as_str(), |(_, rest)| rest.trim_start()).to_owned();
    }
    title.retain(|node| node != "");
    json!({ "kind": "box", "style": style, "title": title, "children": children })
}

impl Viewer<'_> {
    /// The Markdown that the audience may read, with all of it in its place.
    pub(super) fn readable(&self, markdown: &str) -> String {
        if self.audience == Audience::Players { for_players(markdown) } else { markdown.into() }
    }

    /// A value without the passages that the audience may not read.
    pub(super) fn without_secrets(&self, value: &Value) -> Value {
        if self.audience == Audience::Players { value.for_players() } else { value.clone() }
    }
}
