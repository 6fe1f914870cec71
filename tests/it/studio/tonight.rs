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
    assert_eq!(
        keys(built("cards/objets.pdf", shop)),
        json!(["batch", "select", "format", "size", "shop", "gm", "save_ink"])
    );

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
    let first = studio.gets("paper", json!({ "game": "brumes", "document": document, "step": 0 }));
    assert_eq!(first["files"][0], "book.pdf");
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

#[test]
fn the_page_and_the_command_share_one_record_of_printed_cards() {
    let studio = small_studio();
    let ask = |batch: &str| {
        studio.gets(
            "paper",
            json!({ "game": "brumes", "document": built("cards/objets.pdf", json!({ "batch": batch })) }),
        )
    };
    let record = |made: Json| {
        let written = studio.ask("write", json!({ "what": "printed", "game": "brumes", "printed": made["printed"] }));
        assert!(written["result"] == true && written["undo"].is_null(), "{written}");
        BASE64_STANDARD.decode(made["data"].as_str().unwrap()).unwrap()
    };
    assert_eq!(ask("again")["pages"], 0);
    record(ask("all"));
    assert_eq!(ask("changed")["pages"], 0);
    studio.sandbox.run("cards brumes objets --changed").succeeds().says("no card has changed");

    studio.sandbox.edit("data/brumes/objets.toml", "Lampe", "Lanterne");
    let changed = record(ask("changed"));
    assert!(!Pdf::new(changed.clone()).shows(&["Lanterne"]).text().contains("Corde"));
    studio.sandbox.run("cards brumes objets --again -o jam.pdf").succeeds();
    assert!(studio.sandbox.bytes("jam.pdf") == changed && record(ask("again")) == changed);
}

#[test]
fn keeping_a_draw_leaves_the_next_one_its_seed() {
    let studio = small_studio();
    studio.sandbox.write(PACK, "game = 'brumes'\ngenerate = [{ what = 'butin' }, { what = 'butin' }]\n");
    let target = json!({ "game": "brumes", "pack": "phare" });
    let draws = || studio.gets("read", json!({ "what": "form", "target": target }))["values"]["generate"].clone();
    studio.gets("write", json!({ "what": "drawn", "target": target, "at": 0, "was": draws()[0] }));
    assert_eq!(draws(), json!([{ "what": "butin", "seed": 2 }]));
}

#[test]
fn dropped_files_print_as_they_do_from_the_command_and_are_not_kept() {
    let studio = small_studio();
    let picture = "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><rect width='40' height='20'/></svg>";
    let notes = [("Marais/1.md", "# Le marais\n\n![Plan](plan.svg)\n\nIl y fait froid."), ("Marais/plan.svg", picture)];
    let table = [("trouvailles.csv", "nom\nFiole\nGrappin\n")];
    let loose = |files: &[(&str, &str)], mut document: Json| {
        let sent = files.iter().map(|(name, text)| json!({ "name": name, "bytes": BASE64_STANDARD.encode(text) }));
        (document["kind"], document["files"]) = ("loose".into(), sent.collect());
        document
    };
    for (files, document, command) in [
        (&notes[..], json!({ "as": "book" }), "book brumes --from Marais"),
        (&table[..], json!({ "as": "cards", "catalog": "objets" }), "cards brumes objets --from trouvailles.csv"),
    ] {
        let made = studio.pdf(loose(files, document));
        assert!(!studio.sandbox.path(".dropped").exists());
        files.iter().for_each(|(name, text)| _ = studio.sandbox.write(name, text));
        studio.sandbox.run(&format!("{command} -o made.pdf")).succeeds();
        assert!(studio.sandbox.bytes("made.pdf") == made, "{command}");
    }
    let refuses = |files: &[(&str, &str)], code| {
        studio.refuses("paper", json!({ "game": "brumes", "document": loose(files, json!({ "as": "book" })) }), code);
    };
    refuses(&[("../notes.md", "Non")], "outside-project");
    let lacking =
        studio.ask("paper", json!({ "game": "brumes", "document": loose(&notes[..1], json!({ "as": "book" })) }));
    assert!(!found(&lacking, "file-not-found")["message"].as_str().unwrap().contains(".dropped"), "{lacking}");
    refuses(&notes[1..], "studio-only-pictures");
}

