use serde_json::json;

use super::client::{NOTHING, SELENE, Studio, edit, found, selene, upload};
use crate::support::Sandbox;

#[test]
fn an_edit_changes_one_value_and_keeps_what_an_editor_changed_meanwhile() {
    let studio = Studio::of_campaign("aubaine");
    studio.gets("read", json!({ "what": "form", "target": selene() }));
    studio.sandbox.edit(SELENE, "esprit = 2", "esprit = 1   # pour l'instant");
    let before = studio.sandbox.read(SELENE);
    let form = studio.gets("write", edit(&selene(), json!(["caracteristiques", "constitution"]), json!(2), json!(1)));
    assert_eq!(studio.sandbox.read(SELENE), before.replace("constitution = 2", "constitution = 1"));
    assert_eq!((&form["figures"][0]["text"], &form["budgets"][0]["left"]), (&json!("27"), &json!("4")));

    let stale = edit(&selene(), json!(["caracteristiques", "esprit"]), json!(2), json!(3));
    assert!(studio.refuses("write", stale, "edit-conflict")["message"].as_str().unwrap().ends_with("now says 1"));
    assert!(studio.sandbox.read(SELENE).contains("esprit = 1   # pour l'instant"));
}

#[test]
fn an_edit_of_a_held_entry_never_goes_to_another_that_took_its_row() {
    let studio = Studio::of_campaign("aubaine");
    studio.gets("write", edit(&selene(), json!(["competences", 0]), NOTHING, json!("Tir ajusté")));
    let before = studio.sandbox.read(SELENE);
    let mut level = edit(&selene(), json!(["competences", 0, "niveau"]), NOTHING, json!(2));
    level["row"] = "Celle qui était là".into();
    studio.refuses("write", level.clone(), "studio-gone");
    assert_eq!(studio.sandbox.read(SELENE), before);
    level["row"] = "Tir ajusté".into();
    assert_eq!(studio.gets("write", level)["values"]["competences"][0]["niveau"], 2);
}

