//! Compares what happens today with what was recorded, which it may exceed.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};

use crate::support::Pdf;

/// All the ways in which a recording may speak of a file or of an output.
pub fn described(bytes: &[u8]) -> Json {
    if bytes.starts_with(b"%PDF") {
        let pdf = Pdf::new(bytes.into());
        let [width, height] = [pdf.pages[0].width, pdf.pages[0].height].map(|side| side.round() as u32);
        return json!({ "pdf": pdf.text(), "paper": { "width": width, "height": height } });
    }
    if bytes.starts_with(b"\x89PNG") {
        let [width, height] = [16, 20].map(|at| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap()));
        return json!({ "png": { "width": width, "height": height } });
    }
    let text = String::from_utf8_lossy(bytes);
    json!({
        "zip": bytes.starts_with(b"PK"),
        "text": text,
        "lines": text.lines().collect::<Json>(),
        "json": serde_json::from_str::<Json>(&text).ok(),
        "toml": toml::from_str::<Json>(&text).ok(),
    })
}

/// The first place under `path` at which `found` lacks something of `recorded`.
pub fn mismatch(recorded: &Json, found: &Json, path: &str) -> Option<String> {
    let holds = match (recorded, found) {
        (Json::String(wildcard), _) if wildcard == "<any>" => true,
        (Json::String(wildcard), _) if wildcard == "<text>" => found.is_string(),
        (Json::String(wildcard), _) if wildcard == "<number>" => found.is_number(),
        (Json::Object(pattern), Json::String(data)) if pattern.contains_key("<base64>") => {
            return mismatch(&recorded["<base64>"], &described(&BASE64_STANDARD.decode(data).unwrap()), path);
        }
        (Json::Object(pattern), Json::String(text)) if pattern.contains_key("<has>") => {
            // A design may set a text in capitals, or break it anywhere.
            let bare = |text: &str| text.to_lowercase().replace(char::is_whitespace, "");
            let text = bare(text);
            let shown = |key: &str| {
                let parts = recorded[key].as_array().into_iter().flatten().filter_map(Json::as_str);
                parts.map(|part| text.contains(&bare(part))).collect::<Vec<_>>()
            };
            !shown("<has>").contains(&false) && !shown("<lacks>").contains(&true)
        }
        (Json::Object(pairs), Json::Object(others)) => {
            return pairs.iter().find_map(|(key, value)| match others.get(key) {
                Some(other) => mismatch(value, other, &format!("{path}/{key}")),
                None => Some(format!("{path} has no key {key}")),
            });
        }
        (Json::Array(items), Json::Array(others)) => {
            let is_lost = |item: &&Json| others.iter().all(|other| mismatch(item, other, path).is_some());
            return items.iter().find(is_lost).map(|item| format!("{path} lacks {item}, among {found}"));
        }
        _ => recorded == found,
    };
    (!holds).then(|| format!("{path} was {recorded}, and is {found}"))
}

#[test]
fn a_recording_allows_additions_and_nothing_else() {
    let recorded = json!({ "a": [1, { "b": "<text>" }], "c": { "<has>": ["le feu"], "<lacks>": ["secret"] } });
    assert_eq!(mismatch(&recorded, &json!({ "a": [0, { "b": "x", "d": 2 }, 1], "c": "LE\nFEU", "e": 3 }), ""), None);
    for found in [
        json!({ "a": [1, { "b": "x" }] }),
        json!({ "a": [2, { "b": "x" }], "c": "le feu" }),
        json!({ "a": [1, { "b": null }], "c": "le feu" }),
        json!({ "a": [1, { "b": "x" }], "c": "la braise" }),
        json!({ "a": [1, { "b": "x" }], "c": "le feu secret" }),
    ] {
        assert!(mismatch(&recorded, &found, "").is_some(), "{found}");
    }
}
