use serde_json::{Value as Json, json};

use super::client::{SELENE, Studio, edit, selene};

const JOURNAL: &str = "data/brumes/journal.toml";
const TWO_NIGHTS: &str = "# Notre campagne\n\n[[night]]\ndate = 2026-11-06 # sous la pluie\ntitle = 'Le gué'\n\
                          awards = { PM = 3 }\n\n# La suite\n[[night]]\ndate = 'Samedi'\nawards.pm = 1\nabsent = ['Sélène']\n";

fn points(studio: &Studio) -> Json {
    studio.sandbox.run(&format!("show {SELENE} --json")).json()["budgets"]["pm"]["total"].take()
}

fn recorded(studio: &Studio, at: usize) -> Json {
    json!({ "at": at, "was": studio.gets("read", json!({ "what": "project" }))["game"]["nights"][at]["played"] })
}

fn correction(night: &Json, key: &str, value: Json) -> Json {
    let mut request = night["was"].clone();
    (request["what"], request["game"], request["replaces"]) = (json!("night"), json!("brumes"), night.clone());
    request[key] = value;
    request
}

#[test]
fn a_night_awards_points_to_those_who_were_there() {
    let studio = Studio::of_campaign("aubaine");
    for absent in [json!([]), json!(["selene"])] {
        let night = json!({ "what": "night", "game": "brumes", "date": "2026-11-06", "title": "", "awards": { "pm": 3 }, "absent": absent });
        studio.gets("write", night);
    }
    assert_eq!(points(&studio), 25);
}

#[test]
fn a_past_night_is_corrected_in_place_unless_it_has_changed_meanwhile() {
    let studio = Studio::of_campaign("aubaine");
    studio.sandbox.write(JOURNAL, TWO_NIGHTS);
    let first = recorded(&studio, 0);
    studio.gets("write", correction(&first, "awards", json!({ "pm": 5 })));
    assert_eq!(studio.sandbox.read(JOURNAL), TWO_NIGHTS.replace("PM = 3", "PM = 5"));
    studio.refuses("write", correction(&first, "title", json!("Le pont")), "file-changed");

    studio.gets("write", correction(&recorded(&studio, 1), "absent", json!([])));
    assert_eq!(
        studio.sandbox.read(JOURNAL),
        TWO_NIGHTS.replace("PM = 3", "PM = 5").replace("absent = ['Sélène']\n", "")
    );
    assert_eq!(points(&studio), 28);
}

#[test]
fn a_removed_night_takes_its_points_back_and_leaves_the_comments() {
    let studio = Studio::of_campaign("aubaine");
    studio.sandbox.write(JOURNAL, TWO_NIGHTS);
    let erasure = || json!({ "what": "erasure", "game": "brumes", "night": recorded(&studio, 0) });
    let first = erasure();
    studio.gets("write", first.clone());
    assert_eq!(points(&studio), 22);
    studio.refuses("write", first, "file-changed");
    studio.gets("write", erasure());
    assert_eq!(studio.sandbox.read(JOURNAL), "# Notre campagne\n\n# La suite\n");
}

#[test]
fn the_journal_follows_a_character_who_is_renamed() {
    let studio = Studio::of_campaign("aubaine");
    studio
        .sandbox
        .edit(SELENE, "Sélène", "Aldric")
        .write(JOURNAL, "[[night]]\ndate = 2026-11-06\nabsent = ['Aldric']\n");
    studio.gets("write", edit(&selene(), json!(["nom"]), json!("Aldric"), json!("Aldrik")));
    assert!(studio.sandbox.read(JOURNAL).ends_with("absent = [\"Aldrik\"]\n"));
}
