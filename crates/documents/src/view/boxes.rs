//! Quotations that open on `[!EXEMPLE]` and the like.

pub(super) use massicot_engine::text::{Opening, boxes, marker};
use serde_json::{Value as Json, json};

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
