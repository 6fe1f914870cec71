use serde_json::{Value as Json, json};

use super::client::{NOTHING, SELENE, Studio, edit, selene, upload};

fn control<'a>(form: &'a Json, key: &str) -> &'a Json {
    form["controls"].as_array().unwrap().iter().find(|control| control["key"] == key).unwrap()
}

fn values(options: &Json) -> Vec<&str> {
    options.as_array().unwrap().iter().filter_map(|option| option["value"].as_str()).collect()
}

#[test]
fn a_form_knows_her_full_values_her_origins_and_the_rules_that_can_be_waived() {
    let studio = Studio::of_campaign("aubaine");
    studio.sandbox.write(SELENE, format!("espece = 'Humain'\n{}", studio.sandbox.read(SELENE)));
    let form = studio.gets("read", json!({ "what": "form", "target": selene() }));
    let health = form["figures"].as_array().unwrap().iter().find(|figure| figure["label"] == "PdV").unwrap();
    assert_eq!(health["text"], control(&form, "pdv_actuels")["initial"].to_string());
    assert_eq!(values(&control(&form, "origine")["options"]), ["Les Marches", "Les Ports francs", "Le Haut-Pays"]);
    assert!(values(&form["waivable"]).contains(&"origine"));
    assert!(
        form["waivable"].as_array().unwrap().iter().all(|rule| rule["label"] != rule["value"]),
        "{}",
        form["waivable"]
    );
}

#[test]
fn a_rewritten_card_is_told_from_the_others_and_keeps_its_frame_with_a_new_background() {
    let studio = Studio::in_folder(crate::support::Sandbox::new());
    let rules = "catalogs.objets = { label = 'Objets', fields.poids = { label = 'Poids', type = 'integer' } }";
    let entries =
        "[[objets]]\nnom = 'Corde'\nexemple = true\nfond_de_carte = { panel = true }\n[[objets]]\nnom = 'Pelle'";
    studio.sandbox.write("data/base/game.toml", rules).write("data/base/objets.toml", entries);
    studio
        .sandbox
        .write("data/nord/game.toml", "extends = 'base'")
        .write("data/nord/objets.toml", "[[objets]]\nnom = 'Sac'");
    let rope = json!({ "game": "nord", "catalog": "objets", "entry": "Corde" });
    let form = studio.gets("write", edit(&rope, json!(["card_background"]), NOTHING, "fond.png".into()));
    assert_eq!(form["values"]["card_background"], "fond.png");
    let saved = || studio.sandbox.read("data/nord/objets.toml");
    assert!(saved().contains("panel = true") && saved().contains("exemple"), "{}", saved());
    studio.gets("write", edit(&rope, json!(["poids"]), NOTHING, 2.into()));
    assert!(!saved().contains("exemple"), "{}", saved());
    let cards =
        studio.gets("read", json!({ "what": "project", "game": "nord" }))["game"]["catalogs"][0]["entries"].take();
    let origins: Vec<&Json> = cards.as_array().unwrap().iter().map(|card| &card["origin"]).collect();
    assert_eq!(origins, ["edited", "inherited", "own"]);

    let import =
        json!({ "what": "import", "game": "nord", "catalog": "objets", "file": upload("a.csv", "nom,poids\nClou,3") });
    let value = studio.gets("read", import)["changes"][0]["values"][0].take();
    assert_eq!([&value["label"], &value["after"]], ["Poids", "3"]);
}

#[test]
fn a_pool_takes_spaces_and_an_attribute_is_one_die() {
    let studio = Studio::of_campaign("cortex");
    let odds = |one: &str, others: &str| json!({ "what": "odds", "game": "brumes", "roll": "jet", "args": { "attribut": one, "autres": others } });
    assert_eq!(studio.gets("read", odds("1d8", "d8 2d6"))["mean"], studio.gets("read", odds("d8", "d8,2 d6"))["mean"]);
    studio.refuses("read", odds("d8,d8", "d6"), "unknown-value");
}
