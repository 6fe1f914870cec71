use serde_json::{Value as Json, json};

use super::client::{SELENE, Studio, found};
use crate::support::{Sandbox, repository};

#[test]
fn every_key_and_choice_of_the_rules_has_a_label_in_both_languages() {
    let schema = Studio::in_folder(Sandbox::new()).gets("read", json!({ "what": "schema", "file": "game" }));
    let script = std::fs::read_to_string(repository("crates/studio/assets/words/keys.js")).unwrap();
    let labelled = script.lines().filter_map(|line| {
        let (key, pair) = line.trim().trim_end_matches(',').split_once(": ")?;
        let pair: [String; 2] = serde_json::from_str(pair).ok()?;
        pair.iter().all(|label| !label.is_empty()).then(|| key.trim_matches('"'))
    });
    let labelled: Vec<&str> = labelled.collect();
    let definitions = schema["$defs"].as_object().unwrap().iter().map(|(name, defined)| (name.as_str(), defined));
    let mut missing = Vec::new();
    for (name, defined) in definitions.chain([("Game", &schema)]) {
        let keys = defined["properties"].as_object().into_iter().flatten().map(|(key, _)| key.as_str());
        let variants = defined["oneOf"].as_array().into_iter().flatten().chain([defined]);
        let words = variants.flat_map(|one| one["enum"].as_array().into_iter().flatten().chain([&one["const"]]));
        let bare = keys.chain(words.filter_map(Json::as_str)).filter(|key| !labelled.contains(key));
        missing.extend(bare.map(|key| format!("{name}.{key}")).filter(|key| !labelled.contains(&key.as_str())));
    }
    assert!(missing.is_empty(), "crates/studio/assets/words/keys.js lacks {missing:?}");
}

#[test]
fn a_description_that_would_stop_the_documents_has_its_error_beside_it() {
    let sandbox = Sandbox::new();
    let rules = "name = 'Essai'\nscores.force = { label = 'Force', description = 'Porte {{ force }} sacs.' }";
    sandbox.write("data/essai/game.toml", rules);
    let form = Studio::in_folder(sandbox).ask("read", json!({ "what": "form", "target": { "rules_of": "essai" } }));
    assert_eq!(found(&form, "directive-without-value")["path"], json!(["scores", "force", "description"]));
}

#[test]
fn a_trial_tells_what_a_formula_would_do_and_writes_nothing() {
    let studio = Studio::of_campaign("aubaine");
    let (target, path) = (json!({ "rules_of": "brumes" }), ["derived", "pdv", "formula"]);
    let form = studio.gets("read", json!({ "what": "form", "target": target }));
    let was = &form["values"]["derived"]["pdv"]["formula"];
    let trial = |value: &str| json!({ "what": "trial", "target": target, "path": path, "was": was, "value": value });
    let before = [SELENE, "data/brumes/game.toml"].map(|file| studio.sandbox.read(file));

    let member = studio.gets("read", trial("40"))["party"][0].take();
    assert_eq!(member["name"], "Sélène");
    assert_eq!(member["changes"][0], json!({ "was": "29", "figure": { "label": "PdV", "text": "40", "trace": "40" } }));
    found(&studio.ask("read", trial("pdv + 1")), "formula-cycle");
    assert_eq!([SELENE, "data/brumes/game.toml"].map(|file| studio.sandbox.read(file)), before);
}
