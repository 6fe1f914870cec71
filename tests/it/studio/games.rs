use serde_json::{Value as Json, json};

use super::client::{SELENE, Studio};
use crate::support::Sandbox;

fn start(name: &str, origin: Json) -> Json {
    json!({ "what": "game", "name": name, "origin": origin })
}

fn outline(language: &str, changes: Json) -> Json {
    json!({ "outline": { "language": language, "changes": changes } })
}

fn keys(studio: &Studio) -> Vec<Json> {
    let project = studio.gets("read", json!({ "what": "project" }));
    project["games"].as_array().unwrap().iter().map(|game| game["key"].clone()).collect()
}

#[test]
fn an_outline_gives_a_game_that_has_no_fault_whatever_its_names() {
    let studio = Studio::in_folder(Sandbox::new());
    let changes = json!({
        "tagline": "Un \"jeu\" à 5 $first",
        "attributes": ["Force d’âme : tenir bon", "Or", "6e sens", "Ruse"],
        "dice": "d20",
        "decks": ["Sorts", "Journal", "Notes"],
    });
    assert_eq!(studio.gets("write", start("Totem", outline("fr", changes))), "totem-2");
    let game = studio.gets("read", json!({ "what": "project" }))["game"].take();
    let labels: Vec<&Json> = game["catalogs"].as_array().unwrap().iter().map(|it| &it["label"]).collect();
    assert_eq!(labels, ["Objets", "Sorts", "Journal", "Notes"]);
    assert!(studio.sandbox.read("data/totem-2/book/01-regles.md").contains("Lancez d20"));
    assert!(studio.sandbox.read("data/totem-2/game.toml").contains("à 5 $first"));
    studio.sandbox.run("check --strict").succeeds();

    studio.refuses("write", start("totem", outline("en", json!({}))), "game-name-taken");
    studio.refuses("write", start("A", outline("en", json!({ "attributes": null }))), "outline-without-attributes");
    studio.refuses("write", start("A", outline("en", json!({ "attributes": ["Wit", "wit: again"] }))), "outline-name");
    assert_eq!(keys(&studio), ["totem-2"]);
}

#[test]
fn the_copy_of_a_shipped_game_stands_alone_with_its_templates() {
    let studio = Studio::in_folder(Sandbox::new());
    studio.gets("write", start("Les Loups", json!({ "copy_of": "totem" })));
    let sandbox = &studio.sandbox;
    let rules = sandbox.read("data/les-loups/game.toml");
    assert!(rules.contains("name = \"Les Loups\"") && rules.contains("credits") && !rules.contains("extends"));
    assert!(sandbox.read("data/les-loups/packs/example.toml").contains("jeu = \"les-loups\""));
    assert!(sandbox.path("templates/games/les-loups/cards/back.typ").exists());
    let project = studio.ask("read", json!({ "what": "project" }));
    assert_eq!(project["diagnostics"], json!([]));
    let party = project["result"]["game"]["party"].as_array().unwrap();
    assert!(party.len() == 4 && party.iter().all(|member| member["faulty"] == false), "{party:?}");
}

#[test]
fn a_campaign_is_copied_then_removed_and_brought_back_whole() {
    const LOG: &str = "data/brumes/characters/.imports/selene.json";
    let studio = Studio::of_campaign("aubaine");
    let sandbox = &studio.sandbox;
    sandbox.write(LOG, "{}").write("data/brumes/.DS_Store", "").write("data/cap/game.toml", "extends = 'brumes'");
    let selene = sandbox.read(SELENE);
    studio.gets("write", start("Nord", json!({ "copy_of": "brumes" })));
    assert_eq!(sandbox.read("data/nord/characters/selene.toml"), selene.replace("\"brumes\"", "\"nord\""));
    assert_eq!(sandbox.read("data/nord/game.toml"), "extends = 'aubaine'\nname = \"Nord\"\n");

    let discard = |game: &str| json!({ "what": "discard", "game": game });
    studio.refuses("write", discard("brumes"), "game-extended");
    studio.refuses("write", discard("aubaine"), "studio-gone");
    studio.gets("write", discard("cap"));
    let removed = studio.ask("write", discard("brumes"));
    assert_eq!(keys(&studio), ["nord"]);
    assert!(!sandbox.path(LOG).exists() && !sandbox.path("data/cap").exists());
    studio.gets("write", json!({ "what": "patches", "patches": removed["undo"] }));
    assert_eq!([sandbox.read(SELENE), sandbox.read(LOG)], [selene, "{}".into()]);
}