#[test]
fn a_night_may_lie_anywhere_has_french_keys_and_fixes_its_draws() {
    let studio = small_studio();
    let generator = "generators.tresor = { catalog = 'objets', steps = { metal = { from = \"['or', 'fer']\" }, nom = 'Clé en {{ metal }}' } }";
    studio
        .sandbox
        .write("data/brumes/game.toml", format!("{GAME}{generator}"))
        .write("soirs/un.toml", "jeu = 'brumes'\nobjets = ['Corde']");
    assert_eq!(
        studio.gets("read", json!({ "what": "packs", "game": "brumes" })),
        json!([{ "stem": "soirs/un.toml", "name": "un" }])
    );
    let target = json!({ "game": "brumes", "pack": "soirs/un.toml" });
    let change = |path, was, value| studio.gets("write", edit(&target, path, was, value));
    let form = change(json!(["entries", "objets"]), json!(["Corde"]), NOTHING);
    assert_eq!(form["picture_base"], "../data/brumes/");
    assert_eq!(form["choices"]["tresor"][0]["options"][1]["value"], "fer");
    let mut was = NOTHING;
    for metal in ["or", "fer"] {
        let draws = json!([{ "what": "tresor", "seed": 1, "choices": { "metal": metal } }]);
        assert_eq!(change(json!(["generate"]), was, draws.clone())["drawn"], json!([[format!("Clé en {metal}")]]));
        was = draws;
    }
    change(json!(["without"]), json!([]), json!(["screen"]));
    let saved = studio.sandbox.read("soirs/un.toml");
    assert!(
        ["sans = [\"ecran\"]", "generer", "quoi = ", "graine = 1", "choix"].iter().all(|part| saved.contains(part)),
        "{saved}"
    );

    let keep = json!({ "what": "drawn", "target": target, "at": 0, "was": was[0] });
    studio.gets("write", keep.clone());
    studio.refuses("write", keep, "studio-gone");
    let values = &studio.gets("read", json!({ "what": "form", "target": target }))["values"];
    assert_eq!([&values["entries"]["objets"], &values["generate"]], [&json!(["Clé en fer"]), &json!([])]);
    assert!(studio.sandbox.read("data/brumes/objets.toml").contains("Clé en fer"));

    let start = |like: Json| {
        let start = json!({ "name": "Deux", "date": "2027-01-08", "like": like });
        studio.gets("write", json!({ "what": "packs", "game": "brumes", "change": { "start": start } }))
    };
    assert_eq!([start("soirs/un.toml".into()), start(NOTHING)], ["soirs/2027-01-08.toml", "2027-01-08"]);
    assert_eq!(
        studio.sandbox.read("data/brumes/packs/2027-01-08.toml"),
        "jeu = \"brumes\"\nnom = \"Deux\"\nsans = []\n"
    );
}

#[test]
fn a_renamed_example_is_hers_and_an_unfinished_entry_stops_no_preview() {
    let studio = small_studio();
    let rules = "catalogs.peuples.fields.coutume = { label = 'Coutume', required = true }\nslots.peuple = { label = 'Peuple', catalog = 'peuples', single = true }";
    studio
        .sandbox
        .write("data/brumes/game.toml", format!("{GAME}{rules}"))
        .write("data/brumes/objets.toml", "[[objets]]\nnom = 'Corde'\nexemple = true\n")
        .write("data/brumes/characters/ada.toml", "jeu = 'brumes'\nnom = 'Ada'");
    let target = json!({ "game": "brumes", "catalog": "objets", "entry": "Corde" });
    studio.gets("write", edit(&target, json!(["nom"]), "Corde".into(), "Filin".into()));
    let saved = studio.sandbox.read("data/brumes/objets.toml");
    assert!(saved.contains("Filin") && !saved.contains("exemple"), "{saved}");

    let ada = json!({ "game": "brumes", "character": "ada" });
    studio.gets("write", edit(&ada, json!(["peuple"]), json!([]), json!({ "nom": "Sylvains", "coutume": "…" })));
    studio.gets("write", edit(&ada, json!(["peuple", 0, "coutume"]), "…".into(), NOTHING));
    let mut sheet = json!({ "game": "brumes", "document": { "kind": "sheet", "character": "ada" } });
    studio.refuses("paper", sheet.clone(), "missing-field");
    sheet["picture"] = json!({ "page": 0, "width": 100 });
    assert_eq!(studio.gets("paper", sheet)["pages"], 1);
    studio.gets("write", edit(&ada, json!(["peuple", 0, "coutume"]), NOTHING, "Dormir".into()));
    assert!(!studio.sandbox.read("data/brumes/characters/ada.toml").contains("catalog"));
}

#[test]
fn a_drawn_newcomer_spends_none_of_the_points_that_she_does_not_get() {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/nord/game.toml", "extends = 'aubaine'")
        .write("data/nord/journal.toml", "[[seance]]\ndate = 2027-01-01\ngains = { pm = 10 }");
    let studio = Studio::in_folder(sandbox);
    let draw = json!({ "generator": "character", "seed": 3 });
    studio.gets("write", json!({ "what": "generated", "game": "nord", "draw": draw, "joined": "2027-01-02" }));
    let member = &studio.gets("read", json!({ "what": "project", "game": "nord" }))["game"]["party"][0];
    assert!(member["faulty"] == false && member["joined"] == "2027-01-02", "{member}");
}
