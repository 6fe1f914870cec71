use serde_json::{Value as Json, json};

use super::client::{NOTHING, SELENE, Studio, edit, found, upload};

const OWN: &str = "data/brumes/equipement.toml";
const SPREADSHEET: &str = "data/brumes/equipement.csv";
const ROWS: &str = "Nom;Emplacement;Effets;# Notes\nGourde;main;pdv.add = 1;à revoir\nLanterne;main;;\n";

fn entry(name: &str) -> Json {
    json!({ "game": "brumes", "catalog": "equipement", "entry": name })
}

fn form(studio: &Studio, name: &str) -> Json {
    studio.gets("read", json!({ "what": "form", "target": entry(name) }))
}

fn dropped(name: &str, bytes: impl AsRef<[u8]>) -> Json {
    json!({ "what": "import", "game": "brumes", "catalog": "equipement", "file": upload(name, bytes) })
}

#[test]
fn an_inherited_entry_is_copied_whole_at_its_first_edit_and_comes_back_when_removed() {
    let studio = Studio::of_campaign("aubaine");
    let target = entry("Cotte de mailles");
    let before = form(&studio, "Cotte de mailles");
    let after = studio.gets("write", edit(&target, json!(["exemplaires"]), NOTHING, json!(2)));
    assert_eq!([&before["origin"], &after["origin"]], ["inherited", "own"]);
    let file = studio.sandbox.read(OWN);
    assert!(["exemplaires = 2", "requiert", "base = 18"].iter().all(|part| file.contains(part)), "{file}");

    for (name, code) in [(json!("dague"), "entry-name-taken"), (NOTHING, "nameless-entry")] {
        studio.refuses("write", edit(&target, json!(["nom"]), json!("Cotte de mailles"), name), code);
    }
    let answer = studio.ask("write", edit(&target, json!(["portee"]), NOTHING, json!(-1)));
    assert_eq!(found(&answer, "below-minimum")["path"], json!(["portee"]));
    studio.refuses("write", json!({ "what": "removal", "target": target, "was": after["values"] }), "file-changed");
    studio.gets("write", json!({ "what": "removal", "target": target, "was": answer["result"]["values"] }));
    assert_eq!(form(&studio, "Cotte de mailles"), before);
}

#[test]
fn an_effect_is_added_changed_and_removed_and_reaches_the_holder() {
    const GOURD: &str = "[[equipement]]\nnom = 'Gourde'\nemplacement = 'main'\neffets.PdV = 2 # une gorgée\n";
    let studio = Studio::of_campaign("aubaine");
    studio.sandbox.write(OWN, GOURD).edit(SELENE, "concept =", "equipement = ['Gourde']\nconcept =");
    let value = |key: &str| studio.sandbox.run(&format!("show {SELENE} --json")).json()["values"][key].take();
    let set = |path: Json, was: Json, value: Json| studio.gets("write", edit(&entry("Gourde"), path, was, value));
    let speed = value("vitesse").as_i64().unwrap();
    assert_eq!(form(&studio, "Gourde")["values"]["effets"]["pdv"]["add"], 2);

    set(json!(["effets", "vitesse", "add"]), NOTHING, json!("+3"));
    assert_eq!(studio.sandbox.read(OWN), format!("{GOURD}effets.vitesse.add = 3\n"));
    let shown = set(json!(["effets", "pdv", "cap"]), NOTHING, json!("28 + caracteristiques.esprit"));
    assert_eq!([value("pdv"), value("vitesse")], [30, speed + 3]);

    set(json!(["effets", "vitesse", "add"]), json!(3), NOTHING);
    set(json!(["effets", "pdv"]), shown["values"]["effets"]["pdv"].clone(), NOTHING);
    assert_eq!([value("pdv"), value("vitesse")], [29, speed]);
    assert_eq!(studio.sandbox.read(OWN), GOURD.replace("effets.PdV = 2 ", ""));
}

#[test]
fn an_effect_that_would_keep_the_game_from_loading_is_not_kept() {
    let studio = Studio::of_campaign("aubaine");
    let add = |formula: &str| edit(&entry("Dague"), json!(["effets", "pdv", "add"]), NOTHING, json!(formula));
    studio.refuses("write", add("pdv + 1"), "formula-cycle");
    assert!(!studio.sandbox.path(OWN).exists());
    studio.gets("write", edit(&entry("Dague"), json!(["exemplaires"]), NOTHING, json!(2)));
    let before = studio.sandbox.read(OWN);
    studio.refuses("write", add("pdv + 1"), "formula-cycle");
    assert_eq!(studio.sandbox.read(OWN), before);
    // A slip spoils its entry alone, which can still be mended.
    let slip = studio.ask("write", add("caracteristiques.froce"));
    assert_eq!(slip["diagnostics"][0]["path"], json!(["effets", "pdv", "add"]), "{slip:#}");
}

