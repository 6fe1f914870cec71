use serde_json::{Value as Json, json};

use super::client::{SELENE, Studio};
use crate::support::Pdf;

fn sheet() -> Json {
    json!({ "kind": "sheet", "character": "selene" })
}

fn picture(known: &Json) -> Json {
    json!({ "game": "brumes", "document": sheet(), "picture": { "page": 0, "width": 300, "known": known } })
}

#[test]
fn a_download_is_the_file_that_the_command_writes() {
    let studio = Studio::of_campaign("aubaine");
    studio.sandbox.run(&format!("sheet {SELENE} -o made.pdf")).succeeds();
    assert!(studio.pdf(sheet()) == studio.sandbox.bytes("made.pdf"));
}

#[test]
fn a_preview_follows_data_and_templates_and_outlives_a_template_that_kills_its_process() {
    const TEMPLATE: &str = "templates/games/brumes/sheet.typ";
    let studio = Studio::of_campaign("aubaine");
    studio.sandbox.write(TEMPLATE, "#let sheet(character) = character.name.text");
    let (first, revision) = (studio.gets("paper", picture(&json!(""))), studio.revision(""));
    assert_eq!(studio.gets("paper", picture(&first["fingerprint"]))["unchanged"], true);

    studio.sandbox.edit(SELENE, "nom = \"Sélène\"", "nom = \"Séléné la Grise\"");
    assert_ne!(studio.revision(&revision), revision);
    assert_ne!(studio.gets("paper", picture(&first["fingerprint"]))["data"], first["data"]);

    studio.sandbox.write(TEMPLATE, "#let sheet(character) = nonsense");
    assert_eq!(studio.refuses("paper", picture(&json!("")), "template-failed")["file"], TEMPLATE);
    studio.sandbox.write(
        TEMPLATE,
        "#let sheet(character) = { let all = range(10000); for a in all { for b in all { for c in all {} } } }",
    );
    studio.refuses("paper", picture(&json!("")), "template-too-slow");
    studio.sandbox.write(TEMPLATE, "#let sheet(character) = [Réparé]");
    assert!(Pdf::new(studio.pdf(sheet())).text().contains("Réparé"));
}

#[test]
fn a_deck_has_the_ticked_cards_in_the_chosen_layout() {
    let studio = Studio::of_campaign("aubaine");
    let select = ["Dague", "Rapière"];
    let deck = json!({ "kind": "deck", "catalog": "equipement", "select": select, "options": { "layout": "single" } });
    let text = Pdf::new(studio.pdf(deck.clone())).text().to_lowercase();
    assert!(text.contains("dague") && text.contains("rapière") && !text.contains("brigandine"), "{text}");
    let shown =
        studio.gets("paper", json!({ "game": "brumes", "document": deck, "picture": { "page": 9, "width": 100 } }));
    assert_eq!(shown["pages"], 2);
}

#[test]
fn the_odds_are_those_of_the_command() {
    let studio = Studio::of_campaign("frudge");
    let odds = studio
        .gets("read", json!({ "what": "odds", "game": "brumes", "roll": "jet", "args": { "bonus": 2, "target": 6 } }));
    assert_eq!([&odds["mean"], &odds["outcomes"][0]["total"]], ["2.00", "−2"]);
    assert_eq!(odds["success"]["share"], 1.0 / 81.0);
}
