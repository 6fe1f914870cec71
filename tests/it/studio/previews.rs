use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value as Json, json};

use super::client::{Running, SELENE, Studio};
use crate::support::{Pdf, Sandbox};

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
    let deck = json!({ "kind": "deck", "catalog": "equipement", "select": select, "paper": "letter", "layout": "single", "flip": "long" });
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

#[test]
fn build_watch_follows_the_files_and_keeps_the_last_good_document() {
    const CHARACTER: &str = "data/essai/characters/alix.toml";
    const SHEET: &str = "output/essai/sheets/alix.pdf";
    let sandbox = Sandbox::new();
    sandbox.run("new game Essai").succeeds();
    let mut command = sandbox.command();
    let mut watcher =
        Running(command.args(["build", "--watch"]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(watcher.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut next_build = || lines.by_ref().take_while(|line| !line.starts_with("Waiting")).collect::<String>();
    // In one step, so that each save is one build.
    let save =
        |text: String| std::fs::rename(sandbox.write("next", text).path("next"), sandbox.path(CHARACTER)).unwrap();
    next_build();
    let first = sandbox.bytes(SHEET);

    let renamed = sandbox.read(CHARACTER).replace("Alix", "Aliénor");
    save(renamed.replace("corps = 2", "corsp = 2"));
    assert!(next_build().contains("unknown key “corsp”"));
    assert!(sandbox.bytes(SHEET) == first);
    save(renamed);
    assert!(!next_build().contains("error"));
    assert!(sandbox.run(&format!("import {SHEET}")).succeeds().stdout.contains("Aliénor"));
}
