//! Renamings, removals and adversaries, with real sheets. crates/edit tests their rules.

use serde_json::{Value as Json, json};

use super::client::{NOTHING, SELENE, Studio, edit, selene, upload};
use crate::support::Pdf;

#[test]
fn a_sheet_goes_to_its_own_character_after_she_is_renamed_and_another_takes_her_name() {
    let studio = Studio::of_campaign("aubaine");
    let sheet = studio.pdf(json!({ "kind": "sheet", "character": "selene" }));
    studio.sandbox.run("rename brumes Sélène Luna").succeeds();
    assert_eq!(studio.gets("write", json!({ "what": "character", "game": "brumes", "name": "Sélène" })), "selene-2");
    let answer = studio.ask("read", json!({ "what": "import", "game": "brumes", "file": upload("reçu.pdf", &sheet) }));
    assert_eq!([&answer["result"]["file"], &answer["result"]["character"]], [SELENE, "Luna"]);
    assert!(!answer.to_string().contains("sheet-of-another"), "{answer:#}");

    std::fs::write(studio.sandbox.path("reçu.pdf"), sheet).unwrap();
    studio.sandbox.run("import reçu.pdf --into data/brumes/characters/selene-2.toml").says("Luna");
}

#[test]
fn a_tick_follows_its_entry_and_goes_with_it() {
    let studio = Studio::of_campaign("aubaine");
    let set =
        |path: Json, was: Json, value: Json| studio.gets("write", edit(&selene(), path, was, value))["values"].take();
    set(json!(["competences", 0]), NOTHING, json!("Tir ajusté"));
    set(json!(["memorisees", 0]), NOTHING, json!("Tir ajusté"));
    let renamed = set(json!(["competences", 0, "nom"]), json!("Tir ajusté"), json!("Tir de Sélène"));
    assert_eq!(renamed["memorisees"][0]["nom"], "Tir de Sélène");
    assert_eq!(set(json!(["competences", 0]), renamed["competences"][0].clone(), NOTHING)["memorisees"], json!([]));
    studio.sandbox.run("check brumes").succeeds();
}

#[test]
fn a_rulebook_still_names_and_counts_the_entries_that_its_campaign_renames() {
    for (game, catalog, old) in
        [("totem", "capacites", "Soin"), ("frudge", "symboles", "Machine"), ("aubaine", "arbres", "Chasse")]
    {
        let sandbox = crate::support::Sandbox::new();
        sandbox.run(&format!("new campaign {game} Brumes")).succeeds();
        sandbox.run(&format!("rename brumes {old} Nouveau --catalog {catalog}")).succeeds();
        sandbox.run("check brumes --strict").succeeds();
    }
}

#[test]
fn a_kept_boss_is_no_part_of_the_party_and_a_kept_rival_downloads_as_it_was_shown() {
    let studio = Studio::of_campaign("cortex");
    let keep = |draw: &Json| studio.gets("write", json!({ "what": "generated", "game": "brumes", "draw": draw }));
    let rival = json!({ "generator": "rival", "seed": 3 });
    let card = || Pdf::new(studio.pdf(json!({ "kind": "generated", "draw": rival }))).text();
    let shown = card();
    keep(&rival);
    assert_eq!(card(), shown);

    keep(&json!({ "generator": "boss", "seed": 3 }));
    let game = studio.gets("read", json!({ "what": "project" }))["game"].take();
    let boss = game["npcs"][0]["stem"].as_str().unwrap();
    assert!(!game["party"].to_string().contains(boss));
    let documents = game["documents"].as_array().unwrap().iter().filter_map(Json::as_str);
    let his: Vec<&str> = documents.filter(|path| path.contains(boss)).collect();
    assert_eq!(his, [format!("gm/sheets/{boss}.pdf"), format!("gm/cards/{boss}-gm.pdf")]);

    studio.sandbox.write("soir.toml", format!("jeu = 'brumes'\npersonnages = ['{boss}']"));
    studio.sandbox.run("check soir.toml").succeeds().says("is an NPC, whose sheet");
}
