//! Game nights' packs, documents' options, and zips of documents.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};
use zip::ZipArchive;

use super::client::{NOTHING, Studio, edit, found};
use crate::support::{Pdf, Sandbox, repository};

const GAME: &str = r#"name = "Brumes"
fields.metier = "Métier"
catalogs.objets.label = "Objets"
generators.butin = { catalog = "objets", steps = { nom = "Bourse", secret = "Maudite." } }
"#;
const PACK: &str = "data/brumes/packs/phare.toml";

fn small_studio() -> Studio {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/brumes/game.toml", GAME)
        .write("data/brumes/objets.toml", "objets = [{ nom = 'Corde' }, { nom = 'Lampe' }]")
        .write("data/brumes/characters/ada.toml", "jeu = 'brumes'\nnom = 'Ada Lune'");
    Studio::in_folder(sandbox)
}

fn unzipped(bytes: Vec<u8>) -> BTreeMap<String, Vec<u8>> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = zip.len();
    let file = |at| {
        let (mut entry, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().to_string(), bytes)
    };
    (0..count).map(file).collect()
}

fn built(path: &str, options: Json) -> Json {
    json!({ "kind": "built", "path": path, "options": options })
}

fn offered(studio: &Studio, document: Json) -> Vec<Json> {
    let found = studio.gets("read", json!({ "what": "options", "game": "brumes", "document": document }));
    found["controls"].as_array().unwrap().clone()
}

#[test]
fn a_pack_written_by_hand_keeps_its_words_and_prints_as_the_command_does() {
    let studio = small_studio();
    let written = "jeu = 'brumes'\n# Ceux qui viennent\npersonnages = ['Ada Lune']\nparties = ['fiches', 'entrées', 'notes']\nnotes = 'Il pleut.'\n";
    studio.sandbox.write(PACK, written);
    let target = json!({ "game": "brumes", "pack": "phare" });
    let form = studio.gets("read", json!({ "what": "form", "target": target }));
    assert_eq!(form["members"], json!({ "Ada Lune": "ada" }));
    let without = json!(["cards", "aide-memoire", "handouts", "party", "screen"]);
    assert_eq!(form["values"]["without"], without);

    let change = |path, was, value| studio.gets("write", edit(&target, path, was, value));
    change(json!(["without"]), without, json!(["aide-memoire", "screen"]));
    change(json!(["notes", 0]), "Il pleut.".into(), "Il neige.".into());
    change(json!(["entries", "objets"]), NOTHING, json!(["Lampe"]));
    let form = change(json!(["generate"]), NOTHING, json!([{ "what": "butin", "seed": 4 }]));
    assert_eq!(form["drawn"], json!([["Bourse"]]));
    studio.refuses("write", edit(&target, json!(["notes", 0]), "Il pleut.".into(), "Non".into()), "edit-conflict");
    let saved = studio.sandbox.read(PACK);
    assert!(saved.starts_with("jeu = 'brumes'\n# Ceux qui viennent\npersonnages = ['Ada Lune']\nnotes = "), "{saved}");

    let files = unzipped(studio.pdf(json!({ "kind": "pack", "pack": "phare" })));
    assert_eq!(Vec::from_iter(files.keys()), ["gm.pdf", "handouts.pdf", "players.pdf"]);
    Pdf::new(files["gm.pdf"].clone()).shows(&["Il neige.", "Maudite."]);
    assert!(!Pdf::new(files["handouts.pdf"].clone()).text().contains("Maudite"));
    studio.sandbox.run(&format!("pack {PACK} -o soir")).succeeds();
    for (name, bytes) in files {
        assert!(std::fs::read(studio.sandbox.path(&format!("soir/{name}"))).unwrap() == bytes, "{name}");
    }

    change(json!(["characters"]), json!(["Ada Lune"]), json!([]));
    let players = json!({ "game": "brumes", "document": { "kind": "pack", "pack": "phare", "file": "players.pdf" } });
    assert_eq!(studio.gets("paper", players)["pages"], 0);
}

#[test]
fn a_pack_prints_no_file_from_outside_the_project() {
    let (studio, elsewhere) = (small_studio(), Sandbox::new());
    elsewhere.write("journal.md", "Privé");
    studio.sandbox.write(PACK, format!("game = 'brumes'\nnotes = '{}'", elsewhere.path("journal.md").display()));
    let request = json!({ "game": "brumes", "document": { "kind": "pack", "pack": "phare" } });
    studio.refuses("paper", request, "outside-project");
}

