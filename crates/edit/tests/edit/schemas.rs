//! The schemas for editors.

use massicot_engine::diag::Report;
use serde_json::Value as Json;

use crate::support::Folder;

/// What Taplo completes a value with: the `enum` of each alternative.
fn completions(schema: &Json) -> Vec<&str> {
    let listed = schema["enum"].as_array().into_iter().flatten().filter_map(Json::as_str);
    listed.chain(schema["anyOf"].as_array().into_iter().flatten().flat_map(completions)).collect()
}

fn takes_any_text(schema: &Json) -> bool {
    schema["type"] == "string" || schema["anyOf"].as_array().is_some_and(|others| others.iter().any(takes_any_text))
}

#[test]
fn names_are_offered_and_their_other_spellings_are_not_refused() {
    let (folder, mut report) = (Folder::with_watch(), Report::default());
    folder.write("data/guet/parts/des.toml", "scales.des.steps = ['d6', 'd8']\nfields.de.scale = 'des'");
    let schemas = massicot_edit::schemas(&folder.project(), &["guet".into()], &mut report);
    let schema = |name: &str| schemas.iter().find(|(path, _)| path.ends_with(name)).unwrap().1.parse::<Json>().unwrap();
    let (character, pack, catalog) = (schema("character.json"), schema("pack.json"), schema("objets.json"));
    let entry = &catalog["properties"]["objets"]["items"]["properties"];
    for (value, name) in [
        (&character["properties"]["fetiche"], "Écu"),
        (&character["properties"]["sac"]["items"], "Dague"),
        (&character["properties"]["de"], "d8"),
        (&pack["properties"]["objets"], "Cuir"),
        (&entry["genre"], "armure"),
    ] {
        assert!(completions(value).contains(&name) && takes_any_text(value), "{value}");
    }
    assert!(entry["effets"]["properties"]["garde"].is_object() && entry["effets"]["propertyNames"].is_null());
    for (name, text) in &schemas {
        let schema: Json = text.parse().unwrap();
        for pointer in text.split("\"$ref\": \"#").skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(schema.pointer(pointer).is_some(), "{name:?} lacks {pointer}");
        }
    }
}