#[test]
fn a_held_entry_keeps_its_catalogs_values_when_its_name_or_its_required_field_is_changed() {
    for (key, was, value) in [("emplacement", NOTHING, "bottes"), ("nom", json!("Bouclier de chêne"), "Le Fidèle")] {
        let studio = Studio::of_campaign("aubaine");
        let shield =
            "[[equipement]]\nnom = 'Bouclier de chêne'\nemplacement = 'main'\nimage = 'images/a.svg'\neffets.pdv = 2\n";
        studio.sandbox.write("data/brumes/equipement.toml", shield);
        studio.sandbox.write("data/brumes/images/a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>");
        let held = studio.gets("write", edit(&selene(), json!(["equipement", 0]), NOTHING, json!("Bouclier de chêne")));
        assert!(held["slots"].to_string().contains(r#""emplacement":"main""#), "{held:#}");
        let changed = studio.gets("write", edit(&selene(), json!(["equipement", 0, key]), was, json!(value)));
        assert_eq!(
            (&changed["values"]["equipement"][0][key], &changed["figures"][0]["text"]),
            (&json!(value), &json!("31"))
        );
        studio.sandbox.run(&format!("cards brumes equipement --for {SELENE} -o main.pdf")).succeeds();
    }
}

#[test]
fn a_file_that_is_not_toml_is_left_alone() {
    let studio = Studio::of_campaign("aubaine");
    let broken = studio.sandbox.edit(SELENE, "force = -1", "force = = -1").read(SELENE);
    studio.refuses("write", edit(&selene(), json!(["concept"]), json!("Éclaireuse"), json!("Autre")), "toml-syntax");
    assert_eq!(studio.sandbox.read(SELENE), broken);
}

#[test]
fn a_broken_rule_is_saved_and_its_error_names_the_field() {
    let studio = Studio::of_campaign("aubaine");
    let answer = studio.ask("write", edit(&selene(), json!(["aptitudes", "visee"]), json!(2), json!(3)));
    assert_eq!(found(&answer, "above-creation-cap")["path"], json!(["aptitudes", "visee"]));
    assert_eq!(answer["result"]["budgets"][0]["over"], true);
    assert!(studio.sandbox.read(SELENE).contains("visee = 3"));

    studio.gets("write", edit(&selene(), json!(["competences", 0]), NOTHING, json!("Tir ajusté")));
    let answer = studio.ask("write", edit(&selene(), json!(["competences", 0, "niveau"]), NOTHING, json!(9)));
    assert_eq!(found(&answer, "above-maximum")["path"], json!(["competences", 0, "niveau"]));
    let row = answer["result"]["values"]["competences"][0].clone();
    studio.gets("write", edit(&selene(), json!(["competences", 0]), row, NOTHING));
    assert!(!studio.sandbox.read(SELENE).contains("Tir ajusté"));
}

#[test]
fn a_users_game_gets_its_own_form() {
    let sandbox = Sandbox::new();
    sandbox.run("new game Essai --lang fr").succeeds();
    let studio = Studio::in_folder(sandbox);
    let stems = [(); 2].map(|()| studio.gets("write", json!({ "what": "character", "game": "essai", "name": "Zoé" })));
    assert_eq!(stems, ["zoe", "zoe-2"]);
    let form = studio.gets("read", json!({ "what": "form", "target": { "game": "essai", "character": "zoe" } }));
    assert!(form["controls"].to_string().contains(r#""key":"corps""#), "{form:#}");
    studio.sandbox.run("check data/essai/characters/zoe.toml").succeeds();
}

#[test]
fn an_english_games_entries_show_in_the_form_and_are_saved_under_english_keys() {
    let sandbox = Sandbox::new();
    sandbox.run("new game Trial").succeeds();
    let studio = Studio::in_folder(sandbox);
    let shield = json!({ "game": "trial", "catalog": "items", "entry": "Round shield" });
    let form = studio.gets("write", edit(&shield, json!(["exemplaires"]), NOTHING, json!(2)));
    assert_eq!(form["values"]["nom"], "Round shield");
    assert_eq!((&form["values"]["exemplaires"], &form["values"]["effets"]["defense"]["add"]), (&json!(2), &json!(1)));
    assert!(studio.sandbox.read("data/trial/items.toml").contains("copies = 2"));
    let alix = json!({ "game": "trial", "character": "alix" });
    studio.gets("write", edit(&alix, json!(["items", 1, "nom"]), json!("Travel pack"), json!("Satchel")));
    let file = studio.sandbox.read("data/trial/characters/alix.toml");
    assert!(file.contains("name = \"Satchel\"") && !file.contains("nom"), "{file}");
}

#[test]
fn a_dropped_character_changes_nothing_until_it_is_accepted() {
    let studio = Studio::of_campaign("aubaine");
    let (kept, sent) = (studio.sandbox.read(SELENE), studio.sandbox.read("selene.toml").replace("Pistage", "Pièges"));
    let mut import = json!({ "what": "import", "game": "brumes", "file": upload("reçu.toml", &sent) });
    let proposal = studio.gets("read", import.clone());
    assert_eq!(
        proposal["changes"].as_array().unwrap().iter().map(|change| &change["after"]).collect::<Vec<_>>(),
        ["Pièges"]
    );
    assert_eq!(studio.sandbox.read(SELENE), kept);

    import["version"] = proposal["version"].clone();
    studio.sandbox.edit(SELENE, "Pistage", "Affût");
    studio.refuses("write", import.clone(), "file-changed");
    studio.sandbox.write(SELENE, &kept);
    studio.gets("write", import);
    assert_eq!(studio.sandbox.read(SELENE), kept.replace("Pistage", "Pièges"));
}

#[test]
fn a_newcomer_joins_the_campaign_unless_she_is_of_another_game() {
    let studio = Studio::of_campaign("totem");
    let dropped =
        |name: &str| json!({ "what": "import", "game": "brumes", "file": upload(name, studio.sandbox.bytes(name)) });
    studio.refuses("read", dropped("max.toml"), "sheet-of-another-game");
    let mut import = dropped("ysolde.toml");
    import["version"] = studio.gets("read", import.clone())["version"].take();
    assert_eq!(studio.gets("write", import), "ysolde");
    let [joined, alone] = ["data/brumes/characters/ysolde.toml", "ysolde.toml"]
        .map(|file| studio.sandbox.run(&format!("show {file} --json")).json());
    assert_eq!((&joined["game"], &joined["values"]), (&json!("brumes"), &alone["values"]));
}

#[test]
fn a_character_who_leaves_the_party_is_archived_unless_the_game_needs_her() {
    let studio = Studio::of_campaign("aubaine");
    let text = studio.sandbox.read(SELENE);
    let retirement = json!({ "what": "retirement", "game": "brumes", "character": "selene" });
    studio.sandbox.write("data/brumes/characters/selena.toml", "jeu = 'brumes'\nnom = 'Séléna'\n");
    studio.sandbox.write("data/brumes/journal.toml", "[[seance]]\ndate = 2026-11-06\nabsents = ['selene']\n");
    let rules = studio.sandbox.read("data/brumes/game.toml");
    studio.sandbox.write("data/brumes/game.toml", format!("{rules}\n[examples.elle]\ncharacter = 'selene'\n"));
    studio.refuses("write", retirement.clone(), "character-is-example");
    assert_eq!(studio.sandbox.read(SELENE), text);

    studio.sandbox.write("data/brumes/game.toml", rules);
    assert_eq!(studio.gets("write", retirement), "data/brumes/archives/selene.toml");
    assert_eq!(studio.sandbox.read("data/brumes/archives/selene.toml"), text);
    assert!(!studio.sandbox.path(SELENE).exists());
}

#[test]
fn what_is_kept_is_what_was_drawn() {
    let studio = Studio::of_campaign("cortex");
    let draw = json!({ "generator": "loot", "seed": 7 });
    let shown = crate::support::Pdf::new(studio.pdf(json!({ "kind": "generated", "draw": draw })));
    studio.gets("write", json!({ "what": "generated", "game": "brumes", "draw": draw }));
    let kept: toml::Table = studio.sandbox.read("data/brumes/loot.toml").parse().unwrap();
    let word = kept["loot"][0]["nom"].as_str().unwrap().split([' ', '\'']).next().unwrap().to_lowercase();
    assert!(shown.text().to_lowercase().contains(&word), "{word}: {}", shown.text());
    studio.sandbox.run("check brumes").succeeds();
}

#[test]
fn a_characters_form_follows_her_sheets_layout_and_ends_on_what_it_does_not_print() {
    let sandbox = Sandbox::new();
    let game = "fields = { oath = 'Oath', debt = 'Debt', spell = 'Spell' }\nscores.wits = { label = 'Wits', default = 0 }\n\
                [sheet]\nhide = ['debt']\npages = [{ rows = ['name', { title = 'Magic', show = 'spell', when = 'wits > 0' }, \
                { title = 'Mind', rows = ['wits', 'oath'] }] }]";
    sandbox.write("data/trial/game.toml", game).write("data/trial/characters/oda.toml", "game = 'trial'\nname = 'Oda'");
    let target = json!({ "game": "trial", "character": "oda" });
    let form = Studio::in_folder(sandbox).gets("read", json!({ "what": "form", "target": target }));
    let keys = form["order"].as_array().unwrap().iter().flat_map(|section| section["keys"].as_array().unwrap());
    assert_eq!(keys.filter(|key| *key != "image").collect::<Vec<_>>(), ["nom", "wits", "oath", "spell", "debt"]);
    assert_eq!(form["order"][1]["title"], "Mind");
}