#[test]
fn a_dropped_row_changes_an_inherited_entry_and_leaves_it_the_rest() {
    let studio = Studio::of_campaign("aubaine");
    let mut expected = form(&studio, "Cotte de mailles")["values"].take();
    let mut import = dropped("stock.csv", "Nom;Exemplaires\nCotte de mailles;3\nDague;\n");
    let proposal = studio.gets("read", import.clone());
    assert_eq!(proposal["changes"].as_array().unwrap().len(), 1, "{proposal:#}");
    import["version"] = proposal["version"].clone();
    studio.gets("write", import);
    expected["exemplaires"] = 3.into();
    assert_eq!(form(&studio, "Cotte de mailles")["values"], expected);
    assert_eq!(studio.sandbox.read(OWN).matches("[[equipement]]").count(), 1);
}

#[test]
fn an_exported_catalog_that_is_dropped_back_changes_nothing() {
    let studio = Studio::of_campaign("aubaine");
    let workbook = studio.gets("read", json!({ "what": "export", "game": "brumes", "catalog": "equipement" }));
    let mut import = dropped("equipement.xlsx", "");
    import["file"]["bytes"] = workbook["data"].clone();
    let proposal = studio.gets("read", import);
    assert_eq!((&proposal["changes"], &proposal["is_new"]), (&json!([]), &json!(false)));
}

#[test]
fn a_catalog_kept_as_a_spreadsheet_is_edited_once_taken_over_and_the_spreadsheet_is_kept() {
    let studio = Studio::of_campaign("aubaine");
    let takeover = json!({ "what": "takeover", "target": entry("Gourde") });
    studio.sandbox.write(SPREADSHEET, ROWS.replace("Lanterne;main", "Lanterne;nulle part"));
    studio.refuses("write", takeover.clone(), "catalog-faulty");

    studio.sandbox.write(SPREADSHEET, ROWS);
    let copies = edit(&entry("Gourde"), json!(["exemplaires"]), NOTHING, json!(2));
    studio.refuses("write", copies.clone(), "entry-in-spreadsheet");
    studio.refuses("read", dropped("stock.csv", "Nom;Exemplaires\nGourde;3\n"), "entry-in-spreadsheet");
    assert!(!studio.sandbox.path(OWN).exists());
    let values = || ["Gourde", "Lanterne"].map(|name| form(&studio, name)["values"].take());
    let before = values();
    assert_eq!(form(&studio, "Gourde")["spreadsheet"], SPREADSHEET);

    assert_eq!(studio.gets("write", takeover), "data/brumes/archives/equipement.csv");
    assert_eq!(studio.sandbox.read("data/brumes/archives/equipement.csv"), ROWS);
    assert_eq!(values(), before);
    assert_eq!(studio.gets("write", copies)["origin"], "own");
    studio.sandbox.run("check brumes").succeeds();
}

#[test]
fn a_dropped_folder_gives_its_entries_but_not_their_translations() {
    let studio = Studio::of_campaign("aubaine");
    let mut request = dropped("sac/gourde.json", r#"{ "name": "Gourde", "emplacement": "main" }"#);
    request["others"] = json!([
        upload("sac/gourde.en.json", r#"{ "name": "Flask" }"#),
        upload("sac/Fanal.md", "---\nemplacement: main\n---\nIl éclaire.")
    ]);
    request["version"] = studio.gets("read", request.clone())["version"].clone();
    studio.gets("write", request);
    let file = studio.sandbox.read(OWN);
    assert!(
        ["Gourde", "Fanal", "Il éclaire."].iter().all(|part| file.contains(part)) && !file.contains("Flask"),
        "{file}"
    );
}

#[test]
fn an_edit_of_a_published_entry_keeps_its_picture_and_leaves_its_file_alone() {
    let studio = Studio::of_campaign("aubaine");
    let (file, text) =
        ("data/brumes/sac/lampes/Fanal.md", "---\nemplacement: main\nimage: fanal.svg\n---\nIl éclaire.");
    studio.sandbox.write(file, text).write("data/brumes/parts/sac.toml", "catalogs.equipement.sources = ['sac']");
    studio
        .sandbox
        .write("data/brumes/sac/lampes/fanal.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#);
    studio.gets("write", edit(&entry("Fanal"), json!(["description"]), json!("Il éclaire."), json!("Il brille.")));
    studio.gets("write", edit(&entry("Fanal"), json!(["nom"]), json!("Fanal"), json!("Falot")));
    assert_eq!(form(&studio, "Falot")["values"]["description"], "Il brille.");
    studio.sandbox.run("cards brumes equipement --select Falot -o out.pdf").succeeds();
    assert_eq!(studio.sandbox.read(file), text);
}