#[test]
fn options_give_the_file_that_the_flags_do() {
    let studio = small_studio();
    let cards = json!({ "layout": "duplex", "flip": "short", "paper": "letter", "size": "other", "dimensions": "70x100", "bleed": 1.5 });
    for (document, command) in [
        (
            built("cards/objets.pdf", cards),
            "cards brumes objets --layout duplex --flip short --paper letter --size 70x100 --bleed 1.5",
        ),
        (
            built("sheets/ada.pdf", json!({ "sheet": "flat", "paper": "a5", "save_ink": true })),
            "sheet ada --flat --paper a5 --save-ink",
        ),
        (built("screen.pdf", json!({ "orientation": "portrait" })), "screen brumes --orientation portrait"),
        (
            built("book.pdf", json!({ "part": "cover", "spine": 6, "pages": "6x9" })),
            "book brumes --spine 6 --paper 6x9",
        ),
    ] {
        studio.sandbox.run(&format!("{command} -o made.pdf")).succeeds();
        assert!(std::fs::read(studio.sandbox.path("made.pdf")).unwrap() == studio.pdf(document), "{command}");
    }
    let pictures = unzipped(studio.pdf(built("cards/objets.pdf", json!({ "format": "png", "size": "mini" }))));
    assert!(pictures.len() > 2 && pictures.keys().all(|name| name.starts_with("objets-png/")), "{:?}", pictures.keys());
    let too_wide = json!({ "game": "brumes", "document": built("cards/objets.pdf", json!({ "bleed": 21 })) });
    studio.refuses("paper", too_wide, "studio-bad-option");
}

#[test]
fn only_the_options_that_apply_are_offered_and_each_has_its_words() {
    let studio = small_studio();
    let keys = |document| offered(&studio, document).iter().map(|control| control["key"].clone()).collect::<Json>();
    assert_eq!(keys(built("sheets/ada.pdf", json!({ "sheet": "web" }))), json!(["sheet"]));
    let shop = json!({ "format": "png", "shop": "mpc" });
    assert_eq!(keys(built("cards/objets.pdf", shop)), json!(["batch", "select", "format", "size", "shop", "gm", "save_ink"]));

    let words = std::fs::read_to_string(repository("crates/studio/assets/words/options.js")).unwrap();
    let has = |key: &str| words.contains(&format!("  {key}: [")) || words.contains(&format!("\"{key}\": ["));
    let typed = json!({ "layout": "duplex", "size": "other", "pages": "other" });
    for options in [typed, json!({ "layout": "single", "part": "cover" })] {
        for control in offered(&studio, json!({ "kind": "all", "options": options })) {
            let key = control["key"].as_str().unwrap();
            let mut choices = control["choices"].as_array().into_iter().flatten().filter_map(Json::as_str);
            assert!(has(key) && choices.all(|choice| has(choice) || has(&format!("{key}.{choice}"))), "{control}");
        }
    }
}

#[test]
fn all_documents_come_in_one_zip_that_names_what_it_lacks() {
    let studio = small_studio();
    studio.sandbox.write("data/brumes/characters/bran.toml", "jeu = 'brumes'\nnom = 'Bran'\ninconnu = 1");
    let document = json!({ "kind": "all", "options": { "sheet": "web" } });
    let answer = studio.ask("paper", json!({ "game": "brumes", "document": document }));
    assert!(found(&answer, "studio-left-out")["message"].as_str().unwrap().contains("bran"));
    let files = unzipped(BASE64_STANDARD.decode(answer["result"]["data"].as_str().unwrap()).unwrap());
    let expected =
        ["aide-memoire.pdf", "book.pdf", "cards/objets.pdf", "screen.pdf", "sheets/ada.html", "sheets/blank.html"];
    assert_eq!(Vec::from_iter(files.keys()), expected);
}

#[test]
fn the_printer_is_set_from_its_calibration_sheet() {
    let studio = small_studio();
    assert!(Pdf::new(studio.pdf(json!({ "kind": "calibration" }))).text().contains("50 mm"));
    let (target, across) = (json!({ "printer": true }), json!(["printer", "offset", "x"]));
    studio.gets("write", edit(&target, across.clone(), NOTHING, json!(1.5)));
    assert!(studio.sandbox.read("massicot.toml").contains("[printer]\noffset.x = 1.5"));
    assert!(studio.ask("write", edit(&target, across, json!(1.5), json!(40)))["result"].is_null());
}
