use serde_json::{Value as Json, json};

use super::client::{SELENE, Studio, edit, selene};
use crate::support::Sandbox;

/// Applies what takes back the write that gave this answer.
fn take_back(studio: &Studio, answer: &Json) -> Json {
    studio.ask("write", json!({ "what": "patches", "patches": answer["undo"] }))
}

#[test]
fn an_edit_and_a_removal_are_undone_and_redone_to_the_byte_by_a_server_that_never_saw_them() {
    let studio = Studio::of_campaign("aubaine");
    let first = studio.sandbox.read(SELENE);
    let edited = studio.ask("write", edit(&selene(), json!(["concept"]), json!("Éclaireuse"), json!("Écuyère")));
    assert!(edited["undo"].to_string().len() < 200, "{}", edited["undo"]);
    let second = studio.sandbox.read(SELENE);
    let removed = studio.ask("write", json!({ "what": "retirement", "game": "brumes", "character": "selene" }));

    let studio = Studio::in_folder(studio.sandbox);
    let restored = take_back(&studio, &removed);
    assert_eq!(studio.sandbox.read(SELENE), second);
    assert!(!studio.sandbox.path("data/brumes/archives").exists());
    let reverted = take_back(&studio, &edited);
    assert_eq!(studio.sandbox.read(SELENE), first);
    take_back(&studio, &reverted);
    take_back(&studio, &restored);
    assert_eq!(studio.sandbox.read("data/brumes/archives/selene.toml"), second);
    assert!(!studio.sandbox.path(SELENE).exists());
}

#[test]
fn an_undone_campaign_frees_its_name() {
    let studio = Studio::in_folder(Sandbox::new());
    let create = json!({ "what": "campaign", "game": "totem", "name": "Nord" });
    take_back(&studio, &studio.ask("write", create.clone()));
    assert!(!studio.sandbox.path("data").exists());
    assert_eq!(studio.gets("write", create), "nord");
}

#[test]
fn an_undo_never_overwrites_an_editors_change_nor_leaves_the_project() {
    let studio = Studio::of_campaign("aubaine");
    let edited = studio.ask("write", edit(&selene(), json!(["concept"]), json!("Éclaireuse"), json!("Écuyère")));
    studio.sandbox.edit(SELENE, "Écuyère", "Archère");
    studio.refuses("write", json!({ "what": "patches", "patches": edited["undo"] }), "undo-outdated");
    assert!(studio.sandbox.read(SELENE).contains("Archère"));
    for path in ["../a", "/a", "data/../../a", ".git/config", "data\\..\\a", "c:a"] {
        let patch = json!({ "path": path, "from": null, "kept": [0, 0], "between": "" });
        studio.refuses("write", json!({ "what": "patches", "patches": [patch] }), "outside-project");
    }
}
